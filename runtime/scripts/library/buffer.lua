-- What string buffers do that may call a script's metamethod.

local host, methods, meta, select, type, unpack = ...
local put, putf, metamethod, textOf = host.put, host.putf, host.metamethod, host.textOf

local putObjects = builtin.native(function(position, self, ...)
    local values, count = { self, ... }, select("#", ...) + 1
    repeat
        local object = values[position]
        values[position] = metamethod(object, "__tostring")(object)
        position = host.putFrom(position, unpack(values, 1, count))
    until not position
end)

function methods.put(...)
    local position = put(...)
    if position then
        putObjects(position, ...)
    end
    return (...)
end

local formatObjects = builtin.native(function(position, ...)
    local values, count = { ... }, select("#", ...)
    repeat
        local object = values[position]
        values[position] = host.describe((metamethod(object, "__tostring")(object)))
        position = putf(unpack(values, 1, count))
    until not position
end)

function methods.putf(...)
    local position = putf(...)
    if position then
        formatObjects(position, ...)
    end
    return (...)
end

-- LuaJIT's `..` takes a buffer as it takes a string.
function meta.__concat(left, right)
    local leftText, rightText = textOf(left), textOf(right)
    if leftText and rightText then
        return leftText .. rightText
    end
    local other = right
    if rightText then
        other = left
    end
    local handler = metamethod(other, "__concat")
    if not handler then
        builtin.fail("attempt to concatenate a " .. type(other) .. " value")
    end
    return handler(left, right)
end
