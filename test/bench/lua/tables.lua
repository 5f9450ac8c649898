-- Loads on tables that take quadratic time unless the implementation takes care.
-- Usage: tables.lua LOAD. Prints the milliseconds of CPU time, and a sum that must agree.

local function queue(put, take)
    local list, sum = {}, 0
    for i = 1, 3000 do list[i] = i end
    for i = 1, 200000 do
        sum = sum + take(list)
        put(list, i)
    end
    return sum
end

--- Empties a set by taking its first key again and again.
local function drain(keyOf)
    local set, sum = {}, 0
    for i = 1, 20000 do set[keyOf(i)] = i end
    while true do
        local key, value = next(set)
        if key == nil then return sum end
        set[key], sum = nil, sum + value
    end
end

local LOADS = {
    ["remove first"] = function()
        return queue(table.insert, function(list) return table.remove(list, 1) end)
    end,
    ["insert first"] = function()
        return queue(function(list, item) table.insert(list, 1, item) end, table.remove)
    end,
    ["next, integers"] = function() return drain(function(i) return i end) end,
    ["next, strings"] = function() return drain(function(i) return "key" .. i end) end,
    ["next, tables"] = function() return drain(function() return {} end) end,
}

local start = os.clock()
local sum = LOADS[arg[1]]()
print(("%.3f %.0f"):format((os.clock() - start) * 1000, sum))
