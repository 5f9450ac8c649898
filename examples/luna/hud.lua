-- The score, the lives and gusts, and the boss's card.

local boss = require("boss")
local run = require("run")

local PALE, GOLD = 0xFFB8C0F0, 0xFFFFE08A

local hud = Class(object)

local function draw_card(self)
    local filled = -184 + 340 * self.hp / self.card.hp * self.aura
    RenderFill(-184, 156, 190, 193, 0x50FFFFFF)
    RenderFill(-184, filled, 190, 193, 0xFFFFFFFF, 0xFFFF70A8)
    RenderLabel(math.ceil(self.frames_left / 60), 184, 192, 13, GOLD, "right")
    RenderLabel(self.card.name, 184 + 200 * (1 - self.aura), 177, 11, nil, "right")
    for i = 1, self.cards_left do
        Render("star_teal", -190 + i * 12, 179, 90, 0.65)
    end
end

function hud:render()
    RenderFill(-192, 192, 170, 224, 0xD007081A, 0x0007081A)
    RenderLabel(("%08d"):format(run.score), -184, 210, 15, nil, "left")
    RenderLabel(("Best %08d"):format(run.best), 184, 210, 10, PALE, "right")

    RenderFill(-192, 192, -224, -190, 0x0007081A, 0xC007081A)
    for i = 1, run.lives do
        Render("heart_pink", -194 + i * 16, -211, -90, 0.62)
    end
    for i = 1, run.gusts do
        Render("big_star_cyan", 194 - i * 16, -211, 90, 0.45)
    end

    local fighting = IsValid(boss.current) and boss.current
    if fighting and fighting.card then
        draw_card(fighting)
    elseif fighting and fighting.notice then
        RenderLabel(fighting.notice, 0, 20, 16, GOLD)
    end
end

return hud
