local function ring(self, style, color, count, speed)
    local offset = ran:Float(0, 360)
    for i = 1, count do
        New(straight, style, color, false, self.x, self.y, speed, offset + i * 360 / count)
    end
end

local function defineBoss(id, name)
    local class = Class(boss)
    class.name, class.cards, class.bgm, class.difficulty = name, {}, "", "All"
    function class:init(cards)
        boss.init(self, 0, 240, name, cards, New(spellcard_background))
    end
    _editor_class[id] = class
    return class
end

--- Gives a boss a card that fires rings, more of them at a higher difficulty.
local function addRings(id, name, style, color)
    local card = boss.card.New(name, 0, 0, 4, 60)
    function card:init()
        task.New(self, function()
            for _ = 1, _infinite do
                ring(self, style, color, 4 * stage.current_stage.group.difficulty, 3)
                task.Wait(20)
            end
        end)
    end
    local cards = _editor_class[id].cards
    table.insert(cards, card)
    table.insert(_sc_table, { id, name, card, #cards, false })
end

-- The midboss's card is made by the helper.
table.insert(defineBoss("snail", "Snail").cards, boss.move.New(0, 120, 20, MOVE_DECEL))
addRings("snail", "Shell Sign", ball_mid, COLOR_BLUE)

-- The boss's are written out, as the editor writes them.
defineBoss("园丁", "Gardener")

_tmp_sc = boss.dialog.New(true)
function _tmp_sc:init()
    task.New(self, function()
        task.MoveTo(0, 120, 20, MOVE_DECEL)
        boss.dialog.sentence(self, "img_void", "right", "Keep off the grass.", 30)
    end)
end
table.insert(_editor_class["园丁"].cards, _tmp_sc)

_tmp_sc = boss.card.New("", 0, 0, 3, 40)
function _tmp_sc:init()
    task.New(self, function()
        for _ = 1, _infinite do
            ring(self, grain_a, COLOR_BLUE, 12, 3)
            task.Wait(30)
        end
    end)
end
table.insert(_editor_class["园丁"].cards, _tmp_sc)

_tmp_sc = boss.card.New("花符「Falling Petals」", 0, 0, 5, 80)
function _tmp_sc:init()
    task.New(self, function()
        for _ = 1, _infinite do
            ring(self, grain_a, COLOR_RED, 16, 2.5)
            task.MoveTo(ran:Float(-40, 40), 120, 30, MOVE_DECEL)
        end
    end)
end
table.insert(_editor_class["园丁"].cards, _tmp_sc)
table.insert(_sc_table, { "园丁", _tmp_sc.name, _tmp_sc, #_editor_class["园丁"].cards, false })
