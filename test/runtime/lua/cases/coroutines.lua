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

-- Suspended with many live values, in deep recursion, and in a long chain of tail calls.
drain(function(...)
  local a, b, c, d, e, f, g, h, i, j, k, l, m, n = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
  print(a, b, c, d, e, f, g, h, i, j, k, l, m, n, yield(), ...)
  print(unpack { a, yield(), b, c, n, yield() })
end)
do
  local function depth(n) return n == 0 and yield() or depth(n - 1) + select(2, pcall(tonumber, 1)) end
  local function guarded(n) return n == 0 and error(yield(), 0) or select(2, pcall(guarded, n - 1)) + 1 end
  local ping
  local function pong(n) return ping(n - 1) end
  function ping(n) if n % 40000 == 0 then yield(n) end if n > 0 then return pong(n) end end
  drain(function() return depth(3000), depth(70), guarded(90) end)
  drain(function() return ping(100000) end)
end
