-- Stands in for LuaSTG-x's own Lua layer, which needs Cocos2d-x. The engine calls `open`, and then `start`.

require("lstg.core.globals")
require("lstg.core.class")
require("lstg.core.task")
require("lstg.core.moves")
require("lstg.x.classes")
require("lstg.x.events")
require("lstg.x.view")
require("lstg.x.stages")
require("lstg.x.lasers")
local library = require("lstg.x.library")
local settings = require("lstg.x.settings")

local lstg, files = lstg, lstg.FileManager

PIx2, PI_2, PI_4 = 2 * math.pi, math.pi / 2, math.pi / 4
SQRT2, SQRT3, SQRT2_2 = math.sqrt(2), math.sqrt(3), math.sqrt(0.5)
--- The golden section of a turn, in degrees.
GOLD = 180 * (math.sqrt(5) - 1)
GROUP_NUM_OF_GROUP = 16
mod, rnd = math.fmod, math.random
math.mod, string.gfind = math.fmod, string.gmatch
UnitList, GetnUnit = lstg.ObjList, lstg.GetnObj

--- What a replay stores, and what lasts for one stage.
lstg.var, lstg.tmpvar = { username = setting.username }, {}

function SetGlobal(name, value)
    lstg.var[name] = value
end

function GetGlobal(name)
    return lstg.var[name]
end

--- Gives text as it is: nothing is translated here.
function i18n(text)
    return text
end

for name, how in pairs({ Del = "del", Kill = "kill" }) do
    _G[name] = function(target, ...)
        if type(target) == "table" then
            library.dismiss(target, how)
        end
        if target then
            lstg[name](target, ...)
        end
    end
end

local UNITS_PER_PAN = 1024

--- Plays a sound from a place on the field.
function PlaySound(name, volume, x)
    lstg.PlaySound(name, volume, (x or 0) / UNITS_PER_PAN)
end

--- Files and the platform.
plus = {
    os = "windows",
    FileExists = files.FileExistEx,
    DirectoryExists = files.DirectoryExist,
    CreateDirectory = files.CreateDirectory,
    getWritablePath = function() return "" end,
    isDesktop = function() return true end,
    isMobile = function() return false end,
}

--- What is in a folder, each with its `name` and `isDirectory`.
function plus.EnumFiles(folder)
    local entries = {}
    for i, entry in ipairs(files.EnumFiles(folder)) do
        entries[i] = { name = entry[1]:match("([^/]*)/?$"), isDirectory = entry[2] }
    end
    return entries
end

local function offer(folder)
    if files.DirectoryExist(folder) then
        files.AddSearchPath(folder .. "/")
    elseif files.FileExist(folder .. ".zip") then
        lstg.LoadPack(folder .. ".zip")
    end
end

local layer = {}

--- `name` is that of a mod in an installation of LuaSTG-x, or nil for one that is by itself.
function layer.open(seed, name)
    ran:Seed(seed)
    lstg.ChangeVideoMode(setting.resx, setting.resy, true, false)
    lstg.SetBound(lstg.world.boundl, lstg.world.boundr, lstg.world.boundb, lstg.world.boundt)
    if not name then
        return
    end
    setting.mod = name
    for _, folder in ipairs({ "src", "res", "data", "data_assets", "background", "mod/" .. name }) do
        offer(folder)
    end
    -- These parts of the installation, which THlib's replays use, need no Cocos2d-x.
    for _, path in ipairs({ "src/plus/Utility.lua", "src/plus/IO.lua", "src/plus/Replay.lua" }) do
        if files.FileExist(path) then
            lstg.DoFile(path)
        end
    end
    -- THlib reads `self.task` as a list of coroutines, which that of the core scripts is not.
    if files.FileExistEx("THlib.lua") and files.FileExist("src/core/task.lua") then
        lstg.DoFile("src/core/task.lua")
    end
end

function layer.start()
    lstg.eventDispatcher:dispatchEvent("load.THlib.before")
    -- THlib returns to this stage, which in LuaSTG-x leads to the launcher.
    stage.New("menu", false, true).init = stage.QuitGame
    Include("root.lua")
    lstg.eventDispatcher:dispatchEvent("load.THlib.after")
    settings.load_scores()
    RegisterClasses()
    lstg.SetResourceStatus("stage")
    if not stage.next_stage then
        builtin.fail(
            "root.lua has finished, but no stage is the entrance, and LuaSTG-x's launcher needs Cocos2d-x: "
                .. "make one with stage.New(name, true), or run one of the mod's cards or stages"
        )
    end
end

return layer
