-- The two kinds of column, and what sparking one does.

local fields = require("lstg.columns.fields")

local ceil, floor, abs = math.ceil, math.floor, math.abs

---@alias ColumnScript fun(self: Column, next: Column, i: integer)

--- Any field that is not listed here is a variable of the pattern. It goes down the chain, unless it is a
--- function or has `_` as its second character. `d_x` is added to `x` at each repeat, and `o_x` renames it.
---@class ColumnFields
---@field s_n? number how many times the loop repeats; 1 by default
---@field s_t? number the column's clock at the spark: -30 waits 30 frames
---@field s_dt? number frames between repeats, which may be a fraction; if negative, the loop counts down
---@field s_next? Column|Column[] what each repeat sparks
---@field s_script? ColumnScript|ColumnScript[] run at each repeat, after the increments
---@field s_master? lstg.GameObject whose tasks run the column; its parent's by default
---@field s_image? string a sprite for the output; its parent's by default
---@field s_control? string the field to use in place of `s_n`
---@field s_name? string what errors call the column
---@field spawn? fun(column: Column, age: number) what an output column does; it is `age` frames late

---@class Column : ColumnFields
local Column = {}

local Parameter, Output = { __index = Column }, { __index = Column }

-- Sums of fractions miss whole frames by a rounding error, which must not cost a frame.
local function snapped(time)
    local whole = floor(time + 0.5)
    return abs(time - whole) < 1e-9 and whole or time
end

local function start_task(self, body)
    if not self.s_master then
        fields.fail(self, "s_master is not set: give it an object, or call spark(master)")
    elseif not task then
        fields.fail(self, "there is no global `task` library to run it")
    end
    task.New(self.s_master, body)
end

-- One repeat. `remainder` is the time that the loop still owes, or nil if it keeps no time.
local function spark_next(self, template, i, remainder)
    local next = fields.copy(template)
    fields.pass_down(self, next, i)
    if remainder then
        next.s_t = (next.s_t or 0) - remainder
    end
    for _, script in ipairs(self.s_script) do
        script(self, next, i)
    end
    next:spark()
end

local function run_timed(self, template)
    local remainder, total = -(self.s_t or 0), fields.count(self)
    local counts_down = fields.number(self, "s_dt") < 0
    local done = 0
    while done < total do
        remainder = snapped(remainder)
        if remainder >= 1 then
            task.Wait(floor(remainder))
            remainder = remainder % 1
        end
        spark_next(self, template, counts_down and total - 1 - done or done, remainder)
        -- Scripts may have changed either.
        remainder = remainder + abs(fields.number(self, "s_dt"))
        total = counts_down and total or fields.count(self)
        done = done + 1
    end
end

local function spark_parameter(self)
    for _, template in ipairs(self.s_next) do
        if self.s_t or self.s_dt then
            start_task(self, function()
                run_timed(self, template)
            end)
        else
            local i = 0
            while i < fields.count(self) do
                spark_next(self, template, i)
                i = i + 1
            end
        end
    end
end

local function spark_output(self)
    local clock = snapped(fields.number(self, "s_t"))
    start_task(self, function()
        local delay = clock < 0 and ceil(-clock) or 0
        if delay > 0 then
            task.Wait(delay)
        end
        self:spawn(clock + delay)
    end)
end

-- Copies a column and all that it leads to, checking each on the way.
local function snapshot(original, copies)
    if copies[original] == false then
        fields.fail(original, "s_next leads back to it, in a cycle")
    elseif copies[original] then
        return copies[original]
    end
    copies[original] = false

    local copy = fields.copy(original)
    fields.check(copy)
    if getmetatable(copy) == Output and type(copy.spawn or rawget(copy, "spark")) ~= "function" then
        fields.fail(copy, "an output needs a spawn function")
    end
    local nexts = copy.s_next or {}
    copy.s_next, copy.s_snapshot = {}, true
    for i, next in ipairs(nexts.spark and { nexts } or nexts) do
        if getmetatable(next) ~= Parameter and getmetatable(next) ~= Output then
            fields.fail(copy, ("s_next[%d] is not a column"):format(i), "s_next")
        end
        copy.s_next[i] = snapshot(next, copies)
    end
    if #copy.s_next == 0 and next(nexts) then
        fields.fail(copy, "s_next must be a column or a list of columns", "s_next")
    end
    copies[original] = copy
    return copy
end

--- Starts the pattern, from a snapshot: changing the columns afterwards does not touch it.
---@param master? lstg.GameObject in place of this column's `s_master`
function Column:spark(master)
    if not self.s_snapshot then
        self = snapshot(self, {})
    end
    self.s_master = master or self.s_master
    if fields.count(self) == 0 then
        return
    elseif getmetatable(self) == Output then
        spark_output(self)
    else
        spark_parameter(self)
    end
end

local function create(kind, values)
    if values ~= nil and type(values) ~= "table" then
        error("a column is made from a table of fields, got " .. type(values), 3)
    end
    local self = setmetatable(fields.copy(values or {}), kind)
    self.s_n, self.s_origin, self.s_snapshot = self.s_n or 1, fields.caller(), nil
    return self
end

local column = {}

--- Makes a loop, which sparks each column of `s_next` `s_n` times with its variables stepped on.
---@param values? ColumnFields
---@return Column
function column.parameter(values)
    return (create(Parameter, values))
end

--- Makes the end of a chain, which calls `spawn(column, age)` once, when its time has come.
---@param values ColumnFields
---@return Column
function column.output(values)
    return (create(Output, values))
end

return column
