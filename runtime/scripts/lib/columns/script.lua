local fields = require("lstg.columns.fields")
local operands = require("lstg.columns.operands")

local reader, shift, update = operands.reader, operands.shift, operands.update
local cos, sin = lstg.cos, lstg.sin

--- A number, or the name of a field of the next column. A prefix looks elsewhere: `c_` in the current
--- column, `m_` in the master, and `p_` in the player. `i_` is the loop's index. A missing field is 0.
---@alias Operand number|string

--- Makes scripts for `s_script`. Each changes the next column, for one repeat.
local script = {}

local function in_turn(first, second)
    return function(self, next, i)
        first(self, next, i)
        second(self, next, i)
    end
end

--- Adds two operands to a position.
---@param x string
---@param y string
---@param dx Operand
---@param dy Operand
---@return ColumnScript
function script.offset(x, y, dx, dy)
    local read_x, read_y = reader(dx), reader(dy)
    return shift(x, y, function(self, next, i)
        return read_x(self, next, i), read_y(self, next, i)
    end)
end

--- Adds the master's position to a position, which is `x` and `y` by default.
---@param x? string
---@param y? string
---@return ColumnScript
function script.follow(x, y)
    return script.offset(x, y, "m_x", "m_y")
end

--- Adds a vector, given by its length and direction, to a position. The defaults are `x`, `y`, `r` and `a`.
---@param x? string
---@param y? string
---@param radius? Operand
---@param angle? Operand
---@return ColumnScript
function script.polar_vec(x, y, radius, angle)
    local read_radius, read_angle = reader(radius, "r"), reader(angle, "a")
    return shift(x, y, function(self, next, i)
        local length, direction = read_radius(self, next, i), read_angle(self, next, i)
        return length * cos(direction), length * sin(direction)
    end)
end

--- Moves a position out by `radius` along `angle`, and adds `speed` along `angle + turn` to a velocity.
---@param angle Operand
---@param radius Operand
---@param turn Operand
---@param speed Operand
---@param x? string
---@param y? string
---@param vx? string
---@param vy? string
---@return ColumnScript
function script.polar(angle, radius, turn, speed, x, y, vx, vy)
    local read_angle, read_turn, read_speed = reader(angle), reader(turn), reader(speed)
    local launch = shift(vx or "vx", vy or "vy", function(self, next, i)
        local length, direction = read_speed(self, next, i), read_angle(self, next, i) + read_turn(self, next, i)
        return length * cos(direction), length * sin(direction)
    end)
    return in_turn(script.polar_vec(x, y, radius, angle), launch)
end

--- Does what `polar` does, around the master.
---@param angle Operand
---@param radius Operand
---@param turn Operand
---@param speed Operand
---@param x? string
---@param y? string
---@param vx? string
---@param vy? string
---@return ColumnScript
function script.center_at(angle, radius, turn, speed, x, y, vx, vy)
    return in_turn(script.polar(angle, radius, turn, speed, x, y, vx, vy), script.follow(x, y))
end

--- Turns a position about the origin.
---@param x string
---@param y string
---@param angle Operand
---@return ColumnScript
function script.rotate(x, y, angle)
    operands.check_names(x, y)
    local read_x, read_y, read_angle = reader(x), reader(y), reader(angle)
    return function(self, next, i)
        local px, py, turn = read_x(self, next), read_y(self, next), read_angle(self, next, i)
        next[x], next[y] = px * cos(turn) - py * sin(turn), px * sin(turn) + py * cos(turn)
    end
end

--- Adds a random point on a circle, or on an ellipse, to a position.
---@param x string
---@param y string
---@param radius Operand
---@param radius_y? Operand
---@return ColumnScript
function script.random_on_circle(x, y, radius, radius_y)
    local read_x, read_y = reader(radius), reader(radius_y, radius)
    return shift(x, y, function(self, next, i)
        local angle = ran:Float(0, 360)
        return read_x(self, next, i) * cos(angle), read_y(self, next, i) * sin(angle)
    end)
end

-- Changes a field by a function of its value, of up to three operands, of the index and of the column.
local function formula(target, compute, first, second, third)
    local read_a, read_b, read_c = reader(first), reader(second, 0), reader(third, 0)
    return update(target, function(value, self, next, i)
        return compute(value, read_a(self, next, i), read_b(self, next, i), read_c(self, next, i), i, self)
    end)
