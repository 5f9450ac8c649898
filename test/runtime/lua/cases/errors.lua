-- Error messages, values and levels.

local up, record = nil, { inner = {} }
for _, failing in ipairs {
  function() local boss return boss.hp end,
  function() up.x = 1 end,
  function() return missing.x end,
  function() return record.inner.absent.x end,
  function() return record[1].x end,
  function() missing() end,
  function() record:absent() end,
  function() record.inner() end,
  function() return up + 1 end,
  function() return 1 - record.inner end,
  function() local text = "x" return text * 2 end,
  function() return -record end,
  function() return #missing end,
  function() return "a" .. record.absent .. "b" end,
  function() return 1 < "2" end,
  function() return record >= record end,
  function() return up > 1 end,
  function() for _ = "a", 2 do end end,
  function() for _ = 1, up do end end,
  function() for _ = 1, 2, {} do end end,
  function() for _ in 5 do end end,
  function() for _ in pairs(up) do end end,
  function() error() end,
  function() error("plain", 0) end,
  function() error(42) end,
  function() local function blame() error("caller", 2) end blame() end,
  function() assert(false) end,
  function() assert(nil, "message") end,
  function() assert(false, true, false) end,
  function() select(0) end,
  function()
    return 1 +
      up +
      2
  end,
} do
  check(failing)
end

print(select(2, pcall(error, record)) == record, assert(1, 2, 3))
print(xpcall(error, function(message) return "handled " .. message, "dropped" end, "it"))
print(xpcall(function() error("a") end, function() error("b") end) == false)
print(pcall(pcall, error, "nested"))
check(pcall)

local function endless() return 1 + endless() end
print(select(2, pcall(endless)):match("stack overflow"), (xpcall(endless, debug.traceback)))
