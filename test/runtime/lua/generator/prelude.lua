-- Runs generated programs, and prints one line for each: all that it did which a script can observe.

-- With its collector on, Debian's LuaJIT now and then crashes in these programs.
collectgarbage("stop")

local log, ticks

local function show(value, depth)
  local kind = type(value)
  if kind == "number" then
    return ("%.17g"):format(value)
  elseif kind == "string" then
    return (("%q"):format(value):gsub("\n", "n"))
  elseif kind ~= "table" then
    return (kind == "nil" or kind == "boolean") and tostring(value) or kind
  elseif depth > 2 or getmetatable(value) then
    return "<" .. show(rawget(value, "id"), 3) .. ">"
  end
  local entries = {}
  for key, item in pairs(value) do
    entries[#entries + 1] = show(key, depth + 1) .. "=" .. show(item, depth + 1)
  end
  table.sort(entries)
  return "{" .. table.concat(entries, ",") .. "}"
end

local tools = setmetatable({}, { __index = _G })

function tools.see(...)
  local shown = {}
  for i = 1, select("#", ...) do
    shown[i] = show((select(i, ...)), 0)
  end
  log[#log + 1] = "(" .. table.concat(shown, " ") .. ")"
  return ...
end

function tools.tick()
  ticks = ticks + 1
  if ticks > 60 then
    error("tired", 2)
  end
end

--- Passes its arguments through a yield, if there is a coroutine to yield from.
function tools.pause(...)
  if coroutine.running() then
    return coroutine.yield(...)
  end
  return ...
end

function tools.try(body, ...)
  ticks = 0
  tools.see(pcall(body, ...))
end

function tools.drive(body, ...)
  ticks = 0
  local thread = coroutine.create(body)
  local function step(...)
    tools.see(...)
    if coroutine.status(thread) == "suspended" then
      return step(coroutine.resume(thread, select(2, ...)))
    end
  end
  step(coroutine.resume(thread, ...))
end

local noisy = {}
local RESULTS = { add = 1, sub = 2, mul = 3, div = 4, mod = 5, pow = 6, unm = 7, index = 8, call = 9, newindex = 0 }
RESULTS.concat, RESULTS.eq, RESULTS.lt = "joined", 1, false
for event, result in pairs(RESULTS) do
  noisy["__" .. event] = function(...)
    tools.see(event, ...)
    return (tools.pause(result))
  end
end

function noisy.__tostring(object)
  return "object" .. rawget(object, "id")
end

--- Makes a table whose every use shows.
function tools.object(id)
  return setmetatable({ id = id }, noisy)
end

local function run(source, name)
  log = {}
  local program = assert(loadstring(source, name or "=program"))
  tools.try(setfenv(program, setmetatable({}, { __index = tools })))
  print(table.concat(log))
end
