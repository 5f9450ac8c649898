-- The one metatable of all C data. What C does not define goes to the metatable given to `ffi.metatype`.

local host, ffi, meta = ...
local metamethod, nameOf, new = host.metamethod, host.nameOf, ffi.new
local tonumber, type = tonumber, type

meta.__metatable = "ffi"

local function refuseKey(object, key)
    if type(key) == "string" then
        builtin.fail("'" .. nameOf(object) .. "' has no member named '" .. key .. "'")
    end
    builtin.fail("'" .. nameOf(object) .. "' cannot be indexed with '" .. nameOf(key) .. "'")
end

local CALLBACK_METHODS = { set = host.setCallback }

function CALLBACK_METHODS.free(callback)
    host.setCallback(callback, nil)
end

function meta.__index(object, key)
    local isMember, value = host.get(object, key)
    if isMember then
        return value
    end
    local handler = metamethod(object, "__index") or host.callbackOf(object) and CALLBACK_METHODS
    if type(handler) == "function" then
        return handler(object, key)
    end
    value = handler and handler[key]
    if value == nil then
        refuseKey(object, key)
    end
    return value
end

function meta.__newindex(object, key, value)
    if host.set(object, key, value) then
        return
    end
    local handler = metamethod(object, "__newindex") or refuseKey(object, key)
    if type(handler) == "function" then
        handler(object, key, value)
    else
        handler[key] = value
    end
end

function meta.__call(object, ...)
    if host.isType(object) then
        return (metamethod(object, "__new") or new)(object, ...)
    end
    local handler = metamethod(object, "__call")
    if handler then
        return handler(object, ...)
    elseif host.isNative(object) then
        return host.callNative(object, ...)
    end
    local callback = host.callbackOf(object) or builtin.fail("'" .. nameOf(object) .. "' is not callable")
    return host.callbackResults(object, (callback(host.callbackArguments(object, ...))))
end

function meta.__tostring(object)
    return (not host.isType(object) and metamethod(object, "__tostring") or host.describe)(object)
end

local function toNumber(value)
    return type(value) ~= "string" and tonumber(value) or nil
end

--- Defines an operator by what it does with pointers.
local function define(event, complaint, ofPointers)
    meta[event] = function(a, b)
        local result = host.calculate(event, a, b)
        if result == nil and ofPointers then
            result = ofPointers(toNumber(a) or a, toNumber(b) or b)
        end
        if result ~= nil then
            return result
        end
        local handler = metamethod(a, event) or metamethod(b, event)
        if handler then
            return handler(a, b)
        elseif not complaint then
            return host.isSame(a, b)
        end
        builtin.fail("attempt to " .. complaint:format(nameOf(a), nameOf(b)))
    end
end

local function ordering(test)
    return "compare '%s' with '%s'", function(a, b)
        local distance = host.distance(a, b)
        return distance and test(distance, 0)
    end
end

local ARITHMETIC = "perform arithmetic on '%s' and '%s'"
define("__add", ARITHMETIC, function(a, b)
    return host.move(a, b) or host.move(b, a)
end)
define("__sub", ARITHMETIC, function(a, b)
    return type(b) == "number" and host.move(a, -b) or host.distance(a, b)
end)
for _, event in ipairs({ "__mul", "__div", "__mod", "__pow", "__unm" }) do
    define(event, ARITHMETIC)
end
define("__eq")
define("__lt", ordering(function(x, y) return x < y end))
define("__le", ordering(function(x, y) return x <= y end))
define("__concat", "concatenate '%s' and '%s'")
define("__len", "get length of '%s'")

ffi.os, ffi.arch = jit.os, jit.arch

local function namespace(library)
    local proxy, found = newproxy(true), {}
    getmetatable(proxy).__index = function(_, name)
        if found[name] == nil then
            found[name] = host.resolve(name, library)
        end
        return found[name]
    end
    return proxy
end

ffi.C = namespace()

local load = ffi.load
function ffi.load(library, isGlobal)
    load(library, isGlobal)
    return namespace(library)
end
