--- every function of the API manual is there
local names = [[
    SetWindowed SetFPS GetFPS SetVsync SetResolution ChangeVideoMode SetSplash SetTitle SystemLog Print LoadPack
    UnloadPack ExtractRes DoFile ShowSplashWindow GetnObj ObjFrame ObjRender SetBound BoundCheck CollisionCheck
    UpdateXY AfterFrame New Del Kill IsValid GetV SetV SetImgState Angle Dist BoxCheck ResetPool DefaultRenderFunc
    ObjList ParticleFire ParticleStop ParticleGetn ParticleGetEmission ParticleSetEmission RemoveResource CheckRes
    EnumRes GetTextureSize LoadTexture LoadImage SetImageState SetImageCenter LoadAnimation SetAnimationState
    SetAnimationCenter LoadPS LoadFont SetFontState LoadTTF LoadSound LoadMusic LoadFX CreateRenderTarget
    IsRenderTarget BeginScene EndScene RenderClear SetViewport SetOrtho SetPerspective Render RenderRect Render4V
    SetFog RenderText RenderTexture RenderTTF PushRenderTarget PopRenderTarget PostEffect PostEffectCapture
    PostEffectApply PlaySound StopSound PauseSound ResumeSound GetSoundState PlayMusic StopMusic PauseMusic
    ResumeMusic GetMusicState SetSEVolume SetBGMVolume GetKeyState GetLastKey GetMousePosition GetMouseState Snapshot
    ObjTable sin cos asin acos tan atan atan2 Rand Color BentLaserData
]] .. by({ sub = "", x = "NextObject GetLastChar", others = "NextObject GetLastChar Execute" })
for name in names:gmatch("%S+") do
    gives(name .. " function", name, type(lstg[name]))
end
gives("table 1 2 3 4", type(by({ x = _ARGS, others = lstg.args })), (Color(2, 4, 6, 8) - Color(1, 2, 3, 4)):ARGB())

--- resources go by LuaSTG-x's types, and stand for their names [x]
local atlas = LoadTexture("atlas", "atlas.png")
local ball = LoadImage("ball", atlas, 0, 0, 16, 16)
gives("64 32", GetTextureSize(atlas))
gives("copy tone font target", CopyImage("copy", ball):getName(), LoadSound("tone", "tone.wav"):getName(),
    LoadFont("font", "letters.fnt"):getName(), CreateRenderTarget("target"):getName())
LoadFX("fx")
gives("global global global global nil", CheckRes("img", "ball"), CheckRes("ttf", "font"), CheckRes(8, "fx"), CheckRes(9, "target"), CheckRes("rt", "atlas"))
gives("true false false target", IsRenderTarget("target"), IsRenderTarget("atlas"), IsRenderTarget("none"), table.concat((EnumRes("rt"))))
RemoveResource("global", "fnt", "font")
same(FindResFont("font"), nil)
fails("invalid resource type picture", CheckRes, "picture", "ball")
SetResourceStatus("stage")
same(LoadImage("ball", "atlas", 0, 0, 8, 8) == ball, false)

--- a resource keeps its mode when given none [x]
loadSprites()
local own = CreateRenderMode("own", "add", "one", "one")
SetImageState("ball", own)
SetImageState(FindResSprite("ball"), nil, Color(0))
SetImgState(extended({ img = "bar" }), "own", 1, 2, 3, 4)
gives("own own", FindResSprite("ball"):getRenderMode():getName(), FindResSprite("bar"):getRenderMode():getName())

--- a mesh can be filled in by hand [x]
loadSprites()
local mesh = lstg.Triangles:create(3, 3)
mesh:setVertex(2, 1, 2, 3, 0.5, 0.25, cc.c4b(10, 20, 30, 40))
local copy = mesh:clone()
mesh:setAllVertexColor(Color(0))
FindResTexture("atlas"):setTriangles(copy)
local vertex = extended({ img = "atlas" }).rc[2]
gives("3 0.25 10 40 3", vertex.vertices.z, vertex.texCoords.v, vertex.colors.r, vertex.colors.a, copy:getIndexCount())
fails("3 is out of range", mesh.setIndex, mesh, 0, 3)
fails("-1 is out of range", mesh.setVertexPosition, mesh, -1, 0, 0, 0)
fails("a mesh has 1 to", lstg.Triangles.create, nil, 0, 3)

--- lstg.Random has the generators of C++ [x]
-- The 700th randFloat(0, 1000) after the seed 42, from the same calls compiled with GCC.
for name, expected in pairs({
    minstd_rand0 = "641.2136", minstd_rand = "352.9570", mt19937 = "320.6422", mt19937_64 = "233.7377",
    ranlux24_base = "350.7308", ranlux48_base = "232.6131", ranlux24 = "745.6190", ranlux48 = "786.9130",
    knuth_b = "474.9095",
}) do
    local generator, value = lstg.Random:new(42, lstg.Random.GeneratorType[name]), nil
    for _ = 1, 700 do
        value = generator:randFloat(0, 1000)
    end
    gives(name .. " " .. expected, name, ("%.4f"):format(value))
    local seen = {}
    for _ = 1, 60 do
        seen[generator:randInt(3, 1)] = "x"
    end
    gives("xxx nil", table.concat(seen), seen[0])
end
local well, classic = lstg.Random(7), Rand()
classic:Seed(7)
gives(classic:Int(1, 1000) .. " 7", well:randInt(1, 1000), well:getSeed())
fails("GeneratorType expected", lstg.Random, 0, 10)
