-- The functions that compile chunks.

local host = ...
local error, getfenv, pcall, setfenv, type = error, getfenv, pcall, setfenv, type

local function inEnvironment(environment, chunk, message)
    if not chunk then
        return nil, message
    end
    return (setfenv(chunk, type(environment) == "table" and environment or getfenv(0)))
end

local function readAll(reader)
    local text = ""
    while true do
        local ok, piece = pcall(reader)
        if not ok then
            return nil, piece
        elseif piece == nil or piece == "" then
            return text
        elseif type(piece) ~= "string" and type(piece) ~= "number" then
            return nil, "reader function must return a string"
        end
        text = text .. piece
    end
end

local function loadChunk(source, name, mode, environment)
    host.checkLoad(source, name, mode)
    if type(source) == "function" then
        local text, failure = readAll(source)
        if not text then
            return nil, failure
        end
        source, name = text, name or "=(load)"
    end
    return inEnvironment(environment, host.compile(source, name, mode))
end

load = builtin.native(loadChunk)
loadstring = load

function loadfile(path, mode, environment)
    return inEnvironment(environment, host.compileFile(path, mode))
end

dofile = builtin.native(function(path)
    local chunk, message = inEnvironment(nil, host.compileFile(path))
    if not chunk then
        error(message, 0)
    end
    return chunk()
end)
