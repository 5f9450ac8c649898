-- Coroutines, and what they can yield across.

local yield = coroutine.yield
local function drain(body)
  local thread = coroutine.create(body)
  local count = 0
  repeat
    count = count + 1
    print(coroutine.resume(thread, count, "extra"))
  until coroutine.status(thread) == "dead"
  return thread
end

print(coroutine.resume(drain(function(...) return yield(yield(...)) end)))
drain(function() print(pcall(function() yield "in pcall" error("after") end)) end)
drain(function() print(xpcall(function() error({ yield "in xpcall" }) end, unpack)) end)
drain(function()
  local meta = {}
  for event in ("index newindex add concat unm eq lt call"):gmatch("%a+") do
    meta["__" .. event] = function() return yield(event) end
  end
  local a, b = setmetatable({}, meta), setmetatable({}, meta)
  a.x = 1
  print(a.x, a + 1, "s" .. a .. "t", -a, a == b, a < b, a <= b, a())
  for value in function(_, last) return not last and yield "iterator" or nil end do
    print(value)
  end
  print(tostring(setmetatable({}, { __tostring = function() return yield "tostring" end })))
end)
drain(function() table.sort({ 1, 2 }, function() yield() end) end)
drain(function() string.gsub("a", "a", function() yield() end) end)
drain(function() error({}) end)

local outer
outer = coroutine.create(function()
  print(coroutine.status(outer), coroutine.running() == outer, coroutine.isyieldable(), coroutine.resume(outer))
  coroutine.wrap(function() print(coroutine.status(outer), coroutine.resume(outer)) end)()
end)
coroutine.resume(outer)
print(coroutine.running(), coroutine.isyieldable())

local wrapped = coroutine.wrap(function() error("inside") end)
check(function() wrapped() end)
check(function() wrapped() end)
check(yield)
check(coroutine.create, 1)
check(coroutine.resume, 1)
