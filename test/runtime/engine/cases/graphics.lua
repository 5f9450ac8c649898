--- render targets are textures
CreateRenderTarget("canvas")
CreateRenderTarget("small", 8, 4)
loadSprites()
gives("true false global", IsRenderTarget("small"), IsRenderTarget("atlas"), CheckRes(1, "small"))
gives("8 4", GetTextureSize("small"))
ChangeVideoMode(320, 200, true, true)
gives("320 200", GetTextureSize("canvas"))
gives("8 4", GetTextureSize("small"))
fails("invalid render target size (0x4).", CreateRenderTarget, "bad", 0, 4)
fails("render target 'none' not found.", IsRenderTarget, "none")

--- a target is pushed only while a frame is drawn
CreateRenderTarget("canvas")
loadSprites()
fails("invalid render operation", PushRenderTarget, "canvas")
BeginScene()
fails("push rendertarget 'canvas' failed.", PushRenderTarget, "canvas")
fails("'atlas' is not a rendertarget.", PushRenderTarget, "atlas")
fails("size do not match", PushRenderTarget, RenderTarget.create(2, 2), DepthStencilBuffer.create(2, 3))
fails("pop rendertarget failed.", PopRenderTarget)

--- cameras, fog and samplers check their arguments
loadSprites()
fails("receive (fov = 60)", SetPerspective, 0, 0, 0, 0, 0, 1, 0, 1, 0, 60, 1, 1, 2)
fails("receive (z_near = 0, z_far = 2)", SetPerspective, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 2)
fails("unsupported deprecated usage", SetTextureSamplerState, "address", "wrap")
BeginScene()
fails("number expected, got boolean", SetZBufferEnable, true)
fails("a state from 0 to 10 expected", Renderer.setBlendState, 11)

--- shaders are resources, and tell which variables they have
local file = io.open("a.hlsl", "w")
file:write("float2 v; Texture2D t; float4 main() : SV_Target { return t[v]; }")
file:close()
loadSprites()
LoadFX("fx", "a.hlsl")
same(CheckRes(9, "fx"), "global")
fails("load fx failed (name=b, path=b.hlsl)", LoadFX, "b", "b.hlsl")
local fx = CreatePostEffectShader("a.hlsl")
gives("true false false", fx:setFloat2("v", 1, 2), fx:setFloat("v", 1), fx:setFloat("w", 1))
gives("true false", fx:setTexture("t", "atlas"), fx:setTexture("v", "atlas"))
BeginScene()
fails("posteffect 'none' not found.", PostEffect, "atlas", "none", "")
fails("PostEffect: invalid data type.", PostEffect, "atlas", "fx", "", { v = true })
fails("a sampler from 0 to 7 expected", PostEffect, "fx", "atlas", 8, "")

--- vectors work by component
local a, b = require("lstg.Vector3").create(1, 2, 2), Vector3.create()
b.y = 4
gives("3 8 lstg.Vector3", a:length(), a:dot(b), a)
same((a + b) * 2 - 1, Vector3.create(1, 11, 3))
same(-(4 / a), Vector3.create(-4, -2, -2))
gives("1 4", b:normalized().y, b.y)
same(rawequal(b:normalize(), b), true)
same(Vector4.create():normalized().w, 0)
same(Vector2(0, 2):degreeAngle(), 90)
same(Vector2(1, 2) == Vector2(1, 3), false)
fails("field 'w' not exists", function() return a.w end)
fails("number expected, got userdata", function() return a + Vector2() end)

--- scripts can add methods to a class
require("lstg.Vector2").sum = function(self) return self.x + self.y end
same(Vector2(1, 2):sum(), 3)

--- a sprite object starts with the middle of its texture
local texture = Texture2D.createFromFile("atlas.png")
local sprite = Sprite.create(texture, 4, 2, 8, 6)
gives("64 32 true", texture:getWidth(), texture:getHeight(), sprite:getTexture() == texture)
gives("32 16", sprite:getCenter())
gives("4 2 8 6", sprite:getTextureRect())
gives("1 2", Sprite.create(texture, 0, 0, 8, 8, 1, 2):getCenter())
fails("has no sprite", SpriteRenderer.draw, SpriteRenderer.create())
fails("lstg.SpriteRenderer expected", SpriteRenderer.draw, SpriteRectRenderer.create())

--- a read-only mesh takes no more changes
local mesh = MeshData(4, 6)
gives("4 6 4", mesh:getVertexCount(), mesh:getIndexCount(), mesh:getPrimitiveTopology())
same(mesh:setVertex(9, 0, 0, 0, 0, Color(0)):commit(), true)
mesh:setReadOnly()
gives("true false", mesh:isReadOnly(), mesh:commit())
fails("vertex_count must be a number", Mesh.create, {})

--- a collection is one pool, whichever is active
local stage = ResourceManager.getResourceCollection("stage")
local texture = stage:createTextureFromFile("t", "atlas.png", false)
local sprite = stage:createSprite("s", texture)
local sequence = stage:createSpriteSequence("a", { sprite }, 4)
stage:createSpriteSequence("grid", "t", 0, 0, 8, 8, 2, 2, 1)
gives("stage stage global", CheckRes(1, "t"), CheckRes(3, "grid"), ResourceManager.getCurrentResourceCollection())
gives("64 32", GetImageSize("s"))
gives("t 1 a 3", texture:getResourceName(), texture:getResourceType(), sequence:getResourceName(), sequence:getResourceType())
same(stage:getTexture("t"), texture)
stage:removeSprite(sprite)
stage:removeTexture("t")
gives("false false true", stage:isSpriteExist("s"), stage:isTextureExist("t"), stage:isSpriteSequenceExist("a"))
fails("can't find sprite 's'.", stage.getSprite, stage, "s")
fails("resource set 'none' not found", ResourceManager.getResourceCollection, "none")

--- a picture is saved under a name that is not ASCII
loadSprites()
FileManager.CreateDirectory("截图")
Snapshot("截图/画面.jpg")
SaveTexture("atlas", "图集.jpg")
gives("true true", FileManager.FileExist("截图/画面.jpg"), FileManager.FileExist("图集.jpg"))
