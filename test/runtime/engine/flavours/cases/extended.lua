--- extended names are members without the flag, except res [x]
loadSprites()
local o = spawn()
for name in ("rc rm light color A R G B z dz vz az zscale quat"):gmatch("%S+") do
    same(isProperty(o, name, 1), false)
end
same(isProperty(spawn({}, { [".x"] = true }), "z", 1), false)
same(isProperty(spawn({}, { [".3d"] = true }), "z", 1), true)
same(set(o, { res = "ball" }).img, "ball")

--- img and res take resource objects [x]
LoadTexture("atlas", "atlas.png")
local gem = LoadImage("gem", "atlas", 0, 0, 8, 8, 3, 2, "diamond")
local o = extended({ img = gem })
gives("gem true 3 nil", o.img, o.res == FindResSprite("gem"), o.rect, o.rc)
o.img = "atlas"
gives("atlas 3 2", o.res:getName(), o.a, o.b)
o.res = nil
gives("nil nil nil", o.img, o.res, o.rc)

--- rect takes six shapes [x]
local o = spawn()
for id, name in ipairs({ "obb", "Ellipse", "diamond", "triangle", "Point" }) do
    gives(id .. " " .. id, set(o, { rect = name }).rect, spawn({ rect = id }).rect)
end
same(set(o, { rect = "circle" }).rect, false)
fails("invalid collider type", set, o, { rect = "star" })
fails("invalid collider type", set, o, { rect = 6 })
fails("invalid collider type", function() o.rect = nil end)

--- the engine's quirks: an ellipse and a triangle, and points [x]
local triangle = { rect = "triangle", a = 10, b = 10 }
gives("false true", hits(triangle, { rect = "ellipse", x = 11, a = 5, b = 4 }), hits(triangle, { rect = "ellipse", x = 11, a = 5, b = 5 }))
gives("false true", hits(triangle, { rect = "point", x = -10 }), hits(triangle, { rect = "point", x = -9 }))
same(hits({ rect = "point" }, { rect = "point" }), false)

--- rc of a font is the object's own label [x]
LoadFont("letters", "letters.fnt")
local o, other = extended({ img = "letters" }), extended({ img = "letters" })
o.rc:setString("AB\nA")
o.rc = 5
gives("AB\nA  16 32", o.rc:getString(), other.rc:getString(), o.rc:getContentSize().width, o.rc:getContentSize().height)
fails("cc.Label.enableGlow is not here", function() o.rc:enableGlow() end)

--- rc of a particle system is its pool [x]
loadSprites()
LoadPS("sparks", "sparks.psi", "ball")
local o = extended({ img = "sparks", x = 3 })
o.rc:setEmissionFreq(9)
ObjFrame()
gives("9 3", ParticleGetEmission(o), o.rc:getCenter().x)

--- rc of a texture is its own vertices [x]
loadSprites()
local o, other = extended({ img = "atlas" }), extended({ img = "atlas" })
for i, expected in ipairs({ "0 32 0 0", "64 32 1 0", "0 0 0 1", "64 0 1 1" }) do
    local vertex = o.rc[i - 1]
    gives(expected, vertex.vertices.x, vertex.vertices.y, vertex.texCoords.u, vertex.texCoords.v)
end
o.rc[1].vertices.z, o.rc[1].colors = 5, { g = 257 }
gives("5 1 255 0", o.rc[1].vertices.z, o.rc[1].colors.g, o.rc[1].colors.a, other.rc[1].vertices.z)
fails("index 4 is out of range", function() return o.rc[4] end)
fails("index -1 is out of range", function() return o.rc[-1] end)
fails("no member 'w'", function() return o.rc[0].vertices.w end)
FindResTexture("atlas"):setTriangles(lstg.Triangles:createGrid(2, 4, cc.p(20, 40)))
local vertex = extended({ img = "atlas" }).rc[1 + 3 * 3].vertices
gives("10 10", vertex.x, vertex.y)

