-- The objects of each version of Sub, of Evo and of Flux. Each case runs on both sides of the version that changed it,
-- and its values follow from the engine's source at those versions.

--- `colli` may change the group of its two objects [sub@0.15.0 sub@0.18.9 sub@0.20.14 sub@0.21.105 evo]
local a = spawn({ group = 1, a = 5, b = 5 }, { colli = function(self, other) self.group, other.group = 3, 0 end })
local b = spawn({ group = 2, a = 5, b = 5 })
CollisionCheck(1, 2)
gives("3 0", a.group, b.group)

--- `colli` may not write the group of its two objects [sub@0.21.106 flux sub]
spawn({ group = 1, a = 5, b = 5 }, { colli = function(self, other)
    fails("'group' property should not be modified", set, self, { group = 1 })
    fails("'group' property should not be modified", set, other, { group = 0 })
end })
spawn({ group = 2, a = 5, b = 5 })
CollisionCheck(1, 2)

--- the lock is on the next objects, and only against a change [sub@0.18.9 sub@0.18.10 sub@0.21.105 evo sub@0.21.106]
local nextShot, nextTarget
spawn({ group = 1, a = 5, b = 5 }, { colli = function()
    note(pcall(set, nextShot, { group = 1 }) == true, (pcall(set, nextShot, { group = 3 })), (pcall(set, nextTarget, { group = 3 })))
end })
spawn({ group = 2, a = 5, b = 5 })
nextShot, nextTarget = spawn({ group = 1, x = 50 }), spawn({ group = 2, x = 90 })
CollisionCheck(1, 2)
noted(by({ ["sub@0.18.9"] = "true true true", ["sub@0.21.106"] = "true true true", others = "true false false" }))
nextShot.group = 4

--- a list of pairs locks the two objects [sub@0.21.10 sub@0.21.105]
spawn({ group = 1, a = 5, b = 5 }, { colli = function(self) note((pcall(set, self, { group = 3 }))) end })
spawn({ group = 2, a = 5, b = 5 })
CollisionCheck({ { 1, 2 } })
noted("false")

--- there is no list of pairs, and `CollisionCheck` can nest [sub@0.21.9 evo]
fails("number expected, got table", CollisionCheck, { { 1, 2 } })
spawn({ name = "a", group = 1, a = 5, b = 5 }, { colli = function(self, other) noteName(self, other) CollisionCheck("2", 1) end })
spawn({ name = "b", group = 2, a = 5, b = 5 }, { colli = noteName })
CollisionCheck(1, 2)
noted("ab, ba")

--- writing `layer` while rendering [sub@0.16.0 sub@0.16.1 sub@0.21.105 sub@0.21.106]
spawn({}, { render = function(self) note(pcall(set, self, { layer = 0 }) == true, (pcall(set, self, { layer = -1 }))) end })
ObjRender()
noted(by({ ["sub@0.16.0"] = "true true", ["sub@0.21.106"] = "false false", others = "true false" }))

--- the order of a group, and a group out of range [sub@0.16.0 sub@0.16.1]
local a, b = spawn({ name = "a" }), spawn({ name = "b" })
b.group, a.group = 1, 1
b.group, a.group = 2, 2
set(b, { group = 3 })
set(a, { group = 3 })
gives(by({ ["sub@0.16.0"] = "ab true 3", others = "ba false 3" }), names(3), pcall(set, a, { group = 16 }) == true, a.group)

--- 24 groups [evo]
spawn({ name = "a", group = 23, a = 1, b = 1 }, { colli = noteName })
local b = spawn({ name = "b", group = 16, a = 1, b = 1 })
CollisionCheck(23, 16)
noted("ab")
gives("a b ab", names(23), names(16), names(24))
fails("0 <= group <= 23", set, b, { group = 24 })

--- `_angle` along an axis [sub@0.21.105 evo explus sub@0.21.106 flux]
local angle = spawn({ vy = 2, rot = 0 })._angle
same(math.floor(angle + 0.5), by({ ["sub@0.21.106"] = 0, flux = 0, others = 90 }))

