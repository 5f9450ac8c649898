-- The engine's entry script: loads the launcher or a mod, and runs its stages.

for name, value in pairs(lstg) do
    _G[name] = value
end

local included = {}

function Include(path)
    if not included[path] then
        included[path] = true
        DoFile(path)
    end
end

lstg.var, lstg.tmpvar = {}, {}
ran = lstg.Rand()

Include("lib/object.lua")
Include("lib/task.lua")
Include("lib/input.lua")
Include("lib/screen.lua")
Include("lib/stage.lua")
Include("lib/scoredata.lua")

--- Loads `setting.mod`, from its zip if it has one.
function LoadMod()
    local path = "mod/" .. setting.mod
    if lstg.FileManager.FileExist(path .. ".zip") then
        LoadPack(path .. ".zip")
    else
        lstg.FileManager.AddSearchPath(path .. "/")
    end
    Include("root.lua")
    InitAllClass()
    InitScoreData()
end

function GameInit()
    if start_game then
        LoadMod()
    else
        Include("launcher.lua")
    end
end

function DoFrame()
    if stage.next_stage then
        stage.Change()
    end
    GetInput()
    stage.Update()
    ObjFrame()
    BoundCheck()
    CollisionCheck(GROUP_PLAYER, GROUP_ENEMY_BULLET)
    CollisionCheck(GROUP_PLAYER, GROUP_ENEMY)
    CollisionCheck(GROUP_ENEMY, GROUP_PLAYER_BULLET)
    UpdateXY()
    AfterFrame()
end

function FrameFunc()
    DoFrame()
    return lstg.quit_flag
end

function RenderFunc()
    BeginScene()
    screen.Clear()
    ObjRender()
    stage.current_stage:render()
    EndScene()
end