--- rm takes a mode, its name or its id [x]
local o, add = extended(), lstg.RenderMode:getByName("mul+add")
same(o.rm, nil)
for _, value in ipairs({ add, "mul+add", add:getID() }) do
    same(extended({ rm = value }).rm, add)
end
fails("invalid render mode 'none'", set, o, { rm = "none" })
local shader = LoadFX("wave", "uniform highp float time, size[2]; void main() {}", nil, true)
same(table.concat(extended({ rm = shader }).rm:getUniformNames(), " "), "u_MVPMatrix time size")
local own = CreateRenderMode("own", "add", "one", "zero", "wave")
gives("true true", own:getProgram() == shader, lstg.RenderMode:getByID(own:getID()) == own)
same(CreateRenderMode("own", "add", "one", "one"), extended({ rm = "own" }).rm)
fails("invalid blend factor", CreateRenderMode, "bad", "add", "two", "one")

--- color is a copy, its channels wrap, and a new sprite resets it [x]
loadSprites()
local o = extended()
gives("nil 255", o.color, o.A)
o.color = 0x80102030
o.color.r = 0
gives("128 16 32 48 ", o.A, o.R, o.G, o.B, o.rm:getName())
o.R, o.G = 256 + 7, -1
same(o.color, Color(128, 7, 255, 48))
SetImageState("ball", "mul+add", Color(0xFF0000FF))
o.img = "ball"
gives("0 255 mul+add", o.R, o.B, o.rm:getName())

--- light reads as the source, or else the mask [x]
local o, lamp = extended(), cc.AmbientLight:create(cc.c3b(1, 2, 3))
gives("nil 1", o.light, lamp:getLightFlag())
same(set(o, { light = 6 }).light, 6)
same(set(o, { light = lamp }).light, lamp)
o.light = nil
same(o.light, 6)
same(set(o, { light = 0 }).light, nil)

--- z moves as x does [x]
local o = extended({ z = 10, vz = 1, az = 2 })
same(o.zscale, 1)
ObjFrame()
ObjFrame()
gives("18 5 5", o.z, o.vz, o.dz)
fails("readonly", set, o, { dz = 1 })

--- quat is an axis and rot [x]
local o = extended()
gives("0 0 0 1", o.quat.x, o.quat.y, o.quat.z, o.quat.w)
o.quat = { x = 0, y = 1, z = 0, w = 0 }
same(math.floor(o.rot + 0.5), 180)
o.quat = { x = 5, y = 0, z = 0 }
gives("1 0", o.quat.x, o.quat.y)

--- only CollisionCheck3D looks at z [x]
spawn({ name = "a", group = 1, a = 2 }, { colli = noteName })
extended({ name = "b", group = 2, a = 3, z = 5 })
extended({ name = "c", group = 2, a = 3, z = 4 })
CollisionCheck3D(1, 2) CollisionCheck(1, 2)
noted("ac, ab, ac")

--- the rest of Cocos2d-x says that it is not here [x]
fails("cc.MoveTo.create is not here", function() cc.MoveTo:create() end)
fails("cc.Node.runAction is not here", function() cc.Node:create():runAction() end)
fails("lstg.MD5Hash is not here", lstg.MD5Hash, "text")
fails("the module cocos.init is not here", require, "cocos.init")

--- img asks FindResForObject [x]
loadSprites()
local standard = FindResForObject
function FindResForObject(name)
    return standard(name == "alias" and "ball" or name)
end
gives("ball bar", spawn({ img = "alias" }).img, spawn({ img = "bar" }).img)
same(coroutine.wrap(function() local o = spawn() o.img = "alias" coroutine.yield(o.img) end)(), "ball")
fails("can't set resource 'none'", spawn, { img = "none" })
function FindResForObject() error("no luck") end
fails("no luck", spawn, { img = "ball" })
