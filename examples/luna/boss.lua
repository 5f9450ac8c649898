-- The luna moth, and the rules of a spell card: break it in time and unhurt for a bonus.

local cards = require("cards")
local gem = require("gem")
local run = require("run")

local BONUS = 50000

local boss = Class(enemy)

function boss:init()
    enemy.init(self, "luna", 0, 290)
    self.bound, self.colli = false, false
    self.hscale, self.vscale = 0.9, 0.9
    self.aura, self.cards_left = 0, #cards
end

function boss:frame()
    self.aura = self.aura + ((self.card and 1 or 0) - self.aura) / 15
    task.Do(self)
end

-- Running out of `hp` ends a card, not the boss.
function boss:colli(shot)
    Kill(shot)
    self.hp = max(0, self.hp - shot.dmg)
    run.add_score(10)
end

function boss:render()
    local tint = Color(self.color or 0)
    tint.a = 150 * self.aura
    RenderGlow("glow", self.x, self.y, 0, 9, tint)
    tint = tint + 50 * self.aura
    RenderGlow("sigil", self.x, self.y, self.timer / 2, self.aura * (1.5 + sin(self.timer * 2) / 20), tint)
    enemy.render(self)
end

local function play_card(self, card)
    local lives, gusts = run.lives, run.gusts
    self.card, self.color, self.hp, self.frames_left = card, card.color, card.hp, card.seconds * 60
    task.Wait(60)

    self.colli = true
    task.New(self, function()
        card.play(self)
    end)
    while self.hp > 0 and self.frames_left > 0 do
        self.frames_left = self.frames_left - 1
        task.Wait(1)
    end

    self.card, self.colli, self.cards_left = nil, false, self.cards_left - 1
    task.Clear(self)
    bullet.clear()
    Burst(self.x, self.y, "white", 160)
    gem.drop(self, 16, true)
    if self.hp == 0 and run.lives == lives and run.gusts == gusts then
        self.notice = "Card bonus  +" .. BONUS
        run.add_score(BONUS)
    end
end

local function glide_home(self, frames)
    task.New(self, function()
        task.MoveTo(0, 115, frames, MOVE_DECEL)
    end)
    task.Wait(frames)
end

--- Brings the boss in, and waits until it is beaten. Meanwhile it is `boss.current`.
function boss.fight()
    local self = New(boss)
    boss.current = self
    for _, card in ipairs(cards) do
        glide_home(self, 90)
        self.notice = nil
        play_card(self, card)
    end

    for i = 1, 12 do
        Burst(self.x + ran:Float(-45, 45), self.y + ran:Float(-40, 40), i, 70)
        task.Wait(7)
    end
    Burst(self.x, self.y, "white", 400)
    Kill(self)
    task.Wait(90)
end

return boss
