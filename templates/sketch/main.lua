-- Press Ctrl+F5 to play. Arrows move, Shift slows you down, and Z shoots.
-- Then change a number and save: the game shows the same moment again under the new code.

local function ring(x, y, count, color, turn)
    for i = 1, count do
        New(bullet, "rice", color, x, y, 2, turn + i * 360 / count)
    end
end

function main()
    for wave = 1, INFINITE do
        ring(0, 100, 24, wave, wave * 7)
        task.Wait(20)
    end
end
