-- `require`, its loaders, and `module`.

local host = ...
local getfenv, setfenv, loadfile, rawequal, rawget, type = getfenv, setfenv, loadfile, rawequal, rawget, type
local getmetatable, setmetatable, select = debug.getmetatable, debug.setmetatable, select
local gmatch, match = string.gmatch, string.match
local package, rawset, searchpath = package, rawset, package.searchpath

local loaded = { _G = _G, ["jit.opt"] = jit.opt }
for name in gmatch("bit coroutine debug io jit math os package string table", "%a+") do
    loaded[name] = _G[name]
end
package.loaded = loaded

local registry = { _LOADED = loaded, _PRELOAD = package.preload }
function debug.getregistry()
    return registry
end

--- Stands in `package.loaded` while a module runs.
local LOADING = newproxy()

local function zero()
    return 0
end

--- Opens a native module that the game goes without. Such a module often makes itself a global too.
local function inertOpener(name)
    return function()
        local module = {}
        setmetatable(module, {
            __call = zero,
            __index = function(_, key)
                return type(key) == "string" and zero or nil
            end,
        })
        if name and match(name, "^[%a_][%w_]*$") and rawget(getfenv(0), name) == nil then
            rawset(getfenv(0), name, module)
        end
        return module
    end
end

local function loadlib(...)
    local refusal = host.refuseLibrary(...)
    if refusal then
        return nil, refusal, "absent"
    end
    return inertOpener(match(select(2, ...), "^luaopen_(.+)"))
end
package.loadlib = builtin.native(loadlib)

local function search(name, field, load)
    if type(package[field]) ~= "string" then
        builtin.fail("'package." .. field .. "' must be a string")
    end
    local path, tried = searchpath(name, package[field])
    if not path then
        return tried
    end
    local chunk, message = load(path, name)
    if not chunk then
        builtin.fail("error loading module '" .. name .. "' from file '" .. path .. "':\n\t" .. message)
    end
    return chunk
end

local function loadNative(path, name)
    return loadlib(path, "luaopen_" .. name)
end

local function loadScript(path)
    return loadfile(path)
end

package.loaders = {
    function(name)
        if type(package.preload) ~= "table" then
            builtin.fail("'package.preload' must be a table")
        end
        return package.preload[name] or "\n\tno field package.preload['" .. host.checkName(name) .. "']"
    end,
    function(name)
        return (search(name, "path", loadScript))
    end,
    function(name)
        return (search(name, "cpath", loadNative))
    end,
    function(name)
        local root = match(name, "^(.-)%.")
        return root and search(root, "cpath", loadNative)
    end,
}

local function findLoader(name)
    local loaders, tried = package.loaders, ""
    if type(loaders) ~= "table" then
        builtin.fail("'package.loaders' must be a table")
    end
    local i = 1
    while rawget(loaders, i) ~= nil do
        local found = loaders[i](name)
        if type(found) == "function" then
            return found
        elseif type(found) == "string" or type(found) == "number" then
            tried = tried .. found
        end
        i = i + 1
    end
    if host.isInertModule(name) then
        return inertOpener(name)
    end
    builtin.fail("module '" .. name .. "' not found:" .. tried)
end

require = builtin.native(function(...)
    local name = host.checkName(...)
    local module = loaded[name]
    if rawequal(module, LOADING) then
        builtin.fail("loop or previous error loading module '" .. name .. "'")
    elseif module then
        return module
    end
    local loader = findLoader(name)
    loaded[name] = LOADING
    module = loader(name)
    if module ~= nil then
        loaded[name] = module
    elseif rawequal(loaded[name], LOADING) then
        loaded[name] = true
    end
    return loaded[name]
end)

local function globalTable(name)
    local found = getfenv(0)
    for key in gmatch(name, "[^.]+") do
        local inner = rawget(found, key)
        if inner == nil then
            inner = {}
            found[key] = inner
        elseif type(inner) ~= "table" then
            builtin.fail("name conflict for module '" .. name .. "'")
        end
        found = inner
    end
    return found
end

module = builtin.native(function(...)
    local name = host.checkName(...)
    if type(loaded[name]) ~= "table" then
        loaded[name] = globalTable(name)
    end
    local module = loaded[name]
    if module._NAME == nil then
        module._M, module._NAME, module._PACKAGE = module, name, match(name, "^.*%.") or ""
    end
    setfenv(2, module)
    for i = 2, select("#", ...) do
        (select(i, ...))(module)
    end
end)

function package.seeall(...)
    local module = host.checkTable(...)
    if not getmetatable(module) then
        setmetatable(module, {})
    end
    getmetatable(module).__index = getfenv(0)
end
