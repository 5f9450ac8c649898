-- The way to the boss. Each enemy has one task that moves it and one that shoots.

local gem = require("gem")
local run = require("run")

local foe = Class(enemy)

function foe:kill()
    enemy.kill(self)
    run.add_score(self.gems * 300)
    gem.drop(self, self.gems)
end

-- Swoops across the field, and takes one shot at the player.
local wisp = Class(foe)

function wisp:init(side)
    enemy.init(self, "wisp", side * 150, 240, 3)
    self.gems = 1
    task.New(self, function()
        task.BezierMoveTo(230, MOVE_NORMAL, side * 170, -30, -side * 40, 20, -side * 240, 150)
    end)
    task.New(self, function()
        task.Wait(ran:Int(40, 110))
        for i = 0, 2 do
            New(bullet, "ball", "cyan", self.x, self.y, 1.6 + i * 0.25, Angle(self, player))
        end
    end)
end

-- Flutters down, throws fans of kunai, and leaves.
local moth = Class(foe)

function moth:init(x)
    enemy.init(self, "moth", x, 245, 24)
    self.gems = 3
    task.New(self, function()
        task.MoveTo(x * 0.8, ran:Float(90, 160), 70, MOVE_DECEL)
        for _ = 1, 3 do
            local aim = Angle(self, player)
            for i = -3, 3 do
                New(bullet, "kunai", "pink", self.x, self.y, 2.4 - abs(i) * 0.15, aim + i * 13)
            end
            task.Wait(45)
        end
        task.MoveTo(x * 1.5, 270, 90, MOVE_ACCEL)
    end)
end

-- Sinks slowly, spinning out a spiral.
local lantern = Class(foe)

function lantern:init(x, spin)
    enemy.init(self, "lantern", x, 250, 130)
    self.gems = 10
    task.New(self, function()
        task.MoveTo(x, 120, 100, MOVE_DECEL)
        for step = 1, 60 do
            for arm = 1, 5 do
                local color = arm % 2 == 0 and "orange" or "red"
                New(bullet, "arrow", color, self.x, self.y, 1.5, spin * step * 7 + arm * 72)
            end
            task.Wait(6)
        end
        task.MoveTo(x, 270, 120, MOVE_ACCEL)
    end)
end

local function stream(side)
    for _ = 1, 9 do
        New(wisp, side)
        task.Wait(14)
    end
end

local waves = {}

function waves.play()
    task.Wait(60)
    stream(-1)
    task.Wait(70)
    stream(1)
    task.Wait(90)

    for _, x in ipairs({ -130, 130, -60, 60, 0 }) do
        New(moth, x)
        task.Wait(55)
    end
    task.Wait(150)

    New(lantern, -90, 1)
    New(lantern, 90, -1)
    task.Wait(240)
    stream(-1)
    stream(1)
    task.Wait(240)
end

return waves
