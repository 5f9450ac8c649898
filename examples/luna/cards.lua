-- The boss's three spell cards. `play` runs as a task of the boss, until the card is broken or times out.

local cards = {}

local function wander()
    task.MoveToPlayer(80, -70, 70, 90, 140, 20, 50, 5, 20, MOVE_ACC_DEC, MOVE_X_TOWARDS_PLAYER)
end

-- A ring whose speed rises and falls with its angle opens into petals.
cards[1] = { name = "Night-Blooming Cereus", hp = 800, seconds = 35, color = 0x9020F8 }

cards[1].play = function(boss)
    for bloom = 0, INFINITE do
        local turn = ran:Float(0, 60)
        for layer, color in ipairs({ "indigo", "magenta", "pink" }) do
            for angle = 0, 359, 5 do
                local speed = (2.1 - layer * 0.35) * (0.62 + 0.38 * abs(cos(3 * angle)))
                New(bullet, "rice", color, boss.x, boss.y, speed, angle + turn + layer * 30)
            end
            task.Wait(10)
        end
        for i = 1, 6 do
            New(bullet, "orb", "cyan", boss.x, boss.y, 0.9, turn + i * 60)
        end
        if bloom % 2 == 1 then
            wander()
        else
            task.Wait(70)
        end
    end
end

-- A firework is a bullet with a task: it climbs, slows, and bursts into stars.
local function firework(from, x, y, hue)
    local shell = New(bullet, "big_star", hue, from.x, from.y)
    shell.omiga = 9
    task.New(shell, function()
        task.MoveTo(x, y, 50, MOVE_DECEL)
        Burst(x, y, hue, 60)
        local turn = ran:Float(0, 360)
        for i = 1, 18 do
            local star = New(bullet, "star", hue, x, y, 1.25, turn + i * 20)
            star.omiga, star.ag, star.maxvy = 3, 0.008, 1.7
            local ember = New(bullet, "dot", hue + 1, x, y, 0.7, turn + i * 20 + 10)
            ember.ag, ember.maxvy = 0.008, 1.4
        end
        Del(shell)
    end)
end

cards[2] = { name = "Fireworks over Still Water", hp = 900, seconds = 35, color = 0xFF6A08 }

cards[2].play = function(boss)
    task.New(boss, function()
        while true do
            task.Wait(150)
            wander()
        end
    end)
    for i = 1, INFINITE do
        local side = i % 2 * 2 - 1
        firework(boss, side * ran:Float(30, 150), ran:Float(50, 190), i * 5)
        task.Wait(28)
    end
end

-- Turns for a while, and then flies straight.
local butterfly = Class(bullet)

function butterfly:init(from, hue, angle, curl)
    bullet.init(self, "butterfly", hue, from.x + 64 * cos(angle), from.y + 64 * sin(angle))
    task.New(self, function()
        for frame = 1, 110 do
            SetV(self, 1.7 - frame * 0.004, angle + curl * frame, true)
            task.Wait(1)
        end
    end)
end

cards[3] = { name = "Ten Thousand Wings", hp = 1200, seconds = 45, color = 0x00B894 }

cards[3].play = function(boss)
    task.MoveTo(0, 80, 40, MOVE_ACC_DEC)
    for step = 1, INFINITE do
        local shade = step % 12 / 4
        for arm = 1, 6 do
            local angle = arm * 60 + step * 23
            New(butterfly, boss, 6 + shade, angle, 0.8)
            New(butterfly, boss, 12.9 - shade, 180 - angle, -0.8)
        end
        if step % 16 == 0 then
            for i = -1, 1 do
                New(bullet, "bubble", "indigo", boss.x, boss.y, 1.5, Angle(boss, player) + i * 40)
            end
        end
        task.Wait(9)
    end
end

return cards
