-- What LuaSTG-x's scripts add to the core scripts: extended classes, and registering with the engine.

local classes = require("lstg.core.class")
local plain_class = Class
local last_id = 0

function classes.on_register(class)
    if class.frame == object.frame then
        class[3] = nil
    end
    if class.render == lstg.DefaultRenderFunc then
        class[4] = nil
    end
    if not class[7] then
        last_id = last_id + 1
        class[7] = last_id
    end
    lstg.RegisterClass(class)
end

RegisterGameClass = classes.register
RegisterClasses = InitAllClass

function Class(base, define)
    local class = plain_class(base, define)
    class[".x"], class[".3d"] = define and define[".x"], define and define[".3d"]
    return class
end

object3d = Class(object, { [".3d"] = true })

local is_callback = { init = true, del = true, frame = true, render = true, colli = true, kill = true }
local methods_of = {}

local callable = {
    __call = function(class, ...)
        local self = lstg.RawNew(class)
        -- The list is made once, so a method added after the first object reaches no object.
        if not methods_of[class] then
            methods_of[class] = {}
            for name, value in pairs(class) do
                if type(name) == "string" and type(value) == "function" and not is_callback[name] then
                    methods_of[class][name] = value
                end
            end
        end
        for name, method in pairs(methods_of[class]) do
            self[name] = method
        end
        class[1](self, ...)
        return self
    end,
}

function xclass(base)
    local class = plain_class(base)
    class[".x"] = true
    return setmetatable(class, callable)
end

ran = lstg.Random()
