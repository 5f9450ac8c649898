-- A sketch that changes every kind of state, in ways that depend on the keys.
local ffi, buffer = require "ffi", require "string.buffer"
local cells = ffi.new("double[3000]")
local text = buffer.new()
local byObject = setmetatable({}, { __mode = "k" })
local json = cjson.new()
local mixed = {}
local total = setmetatable({}, {
  __add = function(_, n) task.Wait(2) return n end,
  __lt = function() task.Wait(1) return true end,
})

LoadSound("tone", "tone.wav")
LoadMusic("tune", "tone.wav", 0.5, 0.25)
LoadTexture("atlas", "atlas.png")
LoadImage("dot", "atlas", 0, 0, 8, 8)
LoadPS("sparks", "sparks.psi", "dot")

local function pick(n)
  return (math.random(n) + ran:Int(0, n) + (GetKeyState(90) and 1 or 0)) % n + 1
end

local numbers = coroutine.wrap(function()
  for line in io.lines("lines.txt") do
    for word in line:gmatch("%w+") do pcall(coroutine.yield, word) end
  end
  while true do coroutine.yield(os.tmpname()) end
end)

local log = assert(io.open("log.txt", "w"))
local actions = {
  function()
    local shot = New(bullet, "rice", 1, 0, 0, pick(9), pick(360))
    byObject[shot] = tostring(shot)
    task.New(shot, function()
      local _, message = pcall(function() shot.vx = total + pick(3) error({}) end)
      shot.note = tostring(message) .. tostring(total < total)
    end)
  end,
  function() New(bullet, "rice", 1, 0, 0, 6, pick(360)).img = "sparks" end,
  function() log:write(numbers(), "\n") end,
  function() log:flush() print(#assert(io.open("log.txt")):read("*a")) end,
  function() PlaySound("tone", pick(9) / 9) end,
  function() (pick(2) == 1 and PlayMusic or PauseMusic)("tune") end,
  function() cells[pick(2999)] = pick(7) text:put(pick(9)) print(text:get(1), cells[1]) end,
  function() json.encode_number_precision(pick(9)) end,
  function() print(json.encode(1 / 3), loadstring("return late" .. pick(4))()) end,
  function() loadstring(("late%d = %d"):format(pick(4), pick(9)))() end,
  function() for _ = 1, 9 do mixed[({ "k" .. pick(40), pick(40), -pick(40), pick(40) / 3 })[pick(4)]] = pick(2) == 1 or nil end end,
  function() for key in pairs(mixed) do io.write(key, " ") end print() end,
  function() LoadTexture("extra", "atlas.png") end,
  function() if CheckRes(1, "extra") then RemoveResource(GetResourceStatus(), 1, "extra") end end,
  function()
    local name = tostring {}
    getmetatable(newproxy(true)).__gc = function() print("finalised", name) end
    collectgarbage()
  end,
}

function main()
  while true do
    for _ = 1, 3 do actions[pick(#actions)]() end
    if GetKeyState(88) then error("the run fails here") end
    task.Wait(1)
  end
end
