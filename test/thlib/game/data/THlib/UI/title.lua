stage_menu = stage.New("menu", true, true)
stage_menu.render = menu.Render

--- A mod may replace this, to ask questions of its own after the choice of player.
function stage_menu.prepare() end

local function chooseGroup()
    local groups = {}
    for _, name in ipairs(stage.groups) do
        if name ~= "Spell Practice" then
            table.insert(groups, stage.groups[name])
        end
    end
    return (menu.ChooseFrom("Select Difficulty", groups, "name"))
end

local function choosePlayer()
    menu.ChoosePlayer()
    stage_menu.prepare()
end

local function startGame()
    local group = chooseGroup()
    choosePlayer()
    stage.group.Start(group)
end

local function practiseStage()
    local group = chooseGroup()
    local name = group[menu.Choose("Select Stage", group)]
    choosePlayer()
    stage.group.PracticeStart(name)
end

local function practiseCard()
    lstg.var.sc_index = select(2, menu.ChooseFrom("Select Card", _sc_table, 2))
    choosePlayer()
    stage.group.PracticeStart("Spell Practice@Spell Practice")
end

local function viewReplay()
    local replay = ext.replay.GetSlot(1)
    if not replay then
        return stage.Set("menu", "none")
    end
    local record = menu.ChooseFrom("Select Stage", replay.stages, "stageName")
    stage.Set(record.stageName, "load", replay.path)
end

local ITEMS = {
    { "Start Game", startGame },
    { "Stage Practice", practiseStage },
    { "Spell Practice", practiseCard },
    { "View Replay", viewReplay },
    { "Exit", stage.QuitGame },
}

function stage_menu:init()
    task.New(self, function()
        if self.save_replay and menu.Choose("Save Replay", { "Yes", "No" }) == 1 then
            ext.replay.SaveReplay(self.save_replay, 1, setting.username, self.finish)
        end
        self.save_replay = nil
        menu.ChooseFrom(setting.mod, ITEMS, 1)[2]()
    end)
end
