-- Lists the mods, and loads the chosen one.

Include("THlib/UI/menu.lua")

local launcher = stage.New("launcher", true, true)
launcher.render = menu.Render

function launcher:init()
    local mods = {}
    for _, entry in ipairs(lstg.FileManager.EnumFiles("mod/")) do
        table.insert(mods, entry[1]:match("^mod/(.-)/$") or entry[1]:match("^mod/(.-)%.zip$"))
    end
    task.New(self, function()
        setting.mod = mods[menu.Choose("Select Mod", mods)]
        LoadMod()
    end)
end
