-- Tells the engine of each card and stage that a THlib game makes, and then starts one of them.
local host = ...
local thlib, finder, practice = host.thlib, host.finder, host.practice
local global, find = thlib.global, thlib.find

local CARD_GROUP, CARD_STAGE = "SC Debugger", "SC Debugger@SC Debugger"
local DEBUGGER, STAGE_DEBUGGER = "THlib/UI/scdebugger.lua", "THlib/UI/debugger.lua"
local OWN_NAME = "lstg.practice"

-- The card or stage to enter. A test runner may choose another once the game has loaded, so no function keeps a part of it.
local scene

local function noteCard(card, ...)
    finder.card(card)
    return card, ...
end

local function watchCards(make)
    return function(...)
        return noteCard(make(...))
    end
end

local function watchStages(make)
    return function(name, ...)
        finder.stage(name)
        return make(name, ...)
    end
end

local function afterScript(path)
    thlib.wrap(find("boss", "card"), "New", watchCards)
    -- Some forks have `boss.card:new`.
    thlib.wrap(find("boss", "card"), "new", watchCards)
    thlib.wrap(find("stage"), "New", watchStages)
    if path == "THlib.lua" then
        finder.stockPlayers()
    end
end

--- Has `change` see the list of cards that each new boss is given, and choose another if it likes.
local function interceptCards(change)
    local init = boss.init
    local function changeAll(first, ...)
        -- The first item of a game object is a table too: its class.
        local card = type(first) == "table" and rawget(first, 1)
        if type(card) == "table" and not rawget(card, "is_class") then
            first = change(first) or first
        end
        if select("#", ...) == 0 then
            return first
        end
        return first, changeAll(...)
    end
    function boss.init(self, ...)
        return init(self, changeAll(...))
    end
end

local function plainBoss()
    local class = Class(boss)
    class.cards = { scene.card }
    function class:init(cards)
        boss.init(self, 0, 384, "", cards, New(spellcard_background))
    end
    return class
end

--- The class of the boss to run, and the place of the card in its list unless all are to run.
local function chosenBoss()
    return scene.class, not practice.wholeBoss and (scene.index or 1) or nil
end

local function tellDebugger()
    local class, index = chosenBoss()
    class.bgm = class.bgm or ""
    _editor_class[OWN_NAME], _boss_class_name, _boss_class_sc_index = class, OWN_NAME, index
end

--- Runs a boss in the stage that THlib has for its editor.
local function useDebugger()
    tellDebugger()
    Include(DEBUGGER)
    if not practice.wholeBoss and not practice.isOfVersion1 then
        -- The debugger of LuaSTG Plus passes all the cards, and some classes use their own whatever they are passed.
        interceptCards(function(cards)
            local class, index = chosenBoss()
            if cards == class.cards and #cards > 1 then
                local move = find("boss", "move")
                return move and { move.New(0, 144, 60, global("MOVE_DECEL")), cards[index] } or { cards[index] }
            end
        end)
    end
    return CARD_STAGE
end

--- For a fork without the debugger.
local function useOwnStage()
    local supplies = { lifeleft = 7, power = 400, bomb = 2 }
    stage.group.New("menu", {}, CARD_GROUP, supplies, false)
    stage.group.AddStage(CARD_GROUP, CARD_STAGE, supplies, false)
    stage.group.DefStageFunc(CARD_STAGE, "init", function(self)
        (global("_init_item") or item.PlayerInit)(self)
        New(global(lstg.var.player_name or "") or builtin.fail("this game lists no players; choose one by its class"))
        task.New(self, function()
            local class, index = chosenBoss()
            local opponent = New(class, index and { class.cards[index] } or class.cards)
            while IsValid(opponent) do
                task.Wait(1)
            end
            task.Wait(180)
            stage.group.FinishStage()
        end)
    end)
    return CARD_STAGE
end

--- In such a fork, only the game's own stage knows how to make a boss for a card that has none. Each boss that the
--- stage makes gets that card alone. The list is changed in place, because the boss's class may read it too.
local function useGameStage()
    interceptCards(function(cards)
        for index = #cards, 1, -1 do
            cards[index] = index == 1 and scene.card or nil
        end
    end)
    return scene.firstStage
