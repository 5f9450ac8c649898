--- acceleration comes before movement
local o = spawn({ vx = 1, ax = 2, vy = 1, ay = 2, ag = 5 })
ObjFrame()
gives("3 -2 3 -2", o.vx, o.vy, o.x, o.y)

--- maxv scales the velocity, then maxvx and maxvy clamp it
local o = spawn({ vx = 30, vy = -40, maxv = 5, maxvy = 1 })
local wide, stopped = spawn({ vx = -9, maxvx = 2 }), spawn({ vx = 1, maxv = 0 })
ObjFrame()
gives("3 -1 -2 0", o.x, o.y, wide.x, stopped.vx)

--- ObjFrame moves each object after its callback, and version 2 after all of them
local first = spawn({ vx = 1 })
spawn({}, { frame = function() note(first.x) end })
ObjFrame()
ObjFrame(2)
ObjFrame("2")
noted("1, 1, 3")

--- an object born in ObjFrame runs and moves in that pass
for version = 1, 2 do
    local child
    spawn({}, { frame = function() child = spawn({ name = "child", vx = 1 }, { frame = noteName }) end })
    ObjFrame(version)
    noted("child")
    same(child.x, 1)
    ResetPool()
end

--- a marked object carries on until AfterFrame
local o = spawn({ name = "o", vx = 1 }, { frame = noteName, render = noteName, colli = noteName })
Del(o)
ObjFrame() CollisionCheck(0, 0) ObjRender()
noted("o, oo, o")
same(o.x, 1)

--- UpdateXY gives 0 at first, and navi follows displacement
local o = spawn({ vx = 2, navi = true, rot = 90 })
legacyFrame()
gives("0 90 1 1", o.dx, o.rot, o.timer, o.ani)
o.y = -2
legacyFrame()
gives("2 -2 -45", o.dx, o.dy, o.rot)
o.vx = 0
legacyFrame()
gives("0 -45", o.dx, o.rot)

--- version 2 turns in ObjFrame and measures in AfterFrame
local o = spawn({ vy = 2, navi = true })
ObjFrame(2)
same(o.rot, 0)
AfterFrame(2)
ObjFrame(2)
gives("90 0", o.rot, o.dy)
AfterFrame(2)
gives("2 2", o.dy, o.timer)

--- bounds are inclusive, start at 100 and survive ResetPool
gives("normal del del normal", (function()
    local objects = { spawn({ x = 100, y = -100 }), spawn({ y = 100.1 }), spawn({ x = 0 / 0 }), spawn({ x = 500, bound = false }) }
    BoundCheck()
    return objects[1].status, objects[2].status, objects[3].status, objects[4].status
end)())
SetBound(1, 2, 3, 4)
ResetPool()
local inside, outside = spawn({ x = 1, y = 4 }), spawn()
BoundCheck()
gives("normal del", inside.status, outside.status)

--- BoundCheck gives a reason, and deletes even a killed object
local o = spawn({ x = 500 }, { del = function(self, reason) note(self.status, reason) end })
Kill(o)
BoundCheck()
noted("del luastg:leave_world_border")

--- BoundCheck(2) marks first and misses new objects
for version, expected in ipairs({ "normal, b, c", "del, b" }) do
    local b
    spawn({ x = 500 }, { del = function()
        note(b.status)
        spawn({ name = "c", x = 500 }, { del = noteName })
    end })
    b = spawn({ name = "b", x = 500 }, { del = noteName })
    BoundCheck(version)
    noted(expected)
    ResetPool()
end

--- only the first group is called, and a group meets itself
for name, group in ("a1 b1 c2"):gmatch("(%a)(%d)") do spawn({ name = name, group = group }, { colli = noteName }) end
CollisionCheck(1, 2)
noted("ac, bc")
CollisionCheck(1, 1)
noted("aa, ab, ba, bb")
CollisionCheck({ { 2, 1 }, { 1, 2 } })
noted("ca, cb, ac, bc")
fails("invalid collision group <16>", CollisionCheck, 16, 0)
fails("invalid collision group <-1>", CollisionCheck, { { -1, 0 } })
fails("invalid parameters", CollisionCheck, 1)

--- clearing colli stops later hits, except in a batch
local a = spawn({ name = "a", group = 1 }, { colli = function(self, other)
    noteName(self, other)
    self.colli = false
end })
spawn({ name = "b" })
spawn({ name = "off", colli = false })
spawn({ name = "c" })
CollisionCheck(1, 0)
noted("ab")
a.colli = true
CollisionCheck({ { 1, 0 } })
noted("ab, ac")

