-- The string functions that may call a script's function or metamethod.

local host = ...
local format, nextMatch, slice = host.format, host.nextMatch, host.slice
local select, tostring, type, unpack = select, tostring, type, unpack

debug.setmetatable("", { __index = string })

local formatObjects = builtin.native(function(position, ...)
    local arguments, count = { ... }, select("#", ...)
    repeat
        arguments[position] = host.describe(tostring(arguments[position]))
        position = format(unpack(arguments, 1, count))
    until type(position) == "string"
    return position
end)

function string.format(...)
    local result = format(...)
    if type(result) == "string" then
        return result
    end
    return (formatObjects(result, ...))
end

function string.gmatch(...)
    local text, pattern = host.checkGmatch(...)
    local offset = 0
    local function advance(start, finish, ...)
        if start then
            offset = finish > start and finish or start + 1
            return ...
        end
    end
    return function()
        return advance(nextMatch(text, pattern, offset))
    end
end

local function replace(replacement, start, finish, ...)
    if not start then
        return
    elseif type(replacement) == "table" then
        return start, finish, replacement[...]
    end
    return start, finish, (replacement(...))
end

string.gsub = builtin.native(function(...)
    local result, limit, text, pattern = host.substitute(...)
    if result then
        return result, limit
    end
    local _, _, replacement = ...
    local search = type(replacement) == "table" and host.nextKey or nextMatch
    local count, offset, copied = 0, 0, 0
    result = ""
    while count < limit do
        local start, finish, value = replace(replacement, search(text, pattern, offset))
        if not start then
            break
        elseif type(value) == "string" or type(value) == "number" then
            result, copied = result .. slice(text, copied, start) .. value, finish
        elseif value then
            builtin.fail("invalid replacement value (a " .. type(value) .. ")")
        end
        count, offset = count + 1, finish > start and finish or start + 1
    end
    return result .. slice(text, copied, #text), count
end)
