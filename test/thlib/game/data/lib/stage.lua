-- A stage is any screen: a menu or a part of the game.

stage = { stages = {} }

local function nothing() end

function stage.New(name, isEntrance, isMenu)
    local new = { stage_name = name, is_menu = isMenu, init = nothing, frame = nothing, render = nothing }
    stage.stages[name] = new
    if isEntrance then
        stage.next_stage = new
    end
    return new
end

--- Enters the next stage. A replay brings its own `lstg.var`, and with it the seed.
function stage.Change()
    ResetPool()
    lstg.var, lstg.nextvar, lstg.tmpvar = lstg.nextvar or lstg.var, nil, {}
    ran:Seed(lstg.var.ran_seed or 0)
    local entered = stage.next_stage
    stage.current_stage, stage.next_stage = entered, nil
    task.Clear(entered)
    entered.timer = 0
    entered:init()
end

function stage.Update()
    local current = stage.current_stage
    task.Do(current)
    current:frame()
    current.timer = current.timer + 1
end

function stage.QuitGame()
    lstg.quit_flag = true
end
