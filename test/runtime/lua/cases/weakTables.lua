-- What a full collection removes from weak tables, and what it must leave.

local values, keys = setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "k" })
local function watched(name)
  local object = {}
  values[name] = object
  return object
end
local function report()
  collectgarbage()
  local names = {}
  for name in pairs(values) do names[#names + 1] = name end
  for _, name in pairs(keys) do names[#names + 1] = name end
  table.sort(names)
  print(table.concat(names, " "))
end

local function populate()
  watched "dropped"
  global = setmetatable({}, { inner = watched "inMetatable" })
  keys[{}], keys[global], keys[1] = "droppedKey", "keptKey", "numberKey"
  values.text, values.closure = ("x"):rep(3), function() return report end
  local captured = watched "upvalue"
  local waiting = coroutine.wrap(function()
    local held = watched "inCoroutine"
    coroutine.yield()
    return held
  end)
  waiting()
  return function() return captured end, waiting
end

local closure, waiting = populate()
local inLocal = watched "local"
report()

closure, waiting, inLocal, global = nil
report()

local function passing(...) report() return ... end
passing(watched "vararg")
for _ in ipairs { 1, watched "iterated" } do report() break end
coroutine.wrap(function(parameter) pcall(report) return parameter end)(watched "parameter")
