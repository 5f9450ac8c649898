-- Tables, and the table library.

local function show(list)
  print(#list, table.concat(list, ","))
end

local list = { 1, 2, 3 }
table.insert(list, 4)
table.insert(list, 1, 0)
show(list)
print(table.remove(list), table.remove(list, 1), select("#", table.remove(list, 9)), select("#", table.remove({})))
show(table.move(list, 1, 3, 2))
show(table.move(list, 2, 4, 1, { 9 }))
print(table.maxn { [2.5] = 1, 1 }, table.getn(list), table.concat({ 1.5, "a" }, 0), table.concat(list, "", 3, 2))
print(table.foreach({ a = 1 }, function(k, v) return k .. v end), table.foreachi(list, print))
print(#{ select(1, 1, nil, 3) }, #{ 1, 2, nil }, #{ nil }, #{ n = 1 }, #setmetatable({}, { __len = function() return 5 end }))
print(unpack({ select(1, 1, nil, 3) }, 3), unpack({ 1, 2 }, 0, 3))
-- Where a constructor leaves holes, the length decides how many arguments `unpack` passes on.
for count = 1, 7 do
  local lengths = {}
  for holes = 0, 2 ^ count - 1 do
    local items = {}
    for i = 1, count do
      items[i] = bit.band(holes, 2 ^ (i - 1)) == 0 and "x" or "y"
    end
    local source = ("local x, y = 1 local function pack(...) return #{ ... }, #{ x, ... } end return #{ @ }, pack(@)")
    lengths[#lengths + 1] = table.concat { loadstring((source:gsub("@", table.concat(items, ","))))() }
  end
  show(lengths)
end
check(table.insert, list)
check(table.insert, list, 1, 2, 3)
check(table.insert, nil, 1)
check(table.concat, { 1, {} })
check(unpack, {}, 1, 1e7)
check(function() list[nil] = 1 end)
check(function() list[0 / 0] = 1 end)
check(next, list, "absent")

print(table.new, require("table.new")(4, 0)[1], table.new == require "table.new")
require("table.clear")(list)
print(next(list))

local mixed, count = { 1, 2, 3, a = 1, b = 2, [0.5] = 1, [true] = 1 }, 0
for key in pairs(mixed) do
  mixed[key], count = nil, count + 1
end
print(count, next(mixed))

math.randomseed(7)
for _, size in ipairs { 2, 3, 4, 5, 17, 200 } do
  local items, order = {}, {}
  for i = 1, size do
    items[i] = { id = i, rank = math.random(4) }
  end
  table.sort(items, function(a, b) return a.rank < b.rank end)
  for i, item in ipairs(items) do
    order[i] = item.id
  end
  show(order)
end
local guarded = setmetatable({ "b", "c", "a" }, { __index = error, __newindex = error })
table.sort(guarded)
show(guarded)
check(table.sort, { 1, 1, 1, 1, 1 }, function() return true end)
check(table.sort, { 1, "a" })
check(table.sort, {}, 1)

-- Emptying a table by `next`, while keys that were cleared come back.
for _, keyOf in ipairs {
  function(i) return i end,
  function(i) return i * 3 end,
  function(i) return -i end,
  function(i) return i + 0.5 end,
  function(i) return "k" .. i end,
} do
  local set, taken, sum = {}, {}, 0
  for i = 1, 100 do set[keyOf(i)] = i end
  for turn = 1, 200 do
    local key, value = next(set)
    if key == nil then break end
    set[key], taken[#taken + 1], sum = nil, key, sum + value
    if turn % 30 == 0 then set[taken[turn - 25]] = 1000 end
  end
  print(#taken, sum, next(set))
end
do
  local set, count = { first = 0 }, 0
  for i = 1, 100 do set["k" .. i] = i end
  set.first = nil
  for _ = 1, 40 do set[next(set)] = nil end
  set.first = 0
  for _ in pairs(set) do count = count + 1 end
  print(count)
end

-- Inserting and removing within a list, next to keys beyond its end.
do
  local list = { 1, 2, 3, 4 }
  list[6] = "beyond"
  table.insert(list, 2, "second")
  table.insert(list, 1, "first")
  print(table.concat(list, " "))
  print(table.remove(list, 1), table.remove(list, 3), table.remove(list, #list), table.concat(list, " "))
end
