local new_brick = require("lstg.logic.brick")
local mail = require("lstg.logic.mail")

--- Makes actuators. Each acts once in a frame in which one of its controllers fires, except for
--- `motion`, which acts for as long as one is true.
local actuator = {}

local function run(self, object)
    for _, input in ipairs(self.inputs) do
        if input.fired or (input.active and self.kind == "motion") then
            self.fired = true
            return self.act(object, self.options)
        end
    end
end

local function new_actuator(kind, options, expected, act)
    local self = new_brick("actuator", kind, options, expected, 3)
    self.act, self.run = act, run
    return self
end

---@class MotionOptions
---@field dx? number moved by each frame
---@field dy? number
---@field turn? number degrees added to `rot` each frame
---@field speed? number moved by each frame: towards `target`, or else along `rot`
---@field target? lstg.GameObject
---@field vx? number sets the velocity, which the object keeps afterwards
---@field vy? number

--- Moves the object.
---@param options MotionOptions
---@return Brick
function actuator.motion(options)
    local number = "number?"
    local expected = { dx = number, dy = number, turn = number, speed = number, vx = number, vy = number, target = "table?" }
    return (new_actuator("motion", options, expected, function(object, own)
        object.x, object.y = object.x + (own.dx or 0), object.y + (own.dy or 0)
        object.vx, object.vy = own.vx or object.vx, own.vy or object.vy
        if own.turn then
            object.rot = object.rot + own.turn
        end
        local step, angle = own.speed or 0, object.rot
        if own.target and not lstg.IsValid(own.target) then
            return
        elseif own.target then
            step, angle = math.min(step, lstg.Dist(object, own.target)), lstg.Angle(object, own.target)
        end
        object.x, object.y = object.x + step * lstg.cos(angle), object.y + step * lstg.sin(angle)
    end))
end

---@class ChangeOptions
---@field name string a property or member of the object
---@field set? any
---@field add? number a missing member counts as 0
---@field toggle? boolean

--- Changes a property or member.
---@param options ChangeOptions
---@return Brick
function actuator.property(options)
    local expected = { name = "string", set = "any?", add = "number?", toggle = "boolean?" }
    return (new_actuator("property", options, expected, function(object, own)
        if own.add then
            object[own.name] = (object[own.name] or 0) + own.add
        elseif own.toggle then
            object[own.name] = not object[own.name]
        else
            object[own.name] = own.set
        end
    end))
end

---@class SpawnOptions
---@field class table
---@field args? any[] for the class's `init`
---@field dx? number from the object
---@field dy? number

--- Creates an object, and then puts it where this one is.
---@param options SpawnOptions
---@return Brick
function actuator.spawn(options)
    local expected = { class = "table", args = "table?", dx = "number?", dy = "number?" }
    return (new_actuator("spawn", options, expected, function(object, own)
        local args = own.args or {}
        local child = lstg.New(own.class, unpack(args, 1, table.maxn(args)))
        child.x, child.y = object.x + (own.dx or 0), object.y + (own.dy or 0)
    end))
end

--- Sparks a chain of columns with the object as its master, whose `frame` must call `task.Do`.
---@param options { column: Column }
---@return Brick
function actuator.pattern(options)
    return (new_actuator("pattern", options, { column = "table" }, function(object, own)
        own.column:spark(object)
    end))
end

--- Plays a loaded sound.
---@param options { name: string, volume: number?, pan: number? }
---@return Brick
function actuator.sound(options)
    return (new_actuator("sound", options, { name = "string", volume = "number?", pan = "number?" }, function(_, own)
        lstg.PlaySound(own.name, own.volume or 1, own.pan or 0)
    end))
end

--- Sends a message to one object, or to all.
---@param options { subject: string, body: any, to: lstg.GameObject? }
---@return Brick
function actuator.message(options)
    return (new_actuator("message", options, { subject = "string", body = "any?", to = "table?" }, function(_, own)
        mail.send(own.subject, own.body, own.to)
    end))
end

--- Deletes the object, as `Del` does.
---@return Brick
function actuator.delete()
    return new_actuator("delete", nil, {}, function(object)
        lstg.Del(object)
    end)
end

--- Kills the object, as `Kill` does.
---@return Brick
function actuator.kill()
    return new_actuator("kill", nil, {}, function(object)
        lstg.Kill(object)
    end)
end

return actuator
