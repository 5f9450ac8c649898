-- Starts a THlib game in a mod, or at one card or stage, by the means that THlib gives its editor.
local host = ...
local practice = host.practice

if host.mod then
    local settings = "start_game=true is_debug=true setting.nosplash=true setting.windowed=true setting.mod=%q"
    table.insert(lstg.args, 2, settings:format(host.mod))
end
if not practice then
    return
end

local CARD_STAGE = "SC Debugger@SC Debugger"
local OWN_NAME = "lstg.practice"

--- The card or stage, once the script has made it.
local made

local function isCalledFromScene()
    for level = 1, 4 do
        local caller = debug.getinfo(level, "Sl")
        if caller and caller.source == "@" .. practice.file then
            return caller.currentline >= practice.firstLine and caller.currentline <= practice.lastLine
        end
    end
end

--- The table that holds THlib's maker of such scenes, once that is loaded, and the maker's name.
local function findMaker()
    if practice.kind == "card" then
        return type(boss) == "table" and boss.card, "New"
    end
    return type(stage) == "table" and stage.group, "AddStage"
end

local watcher

local function watchMaker()
    local owner, key = findMaker()
    local make = owner and owner[key]
    if not make or make == watcher then
        return
    end
    watcher = function(...)
        local result = make(...)
        if not made and isCalledFromScene() then
            -- An older THlib returns nothing for a stage.
            made = practice.kind == "card" and result or select(2, ...)
        end
        return result
    end
    owner[key] = watcher
end

local function findIn(classes, card)
    for _, class in pairs(classes or {}) do
        for index, other in ipairs(type(class) == "table" and rawget(class, "cards") or {}) do
            if other == card then
                return class, index
            end
        end
    end
end

--- The class that the editor or `boss.define` gave a card to, or else a plain boss, and the card's place in it.
local function findBoss(card)
    local owner, index = findIn(_editor_class, card)
    if not owner then
        owner, index = findIn(boss.record, card)
    end
    if owner then
        owner.bgm = owner.bgm or ""
        return owner, index
    end
    local class = Class(boss)
    class.cards, class.bgm = { card }, ""
    function class:init(cards)
        boss.init(self, 0, 384, "", cards, New(spellcard_background))
    end
    return class, 1
end

--- How many players the game had before the mod could add its own.
local stockPlayers = 0

local function choosePlayer()
    local wanted = practice.player or (player_list[stockPlayers + 1] or player_list[1] or {})[2]
    local names = {}
    for i, player in ipairs(player_list) do
        names[i] = player[2]
        if player[2] == wanted then
            lstg.var.player_name, lstg.var.rep_player = player[2], player[3]
            return
        end
    end
    local detail = wanted and " '" .. wanted .. "'; it has " .. table.concat(names, ", ") or ""
    builtin.fail("this game has no player" .. detail)
end

local function enterScene()
    if not made then
        local place = practice.file .. ":" .. practice.firstLine
        builtin.fail("root.lua has finished, but " .. place .. " did not run, so its " .. practice.kind .. " does not exist")
    end
    if practice.kind == "card" then
        local class, index = findBoss(made)
        _editor_class[OWN_NAME], _boss_class_name, _boss_class_sc_index = class, OWN_NAME, index
        Include("THlib/UI/scdebugger.lua")
    end
    local entrance = stage.New(OWN_NAME, true, true)
    function entrance.init()
        choosePlayer()
        cheat = practice.invincible
        assert(loadstring(practice.setup, "=setup"))()
        stage.group.PracticeStart(practice.kind == "card" and CARD_STAGE or made)
    end
end

local function afterScript(path, ...)
    watchMaker()
    if path == "THlib.lua" then
        stockPlayers = #(player_list or {})
    elseif path == "root.lua" then
        enterScene()
    end
    return ...
end

local doFile = lstg.DoFile
function lstg.DoFile(path, ...)
    return afterScript(path, doFile(path, ...))
end
