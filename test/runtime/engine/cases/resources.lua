--- sizes come from the file and the rectangle
loadSprites()
gives("64 32", GetTextureSize("atlas"))
gives("32 8", GetImageSize("bar"))

--- failures name the resource
fails("can't load texture from file 'none.png': there is no such file.", LoadTexture, "t", "none.png")
fails("letter case differs from 'atlas.png'", LoadTexture, "t", "Atlas.png")
fails("it is not a PNG", LoadTexture, "t", "loose.lua")
fails("load image failed (name='s', tex='t').", LoadImage, "s", "t", 0, 0, 1, 1)
fails("image 's' not found.", SetImageState, "s", "")
fails("sprite 's' not found", LoadAnimation, "a", { "s" }, 1)
loadSprites()
fails("an interval of 1 or more", LoadAnimation, "a", "atlas", 0, 0, 8, 8, 2, 2, 0)
fails("invalid argument #1 for 'SetImageScale'", SetImageScale, 0)

--- a name keeps its first resource
loadSprites()
LoadTexture("atlas", "none.png")
LoadImage("ball", "atlas", 0, 0, 1, 1)
gives("16 16", GetImageSize("ball"))

--- use prefers the stage pool, while CheckRes prefers the global one
loadSprites()
SetResourceStatus("stage")
LoadImage("ball", "atlas", 0, 0, 1, 1)
LoadImage("dot", "atlas", 0, 0, 1, 1)
gives("stage global stage nil 1 1", GetResourceStatus(), CheckRes(2, "ball"), CheckRes(2, "dot"), CheckRes(1, "dot"), GetImageSize("ball"))
local global, stage = EnumRes(2)
gives("ball,bar ball,dot", table.concat(global, ","), table.concat(stage, ","))
RemoveResource("stage")
RemoveResource("global", 2, "bar")
gives("nil 16 16", CheckRes(2, "bar"), GetImageSize("ball"))

--- no pool, no loading
SetResourceStatus("none")
fails("can't load resource at this time.", loadSprites)
fails("requires 'stage', 'global' or 'none'", SetResourceStatus, "level")

--- a copy keeps the scale and hitbox
loadSprites()
SetImageScale("bar", 0.5)
CopyImage("copy", "bar")
gives("0.5 1 16", GetImageScale("copy"), GetImageScale(), spawn({ img = "copy" }).a)

--- only an animation cut from a grid has its own scale
loadSprites()
LoadAnimation("grid", "atlas", 0, 0, 8, 8, 2, 2, 1)
LoadAnimation("list", { "ball" }, 1)
SetAnimationScale("grid", 2)
same(GetAnimationScale("grid"), 2)
fails("please set each sprite separately", SetAnimationCenter, "list", 0, 0)

--- a missing font gives false, unless Windows would have it
gives("false true", LoadTTF("a", "none.ttf", 0, 20), LoadTTF("b", "c:\\windows\\Fonts\\simhei.ttf", 0, 20))
gives("nil global", CheckRes(8, "a"), CheckRes(8, "b"))

--- sprites are drawn inside a scene
loadSprites()
fails("invalid render operation", Render, "ball", 0, 0)
BeginScene()
fails("can't find sprite 'none'", Render, "none", 0, 0)
fails("can't render font 'none'.", RenderTTF, "none", "", 0, 0, 0, 0, 0, Color(0))
EndScene()
fails("invalid render operation", RenderRect, "ball", 0, 1, 0, 1)
