-- Adds to the engine tests' vocabulary.

function by(values)
    if values[flavour] ~= nil then
        return values[flavour]
    end
    return values.others
end

local unregistered, lastId = class, 100

function class(fields)
    local result = unregistered(fields)
    if flavour == "x" then
        lastId = lastId + 1
        result[7] = lastId
        RegisterClass(result)
    end
    return result
end

--- Whether `CollisionCheck` finds that two hitboxes meet.
function hits(first, second)
    local hit = false
    ResetPool()
    spawn(set({ group = 1 }, first), { colli = function() hit = true end })
    spawn(set({ group = 2 }, second))
    CollisionCheck(1, 2)
    return hit
end

--- Whether a name is a property of the object, and not a member.
function isProperty(object, name, value)
    object[name] = value
    return rawget(object, name) == nil
end

function extended(fields)
    return spawn(fields, { [".x"] = true, [".3d"] = true })
end
