-- `tostring` and `print`, which may call a `__tostring`.

local host = ...
local describe, write = host.describe, host.write
local rawget, select, type = rawget, select, type
local getfenv, getmetatable = getfenv, debug.getmetatable

function tostring(...)
    local value = ...
    local metatable = getmetatable(value)
    local convert = metatable and rawget(metatable, "__tostring")
    if convert ~= nil then
        return convert(value)
    end
    return (describe(...))
end

print = builtin.native(function(...)
    local tostring = getfenv(0).tostring
    local values = { ... }
    for i = 1, select("#", ...) do
        local text = tostring(values[i])
        if type(text) ~= "string" and type(text) ~= "number" then
            builtin.fail("'tostring' must return a string to 'print'")
        end
        write(i > 1 and "\t" .. text or text)
    end
    write("\n")
end)
