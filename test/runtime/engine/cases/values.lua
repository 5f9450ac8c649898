--- WELL512 draws
local r = Rand()
for seed, draws in pairs({
    [0] = { 1235243591, 1711835756, 2513842311, 3569570657 },
    [12345] = { 3072437747, 3304182464, 2955451663, 3096138484 },
}) do
    r:Seed(seed)
    same(r:GetSeed(), seed)
    for _, draw in ipairs(draws) do same(r:Int(0, 2 ^ 31 - 1), draw % 2 ^ 31) end
end

--- Int, Float and Sign take one draw each, and swap reversed limits
local r = Rand()
r:Seed(12345)
same(r:Int(1, 100), 48)
same(r:Float(-1, 1), -0.6416800022125244)
same(r:Sign(), 1)
r:seed(12345)
same(r:integer(100.9, 1.9), 48)
same(r:number(1, -1), -0.6416800022125244)
same(r:Int(7, 7), 7)
same(r:sign(), -1)
fails("too large", r.Int, r, -1, 2 ^ 31 - 1)
fails("lstg.Rand expected, got number", r.Int, 1, 2)

--- a generator can be cloned and restored
local r, other = Rand(), require("lstg.Rand").create()
r:Seed(1)
same(r:serialize():match("^well512%-0%-1%-1812433254%-[%d%-]+%-$") ~= nil, true)
r:Sign()
local copy = r:clone()
gives("true false lstg.Rand", other:deserialize(r:serialize()), other:deserialize("junk"), r)
local expected = r:Int(0, 1e9)
same(copy:Int(0, 1e9), expected)
same(other:Int(0, 1e9), expected)

--- trigonometry is in degrees, and nothing is snapped
same(cos(90), 6.123233995736766e-17)
gives("0.5 1 30 60 45 135", sin(30), tan(45), asin(0.5), acos(0.5), atan(1), atan2(1, -1))

--- making colours
gives("255 18 52 86", Color(0xFF123456):ARGB())
gives("lstg.Color(255, 0, 1, 4)", Color(2255, -3, 1.9, "4"))
gives("userdata true false", type(Color(0)), Color(0x01020304) == Color(1, 2, 3, 4), Color(0) == Color(1))
fails("bad argument #4", Color, 1, 2, 3)

--- a colour's fields are mutable
local c = Color(0)
c.a, c.r, c.g, c.b = 300, 1, 2, 3
same(c.argb, 0xFF010203)
c.argb = 0x80402010
gives("128 64 32 16", c.a, c.r, c.g, c.b)
c:ARGB(1, 2, 3, 4)
same(c.argb, 0x01020304)
c:ARGB(5)
same(c.b, 5)
fails("Invalid index key.", function() return c.alpha end)
fails("Invalid index key.", function() c.alpha = 1 end)

--- colour arithmetic clamps and truncates
local c = Color(200, 100, 51, 0)
gives("255 200 102 0", (c + c):ARGB())
gives("0 0 49 100", (100 - c):ARGB())
gives("100 50 25 0", (c * 0.5):ARGB())
gives("100 50 25 0", (c / 2):ARGB())
gives("0 50 0 0", (c * Color(0, 128, 0, 0)):ARGB())
gives("255 127 255 0", (c / Color(100, 200, 0, 1)):ARGB())
fails("lstg.Color expected, got table", function() return c + {} end)

--- HSV runs from 0 to 100
gives("255 0 255 255", HSVColor(100, 50, 100, 100):ARGB())
gives("100 50 100 100", Color(0xFF00FFFF):AHSV())
local c = Color(0xFFFF0000)
c.v = 50
gives("255 127 0 0", c:ARGB())
c:AHSV(0, 25, 100, 100)
gives("0 127 255 0", c:ARGB())

--- the dialect is Sub's
local goto = 1
gives("1 nil nil 2 4", goto, os.execute, io.popen, utf8.len("海内"), #string.pack("<i4", 1))
same(print, lstg.Print)
same(require("lstg"), lstg)
gives("0 21 129", GetVersionNumber())

--- key codes are those of Windows
local keys = require("lstg.Input.Keyboard")
gives("37 90 57 123 160 27 192 254", keys.Left, keys.Z, keys.D9, keys.F12, keys.LeftShift, keys.Escape, keys.Tilde, keys.OemClear)
