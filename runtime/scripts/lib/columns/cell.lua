local script = require("lstg.columns.script")

--- A script that is still to be told which field to change.
---@class CellScript
---@field for_row fun(name: string): ColumnScript

--- Makes scripts for the cells of a matrix. Each changes the field that its row names.
local cell = {}

local function template(make, first, second, third)
    return {
        for_row = function(name)
            return make(name, first, second, third)
        end,
    }
end

--- Sets the field to `base + step * times`.
---@param base Operand
---@param step? Operand 0 by default
---@param times? Operand 1 by default
---@return CellScript
function cell.set(base, step, times)
    return template(script.set, base, step, times)
end

--- Adds `step * times` to the field.
---@param step Operand
---@param times? Operand 1 by default
---@return CellScript
function cell.add(step, times)
    return template(script.add, step, times)
end

--- Multiplies the field.
---@param factor Operand
---@return CellScript
function cell.multiply(factor)
    return template(script.multiply, factor)
end

--- Adds the direction from a point to the player. The point is `x` and `y` by default.
---@param x? Operand
---@param y? Operand
---@return CellScript
function cell.aim(x, y)
    return template(script.aim, x, y)
end

--- Reflects the field about a pivot, at every odd index.
---@param pivot? Operand 0 by default
---@param index? Operand the loop's by default
---@return CellScript
function cell.mirror(pivot, index)
    return template(script.mirror, pivot, index)
end

--- Adds a value that goes evenly from one end to the other over the loop: a fan.
---@param from Operand
---@param to? Operand 0 by default
---@return CellScript
function cell.range(from, to)
    return template(script.range, from, to)
end

--- Adds a range that leaves out its start.
---@param from Operand
---@param to? Operand 0 by default
---@return CellScript
function cell.range_after(from, to)
    return template(script.range_after, from, to)
end

--- Adds a range that leaves out its end. From 0 to 360, that is a ring.
---@param from Operand
---@param to? Operand 0 by default
---@return CellScript
function cell.range_before(from, to)
    return template(script.range_before, from, to)
end

--- Adds a range that leaves out both ends.
---@param from Operand
---@param to? Operand 0 by default
---@return CellScript
function cell.range_between(from, to)
    return template(script.range_between, from, to)
end

--- Adds a random number between two.
---@param from Operand
---@param to? Operand 0 by default
---@return CellScript
function cell.random(from, to)
    return template(script.random, from, to)
end

--- Adds a normally distributed random number. One that passes `low` or `high` is reflected there.
---@param deviation Operand
---@param low? Operand
---@param high? Operand
---@return CellScript
function cell.random_normal(deviation, low, high)
    return template(script.random_normal, deviation, low, high)
end

--- Aims a cell's script at the cell's own column, so that the change lasts for its later repeats.
---@param inner CellScript
---@return CellScript
function cell.current(inner)
    return template(function(name)
        return inner.for_row("c_" .. name)
    end)
end

return cell
