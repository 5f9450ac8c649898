-- The names and rules of each version of Sub, outside game objects. The results are those of its source.

--- goto works until Sub has its own LuaJIT [sub@0.21.2 sub@0.21.3 evo flux]
same(loadstring("goto done ::done::") ~= nil, by({ ["sub@0.21.2"] = true, evo = true, others = false }))

--- the libraries of Lua 5.4 come one by one [sub@0.18.2 sub@0.18.3 sub@0.18.8]
local expected = by({ ["sub@0.18.2"] = "nil false nil", ["sub@0.18.3"] = "table true nil", others = "table true function" })
gives(expected, type(utf8), (pcall(require, "utf8")), type(string.pack))

--- the name of the version [sub@0.18.12 sub@0.19.0]
same(GetVersionName(), by({ ["sub@0.18.12"] = "LuaSTG Sub v0.18.12-beta", others = "LuaSTG Sub v0.19.0" }))

--- a module that came later is not there at all [sub@0.20.14]
for _, name in ipairs({ "Mesh", "Sprite", "Texture2D", "Vector2", "Display", "SwapChain", "Window.TextInputExtension" }) do
    gives("nil false", lstg[name], (pcall(require, "lstg." .. name)))
end
gives("nil nil nil", http, lstg.CopyImage, lstg.Window.getMain)

--- the window's extensions are modules [sub]
for _, name in ipairs({ "TextInput", "InputMethod", "Windows11" }) do
    same(type(require("lstg.Window." .. name .. "Extension")), "table")
end
gives("nil nil nil", lstg.Window.getMain().setCentered, lstg.Monitor, lstg.IO)

--- an extension that came later cannot be queried [sub@0.21.20 sub@0.21.21]
same(lstg.Window.getMain():queryInterface("lstg.Window.TextInputExtension") ~= nil, flavour == "sub@0.21.21")

--- other programs never start [sub@0.21.113 sub@0.21.114 flux]
if flavour == "sub@0.21.114" then
    gives("nil nil nil", os.execute, io.popen, lstg.Execute)
else
    gives("1 ", os.execute("exit"), io.popen("dir"):read("*a"))
    same(lstg.Platform.Execute and lstg.Execute("game.exe"), by({ ["sub@0.21.113"] = false }))
end

--- the first window functions [sub@0.20.1]
ChangeVideoMode(800, 600, true, false)
local monitor = ListMonitor()[1]
gives("0 0 800 600", monitor.x, monitor.y, monitor.width, monitor.height)
gives("1 800 600", Monitor.getCount(), Monitor.getSize(0))
gives("1 true", Window.getDPIScaling(), Window.setSize(800, 600))

--- the forms of a display mode [sub@0.19.100]
CreateRenderTarget("canvas")
SetDisplayMode(true, 800, 600, false)
gives("800 600", GetTextureSize("canvas"))
ChangeVideoMode(true, { x = 0, y = 0, width = 960, height = 720 }, false)
gives("960 720", GetTextureSize("canvas"))
ChangeVideoMode(320, 240, true, false)
gives("320 240", GetTextureSize("canvas"))

--- Flux names the window's mode, and takes the width twice [flux]
CreateRenderTarget("canvas")
ChangeVideoMode(800, 600, "windowed", false)
gives("800 800", GetTextureSize("canvas"))
fails("unknown window mode.", ChangeVideoMode, 800, 600, "big")
fails("string expected", ChangeVideoMode, 800, 600, true)
lstg.Window.getMain():setCursorType("Hand")

--- tables that repeat functions [sub@0.15.2 sub@0.20.9 sub]
same(require("lstg.ResourceManager").LoadTexture, LoadTexture)
same(lstg.ResourceManager.LoadTexture, flavour ~= "sub" and LoadTexture or nil)
same(lstg.GameObjectManager.New, flavour ~= "sub" and New or nil)
same(lstg.Input.GetKeyboardState, by({ ["sub@0.15.2"] = GetKeyState }))

--- the objects' metatable is a module [sub]
same(require("lstg.GameObject"), getmetatable(spawn()))

