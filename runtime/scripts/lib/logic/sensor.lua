local new_brick = require("lstg.logic.brick")
local mail = require("lstg.logic.mail")

--- A sensor fires when it turns positive.
---@class Sensor : Brick
---@field positive boolean
---@field other? lstg.GameObject what a collision or near sensor found
---@field messages? Message[] what a message sensor received

---@class SensorOptions
---@field pulse? boolean|number while positive, fire again every frame, or every so many frames
---@field invert? boolean be positive when it would not be

--- Makes sensors.
local sensor = {}

local function run(self, object)
    local options = self.options
    local sensed, is_news = self.sense(self, object, options)
    local positive = (not sensed) == (options.invert == true)
    local period = options.pulse == true and 1 or options.pulse or math.huge

    self.changed = positive ~= self.positive or not self.has_run
    self.idle = self.idle + 1
    self.fired = positive and (self.changed or self.idle >= period or is_news == true)
    self.idle = self.fired and 0 or self.idle
    self.positive, self.has_run = positive, true
end

-- `sense` gives whether its condition holds, and then whether that is a new event even if it held before.
local function new_sensor(kind, options, expected, sense)
    expected.pulse, expected.invert = "boolean|number?", "boolean?"
    local self = new_brick("sensor", kind, options, expected, 3)
    self.positive, self.idle, self.sense, self.run = false, 0, sense, run
    return self
end

--- Is always positive: it fires once, or with `pulse` again and again.
---@param options? SensorOptions
---@return Sensor
function sensor.always(options)
    return (new_sensor("always", options, {}, function()
        return true
    end))
end

---@class DelayOptions : SensorOptions
---@field frames number how long it is negative at first
---@field duration? number how long it is then positive: for ever, or one frame if it loops
---@field loop? boolean start again afterwards

--- Turns positive after some frames.
---@param options DelayOptions
---@return Sensor
function sensor.delay(options)
    local expected, age = { frames = "number", duration = "number?", loop = "boolean?" }, -1
    return (new_sensor("delay", options, expected, function(_, _, own)
        local period = own.frames + (own.duration or own.loop and 1 or math.huge)
        age = own.loop and age + 1 >= period and 0 or age + 1
        return age >= own.frames and age < period
    end))
end

---@class KeyOptions : SensorOptions
---@field key string|integer a name in `lstg.Input.Keyboard`, such as "Z" or "Left", or a code

--- Is positive while a key is held.
---@param options KeyOptions
---@return Sensor
function sensor.key(options)
    local code
    local self = new_sensor("key", options, { key = "string|number" }, function()
        return lstg.GetKeyState(code)
    end)
    code = type(options.key) == "number" and options.key or lstg.Input.Keyboard[options.key]
    if type(code) ~= "number" then
        error(("key sensor: '%s' is not a key of lstg.Input.Keyboard"):format(options.key), 2)
    end
    return self
end

-- The first object that is accepted, of the sensor's target or group.
local function search(object, options, accepts)
    if options.target then
        return lstg.IsValid(options.target) and accepts(options.target) and options.target or nil
    end
    for _, other in lstg.ObjList(options.group or -1) do
        if other ~= object and accepts(other) then
            return other
        end
    end
    return nil
end

---@class CollisionOptions : SensorOptions
---@field target? lstg.GameObject the one object to look for
---@field group? integer the group to look in; with neither, every object

--- Is positive while the object's hitbox touches another's, which is then the sensor's `other`.
---@param options? CollisionOptions
---@return Sensor
function sensor.collision(options)
    return (new_sensor("collision", options, { target = "table?", group = "number?" }, function(self, object, own)
        self.other = search(object, own, function(other)
            return lstg.ColliCheck(object, other)
        end)
        return self.other
    end))
end

---@class NearOptions : CollisionOptions
---@field distance number between the centres
---@field reset? number a greater distance, which the other must pass to count as gone

--- Is positive while another object is close, which is then the sensor's `other`.
---@param options NearOptions
---@return Sensor
function sensor.near(options)
    local expected = { distance = "number", reset = "number?", target = "table?", group = "number?" }
    return (new_sensor("near", options, expected, function(self, object, own)
        local reach = self.other and own.reset or own.distance
        self.other = search(object, own, function(other)
            return other.status == "normal" and lstg.Dist(object, other) <= reach
        end)
        return self.other
    end))
end

---@class PropertyOptions : SensorOptions
---@field name string a property or member of the object
---@field equals? any
---@field min? number
---@field max? number
---@field changed? boolean be positive only in the frames when the value has changed

--- Is positive while a property or member passes all the tests given, or with none, while it is truthy.
---@param options PropertyOptions
---@return Sensor
function sensor.property(options)
    local expected = { name = "string", equals = "any?", min = "number?", max = "number?", changed = "boolean?" }
    local previous
    return (new_sensor("property", options, expected, function(self, object, own)
        local value = object[own.name]
        local has_changed = self.has_run and value ~= previous
        previous = value
        if own.changed and not has_changed or own.equals ~= nil and value ~= own.equals then
            return false
        elseif own.min or own.max then
            local is_within = type(value) == "number" and value >= (own.min or value) and value <= (own.max or value)
            return is_within, is_within and own.changed
        end
        return own.changed or own.equals ~= nil or value, own.changed
    end))
end

---@class MessageOptions : SensorOptions
---@field subject? string any by default

--- Fires in each frame in which messages arrive for the object. They are the sensor's `messages`.
---@param options? MessageOptions
---@return Sensor
function sensor.message(options)
    return (new_sensor("message", options, { subject = "string?" }, function(self, object, own)
        self.messages = {}
        for _, message in ipairs(mail.inbox) do
            if (message.to or object) == object and (own.subject or message.subject) == message.subject then
                table.insert(self.messages, message)
            end
        end
        return #self.messages > 0, #self.messages > 0
    end))
end

return sensor
