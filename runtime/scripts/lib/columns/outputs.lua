-- Ready-made ends for a chain.

local column = require("lstg.columns.column")
local fields = require("lstg.columns.fields")
local speed_curve = require("lstg.columns.speed_curve")

local cos, sin, number = lstg.cos, lstg.sin, fields.number

local outputs = {}

--- How the outputs create their objects. These suit a sketch; a project replaces them with its own.
--- Each returns an object whose `frame` calls `task.Do`, and the output then places it and sets it moving.
outputs.factory = {}

local function create_in_sketch(self, name, ...)
    if not package.loaded["lstg.core.sketch"] then
        fields.fail(self, ("outside a sketch, set columns.factory.%s to a function that creates one"):format(name))
    end
    local ok, result = pcall(lstg.New, _G[name], ...)
    if not ok then
        local problem = tostring(result)
        fields.fail(self, problem, problem:find("unknown [%a ]*colou?r") and "color" or "style")
    end
    return result
end

---@param self Column
---@return lstg.GameObject
function outputs.factory.bullet(self)
    return create_in_sketch(self, "bullet", self.style or "ball", self.color or "red")
end

---@param self Column
---@return lstg.GameObject
function outputs.factory.enemy(self)
    return create_in_sketch(self, "enemy", self.style or "wisp", 0, 0, self.hp)
end

-- The distance covered from one age to another.
local function travel(self, curve, from, to)
    return curve and curve:distance(to) - curve:distance(from) or number(self, "v") * (to - from)
end

local function steer(object, self, curve, age)
    local angle, turn = number(self, "a"), number(self, "turn")
    local turn_frames = turn ~= 0 and (self.turn_frames and number(self, "turn_frames") or math.huge) or 0
    local settled = math.max(curve and curve.duration or 0, turn_frames)
    local vx, vy = number(self, "vx"), number(self, "vy")
    repeat
        local heading, step = angle + turn * math.min(age, turn_frames), travel(self, curve, age, age + 1)
        object.vx, object.vy = step * cos(heading) + vx, step * sin(heading) + vy
        if turn ~= 0 and object.omiga == 0 then
            object.rot = heading
        end
        local is_last = age >= settled
        age = age + 1
        task.Wait(1)
    until is_last
end

-- Starts an object as far along its path as it would be by now, had it not waited for a whole frame.
local function launch(object, self, age)
    local angle, speed, vx, vy = number(self, "a"), number(self, "v"), number(self, "vx"), number(self, "vy")
    local curve = self.speeds or self.final_v and speed_curve(speed, math.max(0, number(self, "ramp")), number(self, "final_v"))
    local head_start = travel(self, curve, 0, age)
    local along_x, along_y = cos(angle), sin(angle)
    object.x = number(self, "x") + head_start * along_x + vx * age
    object.y = number(self, "y") + head_start * along_y + vy * age
    object.vx, object.vy, object.omiga = speed * along_x + vx, speed * along_y + vy, number(self, "spin")
    if self.s_image then
        object.img = self.s_image
    end
    if curve or number(self, "turn") ~= 0 then
        task.New(object, function()
            steer(object, self, curve, age)
        end)
    end
    for _, chain in ipairs(self.s_chains or {}) do
        chain:spark(object)
    end
end

local function spawn_bullet(self, age)
    local object = outputs.factory.bullet(self)
    launch(object, self, age)
    local is_pushed = self.vx or self.vy
    object.rot = is_pushed and lstg.atan2(object.vy, object.vx) or number(self, "a")
end

local function spawn_enemy(self, age)
    launch(outputs.factory.enemy(self), self, age)
end

--- The variables that bullets and enemies read. Values given to the output are defaults for the chain.
---@class SpawnFields : ColumnFields
---@field style? string
---@field color? string|integer a bullet's colour
---@field hp? number an enemy's health
---@field x? number
---@field y? number
---@field a? number the direction
---@field v? number the speed
---@field vx? number added to the velocity
---@field vy? number added to the velocity
---@field final_v? number the speed that it reaches after `ramp` frames
---@field ramp? number
---@field speeds? SpeedCurve in place of `v`
---@field turn? number degrees a frame by which its direction changes
---@field turn_frames? number how long it turns for; always by default
---@field spin? number degrees a frame by which its picture turns
---@field s_chains? Column[] sparked with each new object as their master

local function output_with(spawn, values)
    local self = column.output(values)
    self.spawn = spawn
    return self
end

--- Makes an output that fires a bullet.
---@param values? SpawnFields
---@return Column
function outputs.bullet(values)
    return output_with(spawn_bullet, values)
end

--- Makes an output that creates an enemy.
---@param values? SpawnFields
---@return Column
function outputs.enemy(values)
    return output_with(spawn_enemy, values)
end

--- Makes an output that sparks other chains, with its variables in place of their initial ones.
---@param ... Column
---@return Column
function outputs.subpattern(...)
    return column.parameter({ s_next = { ... } })
end

return outputs
