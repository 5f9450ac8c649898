-- THlib runs this file when it loads the mod. Press Ctrl+F5 to start at its title screen,
-- or click "Run this card" in scripts/boss.lua. "LuaSTG: Pack Mod" makes the zip for a game's mod folder.

Include("THlib.lua")

-- Older releases of THlib refuse a mod without this.
_mod_version = 4096
-- Adds these to the title screen.
_allow_practice = true
_allow_sc_practice = true

Include("scripts/boss.lua")
Include("scripts/stage.lua")
