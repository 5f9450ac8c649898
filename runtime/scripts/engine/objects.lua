-- The object functions that call back into scripts, or that go through an object's metatable.
local host = ...
local allocate, markDeleted, markKilled = lstg._New, lstg._Del, lstg._Kill
local atan2, cos, sin, sqrt, type = lstg.atan2, lstg.cos, lstg.sin, math.sqrt, type
-- These tell a profiler of a callback. In some flavours the last also notes where the object starts.
local enter, leave, leaveInit = host.enter, host.leave, host.leaveInit

-- An object's first item is its class, whose items are init, del, frame, render, colli and kill.

function lstg.New(class, ...)
    local object, hasInit = allocate(class)
    if hasInit then
        enter(object, 1)
        class[1](object, ...)
        leaveInit(object)
    end
    return object
end

function lstg.Del(object, ...)
    if markDeleted(object) then
        enter(object, 2)
        object[1][2](object, ...)
        leave()
    end
end

function lstg.Kill(object, ...)
    if markKilled(object) then
        enter(object, 6)
        object[1][6](object, ...)
        leave()
    end
end

function lstg.SetV(object, speed, angle, turn)
    object.vx, object.vy = speed * cos(angle), speed * sin(angle)
    if turn then
        object.rot = angle
    end
end

function lstg.GetV(object)
    local x, y = object.vx, object.vy
    return sqrt(x * x + y * y), atan2(y, x)
end

--- The vector between two points, each given as two numbers or as one value with x and y.
local function between(from, second, third, fourth)
    if fourth then
        return third - from, fourth - second
    elseif not third then
        local to = second
        return to.x - from.x, to.y - from.y
    elseif type(third) == "number" then
        return second - from.x, third - from.y
    end
    local to = third
    return to.x - from, to.y - second
end

function lstg.Angle(first, second, third, fourth)
    local x, y = between(first, second, third, fourth)
    return atan2(y, x)
end

function lstg.Dist(first, second, third, fourth)
    local x, y = between(first, second, third, fourth)
    return sqrt(x * x + y * y)
end