end

--- Sets a field to `base + step * times`. `set("k", "i_")` keeps the index for the columns further in.
---@param target string
---@param base Operand
---@param step? Operand 0 by default
---@param times? Operand 1 by default
---@return ColumnScript
function script.set(target, base, step, times)
    return formula(target, function(_, a, b, c)
        return a + b * c
    end, base, step, times or 1)
end

--- Adds `step * times` to a field.
---@param target string
---@param step Operand
---@param times? Operand 1 by default
---@return ColumnScript
function script.add(target, step, times)
    return formula(target, function(value, a, b)
        return value + a * b
    end, step, times or 1)
end

--- Multiplies a field.
---@param target string
---@param factor Operand
---@return ColumnScript
function script.multiply(target, factor)
    return formula(target, function(value, a)
        return value * a
    end, factor)
end

--- Adds the direction from a point to the player. The defaults are `a`, `x` and `y`.
---@param target? string
---@param x? Operand
---@param y? Operand
---@return ColumnScript
function script.aim(target, x, y)
    local player_x, player_y = reader("p_x"), reader("p_y")
    return formula(target or "a", function(value, from_x, from_y, _, _, self)
        return value + lstg.atan2(player_y(self) - from_y, player_x(self) - from_x)
    end, x or "x", y or "y")
end

--- Reflects a field about a pivot, at every odd index.
---@param target string
---@param pivot? Operand 0 by default
---@param index? Operand the loop's by default
---@return ColumnScript
function script.mirror(target, pivot, index)
    return formula(target, function(value, centre, i)
        return i % 2 == 1 and 2 * centre - value or value
    end, pivot or 0, index or "i_")
end

-- Spreads the repeats evenly, leaving `before` places empty at the start and `after` at the end.
local function spread(target, from, to, before, after)
    return formula(target, function(value, a, b, _, i, self)
        local gaps = fields.count(self) - 1 + before + after
        return value + a + (b - a) * (gaps > 0 and (i + before) / gaps or 0.5)
    end, from, to)
end

--- Adds a value that goes evenly from one end to the other over the loop: a fan.
---@param target string
---@param from Operand
---@param to? Operand 0 by default
---@return ColumnScript
function script.range(target, from, to)
    return spread(target, from, to, 0, 0)
end

--- Adds a range that leaves out its start.
---@param target string
---@param from Operand
---@param to? Operand 0 by default
---@return ColumnScript
function script.range_after(target, from, to)
    return spread(target, from, to, 1, 0)
end

--- Adds a range that leaves out its end. From 0 to 360, that is a ring.
---@param target string
---@param from Operand
---@param to? Operand 0 by default
---@return ColumnScript
function script.range_before(target, from, to)
    return spread(target, from, to, 0, 1)
end

--- Adds a range that leaves out both ends.
---@param target string
---@param from Operand
---@param to? Operand 0 by default
---@return ColumnScript
function script.range_between(target, from, to)
    return spread(target, from, to, 1, 1)
end

--- Adds a random number between two.
---@param target string
---@param from Operand
---@param to? Operand 0 by default
---@return ColumnScript
function script.random(target, from, to)
    return formula(target, function(value, a, b)
        return value + ran:Float(a, b)
    end, from, to)
end

-- Marsaglia's polar method.
local function standard_normal()
    while true do
        local p, q = ran:Float(-1, 1), ran:Float(-1, 1)
        local s = p * p + q * q
        if s > 0 and s < 1 then
            return p * math.sqrt(-2 * math.log(s) / s)
        end
    end
end

--- Adds a normally distributed random number. One that passes `low` or `high` is reflected there.
---@param target string
---@param deviation Operand
---@param low? Operand
---@param high? Operand
---@return ColumnScript
function script.random_normal(target, deviation, low, high)
    return formula(target, function(value, sigma, least, most)
        local draw = sigma * standard_normal()
        return value + (draw < least and 2 * least - draw or draw > most and 2 * most - draw or draw)
    end, deviation, low or -math.huge, high or math.huge)
end

return script
