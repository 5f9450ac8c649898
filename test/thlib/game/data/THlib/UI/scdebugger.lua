-- The editor sets `_boss_class_name` and includes this, to debug a boss. `_boss_class_sc_index` picks one card.

-- In `lstg.var`, a replay keeps them.
lstg.var._boss_class_name, lstg.var._boss_class_sc_index = _boss_class_name, _boss_class_sc_index

stage.group.NewBossStage("SC Debugger", { lifeleft = 7, power = 400 }, function()
    return _editor_class[lstg.var._boss_class_name], lstg.var._boss_class_sc_index
end)

_debug_stage_name = "SC Debugger@SC Debugger"
DoFile("THlib/UI/debugger.lua")
