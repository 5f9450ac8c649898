-- The helpers of LuaSTG-x's Lua layer, for its sketches and mods alike.

local lstg = lstg

local included = {}
local folders = { "" }

--- Runs a script, unless it has been included already. `~` stands for the folder of the including script.
---@param path string
function Include(path)
    path = tostring(path):gsub("[\\/]+", "/")
    if path:sub(1, 1) == "~" then
        path = folders[#folders] .. path:gsub("^~/?", "")
    end
    if not included[path] then
        included[path] = true
        folders[#folders + 1] = path:match("^.*/") or ""
        local result = lstg.DoFile(path)
        folders[#folders] = nil
        return result
    end
end

--- Cuts a grid of sprites from a texture, named `prefix1`, `prefix2` and so on, row by row.
function LoadImageGroup(prefix, texture, x, y, width, height, columns, rows, a, b, rect)
    for i = 0, columns * rows - 1 do
        local left, top = x + width * (i % columns), y + height * math.floor(i / columns)
        lstg.LoadImage(prefix .. (i + 1), texture, left, top, width, height, a, b, rect)
    end
end

local function load_cells(name, path, mipmaps, columns, rows)
    local width, height = lstg.GetTextureSize(lstg.LoadTexture(name, path, mipmaps))
    return width / columns, height / rows
end

--- Loads a whole picture as a texture and a sprite of one name.
function LoadImageFromFile(name, path, mipmaps, a, b, rect)
    local width, height = load_cells(name, path, mipmaps, 1, 1)
    return lstg.LoadImage(name, name, 0, 0, width, height, a, b, rect)
end

--- Loads a picture as a texture and an animation of one name.
function LoadAniFromFile(name, path, mipmaps, columns, rows, interval, a, b, rect)
    local width, height = load_cells(name, path, mipmaps, columns, rows)
    return lstg.LoadAnimation(name, name, 0, 0, width, height, columns, rows, interval, a, b, rect)
end

--- Loads a picture as a texture, and cuts it into numbered sprites.
function LoadImageGroupFromFile(name, path, mipmaps, columns, rows, a, b, rect)
    local width, height = load_cells(name, path, mipmaps, columns, rows)
    LoadImageGroup(name, name, 0, 0, width, height, columns, rows, a, b, rect)
end

RenderSector = lstg.RenderSector

--- As `SetV`; with `aim`, the angle counts from the direction of the player.
function SetV2(object, speed, angle, turn, aim)
    lstg.SetV(object, speed, aim and angle + lstg.Angle(object, lstg.player or player) or angle, turn)
end

-- THlib lets an object have servants, which go with it.
local function dismiss(object, how)
    local dismiss_servants = object._servants and rawget(_G, "_" .. how .. "_servants")
    if dismiss_servants then
        dismiss_servants(object)
    end
end

--- Marks an object as deleted, without calling `del`.
function RawDel(object)
    if object then
        object.status = "del"
        dismiss(object, "del")
    end
end

--- Marks an object as killed, without calling `kill`.
function RawKill(object)
    if object then
        object.status = "kill"
        dismiss(object, "kill")
    end
end

--- Takes back a `Del` or `Kill`.
function PreserveObject(object)
    object.status = "normal"
end

--- A value as JSON.
function Serialize(value)
    return cjson.encode(value)
end

--- The value that JSON stands for.
function DeSerialize(text)
    return cjson.decode(text)
end

--- `value`, kept between two limits.
function math.clamp(value, low, high)
    return math.max(low, math.min(value, high))
end

return { dismiss = dismiss }
