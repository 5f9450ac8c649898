--- defaults
local o = spawn()
for name in ("x y dx dy rot omiga omega timer vx vy ax ay ag layer group a b ani _speed _angle"):gmatch("%S+") do
    same(o[name], 0)
end
gives("1 1 true true normal nil", o.hscale, o.vscale, o.bound, o.colli, o.status, o.img)
gives("false false false false", o.hide, o.navi, o.rect, o.nopause)
same(o.maxv, 1.7976931348623157e308 / 2)
same(o.maxvx, 1.7976931348623157e308)
same(o.maxvy, 1.7976931348623157e308)

--- a reused slot starts from the defaults
loadSprites()
local numbers = { "x", "y", "vx", "vy", "ax", "ay", "ag", "rot", "omega", "timer", "layer", "group", "a", "b" }
local old = spawn({ img = "bar", hide = true, navi = true, bound = false, colli = false, maxv = 9, hscale = 2 })
for _, name in ipairs(numbers) do old[name] = 3 end
legacyFrame()
legacyFrame()
Del(old)
AfterFrame()
local o = spawn()
same(o[2], old[2])
for _, name in ipairs(numbers) do same(o[name], 0) end
gives("nil false false false true true 1 normal", o.img, o.hide, o.navi, o.rect, o.bound, o.colli, o.hscale, o.status)
o.vx = 20
legacyFrame()
gives("20 0 1", o.x, o.dx, o.ani)

--- numbers take numeric strings and nothing else
local o = spawn()
for name in ("x y vx vy ax ay ag layer hscale vscale a b maxv maxvx maxvy"):gmatch("%S+") do
    o[name] = "2.5"
    same(o[name], 2.5)
    fails("number expected, got nil", function() o[name] = nil end)
end
fails("number expected, got string", function() o.x = "far" end)

--- integers truncate and booleans follow truth
gives("-2 3", spawn({ timer = -2.9 }).timer, spawn({ group = 3.9 }).group)
local o = spawn()
for name in ("hide navi rect bound colli nopause"):gmatch("%S+") do
    o[name] = 0
    same(o[name], true)
    o[name] = nil
    same(o[name], false)
end

--- read-only properties
local o = spawn()
fails("property 'dx' is readonly.", function() o.dx = 1 end)
fails("property 'dy' is readonly.", function() o.dy = 1 end)
fails("property 'ani' is readonly.", function() o.ani = 1 end)

--- angles pass through radians and never wrap
local o = spawn({ rot = 30, omiga = 720 })
same(o.rot, 29.999999999999996)
same(o.omega, 720)
ObjFrame()
near(o.rot, 750)

--- limits are stored without their sign
local o = spawn({ maxv = -1, maxvx = -2, maxvy = -3 })
gives("1 2 3", o.maxv, o.maxvx, o.maxvy)

--- _speed and _angle
local o = spawn({ vx = 3, vy = 4 })
same(o._speed, 5)
o._speed = 10
gives("6 8", o.vx, o.vy)
o._angle = 135
near(o.vx, -math.sqrt(50))
near(o._angle, 135)
local resting = spawn({ _angle = 90 })
same(resting.rot, 90)
resting._speed = 2
near(resting.vy, 2)
same(spawn({ vx = 1, rot = 90 })._angle, 90)

--- group is 0 to 15, and a change moves the object to the end
local a, b = spawn({ name = "a" }), spawn({ name = "b", group = 1 })
a.group = 1
b.group = 1
same(names(1), "ba")
fails("required 0 <= group <= 15.", set, a, { group = 16 })
fails("required 0 <= group <= 15.", set, a, { group = -1 })

--- status runs no callback, and "normal" revives
local o = spawn({ name = "o" }, { del = noteName, kill = noteName })
o.status = "kill"
noted("")
o.status = "normal"
AfterFrame()
same(IsValid(o), true)
fails("must be 'normal', 'del' or 'kill'", set, o, { status = "dead" })

--- class changes the callbacks and flags
local o, other = spawn({ name = "o" }, { default_function = 8 }), class({ frame = noteName })
o.class = other
ObjFrame()
noted("o")
same(o.class, other)
same(o[1], other)
fails("required luastg object class", set, o, { class = {} })

--- img brings its hitbox, once
loadSprites()
local o = spawn({ img = "bar" })
gives("bar 16 2 true", o.img, o.a, o.b, o.rect)
o.a = 1
o.img = "bar"
same(o.a, 1)
o.img = nil
gives("nil 1 true", o.img, o.a, o.rect)
o.img = "ball"
fails("can't find resource 'nope'", set, o, { img = "nope" })
gives("nil 4 false", o.img, o.a, o.rect)

--- a sprite wins over an animation of the same name
loadSprites()
LoadAnimation("ball", { "bar" }, 1, 7, 7)
LoadAnimation("spin", { "bar" }, 1, 7, 7)
gives("4 7", spawn({ img = "ball" }).a, spawn({ img = "spin" }).a)

--- the image scale applies to hitboxes when they are written
SetImageScale(2)
local o = spawn({ a = 3, b = 3 })
same(ColliCheck(o, spawn({ x = 6 })), true)
same(o.a, 3)
SetImageScale(1)
same(o.a, 6)

--- only render classes have a tint
local o = spawn({}, { [".render"] = true })
gives("mul+alpha 255 lstg.Color(255, 255, 255, 255) nil", o._blend, o._a, o._color, o.rc)
set(o, { _blend = "add+rev", _a = 300, _r = -1, _g = 7.9, _b = 9 })
o._color.r = 100
gives("add+rev lstg.Color(255, 0, 7, 9) nil", o._blend, o._color, rawget(o, "_g"))
o._color = Color(0x01020304)
gives("1 2 3 4", o._a, o._r, o._g, o._b)
fails("property 'rc' is readonly.", set, o, { rc = 1 })
local plain = spawn({ _a = 300, rc = "mine" })
gives("300 mine nil", rawget(plain, "_a"), plain.rc, plain._color)

--- members are raw fields, and properties are not
local o = spawn({ x = 1, world = "w", pause = "p" })
local keys = {}
for key in pairs(o) do keys[#keys + 1] = tostring(key) end
table.sort(keys)
gives("1 2 3 pause world", unpack(keys))
gives("0 userdata", o[2], type(o[3]))

--- a number key becomes a string, and other keys are errors
local o = spawn()
o[7] = "seven"
gives("seven nil seven", rawget(o, "7"), rawget(o, 7), o[7])
fails("string expected, got boolean", function() return o[true] end)

--- a raw field hides a property
local o = spawn({ x = 1 })
rawset(o, "x", "mine")
o.x = "still mine"
gives("still mine 1", o.x, GetAttr(o, "x"))

--- scripts can replace the metatable
local o = spawn()
same(getmetatable(o).__index, GetAttr)
same(getmetatable(o).__newindex, SetAttr)
setmetatable(o, { __index = GetAttr, __newindex = function(self, key, value) SetAttr(self, key, value * 2) end })
o.x = 2
SetV(o, 3, 0)
gives("4 6", o.x, o.vx)

--- a freed object keeps its members and nothing else, even when its slot is reused
local o = spawn({ name = "o" })
Del(o)
AfterFrame()
spawn()
o.name = "renamed"
gives("false renamed nil", IsValid(o), o.name, rawget(o, 3))
fails("invalid lstg object", function() return o.x end)
fails("invalid lstg object", function() return o.other end)
fails("invalid lstg object", function() o.other = 1 end)
fails("invalid lstg object", Del, o)
