-- Where Plus, ExPlus and LuaSTG-x differ alike from Sub.
local host = ...
local create, firstId, nextObject, settle = lstg.New, host.firstId, lstg.NextObject, host.settle

function lstg.New(class, ...)
    local object = create(class, ...)
    settle(object)
    return object
end

function lstg.ObjList(group)
    return nextObject, group, firstId(group)
end

local CAPTURE = "lstg:capture"
local TEXTURE = 1

function lstg.PostEffectCapture()
    if not lstg.CheckRes(TEXTURE, CAPTURE) then
        lstg.CreateRenderTarget(CAPTURE)
    end
    lstg.PushRenderTarget(CAPTURE)
    lstg.RenderClear(lstg.Color(0))
end

function lstg.PostEffectApply(shader, blend, values)
    lstg.PopRenderTarget()
    lstg.PostEffect(CAPTURE, shader, blend, values or {})
end