--- a misspelt blend mode [sub@0.21.2 sub@0.21.3]
loadSprites()
local object = spawn({}, { [".render"] = true })
for _, action in ipairs({
    function(name) SetImageState("ball", name) end,
    function(name) object._blend = name end,
}) do
    action("")
    action("mul+add")
    if flavour == "sub@0.21.2" then
        fails("invalid blend mode 'mul+ad'.", action, "mul+ad")
    else
        same(pcall(action, "mul+ad"), true)
    end
end

--- drawing what is missing [sub@0.18.4 sub@0.20.0 sub@0.20.1]
local vertex = { 0, 0, 0, 0, 0, 0 }
BeginScene()
same(pcall(Render, "none", 0, 0), flavour ~= "sub@0.20.1")
same(pcall(RenderRect, "none", 0, 1, 0, 1), flavour ~= "sub@0.20.1")
same(pcall(Renderer.setTexture, "none"), flavour ~= "sub@0.20.1")
same(pcall(RenderTexture, "none", "", vertex, vertex, vertex, vertex), flavour == "sub@0.18.4")

--- drawing outside a scene [sub@0.19.202 sub@0.20.0]
loadSprites()
same(pcall(Render, "ball", 0, 0), flavour == "sub@0.19.202")

--- the limits of a perspective [sub@0.17.2 sub@0.21.109 sub@0.21.110]
same(pcall(SetPerspective, 0, 0, 0, 0, 0, 1, 0, 1, 0, 45, 1, 1, 2), flavour ~= "sub@0.21.110")
same(pcall(SetPerspective, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 2), flavour == "sub@0.17.2")

--- PostEffect by the names of variables [sub@0.20.8 sub@0.20.9]
BeginScene()
fails(by({ ["sub@0.20.8"] = "number expected, got string", others = "texture 'a' not found" }), PostEffect, "a", "b", "")

--- an animation from a list of sprites [sub@0.21.100 sub@0.21.101]
loadSprites()
same(pcall(LoadAnimation, "both", { "ball", "bar" }, 4), flavour == "sub@0.21.101")

--- hue, and the product of two colours [sub@0.17.4 sub@0.19.0]
local isEarly = flavour == "sub@0.17.4"
gives("255 0 255 255", HSVColor(100, isEarly and 180 or 50, 100, 100):ARGB())
same(math.floor(Color(0xff00ffff).h + 0.5), isEarly and 180 or 50)
same((Color(0x10101010) * Color(0x02020202)).r, isEarly and 32 or 0)

--- a mesh that is resized [sub@0.21.24]
loadSprites()
local mesh = MeshData(3, 3)
gives("true 4 6", mesh:resize(4, 6), mesh:getVertexCount(), mesh:getIndexCount())
same(mesh.commit, nil)

--- the first texture object [sub@0.20.6]
local size = require("LuaSTG.Sub").Texture2D:createFromFile("atlas.png"):getSize()
gives("64 32", size.x, size.y)

--- a font by its installed name [sub@0.21.115 sub@0.21.116]
gives(tostring(flavour == "sub@0.21.115") .. " false", LoadTTF("a", "Arial", 0, 16), LoadTTF("b", "none.ttf", 0, 16))

--- the first forms of the font functions [sub@0.17.2]
same(LoadTrueTypeFont("font", { glyph_count = 64 }, { { file = "C:/Windows/Fonts/msyh.ttc", width = 0, height = 20 } }), true)
FontRenderer.SetFontProvider("font")
local advance = FontRenderer.MeasureTextAdvance("ab")
local left, right = FontRenderer.MeasureString("ab\na", false)
gives("0 " .. advance, left, right)
same(FontRenderer.MeasureStringWidth("ab\na"), FontRenderer.MeasureStringWidth("ab"))
same(FontRenderer.DrawText, FontRenderer.RenderText)

--- a volume is needed, and kept as it is [sub@0.21.12 sub@0.21.113]
LoadSound("tone", "tone.wav")
same(pcall(PlaySound, "tone"), flavour == "sub@0.21.113")
SetSEVolume(2)
same(GetSEVolume(), by({ ["sub@0.21.12"] = 2, others = 1 }))

