-- A group is the stages of one difficulty, in order. A stage's name is "Stage 1@Easy", where "Easy" is its group.

--- `stage.groups` lists the names, and has each group under its name.
stage.group, stage.groups = {}, {}

function stage.group.New(title, _, name, supplies, allowsPractice, difficulty)
    local group = { title = title, name = name, number = 0, item_init = supplies }
    group.allow_practice, group.difficulty = allowsPractice, difficulty or 1
    stage.groups[#stage.groups + 1], stage.groups[name] = name, group
    return group
end

function stage.group.AddStage(groupName, name, supplies, allowsPractice)
    local group, new = stage.groups[groupName], stage.New(name)
    group.number = #group + 1
    group[group.number], group[name] = name, new
    new.name, new.group, new.number, new.item_init = name, group, group.number, supplies
    new.allow_practice, new.frame, new.render = allowsPractice, stage.group.frame, stage.group.render
    return new
end

function stage.group.DefStageFunc(name, callback, body)
    stage.stages[name][callback] = body
end

function stage.group.frame()
    if lstg.var.lifeleft >= 0 then
        return
    end
    Print("game over")
    if ext.replay.IsReplay() then
        ext.rep_over = true
    else
        stage.group.ReturnToTitle(true, 0)
    end
end

function stage.group.render()
    screen.Write(("Score %d"):format(lstg.var.score), 250, 200)
    screen.Write(("Lives %d"):format(lstg.var.lifeleft), 250, 170)
end

local function titleOf(name)
    return stage.stages[stage.stages[name].group.title]
end

local function start(name, isPractice)
    lstg.var.is_practice = isPractice
    titleOf(name).save_replay = { name }
    stage.Set(name, "save")
end

function stage.group.Start(group)
    start(group[1], false)
end

function stage.group.PracticeStart(name)
    start(name, true)
end

local function nextName()
    local current = stage.current_stage
    return not lstg.var.is_practice and current.group[current.number + 1]
end

local function leavePlayedStage()
    if nextName() then
        stage.Set(nextName(), "load", ext.replay.GetReplayFilename())
    else
        ext.rep_over = true
    end
end

--- A stage calls this before it fades out, so a replay leaves out the fade.
function stage.group.FinishReplay()
    if ext.replay.IsReplay() then
        leavePlayedStage()
    end
end

function stage.group.FinishStage()
    local name = nextName()
    if ext.replay.IsReplay() then
        leavePlayedStage()
    elseif name then
        table.insert(titleOf(name).save_replay, name)
        stage.Set(name, "save")
    else
        stage.group.ReturnToTitle(true, lstg.var.is_practice and 0 or 1)
    end
end

function stage.group.ReturnToTitle(offersReplay, finish)
    local title = titleOf(stage.current_stage.name)
    title.finish = finish
    if ext.replay.IsReplay() or not offersReplay then
        title.save_replay = nil
    end
    stage.Set(title.stage_name, "none")
end
