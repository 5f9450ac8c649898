-- What the compiler does inline, at the edges of each short cut and with the function replaced.

local band, bor, bxor, bnot, tobit = bit.band, bit.bor, bit.bxor, bit.bnot, bit.tobit
local shl, shr, sar, rol, ror = bit.lshift, bit.rshift, bit.arshift, bit.rol, bit.ror
local numbers = { 0, -1, 5, 31, 33, 2.5, 3.5, -2.5, 2 ^ 31, -2 ^ 31 - 1, 2 ^ 40 + 3, 2 ^ 51 + 1, 2 ^ 60, 1 / 0, "12" }
for _, a in ipairs(numbers) do
  print(tobit(a), bnot(a), math.floor(a), math.abs(a), math.sqrt(math.abs(a)), a ^ 2)
  for _, b in ipairs(numbers) do
    io.write(band(a, b), " ", bor(a, b, 64), " ", bxor(a, b), " ", shl(a, b), " ", shr(a, b), " ", sar(a, b), " ")
    print(rol(a, b), ror(a, b), math.min(a, b), math.max(a, b))
  end
end

local function several(...) return ... end
print(band(15, several(7, 3)), math.max(1, several(2, 9)), math.min(1, several()), pcall(function() return math.floor(several()) end))
print(select("#", math.floor(several(1.5, 2))), (pcall(function() return type(several()) end)))

print(assert(1, 2, nil), assert(several(3, 4)))
print(pcall(function() assert(false, "no") end))

local sub, byte = string.sub, string.byte
for _, i in ipairs({ -2, 0, 1, 2.7, 5, 6, 2 ^ 31 }) do
  for _, j in ipairs({ -1, 0, 1, 3, 9 }) do io.write("[", sub("hello", i, j), "]") end
  print(byte("hello", i))
end

-- Short pieces are shared. These differ only in their length, in zero bytes or in their last bit, and outnumber the cache.
local edges = "\0\0\0\0\0\0\0\1\255\255\255\255\255\255\255\254"
for i = 1, #edges + 1 do
  for j = i - 1, i + 7 do io.write(table.concat({ byte(sub(edges, i, j), 1, -1) }, " "), ";") end
end
local wrong = 0
for _ = 1, 2 do
  for n = 100000, 140000 do
    if sub("<" .. n .. ">", 2, 7) ~= tostring(n) then wrong = wrong + 1 end
  end
end
print(wrong)

local function round(x) return math.floor(x) end
local floor = math.floor
print(round(1.5))
math.floor = function() return "replaced", 2 end
print(round(1.5))
math.floor = floor
print(rawget(_G, "math") == math, rawget({ ["1"] = 1 }, "1"), rawget(setmetatable({}, { __index = { a = 1 } }), "a"))

-- A tail call to itself gives each turn its own locals, and may turn out to be a call of another function.
local function collect(n, list, missing)
  list[#list + 1] = function() return n, missing end
  if n == 0 then return list end
  return collect(n - 1, list)
end
for _, get in ipairs(collect(2, {}, "first")) do print(get()) end
local function swap(n, a, b) if n == 0 then return a, b end return swap(n - 1, b, a, "surplus") end
print(swap(3, "a", "b"))
print(coroutine.wrap(swap)(4, "a", "b"))
local old = swap
swap = function() return "other" end
print(old(1))

-- Methods of the object, its class, the class's parent, and the globals.
local parent = { inherited = function() return "parent" end }
local class = setmetatable({ own = function() return "class" end }, { __index = parent })
local object = setmetatable({}, { __index = class })
print(object:own(), object:inherited())
object.own = function() return "object" end
print(object:own())
function own() return "global" end
setmetatable(_G, { __index = class })
print(_G:own(), _G:inherited())
setmetatable(_G, nil)

-- Integer keys in a row that are not items: from 0, from 2, and as a queue.
local function summary(t)
  local count, sum = 0, 0
  for key, value in pairs(t) do count, sum = count + 1, sum + key * value end
  return count, sum
end
local fromTwo, queue = {}, {}
for i = 2, 100 do fromTwo[i] = i end
fromTwo[50], fromTwo[2.5] = nil, 4
print(fromTwo[2], fromTwo[50], fromTwo[101], summary(fromTwo))
fromTwo[50], fromTwo[1] = 1, 1
print(#fromTwo, summary(fromTwo))
for i = -5, 200 do queue[i], queue[i - 10] = i, nil end
print(queue[190], queue[191], summary(queue))