--- stopped music can be paused and resumed [sub@0.21.105 sub@0.21.106]
LoadMusic("song", "tone.wav", 0.5, 0.5)
PauseMusic("song")
same(GetMusicState("song"), by({ ["sub@0.21.105"] = "paused", others = "stopped" }))
StopMusic("song")
ResumeMusic("song")
same(GetMusicState("song"), by({ ["sub@0.21.105"] = "playing", others = "stopped" }))

--- streams [sub@0.19.2]
local file = IO.FileStream("data/Notes.lua")
gives("14 false nil", file:GetLength(), file:CanWrite(), IO.FileStream("none"))
gives("return 6", file:ReadBytes(6))
gives("nil 8", file:ReadBytes(9))
fails("Writing data is not supported", file.WriteBytes, file, "x")
local memory = IO.MemoryStream(0, 1, 1)
local writer, reader = IO.BinaryWriter(memory), IO.BinaryReader(memory)
gives("true true true", writer:WriteInt16(-2), writer:WriteDouble(0.1), writer:WriteChars("ab\0c"))
gives("12 true", memory:GetLength(), memory:SetPosition("set", 0))
gives("254 255 0.1 ab nil", reader:ReadByte(), reader:ReadByte(), reader:ReadDouble(), reader:ReadChars(2), reader:ReadChar())
gives("false 1", IO.MemoryStream(1, 1, 0):WriteBytes("ab"))

--- LuaSocket loads, and finds no network [sub@0.20.6 evo]
local socket = require("socket.core")
local client = socket.tcp()
gives("1 nil network is unreachable", client:settimeout(0), client:connect("localhost", 80))
local try = socket.newtry(function() note("closed") end)
gives("nil refused", socket.protect(function() try(nil, "refused") end)())
noted("closed")
gives("c nil", socket.skip(2, "a", "b", "c"), _G.socket)

--- mime.core converts as LuaSocket 3.1 does [sub@0.21.15]
local mime = require("mime.core")
gives("ZGllZ286cGFzc3dvcmQ= nil", mime.b64("diego:password"))
gives("YWJj d", mime.b64("ab", "cd"))
gives("diego:password nil", mime.unb64("ZGllZ286\r\ncGFzc3dvcmQ="))
gives("a=3D=C8=20\r\nb nil", mime.qp("a=\200 \r\nb"))
gives("a= =C", mime.unqp("a=3D", "=C"))
gives("abc\r\nd 2", mime.wrp(3, "abcd", 3))
gives("a|b||c 0", mime.eol(0, "a\r\nb\n\nc", "|"))
gives("..a\r\n.. 0", mime.dot(2, ".a\r\n."))

--- LuaSocket is left out again [sub@0.20.5 sub@0.21.16]
same(pcall(require, "socket.core"), false)

--- cjson follows metamethods, and reads integers [sub@0.21.107 sub@0.21.108]
local proxy = setmetatable({}, { __len = function() return 2 end, __index = function(_, i) return i * 10 end })
local sparse = setmetatable({ 1, nil, 3 }, { __index = { 0, 2 } })
local expected = by({ ["sub@0.21.107"] = "{} [1,null,3] -0 1e+20", others = "[10,20] [1,2,3] 0 9.2233720368548e+18" })
gives(expected, cjson.encode(proxy), cjson.encode(sparse), cjson.decode("-0"), cjson.decode("99999999999999999999"))

--- cjson as the real library has it [sub]
gives("cjson 2.1.0.11 userdata: NULL", cjson._NAME, cjson._VERSION, cjson.null)
cjson.encode_skip_unsupported_value_types(true)
gives("[1,2] {}", cjson.encode({ 1, print, 2 }), cjson.encode({ f = print }))
gives("1.2345678901234e+14 1.2345678901236e+14", cjson.encode(123456789012345), cjson.encode(123456789012355))
gives("16 1.5", cjson.decode("0x1p4"), cjson.decode("0x1.8"))
fails("but found T_INTEGER at character 4", cjson.decode, "[1 2]")
fails("expected 1 argument", cjson.decode, "1", 2)
