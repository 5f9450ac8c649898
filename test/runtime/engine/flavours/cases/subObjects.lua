--- the lists of objects are walked by index, and marking says whether a callback is due [sub]
local a, b, c = spawn({ group = 1 }), spawn({ group = 2 }), spawn({ group = 1 }, { default_function = 0x7e })
gives("2 3 0", _UpdateListNext(1), _UpdateListNext(2), _UpdateListNext(3))
gives("1 3 0 2 0", _DetectListFirst(1), _DetectListNext(1, 1), _DetectListNext(1, 3), _DetectListFirst(2), _DetectListFirst(3))
gives("true true false false", _Del(a), _Kill(b), _Del(c), _Kill(a))
gives("del kill del", a.status, b.status, c.status)

--- the current collection takes new resources, and gives its sequences [sub]
ResourceManager.setCurrentResourceCollection("stage")
loadSprites()
LoadAnimation("a", "atlas", 0, 0, 8, 8, 2, 1, 4)
same(CheckRes(3, "a"), "stage")
local stage = ResourceManager.getResourceCollection("stage")
same(stage:getSpriteSequence("a"):getResourceName(), "a")
stage:removeSpriteSequence("a")
same(CheckRes(3, "a"), nil)

--- an emitter has its settings under a second set of names [sub]
loadSprites()
LoadPS("p", "sparks.psi", "ball")
local emitter = ParticleSystemData("p")
emitter:SetEmission(4)
emitter:setLifetime(-1)
emitter:setLifeMin(9)
emitter:setLifeMax(9)
emitter:setRelative(true)
emitter:setSeed(5)
emitter:setColorStart(Color(0xFFFF0000))
emitter:setRotation(0.5)
emitter:setCenter({ x = 3, y = 4 })
gives("4 -1 true 5 255", emitter:getEmissionFreq(), emitter:getLifetime(), emitter:getRelative(), emitter:getSeed(), emitter:getColorStart().r)
gives("0.5 3 4 p", emitter:getRotation(), emitter:getCenter().x, emitter:getCenter().y, emitter:getResource())
emitter:Update(0.5)
emitter:setActive(false)
emitter:Update(0.5)
gives("2 false", emitter:getAliveCount(), emitter:isActive())

--- releasing a bent laser leaves it usable [sub]
local laser = BentLaserData()
laser:Update(spawn({ x = 5 }), 8, 2)
laser:Release()
same(laser:BoundCheck(), true)

--- a shader takes three floats only for a float3 [sub]
local file = io.open("a.hlsl", "w")
file:write("float3 v; float2 w; float4 main() : SV_Target { return float4(v, w.x); }")
file:close()
local shader = CreatePostEffectShader("a.hlsl")
gives("true false", shader:setFloat3("v", 1, 2, 3), shader:setFloat3("w", 1, 2, 3))

--- a DirectWrite layout keeps the size of its box [sub]
local format = DirectWrite.CreateTextFormat("Arial", DirectWrite.CreateFontCollection({}), 400, 0, 5, 16, "")
local layout = DirectWrite.CreateTextLayout("text", format, 100, 50)
gives("100 50", layout:GetMaxWidth(), layout:GetMaxHeight())
layout:SetMaxWidth(30)
layout:SetMaxHeight(20)
gives("30 20", layout:GetMaxWidth(), layout:GetMaxHeight())

--- there is one display, one graphics card and one audio device [sub]
SwapChain.getMain():setSize(800, 600)
local display = Display.getAll()[1]
gives("800 600 0 600", display:getWorkAreaSize().width, display:getWorkAreaSize().height, display:getWorkAreaRect().left, display:getWorkAreaRect().bottom)
gives("1 1", #EnumGPUs(), #ListAudioDevice())
same(GetCurrentGpuName(), EnumGPUs()[1])
same(GetCurrentAudioDeviceName(), ListAudioDevice()[1])
same(ChangeAudioDevice(GetCurrentAudioDeviceName()), true)

--- the one monitor is as large as the swap chain [sub@0.17.0]
SetSwapChainSize(320, 200)
gives("320 200", Window.getFullScreenSize())
gives("0 0", Monitor.getPos(0))

--- streams take single bytes, and are never locked [sub@0.19.2 explus]
local stream = IO.MemoryStream(0, 1, 1)
local writer, reader = IO.BinaryWriter(stream), IO.BinaryReader(stream)
gives("true true true true", writer:WriteUInt16(65534), writer:WriteChar("\1\2"), writer:WriteByte(2), writer:WriteInt16(-1))
stream:SetPosition("set", 0)
gives("-2 -65023", reader:ReadInt16(), reader:ReadInt32())
stream:Lock()
gives("true true false", stream:TryLock(), stream:CanResize(), IO.MemoryStream(1, 1, 0):CanResize())

--- quoted-printable text is wrapped between its escapes [sub@0.21.15]
gives("abc=\r\n=41d 1", require("mime.core").qpwrp(5, "abc=41d", 5))

--- cjson has its limits, and lfs no locks or links [sub]
gives("1000 true", cjson.decode_max_depth(), cjson.encode_keep_buffer())
gives("1 false", cjson.decode_max_depth(1), cjson.encode_keep_buffer(false))
fails("Found too many nested data structures (2)", cjson.decode, "[[]]")
for _, refused in ipairs({ lfs.lock_dir, lfs.setmode, lfs.symlinkattributes, lfs.unlock }) do
    fails("not support", refused, "data")
end

--- the input text can be cut and cleared, and has no composition [evo]
Window.setTextInput("abcde")
gives("2 cde", Window.removeInputText(2, 0), Window.getTextInput())
Window.clearTextInput()
gives("  -1", Window.getTextInput(), Window.getIMEComp(), Window.getIMECursorPos())
