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

function meta.__index(object, key)
    local isMember, value = host.get(object, key)
    if isMember then
        return value
    end
    local handler = metamethod(object, "__index")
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
    return (metamethod(object, "__call") or builtin.fail("'" .. nameOf(object) .. "' is not callable"))(object, ...)
end

function meta.__tostring(object)
    return (not host.isType(object) and metamethod(object, "__tostring") or host.describe)(object)
end

local function toNumber(value)
    return type(value) ~= "string" and tonumber(value) or nil
end

--- Defines an operator by what it does with two numbers, and with pointers.
local function define(event, complaint, ofNumbers, ofPointers)
    meta[event] = function(a, b)
        local x, y = toNumber(a), toNumber(b)
        if x and y and ofNumbers then
            return ofNumbers(x, y)
        end
        local result = ofPointers and ofPointers(x or a, y or b)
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

local function truncate(x)
    return x - x % (x < 0 and -1 or 1)
end

local function ordering(test)
    return "compare '%s' with '%s'", test, function(a, b)
        local distance = host.distance(a, b)
        return distance and test(distance, 0)
    end
end

local ARITHMETIC = "perform arithmetic on '%s' and '%s'"
define("__add", ARITHMETIC, function(x, y) return x + y end, function(a, b)
    return host.move(a, b) or host.move(b, a)
end)
define("__sub", ARITHMETIC, function(x, y) return x - y end, function(a, b)
    return type(b) == "number" and host.move(a, -b) or host.distance(a, b)
end)
define("__mul", ARITHMETIC, function(x, y) return x * y end)
define("__div", ARITHMETIC, function(x, y) return truncate(x / y) end)
define("__mod", ARITHMETIC, function(x, y) return x - truncate(x / y) * y end)
define("__pow", ARITHMETIC, function(x, y) return truncate(x ^ y) end)
define("__unm", ARITHMETIC, function(x) return -x end)
define("__eq", nil, function(x, y) return x == y end)
define("__lt", ordering(function(x, y) return x < y end))
define("__le", ordering(function(x, y) return x <= y end))
define("__concat", "concatenate '%s' and '%s'")
define("__len", "get length of '%s'")

ffi.os, ffi.arch = jit.os, jit.arch

local function namespace(library)
    local proxy = newproxy(true)
    getmetatable(proxy).__index = function(_, name)
        return host.constant(name) or host.missing(name, library) or function() return 0 end
    end
    return proxy
end

ffi.C = namespace()

local load = ffi.load
function ffi.load(library)
    load(library)
    return namespace(library)
end

local finalize = ffi.gc
function ffi.gc(object, finalizer)
    finalize(object, finalizer)
    return object
end
