local SUPPLIES = { lifeleft = 0, power = 400 }

--- Adds a group of one stage, which is a boss alone. `choose` gives its class, and the index of a card or else nil.
function stage.group.NewBossStage(name, supplies, choose)
    stage.group.New("menu", {}, name, supplies, false)
    stage.group.AddStage(name, name .. "@" .. name, supplies, false).init = function(self)
        _init_item(self)
        New(_G[lstg.var.player_name])
        local class, index = choose()
        local cards = index and { boss.move.New(0, 144, 10, MOVE_DECEL), class.cards[index] } or class.cards
        task.New(self, function()
            local opponent = New(class, cards)
            while IsValid(opponent) do
                task.Wait()
            end
            stage.group.FinishStage()
        end)
    end
end

stage.group.NewBossStage("Spell Practice", SUPPLIES, function()
    local entry = _sc_table[lstg.var.sc_index]
    return _editor_class[entry[1]], entry[4]
end)
