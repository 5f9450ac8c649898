-- Tracebacks, getinfo and upvalues.

local function inner() print(debug.traceback("message")) end
local object = {}
function object:method() inner() end
function object.field() object:method() end
function global() object.field() end
local function viaTailCall() return global() end
viaTailCall()

print(xpcall(function() table.sort({ 1, 2 }, function() error("in sort") end) end, debug.traceback))
print(debug.traceback(object) == object, debug.traceback(nil), debug.traceback(12, 2))
local function deep(n) return n == 0 and debug.traceback() or (deep(n - 1)) end
for _, depth in ipairs { 5, 30 } do
  print((select(2, coroutine.resume(coroutine.create(deep), depth))))
end

local thread = coroutine.create(function() local function wait() coroutine.yield() end wait() error() end)
print(debug.traceback(thread))
coroutine.resume(thread)
print(debug.traceback(thread, "waiting"), debug.getinfo(thread, 1, "l").currentline)
coroutine.resume(thread)
print(debug.traceback(thread))

local function describe(target)
  local info = debug.getinfo(target)
  print(info.what, info.short_src, info.source, info.currentline, info.linedefined, info.lastlinedefined, info.name,
    info.namewhat, info.nparams, info.isvararg, type(info.func))
end
describe(1)
describe(deep)
describe(print)
describe(table.sort)
print(debug.getinfo(50))
check(debug.getinfo, 1, "?")

local a, b = 1, 2
local function both() return a + b end
local function second() return b end
print(debug.getupvalue(both, 2), debug.setupvalue(both, 1, 10), a, debug.getupvalue(both, 3))
print(debug.upvalueid(both, 2) == debug.upvalueid(second, 1), debug.upvalueid(both, 1) == debug.upvalueid(second, 1))
debug.upvaluejoin(second, 1, both, 1)
print(second(), debug.getregistry()._LOADED == package.loaded)
