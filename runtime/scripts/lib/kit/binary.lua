-- Reads little-endian binary data, with no padding between values.

local vec = require("lstg.kit.vec")

local function unsigned(data, at, size)
    local value = 0
    for i = at + size - 1, at, -1 do
        value = value * 256 + data:byte(i)
    end
    return value
end

local function signed(data, at, size)
    local value = unsigned(data, at, size)
    return value >= 256 ^ size / 2 and value - 256 ^ size or value
end

local function float(data, at, size)
    -- The top two bytes hold the sign, the exponent and the start of the fraction.
    local exponent_bits = size == 4 and 8 or 11
    local top, rest_of_top = unsigned(data, at + size - 2, 2), 2 ^ (15 - exponent_bits)
    local sign, exponent = top >= 0x8000 and -1 or 1, math.floor(top % 0x8000 / rest_of_top)
    local fraction = (top % rest_of_top + unsigned(data, at, size - 2) / 256 ^ (size - 2)) / rest_of_top
    local bias = 2 ^ (exponent_bits - 1) - 1
    if exponent == 2 * bias + 1 then
        return fraction == 0 and sign * math.huge or 0 / 0
    end
    return sign * math.ldexp(exponent == 0 and fraction or 1 + fraction, math.max(exponent, 1) - bias)
end

local function vector(data, at)
    return vec(float(data, at, 4), float(data, at + 4, 4), float(data, at + 8, 4))
end

local function text(data, at, size)
    return data:sub(at, at + size - 1)
end

-- Each code's size and reader.
local CODES = {
    b = { 1, signed }, B = { 1, unsigned },
    h = { 2, signed }, H = { 2, unsigned },
    i = { 4, signed }, I = { 4, unsigned },
    f = { 4, float }, d = { 8, float },
    v = { 12, vector }, s = { 1, text }, x = { 1 },
}

-- Gives a format's parts and its size in bytes.
local function parse(format)
    local parts, total = {}, 0
    for digits, code in format:gmatch("(%d*)(%S)") do
        if not CODES[code] then
            error(("unknown code '%s' in the format '%s' (use b B h H i I f d v s x)"):format(code, format), 3)
        end
        local count, size = tonumber(digits) or 1, CODES[code][1]
        if code == "s" or code == "x" then
            count, size = 1, count
        end
        parts[#parts + 1] = { code = code, count = count, size = size }
        total = total + count * size
    end
    return parts, total
end

-- `base` is the offset of `data` in whatever it came from.
local function decode(parts, data, offset, base)
    local values = {}
    for _, part in ipairs(parts) do
        local read = CODES[part.code][2]
        for _ = 1, part.count do
            if offset + part.size > #data then
                local problem = "the data is too short: '%s' at offset %d needs %d bytes, and has %d"
                error(problem:format(part.code, base + offset, part.size, math.max(#data - offset, 0)), 3)
            end
            values[#values + 1] = read and read(data, offset + 1, part.size)
            offset = offset + part.size
        end
    end
    return values
end

local binary = {}

--- Reads values from a string. Codes: `b B h H i I` are signed and unsigned integers of 1, 2 and 4 bytes,
--- `f` and `d` floats, and `v` a vector of three `f`. `3h` is `hhh`, `8s` is a string of 8 bytes, and `2x` skips 2.
---@param format string
---@param data string
---@param offset? integer from 0
---@return any ...
function binary.unpack(format, data, offset)
    if type(format) ~= "string" or type(data) ~= "string" or (offset or 0) < 0 then
        error("unpack takes a format, a string of data, and an offset from 0", 2)
    end
    return unpack(decode(parse(format), data, offset or 0, 0))
end

--- Reads values from a file as `unpack` does, taking just the bytes that the format needs.
---@param file file*
---@param format string
---@return any ...
function binary.binread(file, format)
    if io.type(file) ~= "file" or type(format) ~= "string" then
        error("binread takes an open file and a format", 2)
    end
    local parts, size = parse(format)
    local base = file:seek() or 0
    return unpack(decode(parts, file:read(size) or "", 0, base))
end

--- Gives files the method `binread`, and returns this one: `binfile(io.open(path, "rb"))`.
--- If the file did not open, that is an error.
---@param file file*?
---@param problem? string
---@return file*
function binary.binfile(file, problem)
    if io.type(file) ~= "file" then
        error(problem or "binfile takes an open file", 2)
    end
    getmetatable(file).__index.binread = binary.binread
    return file
end

return binary
