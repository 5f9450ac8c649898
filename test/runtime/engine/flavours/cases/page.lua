--- properties start at their defaults
local o = spawn()
for name in ("x y dx dy rot omiga timer vx vy ax ay layer group a b ani"):gmatch("%S+") do
    same(o[name], 0)
end
gives("1 1 true true false false false normal nil", o.hscale, o.vscale, o.bound, o.colli, o.hide, o.navi, o.rect, o.status, o.img)
same(o.class, o[1])

--- a frame accelerates, moves, turns and ages an object
local o = spawn({ vx = 1, ax = 2, vy = -1, ay = -1, omiga = 90 })
legacyFrame()
legacyFrame()
gives("8 -5 5 -3 5 -3 2 2", o.x, o.y, o.vx, o.vy, o.dx, o.dy, o.timer, o.ani)
same(math.floor(o.rot + 0.5), 180)

--- dx and dy are read-only
fails("readonly", set, spawn(), { dx = 1 })
fails("readonly", set, spawn(), { dy = 1 })

--- navi follows displacement
local o = spawn({ navi = true })
legacyFrame()
o.y = 5
legacyFrame()
same(math.floor(o.rot + 0.5), 90)

--- init takes the further arguments of New
New(class({ init = function(_, ...) note(...) end }), 1, 2, 3)
noted("1 2 3")

--- Del and Kill mark first, pass their arguments on, and act only on a normal object
local function report(self, ...) note(self.status, ...) end
local p, q = spawn({}, { del = report, kill = report }), spawn({}, { del = report, kill = report })
Del(p, 1) Del(p) Kill(p)
Kill(q, 2) Kill(q) Del(q)
noted("del 1, kill 2")
AfterFrame()
gives("false false 0", IsValid(p), IsValid(q), GetnObj())

--- BoundCheck ignores status, and spares an object without bound
local o = spawn({ x = 101, status = "kill" }, { del = function(self) note(self.status) end })
local spared = spawn({ x = 101, bound = false })
BoundCheck()
noted("del")
same(spared.status, "normal")

--- frame runs in order of creation, and reaches an object born on the way
spawn({ name = "a", layer = 5 }, { frame = function(self)
    noteName(self)
    spawn({ name = "c" }, { frame = noteName })
end })
spawn({ name = "b" }, { frame = noteName })
ObjFrame()
noted("a, b, c")

--- render runs by layer, and not when hidden
for _, fields in ipairs({ { name = "a", layer = 2 }, { name = "b", hide = true }, { name = "c" }, { name = "d" } }) do
    spawn(fields, { render = noteName })
end
ObjRender()
noted("c, d, a")

--- colli is called on the first group, unless either object has colli off
spawn({ name = "a", group = 1, a = 1, b = 1 }, { colli = noteName })
spawn({ name = "b", group = 1, a = 1, b = 1, colli = false }, { colli = noteName })
spawn({ name = "c", group = 2, a = 1, b = 1 }, { colli = noteName })
spawn({ name = "d", group = 2, a = 1, b = 1, colli = false }, { colli = noteName })
CollisionCheck(1, 2)
noted("ac")

--- a new img brings its hitbox, and the object holds on to it
loadSprites()
local o = spawn({ img = "bar" })
gives(by({ x = "16 2 1", others = "16 2 true" }), o.a, o.b, o.rect)
o.a = 3
o.img = "bar"
same(o.a, 3)
RemoveResource("global")
same(o.img, "bar")

--- other keys are members
gives("false true", isProperty(spawn(), "hp", 1), isProperty(spawn(), "timer", 1))

--- ObjList steps with NextObject [plus explus x]
spawn({ name = "a", group = 1 }) spawn({ name = "b" }) spawn({ name = "c", group = 1 })
gives("ac abc ", names(1), names(16), names(2))
same(ObjList(1), NextObject)
same(select(2, NextObject(1, select(3, ObjList(1)))).name, "a")

--- colours have more methods [x]
local color = Color(255, 0, 0, 0)
gives("1 2 3 255", color:set(1, 2, 3):unpack())
gives("1 0 1 0", color:clone():setFloat(1, 0, 1, 0):unpackFloat())
gives("1 lstg", color.r, _ARGS[1])
