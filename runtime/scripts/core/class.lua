-- Classes name their callbacks, and the engine reads them by number. Registering copies one to the other.

local CALLBACKS = { "init", "del", "frame", "render", "colli", "kill" }

local classes = {}
local module = {}

local function nothing() end

--- The base of all classes. Its objects move, are drawn with their `img`, and do nothing else.
object = {
    is_class = true,
    init = nothing,
    del = nothing,
    frame = nothing,
    render = lstg.DefaultRenderFunc,
    colli = nothing,
    kill = nothing,
}

-- Stands in for each callback of a class until it is registered.
local function unregistered(self)
    self.class = object
    self.status = "del"
    builtin.fail(
        "this class is not registered yet: classes are registered once the file has run, so create "
            .. "the object in main(), or call InitAllClass() after defining the class's callbacks"
    )
end

--- Makes a class, with a copy of the callbacks and other fields that `base` has now.
--- Give it `init`, `del`, `frame`, `render`, `colli` and `kill` as needed, and create objects with `New`.
---@param base? table the class to inherit from; `object` by default
---@param define? table fields for the new class, which win over inherited ones
---@return table class
function Class(base, define)
    if base == nil then
        base = object
    elseif type(base) ~= "table" or not base.is_class then
        builtin.badArgument(1, "class expected, got " .. type(base))
    end
    if define ~= nil and type(define) ~= "table" then
        builtin.badArgument(2, "table expected, got " .. type(define))
    end

    local class = {}
    for slot, name in ipairs(CALLBACKS) do
        class[slot] = unregistered
        class[name] = base[slot]
    end
    for _, fields in ipairs({ base, define }) do
        for key, value in pairs(fields) do
            if type(key) == "string" then
                class[key] = value
            end
        end
    end
    class.base = base
    class.default_function = nil
    classes[#classes + 1] = class
    return class
end

local function register(class)
    local skipped = 0
    for slot, name in ipairs(CALLBACKS) do
        local callback = class[name] or object[name]
        if type(callback) ~= "function" then
            builtin.fail(("the callback '%s' of a class is a %s, not a function"):format(name, type(callback)))
        end
        class[slot] = callback
        if callback == nothing or (name == "render" and callback == lstg.DefaultRenderFunc) then
            skipped = skipped + 2 ^ slot
        end
    end
    class.default_function = skipped
    if module.on_register then
        module.on_register(class)
    end
end

--- Registers every class, with the callbacks that it has now. This happens by itself once the sketch's
--- file has run; call it to use a class earlier, or one that was made or changed later.
function InitAllClass()
    register(object)
    for _, class in ipairs(classes) do
        register(class)
    end
end

module.register = register
return module
