---@class Brick
---@field role "sensor"|"controller"|"actuator"
---@field kind string such as "near" or "and"
---@field name? string
---@field fired boolean whether it pulsed, passed a pulse on, or acted in the last update
---@field inputs Brick[] the bricks that are linked to it
---@field outputs Brick[] the bricks that it is linked to

--- The bricks of one object. Its lists are replaced and never changed, so that bricks may come and go
--- in the middle of an update.
---@class Bricks
---@field object lstg.GameObject
---@field sensors Sensor[]
---@field controllers Brick[]
---@field actuators Brick[]
---@field suspended boolean
---@field held? boolean set by the inspector, whose Suspend stops all three kinds
local Bricks = {}
Bricks.__index = Bricks

local PHASES = { "sensors", "controllers", "actuators" }
local NEXT_ROLE = { sensor = "controller", controller = "actuator" }

local function without(list, item)
    local others = {}
    for _, other in ipairs(list) do
        if other ~= item then
            others[#others + 1] = other
        end
    end
    return others
end

local function with(list, item)
    local longer = without(list, item)
    longer[#longer + 1] = item
    return longer
end

function Bricks.new(object)
    return setmetatable({ object = object, sensors = {}, controllers = {}, actuators = {}, suspended = false }, Bricks)
end

--- Adds a sensor, controller or actuator, under a name that no other brick of this object has.
---@generic T
---@param name string
---@param brick T
---@return T brick
function Bricks:add(name, brick)
    if type(name) ~= "string" then
        error("a brick's name must be a string, got " .. type(name), 2)
    elseif type(brick) ~= "table" or not brick.role then
        error(("'%s' is not a brick: make it with logic.sensor, logic.controller or logic.actuator"):format(name), 2)
    elseif brick.holder then
        error(("the brick for '%s' is already in use as '%s'"):format(name, brick.name), 2)
    elseif self:find(name) then
        error(("the object already has a brick called '%s'"):format(name), 2)
    end
    brick.name, brick.holder = name, self
    self[brick.role .. "s"] = with(self[brick.role .. "s"], brick)
    return brick
end

--- The brick with a name, or nil.
---@param name string
---@return Brick?
function Bricks:find(name)
    for _, phase in ipairs(PHASES) do
        for _, brick in ipairs(self[phase]) do
            if brick.name == name then
                return brick
            end
        end
    end
    return nil
end

local function resolve(self, reference)
    local brick = type(reference) == "table" and reference.holder and reference or self:find(reference)
    if not brick then
        error(("the object has no brick called '%s'"):format(tostring(reference)), 3)
    end
    return brick
end

--- Links a sensor to a controller, a controller to an actuator, or all three in a row.
--- A brick of another object is given itself, in place of its name.
---@param from string|Brick
---@param to string|Brick
---@param onwards? string|Brick
function Bricks:link(from, to, onwards)
    local chain = { resolve(self, from), resolve(self, to), onwards and resolve(self, onwards) }
    for i = 2, #chain do
        local source, target = chain[i - 1], chain[i]
        if NEXT_ROLE[source.role] ~= target.role then
            local problem = "cannot link the %s '%s' to the %s '%s': links go from sensor to controller to actuator"
            error(problem:format(source.role, source.name, target.role, target.name), 2)
        end
    end
    for i = 2, #chain do
        local source, target = chain[i - 1], chain[i]
        source.outputs, target.inputs = with(source.outputs, target), with(target.inputs, source)
    end
end

local function disconnect(source, target)
    source.outputs, target.inputs = without(source.outputs, target), without(target.inputs, source)
end

--- Takes away the link between two bricks, if there is one.
---@param from string|Brick
---@param to string|Brick
function Bricks:unlink(from, to)
    disconnect(resolve(self, from), resolve(self, to))
end

--- Removes a brick and its links.
---@param name string
---@return Brick? brick nil if there was none
function Bricks:remove(name)
    local brick = self:find(name)
    if brick then
        for _, source in ipairs(brick.inputs) do
            disconnect(source, brick)
        end
        for _, target in ipairs(brick.outputs) do
            disconnect(brick, target)
        end
        self[brick.role .. "s"], brick.holder = without(self[brick.role .. "s"], brick), nil
    end
    return brick
end

--- Removes every brick.
function Bricks:clear()
    for _, phase in ipairs(PHASES) do
        for _, brick in ipairs(self[phase]) do
            self:remove(brick.name)
        end
    end
end

--- Stops the sensors, which keep their state and their clocks until `resume`.
function Bricks:suspend()
    self.suspended = true
end

--- Lets the sensors run again.
function Bricks:resume()
    self.suspended = false
end

function Bricks:run(phase)
    local object, is_halted = self.object, self.held or self.suspended and phase == "sensors"
    for _, brick in ipairs(self[phase]) do
        brick.fired, brick.changed = false, false
        if not is_halted and brick.holder == self and lstg.IsValid(object) and object.status == "normal" then
            brick:run(object)
        end
    end
end

return Bricks
