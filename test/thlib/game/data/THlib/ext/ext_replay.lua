-- Each stage is recorded by itself: `lstg.var` as it starts, then the keys of each frame.

ext.replay = {}

--- The stages that were last played, by name.
local recorded = {}
--- The replay that is playing, and the index of its stage.
local playing, playingIndex

function ext.replay.IsReplay()
    return replayReader ~= nil
end

function ext.replay.GetReplayFilename()
    return playing.path
end

function ext.replay.GetCurrentReplayIdx()
    return playingIndex
end

function ext.replay.GetReplayStageName(index)
    return playing.stages[index] and playing.stages[index].stageName or ""
end

local function slotPath(slot)
    return ("userdata/replay/%s/slot%d.rep"):format(setting.mod, slot)
end

function ext.replay.GetSlot(slot)
    return lstg.FileManager.FileExist(slotPath(slot)) and plus.ReplayManager.ReadReplayInfo(slotPath(slot)) or nil
end

function ext.replay.SaveReplay(stageNames, slot, userName, finish)
    local replay = { gameName = setting.mod, gameVersion = 1, userName = userName, group_finish = finish, stages = {} }
    for index, name in ipairs(stageNames) do
        replay.stages[index] = recorded[name]
    end
    lstg.FileManager.CreateDirectory("userdata/replay/" .. setting.mod)
    plus.ReplayManager.SaveReplayInfo(slotPath(slot), replay)
end

local function startRecording(name)
    local var = lstg.var
    var.ran_seed, var.stage_name = os.time() % 65536, name
    replayWriter = plus.ReplayFrameWriter()
    recorded[name] = {
        stageName = name,
        stageExtendInfo = Serialize(var),
        randomSeed = var.ran_seed,
        stagePlayer = var.rep_player,
        frameData = replayWriter,
        stageDate = os.time(),
        -- These two are put right when the stage ends.
        stageTime = os.time(),
        score = 0,
    }
end

local function stopRecording()
    local record = recorded[lstg.var.stage_name]
    record.score, record.stageTime = lstg.var.score, os.time() - record.stageDate
    local key = record.stageName .. "@" .. lstg.var.player_name
    scoredata.hiscore[key] = math.max(scoredata.hiscore[key] or 0, record.score)
end

local function startPlaying(name, path)
    playing = plus.ReplayManager.ReadReplayInfo(path)
    for index, record in ipairs(playing.stages) do
        if record.stageName == name then
            playingIndex, lstg.nextvar = index, DeSerialize(record.stageExtendInfo)
            replayReader = plus.ReplayFrameReader(path, record.frameDataPosition, record.frameCount)
            return
        end
    end
    error("the replay has no stage '" .. name .. "'")
end

--- Goes to a stage at the next frame. The mode "save" records it, and "load" plays it from the replay at `path`.
function stage.Set(name, mode, path)
    if replayWriter then
        stopRecording()
    end
    replayWriter, replayReader, ext.rep_over = nil, nil, false
    if mode == "save" then
        startRecording(name)
    elseif mode == "load" then
        startPlaying(name, path)
    end
    stage.next_stage = stage.stages[name]
end
