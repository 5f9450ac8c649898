-- A sketch is one Lua file. Press Run, then change a number and run it again.
-- Arrows move, Shift slows you down and shows your hitbox, and Z shoots.

local function flower(x, y, color, turn)
    for angle = 0, 359, 4 do
        local speed = 1.6 + 0.5 * cos(5 * angle)
        New(bullet, "rice", color, x, y, speed, angle + turn)
    end
end

function main()
    local lantern = New(enemy, "lantern", 0, 110, INFINITE)
    for wave = 1, INFINITE do
        flower(lantern.x, lantern.y, wave, wave * 24)
        if wave % 3 == 0 then
            New(bullet, "big_star", "yellow", lantern.x, lantern.y, 2.5, Angle(lantern, player)).omiga = 4
        end
        task.Wait(36)
    end
end
