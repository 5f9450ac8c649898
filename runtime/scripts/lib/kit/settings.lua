local settings = {}

--- The settings, once `configure` has filled them in.
---@type table<string, any>
settings.config = {}

local BOOLEANS = { ["true"] = true, ["false"] = false }

--- Runs a script of the game with these globals, if it exists, and gives its result.
function settings.run_if_present(path, globals)
    if not lstg.FileManager.FileExist(path, true) then
        return nil
    end
    local chunk, problem = loadstring(lstg.LoadTextFile(path), "@" .. path)
    if not chunk then
        error(problem, 0)
    end
    return (setfenv(chunk, globals)())
end

-- Gives nil if the text is not of the kind that the setting has so far.
local function convert(text, current)
    if type(current) == "string" then
        return text
    elseif type(current) == "boolean" or current == nil and BOOLEANS[text] ~= nil then
        return BOOLEANS[text]
    end
    return (current == nil or type(current) == "number") and tonumber(text) or current == nil and text or nil
end

--- Fills `config` from defaults, then from a Lua file if there is one, and then from the arguments
--- `name=value`, `--name=value` and `--name`.
---@param defaults? table<string, any>
---@param path? string `config.lua` by default; it assigns the settings as globals, or returns a table of them
---@return table<string, any> config
function settings.configure(defaults, path)
    local config = settings.config
    local function take(values)
        for name, value in pairs(type(values) == "table" and values or {}) do
            config[name] = value
        end
    end
    local function look_up(_, name)
        if config[name] == nil then
            return name == "config" and config or _G[name]
        end
        return config[name]
    end

    take(defaults)
    take(settings.run_if_present(path or "config.lua", setmetatable({}, { __index = look_up, __newindex = config })))
    for i = 2, #lstg.args do
        local name, text = lstg.args[i]:match("^%-?%-?([%a_][%w_]*)=(.*)$")
        if not name then
            name, text = lstg.args[i]:match("^%-%-([%a_][%w_]*)$"), "true"
        end
        if name then
            local value = convert(text, config[name])
            if value == nil then
                error(("the argument '%s' must give a %s"):format(lstg.args[i], type(config[name])), 2)
            end
            config[name] = value
        end
    end
    return config
end

return settings
