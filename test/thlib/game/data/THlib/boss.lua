-- A boss goes through a list of cards: attacks, moves and dialogue.

boss = Class(enemy)
boss.card, boss.move, boss.dialog = {}, {}, {}

local function nothing() end

--- The times are in seconds, and the last is the time limit. A non-spell has the name "".
function boss.card.New(name, t1, t2, t3, hp)
    local card = { name = name, t1 = t1 * 60, t2 = t2 * 60, t3 = t3 * 60, hp = hp, init = nothing }
    card.is_combat, card.is_sc = true, name ~= ""
    return card
end

function boss.move.New(x, y, frames, mode)
    local function move()
        task.MoveTo(x, y, frames, mode)
    end
    return {
        is_move = true,
        init = function(self)
            task.New(self, move)
        end,
    }
end

boss.dialog.init = nothing

function boss.dialog.New()
    return { is_dialog = true, init = nothing }
end

--- Shows a line until the time is up or the player presses Z.
function boss.dialog.sentence(self, _, _, text, frames)
    Print("say", text)
    self.speech, player.dialog = text, true
    for _ = 1, frames do
        task.Wait()
        if KeyIsPressed("shoot") then
            break
        end
    end
    self.speech, player.dialog = nil, false
end

function boss:init(x, y, name, cards)
    enemy.init(self, nil, 0)
    self.x, self.y, self.bound = x, y, false
    self.name, self.cards, self.card_num = name, cards, 0
    _boss = self
end

local function isOver(self, card)
    if card.is_combat then
        return self.hp <= 0 or self.timer >= card.t3
    end
    return not self.task or coroutine.status(self.task[1]) == "dead"
end

local function startNextCard(self)
    task.Clear(self)
    for _, bullet in ObjList(GROUP_ENEMY_BULLET) do
        Del(bullet)
    end
    self.card_num = self.card_num + 1
    local card = self.cards[self.card_num]
    if not card then
        return Kill(self)
    end
    self.current_card, self.timer, self.hp, self.colli = card, 0, card.hp or 0, card.is_combat or false
    if card.is_combat then
        Print("card", self.name, card.name)
    end
    card.init(self)
end

function boss:frame()
    local card = self.current_card
    if not card or isOver(self, card) then
        if card and card.is_sc then
            lstg.var.score = lstg.var.score + 100 * (card.t3 - self.timer)
        end
        startNextCard(self)
    end
    task.Do(self)
end

function boss:render()
    DefaultRenderFunc(self)
    screen.Write(self.speech or self.current_card and self.current_card.name or "", 0, 200)
end
