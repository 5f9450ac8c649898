-- The functions in which LuaSTG-x differs, and that call back into scripts or wrap a shared one.
local host = ...
local callbacksOf, collidee, lstg, type = host.callbacksOf, host.collidee, lstg, type

lstg.ObjFrame = builtin.native(function()
    for object in host.advanceFrame, host.framePass() do
        callbacksOf(object)[3](object)
    end
end)

lstg.ObjRender = builtin.native(function()
    local draw = lstg.DefaultRenderFunc
    for object in host.advanceRender, host.renderPass() do
        (callbacksOf(object)[4] or draw)(object)
    end
end)

lstg.CollisionCheck3D = builtin.native(function(first, second)
    for object in host.advanceCollisions, host.spherePass(first, second) do
        object[1][5](object, collidee())
    end
end)

local allocate, objects = lstg._New, lstg.ObjList

function lstg.RawNew(class)
    return (allocate(class))
end

for _, name in ipairs({ "Del", "Kill" }) do
    local mark = lstg[name]
    lstg[name] = function(target, ...)
        if type(target) ~= "number" then
            mark(target, ...)
            return
        end
        for _, object in objects(target) do
            mark(object, ...)
        end
    end
end

--- Makes a loader give its resource, and take any shape as the argument at `shapePosition`.
local function giveResource(name, find, shapePosition)
    local load = lstg[name]
    lstg[name] = function(resourceName, ...)
        local resource = find(resourceName)
        if not resource then
            load(resourceName, ...)
            resource = find(resourceName)
            local shape = shapePosition and select(shapePosition - 1, ...)
            if resource and shape then
                host.setShape(resource, shape)
            end
        end
        return resource
    end
end

giveResource("LoadTexture", lstg.FindResTexture)
giveResource("LoadImage", lstg.FindResSprite, 9)
giveResource("LoadAnimation", lstg.FindResAnimation, 12)
giveResource("LoadPS", lstg.FindResParticle, 6)
giveResource("LoadFont", lstg.FindResFont)
giveResource("LoadTTF", lstg.FindResFont)

for name, find in pairs({ SetImageState = lstg.FindResSprite, SetAnimationState = lstg.FindResAnimation }) do
    local setState = lstg[name]
    lstg[name] = function(resourceName, mode, ...)
        setState(resourceName, "", ...)
        host.wear(find(resourceName), mode)
    end
end

local postEffect, setOrtho, setVolume = lstg.PostEffect, lstg.SetOrtho, lstg.SetSEVolume

function lstg.SetOrtho(left, right, bottom, top)
    setOrtho(left, right, bottom, top, 1024, -1024)
end

function lstg.SetSEVolume(first, volume)
    if volume then
        host.inert("lstg.SetSEVolume for one sound")
    else
        setVolume(first)
    end
end

function lstg.PostEffect(...)
    host.inert("The GLSL shader of lstg.PostEffect")
    postEffect(...)
end

_ARGS = lstg.args
package.path = package.path .. "src/?.lua;"
