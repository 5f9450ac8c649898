-- What a mod's root.lua includes first.

_editor_class = {}
--- For Spell Practice: each entry is the boss's name in `_editor_class`, the card's name, the card, and its index.
_sc_table = {}

Include("plus/Replay.lua")
Include("THlib/ext/ext.lua")
Include("THlib/bullet.lua")
Include("THlib/player.lua")
Include("THlib/enemy.lua")
Include("THlib/boss.lua")
Include("THlib/UI/menu.lua")
Include("THlib/UI/title.lua")
Include("THlib/UI/sc_pr.lua")

-- Mods make these, and here they show nothing.
mask_fader, spellcard_background, temple_background = Class(object), Class(object), Class(object)

--- The game has no sounds.
function PlaySound() end
