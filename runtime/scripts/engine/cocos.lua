-- The little of Cocos2d-x that game objects need. Reaching for the rest says that it is not here.
local host = ...

local function refuse(name)
    builtin.fail(name .. " is not here: of LuaSTG-x's Cocos2d-x bindings, only what game objects need is")
end

function cc.p(x, y)
    return { x = x, y = y }
end

function cc.vec3(x, y, z)
    return { x = x, y = y, z = z }
end

function cc.vec4(x, y, z, w)
    return { x = x, y = y, z = z, w = w }
end

function cc.rect(x, y, width, height)
    return { x = x, y = y, width = width, height = height }
end

function cc.c3b(r, g, b)
    return { r = r, g = g, b = b }
end

function cc.c4b(r, g, b, a)
    return { r = r, g = g, b = b, a = a }
end

cc.quaternion = cc.vec4
cc.LightFlag = {}
for bit = 0, 15 do
    cc.LightFlag["LIGHT" .. bit] = 2 ^ bit
end

ccui = {}
local tables = host.classes
tables.cc, tables.ccb, tables.ccui = cc, ccb, ccui
for name, members in pairs(tables) do
    setmetatable(members, {
        __index = function(_, key)
            refuse(name .. "." .. tostring(key))
        end,
    })
end

table.insert(package.loaders, 1, function(name)
    if tostring(name):find("^cocos[./]") then
        refuse("the module " .. name)
    end
end)
