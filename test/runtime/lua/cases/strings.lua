-- The string library, apart from patterns, and string literals.

for _, range in ipairs { { 1 }, { 2, 3 }, { -2 }, { 0, 0 }, { -9, 9 }, { 4, 2 }, { 2.9, -2.9 }, { 2, 1 / 0 }, { 7 } } do
  print(("hello"):sub(unpack(range)), ("hello"):byte(unpack(range)))
end
print(("a\0b"):len(), #"弹幕", ("aB\233"):upper(), ("Ab\201"):lower(), ("abc"):reverse(), string.len(12.5))
print(("ab"):rep(3), ("ab"):rep(3, ","), ("ab"):rep(0), ("ab"):rep(-1, ","), string.char(), string.char(72, 255))
print("\65\x42\u{43}\u{5F39}\z
       d", "a\
b", [==[
]]x]==])
print("a" < "b", "a" < "B", "" < "\0", "a\0b" < "a\0c", "\255" > "z")
local 速度 = 3
print(速度, getmetatable("").__index == string, ("x").missing)

local named = setmetatable({}, { __tostring = function() return "named" end })
print(("%s|%7s|%-7s|%.2s|%c|%%|%s %s %s"):format("a", named, named, "abc", 65, nil, true, 1.5))
print(("%q"):format('a"\\\n\r\0001\0\127\200'))
print(("%s"):format(setmetatable({}, { __tostring = function(self) return self end })) ~= nil)
check(string.format, "%d")
check(string.format, "%d", "x")
check(string.format, "%y", 1)
check(string.format, "%100d", 1)
check(string.format, "%")
check(string.char, 256)
check(function() return ("x"):rep({}), 1 end)
check(function() return string.rep(), 1 end)
check(function() local t = { rep = string.rep } t:rep(2) end)

print(loadstring("\239\187\191return 1")(), loadstring("#!lua\nreturn 2")(), loadstring("return [[a\r\nb\n\rc]]")())
check(loadstring("\r\n\r\nerror('third line')", "=crlf"))