--- which names are properties [sub@0.16.1 sub@0.20.6 sub@0.20.7 sub@0.21.2 sub@0.21.3 sub@0.21.105 sub@0.21.106 evo flux]
local found = {}
for name in ("omega pause rmove world"):gmatch("%S+") do
    found[#found + 1] = isProperty(spawn(), name, 1) and name or nil
end
same(table.concat(found, " "), by({
    ["sub@0.20.7"] = "world", ["sub@0.21.2"] = "world", ["sub@0.21.3"] = "omega world", ["sub@0.21.105"] = "omega world",
    ["sub@0.21.106"] = "omega", flux = "omega pause rmove world", others = "pause rmove world",
}))

--- which functions exist [sub@0.21.105 evo sub@0.21.106 flux]
local found = {}
for name in ("NextObject GetCurrentObject SetWorldFlag ActiveWorlds _New _UpdateListFirst"):gmatch("%S+") do
    found[#found + 1] = lstg[name] and name
end
same(table.concat(found, " "), by({
    ["sub@0.21.106"] = "_New _UpdateListFirst", flux = "GetCurrentObject SetWorldFlag ActiveWorlds _New _UpdateListFirst",
    others = "NextObject GetCurrentObject SetWorldFlag ActiveWorlds",
}))

--- `ObjList` gives the id of the next object [sub@0.15.0 sub@0.21.105 evo plus]
local a, b, c = spawn({ name = "a", group = 1 }), spawn({ name = "b", group = 1 }), spawn({ name = "c", group = 1 })
local step, group, first = ObjList(1)
gives("true 1 0", step == NextObject, group, first)
for id, object in ObjList(1) do note(id, object.name) end
noted("1 a, 2 b, -1 c")
gives("", NextObject(1, -1))
gives("-1 nil", NextObject(1, 7))
fails("number expected", ObjList)
-- The walk ends with an object that has left the group.
for _, object in ObjList(1) do
    note(object.name)
    b.group = 2
end
noted("a, b")

--- touching exactly [sub@0.21.105 evo sub@0.21.106 flux]
local isHit = by({ ["sub@0.21.106"] = true, flux = true, others = false })
same(hits({ a = 2, b = 2 }, { x = 4, a = 2, b = 2 }), isHit)
same(hits({}, {}), isHit)
same(hits({ a = 2, b = 2 }, { x = 3, y = 4, a = 3, b = 3 }), true)
local laser = BentLaserData()
laser:Update(0, 0, 0, 9, 4)
laser:Update(-9, 0, 0, 9, 4)
same(laser:CollisionCheck(4, 0, 0, 2, 2), isHit)

--- the edge in `BoxCheck`, and its short form [sub@0.16.0 sub@0.16.1 sub@0.20.4 sub@0.20.5]
gives(by({ ["sub@0.20.5"] = "true true", others = "false true" }), BoxCheck(spawn(), 0, 1, 0, 1), BoxCheck(spawn(), -1, 1, -1, 1))
if flavour == "sub@0.16.0" or flavour == "sub@0.20.5" then
    fails("number expected", BoxCheck, spawn())
else
    gives("true false true", BoxCheck(spawn({ x = 100 })), BoxCheck(spawn({ x = 101 })), BoxCheck(spawn({ x = 101, bound = false })))
end

--- the bounds: NaN and fractions [sub@0.16.0 sub@0.16.1 sub@0.20.4 sub@0.20.5]
SetBound(-1.5, 1.5, -1, 1)
local lost, half, near = spawn({ x = 0 / 0 }), spawn({ x = 0 / 0, y = 2 }), spawn({ x = 1.25 })
BoundCheck()
gives(by({ ["sub@0.16.0"] = "normal del del", ["sub@0.20.5"] = "del del normal", others = "normal del normal" }), lost.status, half.status, near.status)

--- what `BoundCheck` gives to `del` [sub@0.21.11 sub@0.21.12 sub@0.21.105 sub@0.21.106]
spawn({ x = 200 }, { del = function(...) note(select("#", ...)) end })
BoundCheck()
BoundCheck(2)
noted(by({ ["sub@0.21.11"] = "1, 1", ["sub@0.21.106"] = "2, 2", others = "1, 2" }))

--- the first `dy` and `navi` [sub@0.15.0 sub@0.20.4 sub@0.20.5 evo]
local object = spawn({}, { init = function(self) self.y, self.vy, self.navi = 10, 3, true end })
ObjFrame()
UpdateXY()
gives(by({ ["sub@0.20.5"] = "0 0", evo = "0 0", others = "3 90" }), object.dy, object.rot)

--- version 2 of the passes [sub@0.21.10 sub@0.21.11 sub@0.21.12 sub@0.21.13]
local first = spawn({ vx = 1 })
spawn({}, { frame = function() note(first.x) end })
ObjFrame(2)
noted(by({ ["sub@0.21.10"] = "1", others = "0" }))
SetSuperPause(2)
ObjFrame(2)
local during = GetCurrentSuperPause()
AfterFrame(2)
gives(by({ ["sub@0.21.13"] = "0 2", others = "2 2" }), during, GetCurrentSuperPause())

--- `pause` holds an object, but not its timer [sub@0.20.6 evo flux]
local object = spawn({ vx = 1, omiga = 1, pause = 2 }, { frame = function(self) note(self.x, self.pause, self.timer) end })
for _ = 1, 4 do legacyFrame() end
noted("0 2 0, 0 1 1, 0 0 2, 1 0 3")
if flavour == "flux" then
    object.pause = 1
    ObjFrame(2)
    gives("2 0", object.x, object.pause)
end

--- `rmove` derives the velocity [sub@0.20.4 sub@0.20.6 evo flux]
local object = spawn({ rmove = true, ax = 9 }, { frame = function(self) self.x = self.x + 2 end })
legacyFrame()
gives(by({ ["sub@0.20.4"] = "2 2", others = "2 0" }), object.x, object.vx)
legacyFrame()
gives("4 2", object.x, object.vx)

--- worlds part objects [sub@0.15.0 sub@0.20.14 sub@0.21.105 evo flux]
local callbacks = { render = noteName, del = noteName, colli = noteName }
local a = spawn({ name = "a", world = 2, x = 200, a = 1, b = 1, group = 1 }, callbacks)
local b = spawn({ name = "b", world = 20, x = 200, a = 1, b = 1, group = 2 }, callbacks)
spawn({ name = "c", y = 200 }, callbacks)
for _, mask in ipairs({ 4, 16, 0 }) do
    SetWorldFlag(mask)
    ObjRender()
    BoundCheck()
end
noted("b, c, b, c, b, b")
CollisionCheck(1, 2)
noted("ab")
ActiveWorlds(2, 4)
CollisionCheck(1, 2)
noted("")
gives("false true true false", ColliCheck(a, b), ColliCheck(a, b, true), IsInWorld(6, 2), IsSameWorld(2, 4))
ResetPool()
gives("15 true", GetWorldFlag(), IsSameWorld(2, 4))

--- an object starts in the world of the one whose callback runs [sub@0.15.0 sub@0.20.14 evo flux]
local parent
local function create() note(spawn({ hide = true }).world, GetCurrentObject() == parent) end
parent = spawn({ world = 2, x = 200, a = 1, b = 1, group = 1 }, { frame = create, render = create, del = create, colli = create })
ObjFrame()
ObjRender()
BoundCheck()
CollisionCheck(1, 1)
noted("2 true, 2 true, 2 true, 2 true")
gives("15 nil", spawn().world, GetCurrentObject())

--- what `default_function` skips [sub@0.20.4 sub@0.20.5]
local callbacks = { default_function = 126 }
for name in ("init del frame render colli kill"):gmatch("%S+") do
    callbacks[name] = function() note(name) end
end
local object = spawn({ a = 1, b = 1 }, callbacks)
ObjFrame()
ObjRender()
CollisionCheck(0, 0)
Kill(object)
Del(spawn({}, callbacks))
noted(by({ ["sub@0.20.4"] = "init, colli, kill, init, del", others = "" }))

--- channels wrap or stop [sub@0.21.105 sub@0.21.106 evo]
local object = spawn({ _a = 300, _r = -1, _g = 256.5, _b = 7 }, { [".render"] = true })
gives(by({ ["sub@0.21.106"] = "255 0 255 7", others = "44 255 0 7" }), object._color:ARGB())
gives(by({ ["sub@0.21.106"] = "0 7", evo = "7 255", others = "255 7" }), object._r, object._b)

--- negative limits [sub@0.16.0 sub@0.16.1 sub@0.21.105 sub@0.21.106]
local whole, across = spawn({ vx = 4, maxv = -1 }), spawn({ vx = 4, maxvx = -1 })
ObjFrame()
gives(by({ ["sub@0.16.0"] = "-1 -1", ["sub@0.21.106"] = "1 1", others = "0 1" }), whole.x, across.x)

--- writing `_speed` rounds to a float [sub@0.16.0 sub@0.16.1]
same(spawn({ _speed = 0.1 }).vx, by({ ["sub@0.16.0"] = 0.100000001490116119384765625, others = 0.1 }))

--- `Angle`, `Dist`, `GetV` and `SetV` take only objects [sub@0.15.0 sub@0.21.105 evo]
local point, object = { x = 3, y = 4, vx = 1, vy = 0 }, spawn({ x = 3, y = 4 })
fails("invalid lstg object", Angle, object, point)
fails("invalid lstg object", Dist, point, 0, 0)
fails("invalid lstg object", GetV, point)
fails("invalid lstg object", SetV, point, 1, 0)
fails("number expected", Dist, 1, 2, {}, 4)
gives("5 5 5 5", Dist(spawn(), object), Dist(object, 0, 0), Dist(0, 0, object), Dist("1", 1, 4, 5))
gives("0 90 -90 180", Angle(spawn({ y = 4 }), object), Angle(object, 3, 5), Angle(3, 5, object), Angle(1, 0, 0, 0))
rawset(object, "vx", "hidden")
SetV(object, 2, 0)
gives("hidden 2 0", object.vx, GetV(object))

--- `GetAttr` on a member [sub@0.20.13 sub@0.20.14]
gives(by({ ["sub@0.20.13"] = "nil", others = "a" }), GetAttr(spawn({ name = "a" }), "name"))

--- `ResetObject`, `ResetPool` and a freed table [sub@0.16.0 sub@0.16.1]
local a = spawn({ name = "a", x = 5, group = 2, hide = true })
spawn({ name = "b" })
ResetObject(a)
gives(by({ ["sub@0.16.0"] = "ab 0 0 false", others = "ba 5 2 true" }), names(-1), a.x, a.group, a.hide)
ResetPool()
gives(by({ ["sub@0.16.0"] = "1 0", others = "0 1" }), spawn()[2], spawn({ x = 7 })[2])
same(IsValid(a), false)
gives(by({ ["sub@0.16.0"] = "true", others = "false" }), (pcall(GetAttr, a, "x")))

--- numbers are floats [evo]
local TENTH = 0.100000001490116119384765625
local object = spawn({ vx = 0.1, a = 0.1, rot = 90, layer = 0.1, timer = 16777217 })
gives("true true 0.1 16777217 inf", object.vx == TENTH, object.a == TENTH, object.layer, object.timer, object.maxv)
same(object.rot, 1.57079637050628662109375 * (180 / math.pi))
for _ = 1, 10 do legacyFrame() end
gives("true true", object.x == 1 + 2 ^ -23, object.dx == 0.10000002384185791015625)
SetV(object, 0.1, 0)
same(object.vx, TENTH)

--- a pass in a coroutine [evo sub@0.20.14]
for name in ("ObjFrame ObjRender BoundCheck CollisionCheck UpdateXY AfterFrame"):gmatch("%S+") do
    local isDone, message = coroutine.resume(coroutine.create(lstg[name]), 0, 0)
    same(isDone or message:match("%w+ was called in coroutine"), by({ evo = name .. " was called in coroutine", others = true }))
end

--- a laser's `BoundCheck` [sub@0.21.10 sub@0.21.11 sub@0.21.112 flux sub@0.21.113]
local inside, outside = BentLaserData(), BentLaserData()
inside:Update(spawn(), 9, 4)
outside:Update(spawn({ x = 200 }), 9, 4)
gives(by({ ["sub@0.21.10"] = "true false", ["sub@0.21.113"] = "true false", others = "false true" }), inside:BoundCheck(), outside:BoundCheck())

--- a laser's envelope [sub@0.18.1 sub@0.18.2]
local laser = BentLaserData()
for x = 0, 100, 100 do laser:Update(spawn({ x = x }), 9, 20) end
-- At an end, 1 - 0.5 * 1 ^ 2 of the width is left, or later 1 - 2 * 0.5 * 0.5 ^ 2.
laser:SetEnvelope(0, 1, 0.5, 2)
gives(by({ ["sub@0.18.1"] = "true false", others = "true true" }), laser:CollisionCheck(100, 4.9), laser:CollisionCheck(100, 7.4))

--- what a laser can do [sub@0.17.3 sub@0.17.4 sub@0.20.10 sub@0.20.11]
local laser = BentLaserData()
gives(
    by({ ["sub@0.17.3"] = "lstg.BentLaser false false false", ["sub@0.20.11"] = "lstg.CurveLaser true true true", others = "lstg.CurveLaser true true false" }),
    tostring(laser), pcall(laser.Update, laser, 0, 0, 0, 9, 4) == true, laser.UpdateAllNode ~= nil, laser.CollisionCheckWithWidth ~= nil
)

--- random bounds the wrong way round [sub@0.20.2 sub@0.20.3]
local function seeded()
    local generator = Rand()
    generator:Seed(5)
    return generator
end
local fraction = seeded():Float(0, 1)
if flavour == "sub@0.20.3" then
    gives("true true", seeded():Float(1, 0) == fraction, seeded():Int(9, 1) == seeded():Int(1, 9))
else
    same(math.abs(seeded():Float(1, 0) - (1 - fraction)) < 1e-7, true)
    local draw = seeded():Int(-2 ^ 31, 2 ^ 31 - 2) + 2 ^ 31
    same(seeded():Int(9, 1), bit.tobit(9 + draw % (2 ^ 32 - 7)))
    fails("divides by zero", seeded().Int, seeded(), 1, 0)
end

--- what a generator can do [sub@0.20.9 sub@0.20.10 sub@0.21.105 sub@0.21.106]
local generator = Rand()
gives(
    by({ ["sub@0.20.9"] = "false false true", ["sub@0.21.106"] = "true true false", others = "true false true" }),
    generator.clone ~= nil, generator.integer ~= nil, (pcall(generator.Int, generator, -2 ^ 31, 5))
)

--- the first emitters [sub@0.15.5 sub@0.16.1]
loadSprites()
LoadPS("sparks", "sparks.psi", "ball")
local object, emitter = spawn({ img = "sparks" }), ParticleSystemInstance("sparks")
ParticleSetEmission(object, 2.5)
emitter:SetEmission(0.5)
gives("2.5 0.5 nil nil", ParticleGetEmission(object), emitter:GetEmission(), ParticleSystemData, emitter.getSeed)
emitter:SetInactive()
emitter:SetActive()
fails("number expected", emitter.Update, emitter, 1 / 60)

--- an emitter's `Update` takes the time last, and later first [sub@0.17.0 sub@0.17.1]
loadSprites()
LoadPS("sparks", "sparks.psi", "ball")
local emitter = ParticleSystemData("sparks")
emitter:Update(1, 2, 3, 0)
gives(by({ ["sub@0.17.0"] = "1 3 nil", others = "2 0 nil" }), emitter:getCenter().x, emitter:getRotation(), ParticleSystemInstance)
