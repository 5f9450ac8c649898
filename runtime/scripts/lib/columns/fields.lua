-- Reads, checks and copies the fields of columns.

local pairs, type = pairs, type

local fields = {}

--- The nearest line outside this library that is running now, to name a column by.
function fields.caller()
    for level = 2, 20 do
        local info = debug.getinfo(level, "Sl")
        if info and info.currentline > 0 and not info.source:find("lstg[./\\]columns") then
            return info.short_src .. ":" .. info.currentline
        end
    end
end

--- `key` is the field at fault. In the chain of a pattern file, that is the name of a row.
function fields.fail(column, problem, key)
    local file = column.s_file
    local name = column.s_name and "column '" .. tostring(column.s_name) .. "'" or "the column"
    local place = (column.s_origin and column.s_origin .. ": " or "") .. (file and file.name .. ": " or "")
    error(place .. name .. ": " .. (file and file.rows[key] and "row " .. key .. ": " or "") .. problem, 0)
end

function fields.copy(column)
    local copy = {}
    for key, value in pairs(column) do
        copy[key] = value
    end
    return setmetatable(copy, getmetatable(column))
end

--- A field that has to be a number, and is 0 if it is missing.
function fields.number(column, key)
    local value = column[key]
    if value == nil then
        return 0
    elseif type(value) ~= "number" or value ~= value then
        fields.fail(column, ("%s must be a number, got %s"):format(key, value ~= value and "NaN" or type(value)), key)
    end
    return value
end

--- How many times a column repeats.
function fields.count(column)
    local count = fields.number(column, column.s_control or "s_n")
    return count >= 1 and math.floor(count) or 0
end

--- Fails on the first bad field. Leaves `s_script` a list.
function fields.check(column)
    for key in pairs(column) do
        local prefix = type(key) == "string" and key:sub(1, 2)
        if prefix == "d_" or key == "s_n" or key == "s_t" or key == "s_dt" then
            fields.number(column, key)
        elseif (prefix == "o_" or key == "s_control") and type(column[key]) ~= "string" then
            fields.fail(column, key .. " must be the name of a field", key)
        end
    end

    local scripts = column.s_script or {}
    column.s_script = type(scripts) == "table" and not scripts.for_row and scripts or { scripts }
    for i, script in ipairs(column.s_script) do
        if type(script) ~= "function" then
            fields.fail(column, ("s_script[%d] must be a function, got %s"):format(i, type(script)), "s_script")
        end
    end

    for _, key in ipairs({ "s_master", "s_next" }) do
        if column[key] ~= nil and type(column[key]) ~= "table" then
            fields.fail(column, ("%s must be a table, got %s"):format(key, type(column[key])), key)
        end
    end
    local interval = column.s_dt or 0
    if column.s_n == math.huge and (interval < 0 or interval == 0 and #column.s_script == 0) then
        fields.fail(column, "an endless s_n needs an s_dt above 0", "s_n")
    end
end

-- For each key: false if it stays in its column, or else the names of its increment and its new name.
local companions = setmetatable({}, {
    __index = function(known, key)
        local goes_down = type(key) == "string" and key:sub(2, 2) ~= "_"
        known[key] = goes_down and { increment = "d_" .. key, rename = "o_" .. key }
        return known[key]
    end,
})

--- Writes the variables of a column into the next one, as they are at repeat `i`.
function fields.pass_down(column, next, i)
    local renamed
    for key, value in pairs(column) do
        local names = companions[key]
        if names and type(value) ~= "function" then
            if column[names.increment] then
                value = fields.number(column, key) + i * fields.number(column, names.increment)
            end
            local new_name = column[names.rename]
            if new_name then
                renamed = renamed or {}
                renamed[new_name] = value
            else
                next[key] = value
            end
        end
    end
    -- Last, to win over a variable that has that name already.
    if renamed then
        for key, value in pairs(renamed) do
            next[key] = value
        end
    end
    next.s_master = next.s_master or column.s_master
    next.s_image = next.s_image or column.s_image
    next.s_file = next.s_file or column.s_file
end

return fields
