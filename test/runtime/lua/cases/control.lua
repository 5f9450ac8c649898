-- Control flow, varargs, scopes and the order of evaluation.

local function count(...) return select("#", ...), ... end
print(count(), count(nil, nil))
print((count(1, 2)), select(-1, 1, 2, 3), #{ count(1, 2), count(3) })

for i = 0.1, 0.35, 0.1 do print(("%.17g"):format(i)) end
for i = 3, 1, -1 do io.write(i) i = 0 end
for i = "1", "2" do io.write(i) end
print()

local closures = {}
for i = 1, 3 do
  if i == 2 then goto continue end
  local double = i * 2
  closures[#closures + 1] = function() i = i + 1 return i, double end
  ::continue::
end
print(closures[1](), closures[1](), closures[2]())

do
  local n = 0
  ::again::
  local copy = n
  closures[n] = function() return copy end
  n = n + 1
  if n < 3 then goto again end
  repeat local done = n > 4 n = n + 1 until done
  print(closures[0](), closures[2](), n)
end

local growing = { "a", "b", [4] = "d" }
for i, item, none in ipairs(growing) do
  print(i, item, none)
  growing[3], growing[2], i = "c", i == 1 and "changed" or nil, 0
end

local index, list = 1, {}
index, list[index] = 2, "first"
list[index], index = "second", 3
print(index, list[1], list[2])

local x = 1
local function bump() x = x + 1 return x end
print(x + bump(), x .. bump(), x, bump(), x < bump(), nil and bump(), false or nil, 1 and 2)

local function countdown(n) if n == 0 then return "done" end return countdown(n - 1) end
print(countdown(300000), coroutine.wrap(countdown)(300000))
