-- An enemy made of logic bricks. It patrols, fires when you come near, and calls for help when it is hurt.

local columns = require("lstg.columns")
local logic = require("lstg.logic")
local sensor, controller, actuator = logic.sensor, logic.controller, logic.actuator

local ring = columns.matrix({
    { "s_n", nil, 24 },
    { "a", 0, 15 },
    { "s_script", nil, { columns.script.follow(), columns.script.aim() } },
    output = columns.bullet({ style = "ball", color = "orange", v = 1.5 }),
})

-- Chases the player, and bursts on touching it or after five seconds.
local helper = Class(enemy)

function helper:init()
    enemy.init(self, "wisp", 0, 0, 4)
    local bricks = logic.bricks(self)

    bricks:add("always", sensor.always())
    bricks:add("hunting", controller("and"))
    bricks:add("chase", actuator.motion({ speed = 1.2, target = player }))
    bricks:link("always", "hunting", "chase")

    bricks:add("caught", sensor.collision({ target = player }))
    bricks:add("tired", sensor.delay({ frames = 300 }))
    bricks:add("done", controller("or"))
    bricks:add("burst", actuator.kill())
    bricks:link("caught", "done", "burst")
    bricks:link("tired", "done")
end

local sentry = Class(enemy)

function sentry:init()
    enemy.init(self, "lantern", 0, 60, 400)
    self.vx = 1
    local bricks = logic.bricks(self)

    for _, side in ipairs({ { "left", max = -120, vx = 1 }, { "right", min = 120, vx = -1 } }) do
        bricks:link(
            bricks:add("at the " .. side[1], sensor.property({ name = "x", min = side.min, max = side.max })),
            bricks:add("leaving the " .. side[1], controller("and")),
            bricks:add("turn from the " .. side[1], actuator.motion({ vx = side.vx }))
        )
    end

    bricks:add("close", sensor.near({ target = player, distance = 260, pulse = 40 }))
    bricks:add("alarmed", controller("and"))
    bricks:add("fire", actuator.pattern({ column = ring }))
    bricks:link("close", "alarmed", "fire")

    bricks:add("hurt", sensor.property({ name = "hp", max = 300, pulse = 90 }))
    bricks:add("afraid", controller("and"))
    bricks:add("call for help", actuator.spawn({ class = helper }))
    bricks:link("hurt", "afraid", "call for help")
end

function main()
    while true do
        local current = New(sentry)
        while IsValid(current) do
            task.Wait(120)
        end
    end
end
