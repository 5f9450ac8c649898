local art = require("lstg.core.art")
local effects = require("lstg.core.effects")

local cos, sin = lstg.cos, lstg.sin
local LEFT_BOUNDS = "luastg:leave_world_border"

--- An enemy bullet: `New(bullet, "rice", "red", x, y, speed, angle)`. It runs its tasks, and pops when
--- it is deleted. A subclass calls `bullet.init(self, ...)` from its own `init`.
bullet = Class(object)

---@param style BulletStyle
---@param color BulletColor a name, or a number that counts round the 12 hues
---@param x? number
---@param y? number
---@param speed? number units a frame
---@param angle? number degrees, anticlockwise from the right
function bullet:init(style, color, x, y, speed, angle)
    speed, angle = speed or 0, angle or 0
    if type(speed) ~= "number" then
        builtin.fail("a bullet's speed must be a number, got " .. type(speed))
    end
    self.group, self.layer = GROUP_ENEMY_BULLET, LAYER_ENEMY_BULLET
    self.x, self.y, self.rot = x or 0, y or 0, angle
    self.vx, self.vy = speed * cos(angle), speed * sin(angle)
    bullet.restyle(self, style, color)
end

function bullet:frame()
    -- Most bullets have no tasks, and there are thousands of them.
    if self.task then
        task.Do(self)
    end
end

function bullet:del(reason)
    if reason ~= LEFT_BOUNDS and self.palette then
        effects.vanish(self, self.palette)
    end
end

bullet.kill = bullet.del

--- Changes a bullet's look and hitbox, under a puff of mist.
---@param self lstg.GameObject
---@param style BulletStyle
---@param color BulletColor
function bullet.restyle(self, style, color)
    local palette = art.palette(color)
    self.img = art.bullet_sprite(style, palette)
    self.palette = palette
    effects.appear(self, palette)
end

--- Deletes every object of `GROUP_ENEMY_BULLET`.
function bullet.clear()
    for _, each in lstg.ObjList(GROUP_ENEMY_BULLET) do
        lstg.Del(each)
    end
end
