--- each kind of resource is found by its name, until the engine ends [x]
loadSprites()
LoadAnimation("a", "atlas", 0, 0, 8, 8, 2, 1, 4)
LoadPS("p", "sparks.psi", "ball")
LoadSound("s", "tone.wav")
LoadMusic("m", "tone.wav", 0.5, 0.5)
CreateRenderTarget("t")
lstg.ResFX:createWithString("fx", "void main() {}", "void main() {}")
gives("3 4 5", FindResAnimation("a"):getType(), FindResMusic("m"):getType(), FindResSound("s"):getType())
gives("6 8 9", FindResParticle("p"):getType(), FindResFX("fx"):getType(), FindResRenderTarget("t"):getType())
gives("nil nil nil", FindResAnimation("ball"), FindResMusic("s"), FindResRenderTarget("atlas"))
same(FindResAnimation("a"):getInterval(), 4)
same(GetParticlePool(spawn({ img = "p" })):getAliveCount(), 0)
FrameEnd()
same(FindResSprite("ball"), nil)

--- sprites and textures show their Cocos2d-x objects [x]
loadSprites()
local bar, texture = FindResSprite("bar"), cc.Director:getInstance():getTextureCache():addImage("atlas.png")
gives("32 64", texture:getPixelsHigh(), texture:getContentSizeInPixels().width)
same(cc.Director:getInstance():getTextureCache():addImage("atlas.png"), texture)
same(tolua.type(lstg.ResTexture:createWithTexture("copy", texture)), "lstg.ResTexture")
SetImageCenter("bar", 8, 2)
gives("0.25 0.75", bar:getSprite():getAnchorPoint().x, bar:getSprite():getAnchorPoint().y)
same(bar:getNormalMap(), nil)
bar:setNormalMap(FindResTexture("atlas"))
same(bar:getNormalMap(), FindResTexture("atlas"))

--- a font measures text, and CalcTextSize halves it [x]
local font = lstg.ResFont:createHGE("letters", "letters.fnt")
gives("26 32", font:calcSize("ABA\nB").x, font:calcSize("ABA\nB").y)
gives("8 8", CalcTextSize("letters", "AB"))

--- a sound's source has its volume and time [x]
local music = lstg.ResMusic:create("m", "tone.wav", 0, 0.5):play(1, 0)
local source = music:getSource()
gives("0.5 0 0.25", source:getTotalTime(), source:getTime(), source:setVolume(0.25):getVolume())
near(source:setTime(0.25):getTime(), 0.25)

--- render modes are listed, and can change their program [x]
local modes = lstg.RenderMode
local mode = modes:create("mine", 0, 4, 5)
gives("true 0", modes:getIDByName("mine") == mode:getID(), modes:getIDByName("none"))
same(modes:listRenderModes()[mode:getID()], mode)
same(modes:getDefault(), modes:getByName(""))
mode:setProgram(CreateShaderProgramFromString("void main() {}", "uniform float gain; void main() {}"))
same(table.concat(mode:getUniformNames()), "gain")

--- a light keeps its settings [x]
local light = cc.PointLight:create(cc.vec3(0, 0, 0), cc.c3b(255, 255, 255), 100)
gives("true 1 100", light:isEnabled(), light:getIntensity(), light:getRange())
light:setEnabled(false)
light:setIntensity(0.5)
light:setRange(20)
gives("false 0.5 20", light:isEnabled(), light:getIntensity(), light:getRange())

--- meshes are made as quads, sectors and circles [x]
loadSprites()
local function vertexOf(mesh, index)
    FindResTexture("atlas"):setTriangles(mesh)
    local vertex = extended({ img = "atlas" }).rc[index]
    local function round(n) return math.floor(n * 100 + 0.5) / 100 end
    return round(vertex.vertices.x), round(vertex.vertices.y), vertex.texCoords.u, vertex.texCoords.v, vertex.colors.r
end
local quad = lstg.Triangles:createQuad(cc.p(8, 4))
gives("4 6", quad:getVertexCount(), quad:getIndexCount())
quad:setVertexCoords(1, 0.25, 0.5)
quad:setVertexColor(1, cc.c4b(10, 20, 30, 40))
gives("8 4 0.25 0.5 10", vertexOf(quad, 1))
local sector = lstg.Triangles:createSector(1, 2, 10, 4, math.pi)
gives("-4 0 0 0 255", vertexOf(sector, 0))
gives("0 10 1 0.5 255", vertexOf(sector, 3))
gives("0 -6 1 0.25 255", vertexOf(lstg.Triangles:createCircle(1, 4, 6), 3))

--- a bent laser shrinks at either end, and its nodes can be changed [x]
local laser = lstg.GameObjectBentLaser:create()
gives("true 1 1", laser:getLengthLimit() > 3e38, laser:getDefaultWidth(), laser:getRenderScale())
laser:setNodeLimit(9):setLengthLimit(500):setDefaultWidth(-4):setRenderScale(2)
gives("9 500 4 2", laser:getNodeLimit(), laser:getLengthLimit(), laser:getDefaultWidth(), laser:getRenderScale())
for x = 0, 50, 10 do laser:pushHead(x, 0) end
laser:popHead(2):popTail()
gives("3 10 30", laser:getNodeCount(), laser:getNodePosition(1).x, laser:getNodePosition(-1).x)
laser:setAllWidth(-6):setNodeWidth(2, -8):setNodeWidth(9, 1):setNodePosition(-1, 20, 5)
gives("6 8 15", laser:getNodeWidth(1), laser:getNodeWidth(2), laser:getLength())
SetBound(19, 21, 4, 6)
same(laser:boundCheck(), true)
SetBound(0, 5, 0, 5)
same(laser:boundCheck(), false)

--- RawNew calls no init, and the global scales can be read [x]
same(IsValid(RawNew(class({ init = function() note("init") end }))), true)
noted("")
SetGlobalImageScale(2)
SetGlobalColliderScale(0.5)
gives("2 0.5", GetGlobalImageScale(), GetGlobalColliderScale())

--- a sign is the draw of 0 or 1 after the same seed [x]
local signs, bits = lstg.Random(1), lstg.Random(9)
signs:setSeed(9)
for _ = 1, 8 do
    same(signs:randSign(), bits:randInt(0, 1) * 2 - 1)
end
