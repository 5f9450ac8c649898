-- The resource references of ExPlus 0.81 and 0.82. Here each stands for its resource by name.
local getmetatable, newproxy, type = getmetatable, newproxy, type
local checkResource, render, setImageState = lstg.CheckRes, lstg.Render, lstg.SetImageState

local function nameOf(reference, position)
    local metatable = type(reference) == "userdata" and getmetatable(reference)
    return metatable and metatable.resource
        or builtin.badArgument(position, "resource reference expected, got " .. type(reference))
end

function lstg.ResourceReference(name, kind)
    if not checkResource(kind, name) then
        builtin.fail("can't find resource '" .. name .. "'.")
    end
    local reference = newproxy(true)
    getmetatable(reference).resource = name
    return reference
end

function lstg.ObjectChangeResource(object, reference)
    object.img = nameOf(reference, 2)
end

function lstg.RenderEx(reference, ...)
    render(nameOf(reference, 1), ...)
end

function lstg.SetImageStateEx(reference, ...)
    setImageState(nameOf(reference, 1), ...)
end
