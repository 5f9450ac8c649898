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

local setOrtho = lstg.SetOrtho

function lstg.SetOrtho(left, right, bottom, top)
    setOrtho(left, right, bottom, top, 1024, -1024)
end

local showMessage = lstg.MessageBox

function lstg.MessageBox(text, title)
    showMessage(title, text, 0)
end

FindResForObject = lstg.FindResForObject
_ARGS = lstg.args
package.path = package.path .. "src/?.lua;"
