-- When a full collection calls finalisers, in which order, and what they can still see.

local ffi = require "ffi"
local values, keys = setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "k" })

local function proxy(name, finaliser)
  local object = newproxy(true)
  getmetatable(object).__gc = finaliser or function(self) print(name, values[name], keys[self]) end
  values[name], keys[object] = object, name
  return object
end

local function populate()
  proxy "first"
  proxy "second"
  proxy("revived", function(self) revived = self print "revived" end)
  return proxy "held"
end

local held = populate()
collectgarbage()
print(keys[held], keys[revived])
held, revived = nil
collectgarbage()
collectgarbage()
print(next(keys), next(values))

local Tracked = ffi.metatype("struct { int id; }", { __gc = function(self) print("struct", self.id) end })
for _, make in ipairs {
  function() Tracked(7) end,
  function() ffi.gc(ffi.new("int[1]", 8), function(self) print("array", self[0]) end) end,
  function() ffi.gc(Tracked(9), nil) end,
} do
  make()
  collectgarbage()
end
print(pcall(function() ffi.gc({}, print) end))
