-- The walks over the object pool. The engine does each pass's own work, and stops for the callbacks.
-- A class's items are init, del, frame, render, colli and kill.
local host = ...
local classOf, collidee, objectAt = host.classOf, host.collidee, host.objectAt

lstg.ObjFrame = builtin.native(function(version)
    for object in host.advanceFrame, host.framePass(version) do
        classOf(object)[3](object)
    end
end)

lstg.ObjRender = builtin.native(function()
    for object in host.advanceRender, host.renderPass() do
        classOf(object)[4](object)
    end
end)

lstg.BoundCheck = builtin.native(function(version)
    local reason = host.boundsReason(version)
    for object in host.advanceBounds, host.boundsPass(version) do
        if reason then
            classOf(object)[2](object, reason)
        else
            classOf(object)[2](object)
        end
    end
end)

lstg.CollisionCheck = builtin.native(function(first, second)
    for object in host.advanceCollisions, host.collisionPass(first, second) do
        classOf(object)[5](object, collidee())
    end
end)

if host.forbidsCoroutines then
    local running = coroutine.running
    for _, name in ipairs({ "ObjFrame", "ObjRender", "BoundCheck", "CollisionCheck", "UpdateXY", "AfterFrame" }) do
        local pass = lstg[name]
        lstg[name] = function(first, second)
            if running() then
                builtin.fail(name .. " was called in coroutine, which is disallowed")
            end
            pass(first, second)
        end
    end
end

if host.iteratesByNextObject then
    local firstId, nextId = host.firstId, host.nextId

    local function nextObject(group, id)
        local following = nextId(group, id)
        if following then
            return following, objectAt(id + 1)
        end
    end

    lstg.NextObject = nextObject

    function lstg.ObjList(group)
        return nextObject, group, firstId(group)
    end

    return
end

local firstOfAll, nextOfAll = lstg._UpdateListFirst, lstg._UpdateListNext
local firstInGroup, nextInGroup = lstg._DetectListFirst, lstg._DetectListNext

function lstg.ObjList(group)
    local isGroup = group >= 0 and group < host.groupCount
    local upcoming = isGroup and firstInGroup(group) or firstOfAll()
    return function()
        local index = upcoming
        if index ~= 0 then
            upcoming = isGroup and nextInGroup(group, index) or nextOfAll(index)
            return index, objectAt(index)
        end
        return nil, nil
    end
end
