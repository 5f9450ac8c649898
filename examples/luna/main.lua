-- Luna: a short, whole game. It is a sketch that keeps its parts in the files beside it.

local boss = require("boss")
local hud = require("hud")
local run = require("run")
local screens = require("screens")
local sky = require("sky")
local waves = require("waves")

-- Plays the stage as a task of its own, so that deleting the director stops it at any point.
local director = Class(object)

function director:init(boss_only)
    task.New(self, function()
        if not boss_only then
            waves.play()
        end
        boss.fight()
        run.cleared = true
    end)
end

director.frame = task.Do

local function play(boss_only)
    run.begin()
    local display, directing = New(hud), New(director, boss_only)
    repeat
        task.Wait(1)
        if KeyIsPressed("spell") then
            run.use_gust()
        end
    until run.cleared or run.lives == 0

    Del(directing)
    run.finish()
    screens.result()
    Del(display)
end

function main()
    SetTitle("Luna")
    New(sky)
    while true do
        local key = screens.title()
        play(key == "spell")
    end
end
