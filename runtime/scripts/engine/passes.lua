-- The walks over the object pool. The engine does each pass's own work, and stops for the callbacks.
-- An object's first item is its class, whose items are init, del, frame, render, colli and kill.
local host = ...
local boundsReason, collidee, objectAt = host.boundsReason, host.collidee, host.objectAt

lstg.ObjFrame = builtin.native(function(version)
    for object in host.advanceFrame, host.framePass(version) do
        object[1][3](object)
    end
end)

lstg.ObjRender = builtin.native(function()
    for object in host.advanceRender, host.renderPass() do
        object[1][4](object)
    end
end)

lstg.BoundCheck = builtin.native(function(version)
    for object in host.advanceBounds, host.boundsPass(version) do
        object[1][2](object, boundsReason)
    end
end)

lstg.CollisionCheck = builtin.native(function(first, second)
    for object in host.advanceCollisions, host.collisionPass(first, second) do
        object[1][5](object, collidee())
    end
end)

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
