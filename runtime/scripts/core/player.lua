local GRAZE_RADIUS = 20
local PROTECT_FRAMES = 120
local RELOAD_FRAMES = 4
local FOCUS_FRAMES = 6
local MARGIN = 12
local SOLID, GHOSTLY = lstg.Color(0xFFFFFFFF), lstg.Color(0x806080FF)

local shot = Class(object)

function shot:init(x, y, angle)
    self.img, self.group, self.layer = "shot", GROUP_PLAYER_BULLET, LAYER_PLAYER_BULLET
    self.x, self.y, self.dmg = x, y, 1
    lstg.SetV(self, 14, angle, true)
end

function shot:kill()
    Burst(self.x, self.y + 8, "blue", 5)
end

---@class Player : lstg.GameObject
---@field hspeed number its speed; 4 at first
---@field lspeed number its speed while focused; 2 at first
---@field slow integer 1 while Shift is held, and otherwise 0
---@field lock boolean whether it ignores the keys
---@field protect number the frames for which it cannot be hit
---@field hits integer how often it has been hit
---@field graze integer how many bullets it has brushed past
---@field on_hit? fun(self: Player, other: lstg.GameObject) called when it is hit
---@field on_graze? fun(self: Player, other: lstg.GameObject) called once for each bullet that it brushes past

--- The class of `player`. Creating one makes it the player, so delete the old one first.
player_class = Class(object)

-- The player that the core scripts look after, even if a sketch has its own use for the global.
local active

function player_class:init()
    self.img, self.group, self.layer = "player", GROUP_PLAYER, LAYER_PLAYER
    self.y, self.bound = -176, false
    self.hspeed, self.lspeed, self.slow, self.lock = 4, 2, 0, false
    self.protect, self.hits, self.graze = 0, 0, 0
    self.focus, self.lean, self.reload = 0, 0, 0
    active = self
    --- The player: arrows move it, Shift slows it and shows its hitbox, and Z shoots.
    ---@type Player
    player = self
end

local function clamp(value, low, high)
    return math.max(low, math.min(value, high))
end

local function axis(negative, positive)
    return (KeyIsDown(positive) and 1 or 0) - (KeyIsDown(negative) and 1 or 0)
end

local function steer(self)
    local x, y = axis("left", "right"), axis("down", "up")
    if x ~= 0 or y ~= 0 then
        local step, world = (self.slow == 1 and self.lspeed or self.hspeed) / hypot(x, y), lstg.world
        self.x = clamp(self.x + x * step, world.l + MARGIN, world.r - MARGIN)
        self.y = clamp(self.y + y * step, world.b + MARGIN, world.t - MARGIN)
    end
end

local function shoot(self)
    self.reload = RELOAD_FRAMES
    for side = -1, 1, 2 do
        lstg.New(shot, self.x + side * 5, self.y + 8, 90)
        lstg.New(shot, self.x + side * 14, self.y, 90 - side * (self.slow == 1 and 0 or 7))
    end
end

function player_class:frame()
    self.protect, self.reload = math.max(0, self.protect - 1), math.max(0, self.reload - 1)
    self.slow = not self.lock and KeyIsDown("slow") and 1 or 0
    if not self.lock then
        steer(self)
        if self.reload == 0 and KeyIsDown("shoot") then
            shoot(self)
        end
    end
    self.focus = clamp(self.focus + (2 * self.slow - 1) / FOCUS_FRAMES, 0, 1)
    self.lean = self.lean + (clamp(self.dx, -4, 4) - self.lean) / 5
    task.Do(self)
end

function player_class:render()
    RenderGlow("glow", self.x, self.y - 12, 0, 0.9 + lstg.sin(self.ani * 25) / 10, 0x703070FF)
    local width = self.hscale * (1 - math.abs(self.lean) / 18)
    lstg.SetImageState(self.img, "", self.protect % 8 < 4 and SOLID or GHOSTLY)
    lstg.Render(self.img, self.x, self.y, self.rot - self.lean * 2, width * 0.85, self.vscale * 0.85)
end

-- While this is a list, the player's hitbox is as wide as its graze, and what it touches is only noted.
local nearby

function player_class:colli(other)
    if nearby then
        nearby[#nearby + 1] = other
    elseif self.protect == 0 and other.status == "normal" then
        self.hits, self.protect = self.hits + 1, PROTECT_FRAMES
        Burst(self.x, self.y, "red", 90)
        if self.on_hit then
            self:on_hit(other)
        end
    end
end

local function graze(self, other)
    other.grazed = true
    self.graze = self.graze + 1
    Burst((self.x + other.x) / 2, (self.y + other.y) / 2, "white", 12)
    if self.on_graze then
        self:on_graze(other)
    end
end

local players = {}

--- Finds hits and grazes in one pass over the bullets.
function players.collide_with_bullets()
    local self, touched = lstg.IsValid(active) and active, {}
    local a, b = self and self.a, self and self.b
    if self then
        self.a, self.b, nearby = GRAZE_RADIUS, GRAZE_RADIUS, touched
    end
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_ENEMY_BULLET)
    lstg.CollisionCheck(GROUP_PLAYER, GROUP_INDES)
    if self then
        self.a, self.b, nearby = a, b, nil
    end
    for _, other in ipairs(touched) do
        if lstg.ColliCheck(self, other) then
            self.class.colli(self, other)
        elseif not other.grazed and other.status == "normal" then
            graze(self, other)
        end
    end
end

--- Drawn apart from the player, to be over the bullets.
function players.draw_hitbox()
    if lstg.IsValid(active) and not active.hide and active.focus > 0 then
        lstg.Render("focus", active.x, active.y, active.ani * 2, 0.4 + 0.5 * active.focus)
        lstg.Render("hitbox", active.x, active.y, 0, active.focus)
    end
end

return players
