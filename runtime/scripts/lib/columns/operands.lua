-- Turns the arguments of column scripts into functions of `(self, next, i)`.

local fields = require("lstg.columns.fields")

local operands = {}

-- The row whose script is being made, for errors to name.
local current_row

--- Calls a function that makes a script for a row of a matrix.
function operands.for_row(row, make, ...)
    current_row = row
    local ok, result = pcall(make, ...)
    current_row = nil
    return ok and result or error(result, 0)
end

local HOLDERS = {
    n_ = function(_, next)
        return next
    end,
    c_ = function(self)
        return self
    end,
    m_ = function(self, _, row)
        return self.s_master or fields.fail(self, "a script reads the master, but s_master is not set", row)
    end,
    p_ = function(self, _, row)
        return player or fields.fail(self, "a script reads the global `player`, but there is none", row)
    end,
}

local function locate(name)
    local holder = HOLDERS[name:sub(1, 2)]
    if holder then
        return holder, name:sub(3)
    end
    return HOLDERS.n_, name
end

local function refuse(expected, value)
    local position = fields.caller()
    local place = (position and position .. ": " or "") .. (current_row and "row " .. current_row .. ": " or "")
    error(("%sa column script expected %s, got %s"):format(place, expected, type(value)), 0)
end

local function index(_, _, i)
    return i
end

--- Gives a function that reads an operand, or `default` in place of nil.
function operands.reader(operand, default)
    if operand == nil then
        operand = default
    end
    if type(operand) == "number" then
        return function()
            return operand
        end
    elseif type(operand) ~= "string" then
        refuse("a number or a field's name", operand)
    elseif operand == "i_" then
        return index
    end
    local row, holder, key = current_row, locate(operand)
    return function(self, next)
        local value = holder(self, next, row)[key] or 0
        if type(value) ~= "number" then
            fields.fail(self, ("a script needs %s to be a number, got %s"):format(operand, type(value)), row)
        end
        return value
    end
end

--- Gives a script that replaces a field with `change(value, self, next, i)`.
function operands.update(target, change)
    if type(target) ~= "string" then
        refuse("the name of the field to change", target)
    end
    local read, holder, key = operands.reader(target), locate(target)
    return function(self, next, i)
        holder(self, next)[key] = change(read(self, next, i), self, next, i)
    end
end

--- Fails unless both name a field.
function operands.check_names(x, y)
    if type(x) ~= "string" or type(y) ~= "string" then
        refuse("the names of two fields", type(x) ~= "string" and x or y)
    end
end

--- Gives a script that adds the two results of `offset(self, next, i)` to a pair of the next column's fields.
function operands.shift(x, y, offset)
    x, y = x or "x", y or "y"
    operands.check_names(x, y)
    return function(self, next, i)
        local dx, dy = offset(self, next, i)
        next[x], next[y] = fields.number(next, x) + dx, fields.number(next, y) + dy
    end
end

return operands
