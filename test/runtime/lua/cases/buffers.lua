-- `string.buffer`, and what `jit.util` knows without bytecode.

local buffer = require "string.buffer"
local function hex(text) return (text:gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end
local function show(value) print(hex(buffer.encode(value))) end
local function named(name) return setmetatable({}, { __tostring = function() return name end }) end
print(string.buffer, jit.util, jit.profile, type(require "jit.profile".start))

local b = buffer.new()
print(type(b), getmetatable(b), #b, b:put("ab", 1.5, 1e100, named "obj", named(7), buffer.new():put "in") == b, b)
print(b:get(1, 2), b:skip(1):get(0), b:tostring(), #b, b:get(3, nil, 1))
print(b:putf("%5.1f|%s|%q|%s", 1.25, named "x", "\n", true):get(), b:set "abcd":skip(1):get(2), #b)
print(b:put "ef" .. "g", 1 .. b, b .. b, b .. setmetatable({}, { __concat = function(left) return type(left) end }))
print(#b:reset(), b:set("12"):put(3):skip(100):put "x":get(), #b:put "abc":free(), ("%s"):format(b:put "s"))
io.write(b, "\n")
print(loadstring(b:set "return 1 + 1")())
check(function() b:put(b) end)
check(function() b:reset():put("kept", {}) end)
check(function() b:put(nil) end)
check(function() b:put(named {}) end)
print(b)
check(function() b:putf("%d", {}) end)
check(function() b:skip(-1) end)
check(function() b:get(1, "x") end)
check(function() b:set {} end)
check(function() b:set(12) end)
check(function() buffer.decode(1) end)
check(function() b.reset(1) end)
check(function() b:putcdata("text", 1) end)
check(function() buffer.new(-1) end)
check(function() buffer.new(1, 2) end)
check(function() io.write({}) end)

-- A queue, which must both grow and move its contents.
local queue, sizes = buffer.new(40), {}
for i = 1, 60 do
  queue:put(("x"):rep(i * 7 % 23), tostring(i)):skip(i % 19)
  sizes[i] = select(2, queue:reserve(i % 5)) >= i % 5 and #queue
end
print(table.concat(sizes, " "), queue)

-- A pointer works before `ffi` is required.
local pointer, room = b:free():reserve(3)
pointer[0], pointer[1] = 65, 66
print(room, b:commit(2):tostring(), b:ref()[1], select(2, b:ref()))
check(function() b:commit(31) end)
local ffi = require "ffi"
local data = ffi.new("char[4]", "wxyz")
print(ffi.string(b, 2), ffi.istype("uint8_t *", pointer), b:putcdata(data + 1, 2):get())
b:set(data, 3)
data[0] = 87
print(b:tostring(), b:put "!":tostring(), ffi.string(data, 4))

show(nil) show(false) show(true) show(1) show(-0.1) show(1 / 0) show(0 / 0) show "" show "a\0\255"
for _, length in ipairs { 191, 192, 8127, 8128, 70000 } do
  local encoded = buffer.encode(("x"):rep(length))
  print(hex(encoded:sub(1, 6)), #buffer.decode(encoded))
end
show {} show { 1, "two", { false } } show { [0] = true } show { [0] = 0, 1, key = {} } show { [1.5] = true }
local yes = true
show { yes, nil, yes }
show(ffi.new("int64_t", -2)) show(ffi.new("uint64_t", 2 ^ 40))
for _, encoded in ipairs { "\3", "\4\1\2\3\4", "\5\1\2\3\4\5\0\0\0", "\16\1\2\3\4\5\6\7\8", "\17\255\255\255\255\255\255\255\255" } do
  print(type(buffer.decode(encoded)), buffer.encode(buffer.decode(encoded)) == encoded)
end
print(buffer.decode "\6\254\255\255\255", buffer.decode "\3" == buffer.decode "\3", #buffer.decode "\12\4\2\0\2")
local copy = buffer.decode(buffer.encode { 10, 20, x = { y = "z" }, [true] = 1, [-1] = 2, [100] = 3 })
print(#copy, copy[2], copy.x.y, copy[true], copy[-1], copy[100])

local Point = {}
local packer = buffer.new { dict = { "x", false, "y", "y" }, metatable = { {}, Point } }
packer:encode(setmetatable({ y = "x" }, Point)):encode(setmetatable({ z = 1 }, {})):encode(2)
print(hex(packer:tostring()))
local point, other = packer:decode(), packer:decode()
print(getmetatable(point) == Point, point.y, getmetatable(other), other.z, packer:decode(), #packer)
check(packer.decode, packer:set "\15\1")
check(packer.decode, packer:set "\14\1\2")
check(packer.decode, packer:set "\12\3\1")
print(#packer)
check(buffer.new, { dict = { 1 } })
check(buffer.new, 8, { metatable = { "x" } })
for _, damaged in ipairs { "", "\0\0", "\19", "\7\0", "\35ab", "\224", "\14\0\8", "\9\1\0\1", "\9\2\1\1\1\1", "\9\1\7\0\0\0\0\0\0\248\255\1" } do
  check(buffer.decode, damaged)
end
check(buffer.encode, print)
check(buffer.encode, { io.stdout })
check(buffer.encode, ffi.new "int")
for _, depth in ipairs { 100, 101 } do
  local nested = {}
  for _ = 2, depth do nested = { nested } end
  print((pcall(buffer.encode, nested)), (pcall(buffer.decode, ("\12\2"):rep(depth - 1) .. "\8")))
end

local util = require "jit.util"
local function sample(first, second, ...)
  return b, first, second
end
local info = util.funcinfo(sample)
print(info.source, info.loc, info.linedefined, info.lastlinedefined, info.params, info.isvararg, info.upvalues)
print(util.funcuvname(sample, 0), select("#", util.funcuvname(sample, 1)), select("#", util.traceinfo(1)))
