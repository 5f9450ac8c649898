--- A vector in three dimensions. It takes `+`, `-`, `==`, `*` and `/` by a number, and `*` for the dot product.
---@class Vec
---@field x number
---@field y number
---@field z number
local Vec = {}
Vec.__index = Vec

local function new(x, y, z)
    return setmetatable({ x = x, y = y, z = z }, Vec)
end

local function check(a, b, operation)
    if getmetatable(a) ~= Vec or getmetatable(b) ~= Vec then
        error(("attempt to %s a vector and a %s"):format(operation, type(getmetatable(a) == Vec and b or a)), 3)
    end
end

function Vec.__add(a, b)
    check(a, b, "add")
    return new(a.x + b.x, a.y + b.y, a.z + b.z)
end

function Vec.__sub(a, b)
    check(a, b, "subtract")
    return new(a.x - b.x, a.y - b.y, a.z - b.z)
end

function Vec.__mul(a, b)
    if type(a) == "number" then
        return new(a * b.x, a * b.y, a * b.z)
    elseif type(b) == "number" then
        return new(a.x * b, a.y * b, a.z * b)
    end
    check(a, b, "multiply")
    return a.x * b.x + a.y * b.y + a.z * b.z
end

function Vec.__div(a, b)
    if type(b) ~= "number" then
        error("a vector can be divided only by a number", 2)
    end
    return new(a.x / b, a.y / b, a.z / b)
end

function Vec.__unm(a)
    return new(-a.x, -a.y, -a.z)
end

function Vec.__eq(a, b)
    return a.x == b.x and a.y == b.y and a.z == b.z
end

local function shown(coordinate)
    return coordinate == 0 and "0" or ("%g"):format(coordinate)
end

function Vec.__tostring(a)
    return "(" .. shown(a.x) .. ", " .. shown(a.y) .. ", " .. shown(a.z) .. ")"
end

--- Its length.
---@return number
function Vec:len()
    return math.sqrt(self * self)
end

--- The vector of length 1 in the same direction. That of the zero vector is zero.
---@return Vec
function Vec:norm()
    local length = self:len()
    return self / (length > 0 and length or 1)
end

--- The cross product.
---@param other Vec
---@return Vec
function Vec:cross(other)
    check(self, other, "cross")
    local a, b = self, other
    return new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

--- Makes a vector from three numbers, from a list of them, or from another vector. Missing ones are 0.
---@param x? number|number[]|Vec
---@param y? number
---@param z? number
---@return Vec
local function vec(x, y, z)
    if type(x) == "table" and x.x then
        x, y, z = x.x, x.y, x.z
    elseif type(x) == "table" then
        x, y, z = x[1], x[2], x[3]
    end
    x, y, z = x or 0, y or 0, z or 0
    if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
        error("a vector is made of three numbers", 2)
    end
    return new(x, y, z)
end

return vec
