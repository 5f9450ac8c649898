local new_brick = require("lstg.logic.brick")

-- Each takes the number of positive sensors, and of all.
local GATES = {
    ["and"] = function(positive, all)
        return positive == all
    end,
    ["or"] = function(positive)
        return positive > 0
    end,
    xor = function(positive)
        return positive == 1
    end,
    nand = function(positive, all)
        return positive < all
    end,
    nor = function(positive)
        return positive == 0
    end,
}

local function decide(self, object, positive)
    if GATES[self.kind] then
        return GATES[self.kind](positive, #self.inputs)
    end
    local sensors = {}
    for _, input in ipairs(self.inputs) do
        sensors[input.name] = input
    end
    return self.rule(object, sensors) and true or false
end

local function run(self, object)
    local inputs, positive, pulsed = self.inputs, 0, false
    -- Lists are replaced when links change, which calls for a fresh look too.
    local changed = inputs ~= self.known_inputs
    for _, input in ipairs(inputs) do
        positive = positive + (input.positive and 1 or 0)
        pulsed, changed = pulsed or input.fired, changed or input.changed
    end
    self.known_inputs = inputs
    if pulsed or changed then
        local was_active = self.active
        self.active = inputs[1] ~= nil and decide(self, object, positive)
        self.fired = self.active and (pulsed or not was_active)
    end
end

--- Makes a controller. It decides whenever one of its sensors fires or turns negative, and it fires
--- when it turns true, or is true when a sensor fires. "xor" is true for exactly one positive sensor.
---@param rule "and"|"or"|"xor"|"nand"|"nor"|fun(object: lstg.GameObject, sensors: table<string, Sensor>): boolean?
---@return Brick
local function controller(rule)
    if type(rule) ~= "function" and not GATES[rule] then
        error(("unknown controller '%s' (use and, or, xor, nand, nor or a function)"):format(tostring(rule)), 2)
    end
    local self = new_brick("controller", GATES[rule] and rule or "function", nil, {}, 2)
    self.rule, self.active, self.run = rule, false, run
    return self
end

return controller
