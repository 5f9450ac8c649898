-- Runs scripts from the virtual file system.
local host = ...
local loadModule, loadScript, package, type = host.loadModule, host.loadScript, package, type

local function pass(...)
    return ...
end

lstg.DoFile = builtin.native(function(path, archive)
    -- Not a tail call, so that the script runs inside this function and cannot yield.
    return pass(loadScript(path, archive)())
end)

package.path, package.cpath = host.path, host.cpath

-- Last, so a loose file in the game's folder wins over the search paths.
package.loaders[#package.loaders + 1] = function(name)
    if type(name) ~= "string" then
        builtin.badArgument(1, "string expected, got " .. type(name))
    elseif type(package.path) ~= "string" then
        builtin.fail("'package.path' must be a string")
    end
    return loadModule(name, package.path)
end
