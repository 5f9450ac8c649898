---@alias EnemyStyle "wisp"|"moth"|"lantern"|"luna"

-- The colour of each style's burst, and how far and how fast its picture narrows as it flaps.
local STYLES = {
    wisp = { color = "cyan", flap = 0.06, rate = 14 },
    moth = { color = "magenta", flap = 0.18, rate = 16 },
    lantern = { color = "orange", flap = 0.02, rate = 6 },
    luna = { color = "teal", flap = 0.07, rate = 5 },
}

local FLASH_FRAMES = 3

--- An enemy: `New(enemy, "moth", x, y, hp)`. It runs its tasks, loses `hp` to the player's shots, and is
--- killed when none is left. A subclass calls `enemy.init(self, ...)` from its own `init`.
enemy = Class(object)

---@param style EnemyStyle
---@param x? number
---@param y? number
---@param hp? number each of the player's shots takes 1; 10 by default
function enemy:init(style, x, y, hp)
    self.look = STYLES[style]
        or builtin.fail(("unknown enemy style '%s' (use one of wisp, moth, lantern, luna)"):format(tostring(style)))
    self.img, self.group, self.layer = style, GROUP_ENEMY, LAYER_ENEMY
    self.x, self.y, self.hp = x or 0, y or 0, hp or 10
    self.hurt_at = -INFINITE
end

enemy.frame = task.Do

function enemy:render()
    local flap = 1 - self.look.flap * (1 + lstg.sin(self.ani * self.look.rate))
    lstg.Render(self.img, self.x, self.y, self.rot, self.hscale * flap, self.vscale)
    if self.ani - self.hurt_at <= FLASH_FRAMES then
        RenderGlow("glow", self.x, self.y, 0, self.a / 9, 0x5080B0FF)
    end
end

function enemy:colli(shot)
    if shot.status ~= "normal" or self.status ~= "normal" then
        return
    end
    lstg.Kill(shot)
    self.hp, self.hurt_at = self.hp - (shot.dmg or 1), self.ani
    if self.hp <= 0 then
        lstg.Kill(self)
    end
end

function enemy:kill()
    Burst(self.x, self.y, self.look.color, self.a * 3.5)
end
