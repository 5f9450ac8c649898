-- The title and the result. Each shows itself, and waits for a key.

local run = require("run")

local PALE, GOLD = 0xB8C0F0, 0xFFE08A

-- Fades in, and draws with the function that it is given.
local screen = Class(object)

function screen:init(draw)
    self.draw, self.layer = draw, LAYER_TOP + 1
end

function screen:render()
    local alpha = min(self.timer * 6, 255)
    self.draw(self.timer, function(text, y, size, rgb)
        local color = Color(rgb)
        color.a = alpha
        RenderLabel(text, 0, y, size, color)
    end)
end

local function show(draw, ...)
    local showing = New(screen, draw)
    while true do
        task.Wait(1)
        for _, key in ipairs({ ... }) do
            if KeyIsPressed(key) then
                Del(showing)
                return key
            end
        end
    end
end

local screens = {}

--- Gives the key that was pressed: "shoot" or "spell".
function screens.title()
    player.hide, player.lock = true, true
    return show(function(timer, line)
        local y = 62 + 5 * sin(timer * 2)
        RenderGlow("glow", 0, y, 0, 10, 0x5000B894)
        RenderGlow("sigil", 0, y, timer / 4, 1.7, 0x6070E0D0)
        Render("luna", 0, y, 0, 1.15 + 0.07 * sin(timer * 4), 1.25)
        line("L U N A", -72, 40, 0xFFFFFF)
        line("Z  start          X  straight to the boss", -122, 12, GOLD)
        line("Arrows  move      Shift  focus      Z  shoot      X  gust", -196, 10, PALE)
    end, "shoot", "spell")
end

function screens.result()
    task.Wait(45)
    show(function(timer, line)
        RenderFill(-192, 192, -224, 224, Color(min(timer * 4, 150), 7, 8, 26))
        line(run.cleared and "The night is yours" or "Game over", 40, 28, 0xFFFFFF)
        line("Score  " .. run.score, -4, 15, GOLD)
        line(("Grazed %d      Hit %d"):format(player.graze, player.hits), -28, 11, PALE)
        line("Press Z", -80, 12, PALE)
    end, "shoot")
end

return screens
