--- motion storage
local o = spawn({ x = 0.1, vx = 2 ^ 24 + 1, layer = 0.1, hscale = 0.1, a = 0.1 })
local tenth = by({ x = 13421773 / 2 ^ 27, others = 0.1 })
same(o.x, tenth) same(o.hscale, tenth) same(o.a, tenth) same(o.layer, 0.1)
same(o.vx, by({ x = 2 ^ 24, others = 2 ^ 24 + 1 }))

--- extra motion properties, and the spelling omega
local found = {}
for name in ("ag maxv maxvx maxvy _speed _angle pause rmove nopause world omega z"):gmatch("%S+") do
    found[#found + 1] = isProperty(spawn(), name, 1) and name or nil
end
same(table.concat(found, " "), by({
    explus = "ag maxv maxvx maxvy _speed _angle pause rmove nopause world",
    sub = "ag maxv maxvx maxvy _speed _angle nopause omega",
    others = "",
}))

--- per-object tint
same(isProperty(spawn(), "_a", 1), false)
local o = spawn({ _a = 300 }, { [by({ x = ".x", others = ".render" })] = true })
same(o._a, by({ plus = 300, sub = 255, others = 44 }))

--- when an object moves
local first = spawn({ vx = 1 })
spawn({}, { frame = function() note(first.x) end })
ObjFrame()
noted(by({ x = "0", others = "1" }))

--- between acceleration and the move
local o, turned = spawn({ vx = 30, vy = -39, ag = 1, maxv = 5, maxvy = 1 }), spawn({ vx = 9, maxvx = -2 })
ObjFrame()
gives(by({ explus = "3 -1 -2", sub = "3 -1 2", others = "30 -39 9" }), o.x, o.y, turned.x)

--- limit defaults [explus sub]
local o, largest = spawn(), (2 - 2 ^ -52) * 2 ^ 1023
same(o.maxv, largest / 2)
same(o.maxvx, by({ explus = largest / 2, sub = largest }))

--- a new object is in its creator's world [explus]
same(spawn().world, 15)
local creator
creator = spawn({ world = 2 }, { frame = function() note(spawn().world, GetCurrentObject() == creator) end })
ObjFrame()
noted("2 true")
gives("15 nil", spawn().world, GetCurrentObject())

--- super pause [explus sub]
local frozen, free = spawn({ vx = 1 }), spawn({ vx = 1, nopause = true })
SetSuperPause(1)
legacyFrame()
gives("0 0 1 1", frozen.x, frozen.timer, free.x, free.timer)

--- pause skips the move and not the callback, and rmove derives the velocity [explus]
local o = spawn({ name = "a", vx = 1, pause = 2 }, { frame = noteName })
local led = spawn({ rmove = true }, { frame = function(self) self.x = self.x + 3 end })
legacyFrame() legacyFrame() legacyFrame()
noted("a, a, a")
gives("1 0 9 3", o.x, o.pause, led.x, led.vx)

--- where dx and navi are updated
local o = spawn({ vy = 2, navi = true })
legacyFrame()
o.vx, o.vy = 3, 0
ObjFrame()
gives(by({ x = "3 true", sub = "0 true", others = "0 false" }), o.dx, o.rot == 0)
o.x = 50
UpdateXY()
same(o.dx, by({ x = 3, others = 50 }))

--- the first dx
local o = New(class({ init = function(self) self.x, self.vx = 10, 2 end }))
legacyFrame()
same(o.dx, by({ sub = 0, others = 2 }))

--- ani is read-only [plus explus sub]
fails("readonly", set, spawn(), { ani = 1 })

--- ani is writable, and restarts with an animation [x]
loadSprites()
LoadAnimation("spin", "atlas", 0, 0, 8, 8, 2, 1, 4)
local o = spawn({ ani = 7, img = "ball" })
same(o.ani, 7)
same(set(o, { img = "spin" }).ani, 0)

--- on the bound, and at NaN
local edge, lost = spawn({ x = 100 }), spawn({ x = 0 / 0 })
BoundCheck()
gives(by({ x = "del del", sub = "normal del", others = "normal normal" }), edge.status, lost.status)

--- the order and arguments of del at the bound
local function report(self, reason) note(self.name, reason) end
spawn({ name = "a", x = 200 }, { del = report })
spawn({ name = "b", x = 200 }, { del = report })
BoundCheck()
noted((("a ?, b ?"):gsub("%?", by({ sub = "luastg:leave_world_border", others = "nil" }))))

--- worlds limit bounds, drawing and collisions [explus]
local callbacks = { del = noteName, render = noteName, colli = noteName }
spawn({ name = "a", world = 2, x = 200, a = 1, b = 1, group = 1 }, callbacks)
spawn({ name = "b", world = 4, x = 200, a = 1, b = 1, group = 2 }, callbacks)
SetWorldFlag(4)
BoundCheck() ObjRender() CollisionCheck(1, 2)
noted("b, b, ab")
ActiveWorlds(2, 4)
CollisionCheck(1, 2)
noted("")
gives("4 true false", GetWorldFlag(), IsInWorld(6, 2), IsSameWorld(2, 4))

--- what rect = false means
local function reaches(x, y) return hits({ a = 10, b = 2 }, { x = x, y = y, a = 0.1, b = 0.1 }) end
gives(by({ plus = "false true false", x = "true true true", others = "true false false" }), reaches(9, 0), reaches(0, 5), reaches(0, 9))

--- rect = true is a turned box
gives("true false", hits({ a = 10, b = 1, rect = true, rot = 45 }, { x = 7, y = 7, a = 1, b = 1 }), hits({ a = 10, b = 1, rect = true }, { x = 7, y = 7, a = 1, b = 1 }))
same(spawn({ rect = true }).rect, by({ x = 1, others = true }))

--- exactly touching
same(hits({ a = 2, b = 2 }, { x = 3, y = 4, a = 3, b = 3 }), by({ plus = false, others = true }))
same(hits({ a = 2, b = 2 }, { x = 5, a = 3, b = 3 }), by({ sub = true, others = false }))

--- a negative size
same(pcall(set, spawn(), { a = -1 }), by({ x = false, others = true }))

--- which scale multiplies a and b
local function reaches() return hits({ a = 1, b = 1 }, { x = 3, a = 1, b = 1 }) end
SetImageScale(2)
same(reaches(), by({ x = false, others = true }))
if flavour == "x" then
    SetGlobalColliderScale(2)
    gives("true 1", reaches(), spawn({ a = 1 }).a)
end

--- a group outside 0 to 15
local o = spawn({ name = "a", group = 1 })
local ok = pcall(set, o, { group = 16 })
gives(by({ explus = "true 1 a", sub = "false 1 a", others = "true 16 " }), ok, o.group, names(1))
Del(o)
AfterFrame()
same(names(16), "")

--- order within a group
local a, b, c = spawn({ name = "a" }), spawn({ name = "b" }), spawn({ name = "c" })
c.group, a.group = 1, 2
a.group = 1
b.group = 1
same(names(1), by({ sub = "cab", others = "abc" }))

--- a group against itself
spawn({ name = "a", a = 1, b = 1 }, { colli = noteName })
CollisionCheck(0, 0)
noted(by({ x = "", others = "aa" }))

--- tests and callbacks
spawn({ name = "a", a = 1, b = 1, group = 1 }, { colli = function(self, other)
    noteName(self, other)
    self.colli = false
end })
spawn({ name = "b", a = 1, b = 1, group = 2 })
spawn({ name = "c", a = 1, b = 1, group = 2 })
CollisionCheck(1, 2)
noted(by({ x = "ab, ac", others = "ab" }))

--- ColliCheck [explus sub]
gives("true false", ColliCheck(spawn({ a = 1, b = 1 }), spawn()), ColliCheck(spawn({ a = 1, b = 1 }), spawn({ x = 2 })))

--- either side of a collision may be an object, and Del and Kill take a group [x]
local a = spawn({ name = "a", a = 1, group = 1 }, { colli = noteName, kill = noteName })
local b = spawn({ name = "b", a = 1, group = 2 }, { del = noteName })
CollisionCheck(a, 2) CollisionCheck(1, b) CollisionCheck(a, b) CollisionCheck(a, 1)
Kill(1) Del(2)
noted("ab, ab, ab, a, b")

--- writes during a pass
spawn({ a = 1, b = 1, group = 1 }, {
    render = function(self) note((pcall(set, self, { layer = 1 }))) end,
    colli = function(self) note((pcall(set, self, { group = 3 }))) end,
})
spawn({ group = 2 })
ObjRender() CollisionCheck(1, 2)
noted(by({ sub = "false, false", others = "true, true" }))

--- what img takes
loadSprites()
local o = spawn({ img = "ball" })
gives(by({ plus = "false ball", others = "true nil" }), pcall(function() o.img = nil end), o.img)
o.img = "ball"
fails(by({ x = "can't set resource", others = "can't find resource" }), set, o, { img = "none" })
same(o.img, by({ x = "ball" }))
same(pcall(set, o, { img = "atlas" }), by({ x = true, others = false }))

--- a number is the name of an img [plus explus]
loadSprites()
CopyImage(7, "ball")
same(spawn({ img = 7 }).img, "7")

--- a freed object
local o = spawn({ x = 7 })
Del(o)
AfterFrame()
local function read() local ok, x = pcall(function() return o.x end) return ok and x end
same(read(), by({ x = 7, others = false }))
spawn({ x = 8 })
same(read(), by({ sub = false, others = 8 }))
same(IsValid(o), false)

--- reserved keys
local o = spawn()
same(rawget(o, 3) ~= nil, by({ sub = true, others = false }))
rawset(o, 3, "mine")
same(IsValid(o), by({ sub = false, others = true }))

--- callback lookup
local changing = class({ frame = function() note("old") end })
local o = New(changing)
changing[3], changing[2] = function() note("new") end, function() note("del") end
ObjFrame() Del(o)
noted(by({ x = "old, del", others = "new, del" }))
ResetPool()
spawn({}, { default_function = 2 + 8, init = function() note("init") end, frame = function() note("frame") end })
ObjFrame()
noted(by({ explus = "init", sub = "", others = "init, frame" }))

--- assigning class, and using one that is not registered
same(pcall(set, spawn(), { class = {} }), by({ plus = true, others = false }))
same(pcall(set, spawn(), { class = { is_class = true } }), by({ x = false, others = true }))
fails(by({ x = "invalid luastg game class", others = "attempt to call" }), New, { 0, 0, 0, 0, 0, 0, is_class = true })

--- at most 4096 classes [x]
fails("4096", RegisterClass, { [7] = 4097 })

--- generators
local function seeded() local r = Rand() r:Seed(5) return r end
same(seeded():Int(0, 999), seeded():Int(1, 1000) - 1)
same(Rand().clone ~= nil, by({ sub = true, others = false }))
local reversed, after = seeded(), seeded()
local value = reversed:Int(9, 2)
after:Int(0, 1)
same(reversed:Int(0, 999), after:Int(0, 999))
same(value == 9 or value == seeded():Int(2, 9), by({ plus = true, sub = true, others = false }))
local sum = seeded():Float(8, 0) + seeded():Float(0, 8)
same(math.abs(sum - 8) < 1e-5, by({ sub = false, others = true }))

--- first seeds, and a Random swaps [x]
gives("1 0", Rand():GetSeed(), Random():GetSeed())
same(Random():Int(900, 2), Random():Int(2, 900))

--- letter case in paths
same(pcall(DoFile, "DATA\\notes.lua"), by({ sub = false, others = true }))

--- the attributes of a missing file
gives(by({ sub = "table table", others = "nil table" }), type(lfs.attributes("none")), type(lfs.attributes("data")))

--- lstg has no names of other flavours
gives(by({ plus = "false false", x = "false false", others = "true true" }), ColliCheck ~= nil, SetSuperPause ~= nil)
gives(by({ sub = "true false", explus = "false true", others = "false false" }), lstg.Input ~= nil, lstg.GetCurrentObject ~= nil)
