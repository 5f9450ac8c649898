--- New passes its arguments and returns only the object
same(select("#", New(class({ init = function(_, ...) note(...) return 1, 2 end }), 1, nil, 3)), 1)
noted("1 nil 3")
fails("luastg object class required", New, {})
fails("luastg object class required", New)

--- a class may inherit through its metatable
New(setmetatable({}, { __index = class({ init = function() note("init") end }) }))
noted("init")

--- Del and Kill act once, on a normal object
local callbacks = {
    del = function(self, ...) note("del", self.status, ...) end,
    kill = function(self, ...) note("kill", self.status, ...) end,
}
local a, b = spawn({}, callbacks), spawn({}, callbacks)
Del(a, 1, 2) Del(a) Kill(a)
Kill(b, 3) Kill(b) Del(b)
noted("del del 1 2, kill kill 3")
gives("true 2", IsValid(a), GetnObj())
AfterFrame()
gives("false 0", IsValid(a), GetnObj())

--- IsValid takes anything
gives("false false false false", IsValid(), IsValid(1), IsValid({}), IsValid({ 1, 2, Color(0) }))

--- callbacks are read by slot, at each call
local o = spawn({ name = "o" })
o.class.frame = noteName
ObjFrame()
noted("")
o.class[3] = noteName
ObjFrame()
noted("o")

--- default_function skips each callback by its bit
local all = { "init", "del", "frame", "render", "colli", "kill" }
for skipped = 1, 6 do
    local called, fields = {}, { default_function = 2 ^ skipped }
    for _, name in ipairs(all) do fields[name] = function() called[name] = true end end
    local a, b = spawn({}, fields), spawn({}, fields)
    ObjFrame() ObjRender() CollisionCheck(0, 0) Del(a) Kill(b) ResetPool()
    for slot, name in ipairs(all) do same(not called[name], slot == skipped) end
end

--- init, del and kill may yield, but the passes' callbacks may not
local yield = function() coroutine.yield() end
local steps = coroutine.wrap(function()
    Del(spawn({}, { init = yield, del = yield }))
    Kill(spawn({}, { kill = yield }))
    return "done"
end)
steps() steps() steps()
same(steps(), "done")
spawn({ x = 500 }, { frame = yield, render = yield, del = yield, colli = yield })
for _, pass in ipairs({ ObjFrame, ObjRender, BoundCheck, CollisionCheck }) do
    fails("yield across", coroutine.wrap(function() pass(0, 0) end))
end

--- the pool holds 32768, and reuses the last slot freed
local kind, objects = class(), {}
for i = 1, 32768 do objects[i] = New(kind) end
fails("object pool has been exhausted", New, kind)
Del(objects[5]) Del(objects[9])
fails("object pool has been exhausted", New, kind)
AfterFrame()
gives("8 4", New(kind)[2], New(kind)[2])

--- ResetPool frees without callbacks, and restarts the slots
spawn()
local o = spawn({ name = "o" }, { del = noteName, render = noteName })
SetSuperPause(5)
ResetPool()
ObjRender()
noted("")
gives("false 0 0", IsValid(o), GetnObj(), GetSuperPause())
gives("0 1 2", spawn()[2], spawn()[2], spawn()[2])

--- ResetPool inside a callback ends the pass
for _, pass in ipairs({ ObjFrame, ObjRender, BoundCheck, CollisionCheck }) do
    for _, arguments in ipairs({ { 0, 0 }, pass == CollisionCheck and { { { 0, 0 } } } or { 2 } }) do
        local function reset() note("reset") ResetPool() end
        for _ = 1, 3 do spawn({ x = 500 }, { frame = reset, render = reset, del = reset, colli = reset }) end
        pass(unpack(arguments))
        noted("reset")
    end
end

--- ResetObject only makes an object the newest
local a = spawn({ name = "a", x = 5 }, { render = noteName })
spawn({ name = "b" }, { render = noteName })
ObjRender()
ResetObject(a)
ObjRender()
noted("a, b, b, a")
gives("ba ba 5", names(-1), names(0), a.x)

--- ObjList gives indices and marked objects, and reads one ahead
local a, b = spawn({ name = "a", group = 2 }), spawn({ name = "b", group = 2 })
spawn({ name = "c", group = 2 })
spawn({ name = "d" })
Del(a)
gives("abc abcd abcd", names(2), names(16), names(-1))
for index, o in ObjList(2) do
    note(index, o.name)
    b.group = 0
end
noted("1 a, 2 b")

--- ObjTable is live
local a = spawn()
local objects = ObjTable()
local b = spawn()
same(objects[1], a)
same(objects[2], b)
same(objects[32769], getmetatable(a))
Del(a)
AfterFrame()
same(objects[1], nil)

--- velocities, angles and distances
local o = spawn({ x = 1, y = 1 })
SetV(o, 2, 90)
same(o.rot, 0)
SetV(o, 2, 90, true)
gives("90 2 90", o.rot, GetV(o))
local point = { x = 4, y = 5 }
gives("5 5 5 5", Dist(o, point), Dist(o, 4, 5), Dist(1, 1, point), Dist(1, 1, 4, 5))
gives("90 180 -135 0", Angle(o, 1, 2), Angle(5, 1, o), Angle(0, 0, -1, -1), Angle(o, o))
gives("true false", BoxCheck(o, 1, 2, 0, 1), BoxCheck(o, 1.01, 2, 0, 1))
