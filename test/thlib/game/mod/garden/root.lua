Include("THlib.lua")
Include("charms.lua")
Include("bosses.lua")
Include("stages.lua")
