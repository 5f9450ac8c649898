-- The constants and short names that every sketch starts with.

for name, value in pairs(lstg) do
    if type(value) == "function" and name:sub(1, 1) ~= "_" then
        _G[name] = value
    end
end

--- Objects that collide with nothing. New objects start here.
GROUP_GHOST = 0
--- Bullets that hit and graze the player.
GROUP_ENEMY_BULLET = 1
--- Enemies, which hit the player and are hit by its shots.
GROUP_ENEMY = 2
--- The player's shots.
GROUP_PLAYER_BULLET = 3
--- The player.
GROUP_PLAYER = 4
--- Bullets that hit the player, and that `bullet.clear` spares.
GROUP_INDES = 5
--- Items, whose `colli` is called when they touch the player.
GROUP_ITEM = 6
--- Enemies that are hit by shots but harmless to touch.
GROUP_NONTJT = 7
--- Every object, for `ObjList`.
GROUP_ALL = 16

--- The layer of backgrounds, under everything else.
LAYER_BG = -700
--- The layer of enemies.
LAYER_ENEMY = -600
--- The layer of the player's shots.
LAYER_PLAYER_BULLET = -500
--- The layer of the player.
LAYER_PLAYER = -400
--- The layer of items.
LAYER_ITEM = -300
--- The layer of bullets.
LAYER_ENEMY_BULLET = -200
--- The layer of effects, just over the bullets.
LAYER_ENEMY_BULLET_EF = -100
--- The layer over the whole game. New objects start here.
LAYER_TOP = 0

--- The edges of the field, and of the bounds past which objects are deleted.
lstg.world = { l = -192, r = 192, b = -224, t = 224, boundl = -224, boundr = 224, boundb = -256, boundt = 256 }

--- The sketch's random generator, seeded with the run's seed.
---@type lstg.Rand
ran = lstg.Rand()

--- More than any number, for counts and waits that never end.
INFINITE = math.huge
PI = math.pi
int = math.floor
abs = math.abs
max = math.max
min = math.min
sqrt = math.sqrt

--- 1 for a positive number, -1 for a negative one, and 0 for zero.
---@param x number
---@return integer
function sign(x)
    return x > 0 and 1 or x < 0 and -1 or 0
end

--- The length of a vector.
---@param x number
---@param y number
---@return number
function hypot(x, y)
    return math.sqrt(x * x + y * y)
end
