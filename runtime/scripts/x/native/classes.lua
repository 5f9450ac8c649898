-- The classes that LuaSTG-x binds with tolua++: inheritance, the fields that scripts add to objects, and what is absent.
local host = ...
local getmetatable, setmetatable, newproxy = debug.getmetatable, debug.setmetatable, newproxy
local pairs, rawget, rawset, type = pairs, rawget, rawset, type
local shared, classes = host.shared, host.classes

local function refuse(name)
    builtin.fail(name .. " is not here: this engine has only a part of LuaSTG-x's bindings, and of Cocos2d-x")
end

local function refusing(name)
    return function()
        refuse(name)
    end
end

--- The table of a dotted name, which is made if there is none.
local function tableAt(name)
    local found = _G
    for key in name:gmatch("[^.]+") do
        rawset(found, key, rawget(found, key) or {})
        found = found[key]
    end
    return found
end

local function classOf(object)
    local meta = type(object) == "userdata" and getmetatable(object)
    local class = meta and (meta.class or meta.__index)
    return type(class) == "table" and rawget(class, ".isclass") and class or nil
end

tolua = {}

function tolua.getpeer(object)
    return classOf(object) and getmetatable(object).peer
end

--- From here on the object has a metatable of its own.
local function setPeer(object, peer)
    local class, meta = classOf(object) or builtin.badArgument(1, "object expected"), {}
    for event, handler in pairs(getmetatable(object)) do
        meta[event] = handler
    end
    meta.class, meta.peer = class, peer
    function meta.__index(_, key)
        local value = peer[key]
        if value == nil then
            return class[key]
        end
        return value
    end
    function meta.__newindex(_, key, value)
        rawset(peer, key, value)
    end
    setmetatable(object, meta)
end
tolua.setpeer = setPeer

local function addFirstField(object, key, value)
    setPeer(object, { [key] = value })
end

local function isKindOf(class, name)
    return class ~= nil and (class[".classname"] == name or isKindOf(classes[host.parents[class[".classname"]]], name))
end

function tolua.iskindof(object, name)
    return isKindOf(classOf(object), name)
end

function tolua.type(value)
    local class = classOf(value)
    return class and class[".classname"] or type(value)
end

function tolua.isnull(object)
    return type(object) ~= "userdata"
end

function tolua.cast(object)
    return object
end

--- Makes an object of a class. Only `stateOf` reaches its state.
local function instantiate(class, state)
    local object = newproxy()
    setmetatable(object, { __index = class, __newindex = addFirstField, state = state })
    return object
end
shared.instantiate = instantiate

--- Gives the function that finds the state of an object of a class, and checks an argument by it.
function shared.stateFinder(name)
    return function(object, position)
        local state = isKindOf(classOf(object), name) and getmetatable(object).state
        return state or builtin.badArgument(position or 1, name .. " expected, got " .. tolua.type(object))
    end
end

function shared.singleton(class, state)
    local instance = instantiate(class, state)
    function class.getInstance()
        return instance
    end
    return instance
end

function shared.check(position, value, expected)
    if type(value) ~= expected then
        builtin.badArgument(position, expected .. " expected, got " .. type(value))
    end
    return value
end

local function declare(name, class, inherited)
    class[".isclass"], class[".classname"] = true, name
    setmetatable(class, getmetatable(class) or {})
    getmetatable(class).__index = inherited or getmetatable(class).__index
end

for name, class in pairs(classes) do
    declare(name, class, classes[host.parents[name]])
    host.metatables[name].__newindex = addFirstField
end

-- Scripts extend these classes and keep their singletons as they start, so only calling a method fails.
for _, name in ipairs(host.absentClasses) do
    local class = tableAt(name)
    declare(name, class, function(_, key)
        return type(key) == "string" and key:find("^%l") and refusing(name .. "." .. key) or nil
    end)
    shared.singleton(class)
end

for _, name in ipairs(host.absentFunctions) do
    local owner, key = name:match("^(.*)%.(.*)$")
    tableAt(owner)[key] = refusing(name)
end

for _, name in ipairs(host.inertMethods) do
    local owner, key = name:match("^(.*):(.*)$")
    tableAt(owner)[key] = function(self)
        host.reportInert(name)
        return self
    end
end

function cc.Ref:retain()
    return self
end
cc.Ref.release = cc.Ref.retain

-- The rest of these tables comes from an installation's own scripts, which a mod or a sketch runs without.
if not host.isInstallation then
    for _, name in ipairs({ "cc", "ccb", "ccui" }) do
        setmetatable(_G[name], {
            __index = function(_, key)
                refuse(name .. "." .. tostring(key))
            end,
        })
    end
end

table.insert(package.loaders, host.isInstallation and #package.loaders + 1 or 1, function(name)
    if tostring(name):find("^cocos[./]") then
        refuse("the module " .. name)
    end
end)
