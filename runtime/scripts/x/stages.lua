-- A mod's stages, and the main loop that plays them.

local events = require("lstg.x.events")

local lstg, dispatcher = lstg, lstg.eventDispatcher

local function nothing() end

--- The mod's stages, and the callbacks that a new one starts with.
stage = { stages = {}, init = nothing, del = nothing, frame = nothing, render = nothing }

--- Makes a stage. Give it `init`, `frame`, `render` and `del` as needed.
---@param name string
---@param is_entrance? boolean whether the game starts with it
---@param is_menu? boolean
function stage.New(name, is_entrance, is_menu)
    local new = { stage_name = tostring(name), is_menu = is_menu }
    new.init, new.del, new.frame, new.render = stage.init, stage.del, stage.frame, stage.render
    stage.stages[name] = new
    stage.next_stage = is_entrance and new or stage.next_stage
    return new
end

local function go_to(name)
    stage.next_stage = stage.stages[name] or builtin.fail(("there is no stage called '%s'"):format(tostring(name)))
end

--- Changes stage at the end of this frame: `stage.Set("none", name)`. The other modes are for THlib's replays.
function stage.Set(mode, path, name)
    events.delegate("onStageSet", function() go_to(name or path) end, { mode, path, name })
end

--- Starts the present stage again.
function stage.Restart()
    events.delegate("onStageRestart", function()
        stage.next_stage, stage.preserve_res = stage.current_stage, true
    end)
end

--- Sets the stage's `timer` for the next frame.
function stage.SetTimer(timer)
    stage.current_stage.timer = timer - 1
end

--- Ends the game.
function stage.QuitGame()
    lstg.quit_flag = true
end

local function limited(speed, limit)
    return limit and limit < math.abs(speed) and limit or speed
end

--- Moves the objects that have the members `polar`, `acceleration` or `forbidveloc`.
function UserSystemOperation()
    for _, self in lstg.ObjList(GROUP_ALL) do
        local polar, push, limits = rawget(self, "polar"), rawget(self, "acceleration"), rawget(self, "forbidveloc")
        if polar then
            local centre = polar.center or { x = 0, y = 0 }
            polar.radius = (polar.radius or 0) + (polar.delta or 0)
            polar.angle = (polar.angle or 0) + (polar.omiga or 0)
            self.x = centre.x + polar.radius * lstg.cos(polar.angle)
            self.y = centre.y + polar.radius * lstg.sin(polar.angle)
        end
        if push then
            self.vx, self.vy = self.vx + (push.ax or 0), self.vy + (push.ay or 0) - (push.g or 0)
        end
        if limits then
            local speed = hypot(self.vx, self.vy)
            local share = limits.v and math.abs(limits.v) < speed and limits.v / speed or 1
            -- As in LuaSTG-x, a limit along an axis also sets the direction.
            self.vx, self.vy = limited(self.vx * share, limits.vx), limited(self.vy * share, limits.vy)
        end
    end
end

local function enter_stage()
    if lstg.var.ran_seed then
        ran:Seed(lstg.var.ran_seed)
    end
    stage.current_stage, stage.next_stage = stage.next_stage, nil
    stage.current_stage.timer = 0
    stage.current_stage:init()
end

local function leave_stage()
    stage.current_stage:del()
    task.Clear(stage.current_stage)
    if not stage.preserve_res then
        lstg.RemoveResource("stage")
    end
    stage.preserve_res = nil
    lstg.ResetPool()
    SaveScoreData()
end

--- Plays one frame of the stage and its objects.
function DoFrame()
    GetInput()
    if stage.next_stage then
        enter_stage()
    end
    local current = stage.current_stage
    task.Do(current)
    current:frame()
    current.timer = current.timer + 1
    lstg.ObjFrame()
    UserSystemOperation()
    lstg.BoundCheck()
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_ENEMY_BULLET)
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_ENEMY)
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_INDES)
    lstg.CollisionCheck(GROUP_ENEMY, GROUP_PLAYER_BULLET)
    lstg.CollisionCheck(GROUP_NONTJT, GROUP_PLAYER_BULLET)
    lstg.CollisionCheck(GROUP_ITEM, GROUP_PLAYER)
    lstg.AfterFrame()
    if stage.next_stage then
        leave_stage()
    end
end

function FrameFunc()
    events.delegate("onFrameFunc", DoFrame)
    if lstg.quit_flag then
        SaveScoreData()
    end
    return lstg.quit_flag
end

function BeforeRender()
    SetViewMode("ui")
    dispatcher:dispatchEvent("onBeforeRender")
end

function AfterRender()
    dispatcher:dispatchEvent("onAfterRender")
end

dispatcher:addListener("onRenderFunc", function()
    local current = stage.current_stage
    if current and current.timer > 1 and not stage.next_stage then
        lstg.BeginScene()
        BeforeRender()
        current:render()
        lstg.ObjRender()
        AfterRender()
        dispatcher:dispatchEvent("beforeEndScene")
        lstg.EndScene()
        dispatcher:dispatchEvent("afterEndScene")
    end
end, 0)

function RenderFunc()
    dispatcher:dispatchEvent("onRenderFunc")
end

function FocusLoseFunc()
    dispatcher:dispatchEvent("onFocusLose")
end

function FocusGainFunc()
    dispatcher:dispatchEvent("onFocusGain")
end
