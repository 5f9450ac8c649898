-- Where Plus, ExPlus and LuaSTG-x differ alike from Sub.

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
