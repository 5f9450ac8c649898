-- The functions of LuaSTG Evo's TOML module that raise a table, or use files.
local host = ...
local toml, encode, error, open, type = host.toml, host.toml.encode, error, io.open, type

local function decode(text, options)
    local result = host.read(text, options)
    return result.document or error(result)
end

toml.decode = builtin.native(decode)

toml.decodeFromFile = builtin.native(function(path, options)
    local file = open(path, "rb")
    if not file then
        local nowhere = { line = 0, column = 0 }
        error({ reason = "File could not be opened for reading", begin = nowhere, ["end"] = nowhere })
    end
    local text = file:read("*a")
    file:close()
    return decode(text, options)
end)

toml.encodeToFile = builtin.native(function(document, target)
    local text, path, mode = encode(document), target, "a"
    if type(target) == "table" then
        path, mode = target.file, target.overwrite and "w" or "a"
    end
    if type(path) ~= "string" then
        builtin.badArgument(2, "a path, or a table with the key 'file', expected")
    end
    local file = open(path, mode)
    if not file then
        builtin.fail('The file "' .. path .. '" cannot be opened for writing.')
    end
    file:write(text)
    file:close()
end)

for name, convert in pairs({ toJSON = host.toJson, toYAML = host.toYaml }) do
    toml[name] = builtin.native(function(document)
        return convert(type(document) == "string" and decode(document) or document)
    end)
end
