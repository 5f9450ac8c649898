-- The engine makes textures only from files, so pixels go through a BMP file that is removed at once.

local TEXTURE = 1
local SCRATCH_FILE = "lstg-kit-texture.bmp"

--- Keep this for as long as the texture is needed.
---@class KitTexture
---@field name string the engine's name for it
---@field width integer
---@field height integer
local Texture = {}
Texture.__index = Texture

local texture = { Texture = Texture }

local count, collected = 0, {}

local function remove(name, pool)
    if lstg.CheckRes(TEXTURE, name) then
        lstg.RemoveResource(pool, TEXTURE, name)
    end
end

--- Frees the texture now, without waiting for it to be collected.
function Texture:free()
    remove(self.name, self.pool)
end

local function words(...)
    local bytes = {}
    for i, value in ipairs({ ... }) do
        bytes[i] = string.char(value % 256, math.floor(value / 256) % 256, math.floor(value / 65536) % 256, math.floor(value / 16777216))
    end
    return table.concat(bytes)
end

-- Rows run from the bottom, in BGR, each padded to four bytes.
local function to_bmp(width, height, data)
    local ONE_PLANE_OF_24_BITS, HEADER_BYTES = 0x180001, 54
    local rows, padding = {}, ("\0"):rep(width % 4)
    for row = height - 1, 0, -1 do
        rows[#rows + 1] = data:sub(row * width * 3 + 1, (row + 1) * width * 3):gsub("(.)(.)(.)", "%3%2%1") .. padding
    end
    local pixels = table.concat(rows)
    local header = words(HEADER_BYTES + #pixels, 0, HEADER_BYTES, 40, width, height, ONE_PLANE_OF_24_BITS, 0, #pixels, 0, 0, 0, 0)
    return "BM" .. header .. pixels
end

local function is_size(value)
    return type(value) == "number" and value >= 1 and value % 1 == 0
end

--- Makes a texture, which repeats, from a string with three bytes for each pixel: red, green and blue,
--- row by row from the top left.
---@param picture { width: integer, height: integer, data: string }
---@return KitTexture
function texture.create(picture)
    if type(picture) ~= "table" or not is_size(picture.width) or not is_size(picture.height) then
        error("a texture needs a whole width and height of at least 1", 2)
    end
    local width, height, data = picture.width, picture.height, picture.data
    if type(data) ~= "string" or #data ~= width * height * 3 then
        local given = type(data) == "string" and #data or type(data)
        error(("a %dx%d texture needs %d bytes of data, got %s"):format(width, height, width * height * 3, given), 2)
    end

    count = count + 1
    local name, pool = "kit:texture:" .. count, lstg.GetResourceStatus()
    local file = assert(io.open(SCRATCH_FILE, "wb"))
    file:write(to_bmp(width, height, data))
    file:close()
    lstg.LoadTexture(name, SCRATCH_FILE, true)
    os.remove(SCRATCH_FILE)
    lstg.SetTextureSamplerState(name, "linear+wrap")

    -- A collection can come at any moment, so the engine hears of it later.
    local sentinel = newproxy(true)
    getmetatable(sentinel).__gc = function()
        collected[#collected + 1] = { name, pool }
    end
    return setmetatable({ name = name, pool = pool, width = width, height = height, sentinel = sentinel }, Texture)
end

function texture.free_collected()
    while collected[1] do
        remove(unpack(table.remove(collected)))
    end
end

return texture