end

--- Gives the name of the stage that will run a card, or its whole boss.
local function prepareCard()
    local hasDebugger = practice.hasFile(DEBUGGER)
    if not hasDebugger and not scene.class and scene.firstStage then
        return useGameStage()
    end
    scene.class = scene.class or plainBoss()
    return hasDebugger and useDebugger() or useOwnStage()
end

local function prepareStage()
    if practice.hasFile(STAGE_DEBUGGER) and not practice.skipsDebuggerMenu then
        _debug_stage_name = scene.stage
        Include(STAGE_DEBUGGER)
    end
end

--- Leaves the game as if it had been prepared for the scene that is chosen now.
local function changeScene()
    local first = scene
    scene = practice.chooseScene()
    if first.class and not scene.class then
        scene.class, first.class.cards[1] = first.class, scene.card
    end
    if scene.card and global("_boss_class_name") == OWN_NAME then
        tellDebugger()
    elseif scene.stage and global("_debug_stage_name") == first.stage then
        _debug_stage_name = scene.stage
    end
end

--- Each of THlib's debuggers opens with a menu of players. Authors add to its `init` what their own menus would have
--- set, such as the size of the field. So that runs, and the menu's tasks and objects are dropped.
local function passMenu(menu)
    menu.init(setmetatable({}, { __index = menu }))
    lstg.ResetPool()
end

local function applyPreset(preset)
    -- The preset's scores must not replace those that the user has saved.
    SaveScoreData = function() end
    for name, owner in pairs({ var = lstg.var, scoredata = global("scoredata") }) do
        for key, value in pairs(preset[name] or {}) do
            owner[key] = value
        end
    end
end

--- Not every stage takes its supplies from `item_init`, but a player that is made in `init` reads them.
local function setPower(target, power)
    local supplies, init = {}, target.init
    for name, amount in pairs(target.item_init or {}) do
        supplies[name] = amount
    end
    target.item_init, supplies.power = supplies, power
    function target.init(...)
        init(...)
        lstg.var.power = power
    end
end

local function enter(name)
    local preset, target = practice.preset, stage.stages[name]
    if preset then
        applyPreset(preset)
    end
    local var = lstg.var
    local player = practice.choosePlayer(preset and preset.var and preset.var.player_name)
    if player then
        var.player_name, var.rep_player = player[2], player[3]
    end
    if scene.card then
        -- The debugger has not copied these if the mod had already included it.
        var._boss_class_name, var._boss_class_sc_index = global("_boss_class_name"), global("_boss_class_sc_index")
    end
    if scene.card and scene.rank then
        difficulty, target.group.difficulty = scene.rank, scene.rank
    end
    if practice.power then
        setPower(target, practice.power)
    end
    -- THlib returns to this stage at the end, and a game that is still being made may not have it.
    local title = target.group.title
    if title and not stage.stages[title] then
        stage.New(title, false, true).init = stage.QuitGame
    end
    cheat = practice.invincible
    assert(loadstring(practice.setup, "=setup"))()
    stage.group.PracticeStart(name)
end

local function loaded(isLate)
    finder.report()
    local unloaded = practice.unloadedScript()
    if unloaded then
        lstg.DoFile(unloaded)
    end
    scene = practice.chooseScene()
    practice.onChange(changeScene)
    local entrance = stage.next_stage
    local cardStage = (scene.card and prepareCard or prepareStage)()
    local debuggerMenu = stage.next_stage ~= entrance and stage.next_stage
    -- THlib registers classes once root.lua has ended, and this may have made new ones since.
    if isLate and global("InitAllClass") then
        InitAllClass()
    end
    thlib.startWith(function()
        if debuggerMenu and not practice.skipsDebuggerMenu then
            passMenu(debuggerMenu)
        end
        enter(cardStage or scene.stage)
    end)
end

thlib.watchLoading({ afterScript = afterScript, isReady = finder.isReady, loaded = loaded })
