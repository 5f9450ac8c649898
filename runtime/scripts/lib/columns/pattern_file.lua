-- Reads the `*.pattern.json` files that the pattern tuner edits. They hold data, and never code.

local cell = require("lstg.columns.cell")
local matrix = require("lstg.columns.matrix")
local operands = require("lstg.columns.operands")
local script = require("lstg.columns.script")

local VERSION = 1

local function check(condition, problem, ...)
    if not condition then
        error(problem:format(...), 0)
    end
end

-- A cell is a number, "INFINITE", `{ script: [arguments] }`, or a list of those.
local function read_cell(value, name)
    if type(value) == "number" then
        return value
    elseif value == "INFINITE" then
        return math.huge
    end
    check(type(value) == "table", "row %s has a cell that is neither a number nor a script", name)
    local key, arguments = next(value)
    if type(key) == "string" then
        local make = (name == "s_script" and script or cell)[key]
        check(make and key ~= "current", "row %s uses the unknown script '%s'", name, key)
        check(type(arguments) == "table" and type(next(arguments)) ~= "string", "the arguments of %s in row %s must be a list", key, name)
        return operands.for_row(name, make, unpack(arguments))
    end
    local items = {}
    for i, item in ipairs(value) do
        items[i] = read_cell(item, name)
    end
    return items[1] and items or false
end

local function parse(text)
    local ok, result = pcall(require("cjson").decode, text)
    if not ok then
        local position = tonumber(result:match("at character (%d+)$")) or 0
        local _, line_breaks = text:sub(1, position):gsub("\n", "")
        error(("%s, on line %d"):format(result, line_breaks + 1), 0)
    end
    return result
end

local function build(source, text, output)
    check(not text:find("^[\254\255][\254\255]"), "the file is saved as UTF-16; save it as UTF-8")
    local pattern = parse(text)
    check(type(pattern) == "table" and pattern.version, "this is not a pattern file, as it has no version")
    check(pattern.version == VERSION, "version %s is not supported, only %d", tostring(pattern.version), VERSION)
    check(type(pattern.columns) == "table" and type(pattern.rows) == "table", "columns and rows must be lists")

    local rows = { names = pattern.columns, output = output }
    local file = { name = source, rows = {} }
    for i, row in ipairs(pattern.rows) do
        check(type(row) == "table" and type(row.name) == "string", "row %d has no name", i)
        check(type(row.cells) == "table" and #row.cells == #pattern.columns, "row %s needs a cell for each column", row.name)
        file.rows[row.name] = true
        rows[i] = { row.name, row.initial }
        for j, value in ipairs(row.cells) do
            rows[i][j + 2] = read_cell(value, row.name)
        end
    end
    local first = matrix(rows)
    -- The whole chain is checked before anything goes down it.
    local link = first
    for _ = 1, math.max(#pattern.columns, 1) do
        link.s_file, link = file, link.s_next[1]
    end
    return first
end

local function build_or_blame(source, text, output)
    local ok, result = pcall(build, source, text, output)
    if not ok then
        error(source .. ": " .. tostring(result):gsub("^.-:%d+: ", ""), 3)
    end
    return result
end

local pattern_file = {}

--- Builds the chain that the text of a pattern file describes.
---@param text string
---@param output? Column in place of `columns.bullet()`
---@return Column first the column to spark
function pattern_file.decode(text, output)
    return (build_or_blame("the pattern", text, output))
end

--- Builds the chain in a `*.pattern.json` file: `columns.load("rose.pattern.json"):spark(boss)`.
---@param path string
---@param output? Column in place of `columns.bullet()`
---@return Column first the column to spark
function pattern_file.load(path, output)
    local text = lstg.LoadTextFile(path)
    if not text then
        error(("cannot read the pattern file '%s'"):format(path), 2)
    end
    return (build_or_blame(path, (text:gsub("^\239\187\191", "")), output))
end

return pattern_file
