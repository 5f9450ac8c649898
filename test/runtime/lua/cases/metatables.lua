-- Every metamethod.

local meta = {}
for event in ("add sub mul div mod pow unm concat call eq lt le len"):gmatch("%a+") do
  meta["__" .. event] = function(a, b)
    print(event, type(a), type(b))
    return 1, 2
  end
end
local a, b = setmetatable({}, meta), setmetatable({}, meta)
print(a + 1, 1 - a, a * "x", "2" / a, a % b, a ^ 2, -a, a .. 1, "x" .. 1 .. a, #a, a())
print(a == b, a ~= b, a == a, a == 1, a < b, a > b, a <= b, a >= b, rawequal(a, b))
meta.__le = nil
print(a <= b, a == setmetatable({}, { __eq = function() return true end }))
check(function() return a < 1 end)
check(function() return a < {} end)

local proxy = newproxy(true)
getmetatable(proxy).__len = meta.__len
getmetatable(proxy).__index = function(_, key) return key end
print(type(proxy), #proxy, newproxy(proxy).shared, getmetatable(newproxy()))
check(newproxy, {})

local base = { greet = function(self) return "hello " .. self.name end }
local store = {}
local object = setmetatable({ name = "x" }, { __index = setmetatable({}, { __index = base }), __newindex = store })
object.name, object.other = "y", 1
print(object:greet(), rawget(object, "other"), store.other)

local loop = {}
setmetatable(loop, { __index = loop, __newindex = loop })
check(function() return loop.x end)
check(function() loop.x = 1 end)

local locked = setmetatable({}, { __metatable = "locked", __tostring = function() return 42 end })
print(getmetatable(locked), tostring(locked), type(debug.getmetatable(locked)))
check(setmetatable, locked, {})
check(setmetatable, {})
check(print, setmetatable({}, { __tostring = function() return {} end }))

debug.setmetatable(0, { __index = math, __call = function(x, y) return x * y end })
print((2.5):floor(), (3)(4))
debug.setmetatable(0, nil)
