local column = require("lstg.columns.column")
local fields = require("lstg.columns.fields")
local operands = require("lstg.columns.operands")
local outputs = require("lstg.columns.outputs")

---@class Matrix
---@field output? Column|Column[] what the innermost column sparks; `columns.bullet()` by default
---@field master? lstg.GameObject the first column's `s_master`
---@field names? string[] what errors call the columns

local FIRST_CELL = 3

local function apply(self, name, item)
    if type(item) == "function" then
        table.insert(self.s_script, item)
    elseif type(item) == "table" and item.for_row and name ~= "s_script" then
        table.insert(self.s_script, operands.for_row(name, item.for_row, name))
    elseif type(item) == "table" and item[1] ~= nil and not getmetatable(item) then
        for _, inner in ipairs(item) do
            apply(self, name, inner)
        end
    elseif not item or name == "s_script" and item == 0 then
        return
    elseif name == "s_script" then
        fields.fail(self, "the row s_script takes functions, such as those of columns.script")
    elseif name:sub(2, 2) == "_" then
        self[name] = item
    elseif type(item) ~= "number" then
        fields.fail(self, ("the cell in row %s must hold a number or a script, got %s"):format(name, type(item)))
    elseif item ~= 0 then
        self["d_" .. name] = (self["d_" .. name] or 0) + item
    end
end

local function build_column(rows, index)
    local self = column.parameter({ s_script = {}, s_name = rows.names and rows.names[index] or index })
    -- The cells' own scripts come before those of the row s_script.
    for _, is_script_row in ipairs({ false, true }) do
        for _, row in ipairs(rows) do
            if (row[1] == "s_script") == is_script_row then
                apply(self, row[1], row[FIRST_CELL - 1 + index])
            end
        end
    end
    return self
end

--- Builds a chain from rows of `{ name, initial, cell, cell… }`, with a column for each cell, outermost first.
--- A number in a cell is that column's increment, or in a row such as `s_n` its own value. A cell may
--- also hold a script from `columns.cell`, or a list of scripts and a number.
---@param rows Matrix
---@return Column first the column to spark
local function matrix(rows)
    if type(rows) ~= "table" then
        error("a matrix is made from a table of rows, got " .. type(rows), 2)
    end
    local width = 1
    for i, row in ipairs(rows) do
        if type(row) ~= "table" or type(row[1]) ~= "string" then
            error(("row %d of the matrix must be a table that starts with a field's name"):format(i), 2)
        end
        width = math.max(width, table.maxn(row) - FIRST_CELL + 1)
    end

    local first = rows.output or outputs.bullet()
    for index = width, 1, -1 do
        local outer = build_column(rows, index)
        outer.s_next, first = first.spark and { first } or first, outer
    end
    for _, row in ipairs(rows) do
        if row[1]:sub(2, 2) ~= "_" then
            first[row[1]] = row[2]
        end
    end
    first.s_master = rows.master or first.s_master
    return first
end

return matrix