--- collision reads its links before the callback
local b, c = spawn({ name = "b", group = 2 }), spawn({ name = "c", group = 2 })
spawn({ name = "d", group = 2 })
spawn({ name = "a", group = 1 }, { colli = function(self, other)
    noteName(self, other)
    if other == b then
        c.group = 3
        spawn({ name = "e", group = 3 })
    elseif other.name == "e" then
        spawn({ name = "missed", group = 3 })
    end
end })
CollisionCheck(1, 2)
noted("ab, ac, ae")

--- a colli callback cannot regroup its pair or start another check
local other, bystander = spawn(), spawn({ x = 50 })
local o = spawn({ group = 1 }, { colli = function(self)
    fails("should not be modified in 'lstg.CollisionCheck'", set, self, { group = 1 })
    fails("should not be modified in 'lstg.CollisionCheck'", set, other, { group = 2 })
    fails("invalid operation", CollisionCheck, 0, 0)
    bystander.group = 5
end })
CollisionCheck(1, 0)
CollisionCheck({ { 1, 0 } })
o.group = 2
same(bystander.group, 5)

--- an error in a callback leaves its pass's lock
local function raise() error("oops") end
local o = spawn({}, { colli = raise, render = raise })
fails("oops", CollisionCheck, 0, 0)
fails("invalid operation", CollisionCheck, 0, 0)
fails("oops", ObjRender)
fails("should not be modified in 'lstg.ObjRender'", set, o, { layer = 0 })

--- drawing goes by layer, then by age, and skips the hidden
local o = {}
for name in ("abcd"):gmatch(".") do o[name] = spawn({ name = name }, { render = noteName }) end
o.c.layer, o.a.layer, o.d.hide = 1, 1, true
ObjRender()
noted("b, a, c")
o.b.layer = 1
ObjRender()
noted("a, b, c")

--- an object born in ObjRender is drawn if layer 0 is still ahead
local function parent(self)
    noteName(self)
    spawn({ name = self.name:upper() }, { render = noteName })
end
spawn({ name = "a", layer = -1 }, { render = parent })
spawn({ name = "b" }, { render = parent })
spawn({ name = "c", layer = 1 }, { render = parent })
spawn({ name = "d", layer = 2 }, { render = noteName })
ObjRender()
noted("a, b, A, B, c, d")

--- drawing order survives any mix of changes
local random, born, drawn = Rand(), 0, nil
local kind = class({ render = function(self) drawn[#drawn + 1] = self end })
for _ = 1, 60 do
    for _, o in ObjList(-1) do
        local choice = random:Int(1, 8)
        if choice == 1 then Del(o) elseif choice == 2 then o.layer = random:Int(-2, 2) end
    end
    AfterFrame()
    for _ = 1, random:Int(0, 12) do
        born = born + 1
        set(New(kind), { age = born, layer = random:Int(-2, 2) })
    end
    if random:Sign() > 0 then
        drawn = {}
        ObjRender()
        same(#drawn, GetnObj())
        for i = 2, #drawn do
            local p, q = drawn[i - 1], drawn[i]
            same(p.layer < q.layer or p.layer == q.layer and p.age < q.age, true)
        end
    end
end

--- super pause freezes all but nopause objects, and delays their freeing
local frozen, free, marked = spawn({ vx = 1 }), spawn({ vx = 1, nopause = true }), spawn()
Del(marked)
SetSuperPause(1)
AddSuperPause(1)
gives("2 0", GetSuperPause(), GetCurrentSuperPause())
legacyFrame()
gives("1 2", GetSuperPause(), GetCurrentSuperPause())
legacyFrame()
gives("0 0 2 2 true", frozen.x, frozen.timer, free.x, free.timer, IsValid(marked))
legacyFrame()
gives("1 false", frozen.x, IsValid(marked))

--- with version 2, AfterFrame ticks the super pause
local o = spawn({ vx = 1 })
SetSuperPause(1)
for _ = 1, 3 do
    ObjFrame(2)
    AfterFrame(2)
    note(o.x, o.timer)
end
noted("1 0, 1 1, 2 2")

--- touching is a hit, and scale plays no part
local circle, box = spawn({ a = 3, b = 3, hscale = 9 }), spawn({ a = 4, b = 1, rect = true })
gives("true false", ColliCheck(circle, spawn({ x = 3, y = 4, a = 2, b = 2 })), ColliCheck(circle, spawn({ x = 3.01 })))
gives("true false", ColliCheck(box, spawn({ y = 3, a = 2, b = 2 })), ColliCheck(box, spawn({ y = 1.01 })))
same(ColliCheck(box, spawn({ y = 2, a = 4, b = 1, rect = true })), true)
same(ColliCheck(spawn(), spawn()), true)

--- circles meet in single precision
same(ColliCheck(spawn({ a = 5, b = 5 }), spawn({ x = 3 + 1e-9, y = 4 })), true)
