-- Plays a replay file as THlib's own menu does, through `stage.Set`, and tells the host how each stage goes.
local host = ...
local records = host.stages

--- A title screen sets up what the stages need, so it runs first. A game that never comes to one is not waited for.
local FRAMES_AT_TITLE, MAX_FRAMES_BEFORE_TITLE = 3, 240
--- How long a game may show a loading screen before it makes its stages.
local MAX_LOADING_FRAMES = 600
--- A game that reads no input for this long has left the replay, or waits in a menu.
local MAX_IDLE_FRAMES, MAX_IDLE_FRAMES_AFTER_GAME_OVER = 600, 30
--- As in the host's `CARRIED_VARIABLES`.
local WATCHED = { "score", "lifeleft", "bomb", "power" }

local path, setStage
--- The stage that is playing: its place in the file, and what the host is told of it. Nil between stages.
local playing
local nextIndex = 1
--- Whether the stage at `nextIndex` is to start when the current one next runs.
local isDue = false

local function isOver()
    return not playing and nextIndex > #records
end

local function refuse(reason)
    builtin.fail(host.fileName .. " " .. reason)
end

local function readVariables()
    for _, name in ipairs(WATCHED) do
        playing[name] = lstg.var[name]
    end
end

local function hasReadAll()
    return playing.inputs >= records[playing.index].inputs
end

local function endStage(ending)
    playing.ending = playing.isGameOver and "gameOver" or ending
    host.note(playing.index, playing)
    playing = nil
    isDue = not isOver()
end

--- A game may save its replay at `FinishReplay`, and leave the stage later.
local function endAtLastInput()
    endStage(playing.finishedAt == playing.inputs and "left" or "outOfInputs")
end

--- `Next` reads one input, and `Read` as many as it is asked for.
local function countInputs(reader)
    local own = playing
    for method, countOf in pairs({ Next = function() return 1 end, Read = function(_, count) return count end }) do
        local read = reader[method]
        reader[method] = read and function(self, ...)
            if playing == own and hasReadAll() then
                endAtLastInput()
            elseif playing == own then
                playing.inputs, playing.idleFrames, playing.isSettled = playing.inputs + countOf(...), 0, false
            end
            return read(self, ...)
        end
    end
end

--- Newer THlibs take the stage first, and older ones the mode. Each order changes nothing where it is wrong.
local function loadStage(name)
    local before, problem = replayReader, nil
    for _, arguments in ipairs({ { name, "load", path }, { "load", path, name } }) do
        local _, message = pcall(setStage, unpack(arguments))
        if replayReader and replayReader ~= before then
            return
        end
        if message and (not problem or problem:find("assertion failed!", 1, true)) then
            problem = tostring(message)
        end
    end
    refuse("cannot be loaded by this game's THlib" .. (problem and ": " .. problem:match("[^\n]*") or "."))
end

local function startStage()
    local index = nextIndex
    nextIndex, isDue = index + 1, false
    ext.rep_over, ext.pop_pause_menu, stage.next_stage = false, false, nil
    loadStage(records[index].name)
    playing = { index = index, inputs = 0, idleFrames = 0 }
    countInputs(replayReader)
    local playerName = (lstg.nextvar or lstg.var).player_name
    if type(playerName) == "string" and not rawget(_G, playerName) then
        host.warn(("%s was played as '%s', which this game does not have."):format(host.fileName, playerName))
    end
end

--- Notes the variables at the point where THlib does, if a player gives up or loses.
local function afterStageFrame()
    if playing and not stage.next_stage then
        readVariables()
        playing.isSettled = true
        if ext.rep_over and not playing.isGameOver then
            playing.isGameOver = true
            if playing.index < #records then
                endStage("gameOver")
            elseif records[playing.index].inputs - playing.inputs == 1 then
                -- The player chose to quit in a menu, and the stage took one more frame to obey.
                ext.rep_over, ext.pop_pause_menu = false, false
            end
        end
    end
    if isDue then
        startStage()
    end
end

local stageHook

--- Stages are changed from inside one, since an older THlib clears the field at the end of that same frame.
local function hookStage(current)
    local frame = current.frame
    if frame == stageHook then
        return
    end
    stageHook = function(...)
        frame(...)
        afterStageFrame()
    end
    current.frame = stageHook
end

