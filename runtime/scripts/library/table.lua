-- The table functions that call a script's function.

local host = ...
local next, rawget, rawset, getmetatable, setmetatable = next, rawget, rawset, debug.getmetatable, setmetatable

local function isLess(a, b)
    return a < b
end

-- Quicksort on the median of three. Games depend on where equal items end up, so every comparison and
-- exchange comes in LuaJIT's order.
local function sort(list, low, high, comesFirst)
    while low < high do
        local first, last = list[low], list[high]
        if comesFirst(last, first) then
            list[low], list[high] = last, first
        end
        if high - low == 1 then
            return
        end

        local middle = (low + high - (low + high) % 2) / 2
        local pivot = list[middle]
        first, last = list[low], list[high]
        if comesFirst(pivot, first) then
            list[middle], list[low] = first, pivot
        elseif comesFirst(last, pivot) then
            list[middle], list[high] = last, pivot
        end
        if high - low == 2 then
            return
        end

        pivot = list[middle]
        list[middle], list[high - 1] = list[high - 1], pivot
        local up, down = low + 1, high - 2
        while true do
            while comesFirst(list[up], pivot) do
                if up >= high then
                    builtin.fail("invalid order function for sorting")
                end
                up = up + 1
            end
            while comesFirst(pivot, list[down]) do
                if down <= low then
                    builtin.fail("invalid order function for sorting")
                end
                down = down - 1
            end
            if down < up then
                break
            end
            list[up], list[down] = list[down], list[up]
            up, down = up + 1, down - 1
        end
        list[high - 1], list[up] = list[up], list[high - 1]

        if up - low < high - up then
            sort(list, low, up - 1, comesFirst)
            low = up + 1
        else
            sort(list, up + 1, high, comesFirst)
            high = up - 1
        end
    end
end

--- Stands for a table, without its metamethods.
local function rawView(list)
    return setmetatable({}, {
        __index = function(_, index)
            return rawget(list, index)
        end,
        __newindex = function(_, index, item)
            rawset(list, index, item)
        end,
    })
end

table.sort = builtin.native(function(...)
    local length = host.checkSort(...)
    local list, comesFirst = ...
    sort(getmetatable(list) and rawView(list) or list, 1, length, comesFirst or isLess)
end)

function table.foreach(entries, visit)
    host.checkVisit(entries, visit)
    for key, value in next, entries do
        local result = visit(key, value)
        if result ~= nil then
            return result
        end
    end
end

function table.foreachi(list, visit)
    for index = 1, host.checkVisit(list, visit) do
        local result = visit(index, rawget(list, index))
        if result ~= nil then
            return result
        end
    end
end
