--- A game kit: settings, key bindings, vectors, positional sound, lit 3D models and binary files.
local kit = {}

local binary = require("lstg.kit.binary")
local settings = require("lstg.kit.settings")
local texture = require("lstg.kit.texture")

kit.config = settings.config
kit.configure = settings.configure
kit.input = require("lstg.kit.input")
kit.vec = require("lstg.kit.vec")
kit.audio = require("lstg.kit.audio")
kit.gfx = require("lstg.kit.gfx")
kit.unpack = binary.unpack
kit.binread = binary.binread
kit.binfile = binary.binfile

--- Prints a warning.
---@param ... any
function kit.warn(...)
    print(...)
end

--- Prints its file and line and a formatted message, if `config.debug` is set.
---@param format string
---@param ... any
function kit.DEBUG(format, ...)
    if kit.config.debug then
        local caller = debug.getinfo(2, "Sl")
        local message = select("#", ...) > 0 and format:format(...) or tostring(format)
        print(("%s:%d: %s"):format(caller.short_src, caller.currentline, message))
    end
end

local has_started = false

--- Calls the bound functions, repeats looping sounds, and frees collected textures. A sketch does this by
--- itself; a project calls it once a frame. The first call ends start-up, by running `bindings.lua`.
function kit.update()
    if not has_started then
        has_started = true
        local function look_up(_, name)
            return name ~= "unpack" and kit[name] or _G[name]
        end
        settings.run_if_present("bindings.lua", setmetatable({}, { __index = look_up, __newindex = _G }))
    end
    kit.input.update()
    kit.audio.update()
    texture.free_collected()
end

return kit