local function hookThlib()
    setStage = stage.Set
    --- However the game leaves a stage, the next one in the file follows.
    function stage.Set(...)
        if isOver() then
            return setStage(...)
        end
        if playing and not stage.next_stage then
            readVariables()
            endStage("left")
        end
        local first, second = ...
        if isDue then
            startStage()
        elseif isOver() and first ~= "load" and second ~= "load" then
            return setStage(...)
        end
    end

    local group = stage.group or {}
    local finishReplay, finishStage = group.FinishReplay, group.FinishStage
    --- This would cut the stage short of its last inputs and its final score. It did nothing for the player.
    group.FinishReplay = finishReplay and function(...)
        if not playing then
            return finishReplay(...)
        end
        playing.finishedAt = playing.inputs
    end
    --- After the last stage, this opens a menu and does not call `stage.Set`.
    group.FinishStage = finishStage and function(...)
        local finished = playing
        finishStage(...)
        if playing and playing == finished and not stage.next_stage then
            readVariables()
            endStage("left")
        end
    end
end

--- The name that the game gives to its own replays, learnt from a save that writes nothing.
local function ownName()
    local manager, name = plus and plus.ReplayManager, nil
    if manager then
        local save = manager.SaveReplayInfo
        function manager.SaveReplayInfo(_, replay)
            name = replay.gameName
        end
        pcall(ext.replay.SaveReplay, {}, 1, "", 0)
        manager.SaveReplayInfo = save
    end
    return type(name) == "string" and name or host.gameName
end

--- A game may make it an error to read a global that does not exist.
local function hasThlib()
    local ext, stage = rawget(_G, "ext"), rawget(_G, "stage")
    return type(ext) == "table" and type(ext.replay) == "table" and type(stage) == "table" and stage.current_stage
end

--- The editor's stage for debugging a card exists only in a mod that was packed for that.
local function addCardDebugger()
    if records[1].name == "SC Debugger@SC Debugger" and not stage.stages[records[1].name] then
        local pending = stage.next_stage
        Include("THlib/UI/scdebugger.lua")
        stage.next_stage = pending
    end
end

local function checkGame()
    local origin = ("is a replay of '%s'"):format(host.gameName)
    local advice = host.isModChosen and "" or " If that is a mod under another name now, run it with the mod's folder."
    if not hasThlib() then
        refuse(origin .. ", but this game has not loaded a THlib that plays replays." .. advice)
    end
    local name = ownName()
    if name ~= host.gameName then
        origin = ("%s, not of '%s'"):format(origin, name)
    end
    addCardDebugger()
    for _, record in ipairs(records) do
        if not stage.stages[record.name] then
            refuse(("%s. This game has no stage '%s'."):format(origin, record.name))
        end
    end
    if not host.isOfGame(name) and not host.isModChosen then
        refuse(origin .. "." .. advice)
    elseif name ~= host.gameName then
        host.warn(host.fileName .. " " .. origin .. ".")
    end
end

local framesWaited, framesAtTitle = 0, 0

local function waitForTitle()
    local first = hasThlib() and stage.stages[records[1].name]
    local title = first and first.group and first.group.title or "menu"
    if hasThlib() and stage.current_stage.stage_name == title then
        framesAtTitle = framesAtTitle + 1
    end
    framesWaited = framesWaited + 1
    if framesAtTitle >= FRAMES_AT_TITLE or framesWaited >= (first and MAX_FRAMES_BEFORE_TITLE or MAX_LOADING_FRAMES) then
        checkGame()
        hookThlib()
        -- THlib's title screen looks at this afterwards.
        stage.IsReplay = true
        path, isDue = host.writeFile(), true
    end
end

local function followStage()
    if not playing.isSettled then
        readVariables()
    end
    playing.idleFrames = playing.idleFrames + 1
    if hasReadAll() and not stage.next_stage then
        endAtLastInput()
    elseif playing.idleFrames > (playing.isGameOver and MAX_IDLE_FRAMES_AFTER_GAME_OVER or MAX_IDLE_FRAMES) then
        endStage("stalled")
    elseif playing.inputs > 0 then
        host.note(playing.index, playing)
    end
end

local framesDue = 0

host.afterEachFrame(function()
    if not path then
        waitForTitle()
    elseif playing then
        followStage()
    end
    framesDue = isDue and framesDue + 1 or 0
    if framesDue > MAX_IDLE_FRAMES then
        refuse(("cannot go on to '%s', because the game has stopped running its stages."):format(records[nextIndex].name))
    end
    if path then
        hookStage(stage.current_stage)
    end
end)
