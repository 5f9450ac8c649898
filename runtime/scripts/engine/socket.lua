-- socket.core, on a computer with no network.
local host = ...
local error, getmetatable, pcall, select, setmetatable = error, getmetatable, pcall, select, setmetatable
local UNREACHABLE = "network is unreachable"

local socket = { _VERSION = "LuaSocket 3.0.0", _DATAGRAMSIZE = 8192, _SETSIZE = 64, _SOCKETINVALID = -1, dns = {} }
package.loaded["socket.core"] = socket

local function define(owner, names, action, prefix)
    for name in names:gmatch("%w+") do
        owner[name] = function()
            if prefix then
                host.inertCall(prefix .. name)
            end
            return action()
        end
    end
end

local function unreachable()
    return nil, UNREACHABLE
end

local methods = {}
define(methods, "bind connect getpeername getsockname listen send sendto setpeername setsockname", unreachable)
define(methods, "accept receive receivefrom", function() return nil, "timeout" end)
define(methods, "close setfd setoption setstats settimeout shutdown", function() return 1 end)
define(methods, "getfd gettimeout", function() return -1 end)
define(methods, "dirty getoption", function() return false end)
define(methods, "getfamily", function() return "inet4" end)
define(methods, "getstats", function() return 0, 0, 0 end)

local function create()
    return setmetatable({}, { __index = methods })
end

define(socket, "tcp tcp4 tcp6 udp udp4 udp6", create, "socket.core.")
define(socket, "connect", unreachable, "socket.core.")
define(socket, "select", function() return {}, {}, "timeout" end, "socket.core.")
define(socket, "sleep", function() end, "socket.core.")
define(socket.dns, "getaddrinfo getnameinfo tohostname toip", unreachable, "socket.core.dns.")
define(socket.dns, "gethostname", function() return "localhost" end, "socket.core.dns.")

local start = os.time()
local clock = os.clock

function socket.gettime()
    return start + clock()
end

function socket.skip(count, ...)
    return select(count + 1, ...)
end

--- The metatable of the errors that `protect` catches.
local FAILURE = {}

function socket.newtry(finalizer)
    return function(...)
        local succeeded, message = ...
        if succeeded then
            return ...
        elseif finalizer then
            finalizer()
        end
        error(setmetatable({ message }, FAILURE))
    end
end

local function unwrap(succeeded, ...)
    if succeeded then
        return ...
    end
    local failure = ...
    if getmetatable(failure) == FAILURE then
        return nil, failure[1]
    end
    error(failure, 0)
end

function socket.protect(action)
    return function(...)
        return unwrap(pcall(action, ...))
    end
end
