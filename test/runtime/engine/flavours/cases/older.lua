--- every function that the engine registers is there [plus explus]
local names = [[
    SetWindowed SetFPS GetFPS SetVsync SetResolution ChangeVideoMode SetSplash SetTitle SystemLog Print LoadPack
    UnloadPack ExtractRes DoFile ShowSplashWindow GetnObj UpdateObjList ObjFrame ObjRender BoundCheck SetBound
    BoxCheck CollisionCheck UpdateXY AfterFrame New Del Kill IsValid Angle Dist GetV SetV SetImgState ResetPool
    DefaultRenderFunc NextObject ObjList GetAttr SetAttr ParticleStop ParticleFire ParticleGetn ParticleGetEmission
    ParticleSetEmission SetResourceStatus LoadTexture LoadImage LoadAnimation LoadPS LoadSound LoadMusic LoadFont
    LoadTTF RegTTF LoadFX CreateRenderTarget IsRenderTarget GetTextureSize RemoveResource CheckRes EnumRes
    SetImageScale SetImageState SetFontState SetAnimationState SetImageCenter SetAnimationCenter BeginScene EndScene
    RenderClear SetViewport SetOrtho SetPerspective Render RenderRect Render4V RenderText RenderTexture RenderTTF
    SetFog PushRenderTarget PopRenderTarget PostEffect PostEffectCapture PostEffectApply PlaySound StopSound
    PauseSound ResumeSound GetSoundState PlayMusic StopMusic PauseMusic ResumeMusic GetMusicState UpdateSound
    SetSEVolume SetBGMVolume GetKeyState GetLastKey GetLastChar GetMousePosition GetMouseState sin cos asin acos tan
    atan atan2 Snapshot Execute ObjTable Color Rand BentLaserData
]] .. by({ plus = "", explus = [[
    Log LoadPackSub LoadTextFile EnumResolutions FindFiles ResetObject ColliCheck SetParState SetSuperPause
    GetSuperPause AddSuperPause GetCurrentSuperPause GetWorldFlag SetWorldFlag IsSameWorld IsInWorld
    GetCurrentObject ActiveWorlds GetResourceStatus GetImageScale CacheTTFString LoadModel SetTextureSamplerState
    RenderAnimation SetZBufferEnable ClearZBuffer RenderModel DrawCollider RenderGroupCollider GetSEVolume
    GetBGMVolume SetSESpeed GetSESpeed SetBGMSpeed GetBGMSpeed GetMouseWheelDelta CreateInputDevice
    ReleaseInputDevice AddInputAlias ClearInputAlias ResetInput BindInput GetVKeyStateEx GetKeyboardState
    GetAsyncKeyState ConnectTo ReceiveData SendData SaveTexture SampleBezier GetLocalAppDataPath
    GetRoamingAppDataPath ANSIToUTF8 UTF8ToANSI HSVColor StopWatch
]] })
for name in names:gmatch("%w+") do
    gives(name .. " function", name, type(lstg[name]))
end

--- functions kept for old scripts do nothing [plus explus]
gives("", RegTTF("name", "absent.ttf"))
gives("", UpdateObjList())

--- drawing outside a scene is no error [plus explus]
loadSprites()
gives("", Render("ball", 0, 0))

--- lfs is the stock library [plus explus]
local names = {}
for name in lfs.dir("data") do
    names[#names + 1] = name
end
gives(". .. Notes.lua number", table.concat(names, " "), type(lfs.attributes("data", "modification")))

--- a font of Windows loads by its name [plus explus]
LoadTTF("song", "宋体", 20, 20)
LoadTTF("absent", "absent.ttf", 20, 20)
gives("global nil", CheckRes(8, "song"), CheckRes(8, "absent"))

--- a font loads from a stream [explus]
gives("true false", LoadTTF("arial", "Arial", 20, 20, 32, 32), LoadTTF("zeros", IO.MemoryStream(8, 1, 1), 20, 20))

--- text is converted from GBK [explus]
gives("中文 中文 中文", ANSIToUTF8("\214\208\206\196"), ANSIToUTF8(UTF8ToANSI("中文")), UTF8ToANSI("中文"))

--- a reference stands for its resource [explus]
loadSprites()
local object, reference = spawn(), ResourceReference("bar", 2)
ObjectChangeResource(object, reference)
SetImageStateEx(reference, "mul+add", Color(0xFF102030))
RenderEx(reference, 0, 0)
gives("bar 16", object.img, object.a)
fails("can't find resource 'absent'", ResourceReference, "absent", 2)
fails("resource reference expected, got string", RenderEx, "bar", 0, 0)

--- SampleBezier spaces points along a curve [explus]
-- With a tension of a third, a straight curve has the same speed throughout.
local line = SampleBezier({ { x = 0, y = 0 }, spawn({ x = 0, y = 100 }) }, 2, 30, 1 / 3)
same(#line, 4)
for i, point in ipairs(line) do
    gives("0 true true", point.x, math.abs(point.y - 30 * (i - 1)) < 1e-3, math.abs(point.rot - 90) < 1e-4)
end
local bend = SampleBezier({ { x = -100, y = 0 }, { x = 0, y = 100 }, { x = 100, y = 0 } }, 3, 2)
for i = 2, #bend do
    same(math.abs(Dist(bend[i - 1].x, bend[i - 1].y, bend[i].x, bend[i].y) - 2) < 0.05, true)
end
gives("true true 0", math.abs(bend[1].rot - 45) < 1e-4, bend[#bend].x > 98, #SampleBezier({ { x = 0, y = 0 } }, 1, 2))

--- the font renderer measures in ExPlus's way [explus]
LoadFont("letters", "letters.fnt")
RenderText("letters", "", 0, 0, 2, 0)
gives("32 12", FontRenderer.MeasureStringWidth("AB"), FontRenderer.MeasureStringWidth("A\nB"))
local left, right, bottom, top = FontRenderer.MeasureString("AB", true)
gives("0 32 32", left, right, top - bottom)
same(FontRenderer.DrawText("AB", 0, 0, 0.5, "", Color(0xFFFFFFFF)), true)

--- streams hold little-endian values [explus]
local stream = IO.MemoryStream(0, 1, 1)
local writer, reader = IO.BinaryWriter(stream), IO.BinaryReader(stream)
gives("true true true true", writer:WriteInt16(-2), writer:WriteChars("ab\0c"), writer:WriteFloat(0.5), writer:WriteInt32(258))
gives("12 true", stream:GetLength(), stream:SetPosition("set", 0))
gives("65534 ab 0.5 2 1", reader:ReadUInt16(), reader:ReadChars(2), reader:ReadFloat(), reader:ReadByte(), reader:ReadByte())
gives("nil 12 false", reader:ReadDouble(), stream:GetPosition(), stream:SetPosition("end", -13))
gives("true true 0", stream:SetLength(1), stream:SetLength(2), stream:SetPosition("set", 1) and reader:ReadByte())

--- a file's stream is a copy of fixed length [explus]
local stream = IO.FileStream("data/notes.lua")
gives("return 6", stream:ReadBytes(6))
gives("false 8", stream:WriteBytes("0123456789"))
gives("found nil", DoFile("data/notes.lua"), IO.FileStream("absent"))
fails("Resizing is not supported", stream.SetLength, stream, 1)
fails("Writing data is not supported", stream.WriteBytes, IO.MemoryStream(1, 0, 0), "x")
