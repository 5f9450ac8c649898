-- `scoredata` is the player's save. As in THlib, each of its tables is an empty proxy that saves itself when it is
-- assigned to, and keeps its contents in the `data` of its metatable.

local function contentsOf(value)
    if type(value) ~= "table" then
        return value
    end
    local plain = {}
    for key, item in pairs((getmetatable(value) or { data = value }).data) do
        plain[key] = contentsOf(item)
    end
    return plain
end

function Serialize(value)
    return cjson.encode(contentsOf(value))
end

DeSerialize = cjson.decode

local function proxyOf(value)
    if type(value) ~= "table" then
        return value
    end
    local data = {}
    for key, item in pairs(contentsOf(value)) do
        data[key] = proxyOf(item)
    end
    local function assign(_, key, item)
        data[key] = proxyOf(item)
        SaveScoreData()
    end
    return setmetatable({}, { data = data, __index = data, __newindex = assign })
end

local function savePath()
    return ("userdata/score/%s.json"):format(setting.mod)
end

function SaveScoreData()
    lstg.FileManager.CreateDirectory("userdata/score")
    local file = assert(io.open(savePath(), "w"))
    file:write(Serialize(scoredata))
    file:close()
end

function InitScoreData()
    local file = io.open(savePath())
    scoredata = proxyOf(file and DeSerialize(file:read("*a")) or { hiscore = {} })
    if file then
        file:close()
    end
end
