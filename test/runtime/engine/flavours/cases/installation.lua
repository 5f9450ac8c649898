--- FileUtils searches the root, src and res, and then what is added [x]
local files = cc.FileUtils:getInstance()
gives("true true false false", files:isFileExist("src/main.lua"), files:isFileExist("MAIN.lua"), files:isFileExist("src"), files:isFileExist(""))
same(table.concat(files:getSearchPaths(), " "), "Z:/game/ Z:/game/src/ Z:/game/res/")
gives("Z:/game/src/main.lua  Z:/game/./", files:fullPathForFilename("main.lua"), files:fullPathForFilename("Notes.lua"), files:fullPathForFilename("./"))
files:addSearchPath("data")
gives("found found found", DoFile("Notes.lua"), require("Notes"), require("Notes.lua"))
files:writeStringToFile("return 'made'", "Notes.lua")
same(DoFile("Notes.lua"), "found")
same(files:purgeCachedEntries():getStringFromFile("Notes.lua"), "return 'made'")
files:setSearchPaths({ "data" })
same(table.concat(files:getSearchPaths(), " "), "Z:/game/data/ Z:/game/")
gives("found  nil", DoFile("Notes.lua"), files:getStringFromFile("none"), files:getDataFromFile("none"))
files:setFilenameLookupDictionary({ alias = "tone.wav" }):setSearchPaths({}):setSearchResolutionsOrder({ "data" })
gives("Z:/game/tone.wav Z:/game/data/Notes.lua", files:fullPathForFilename("alias"), files:fullPathForFilename("Notes.lua"))
gives(".png a/b.txt", files:getFileExtension("a.b/C.PNG"), files:fullPathFromRelativeFile("b.txt", "a/c.txt"))

--- FileUtils writes to the saves [x]
local files = cc.FileUtils:getInstance()
gives("false true true", files:writeStringToFile("abc", "a/b/c"), files:createDirectory("a/b/"), files:writeStringToFile("abc", "a/b/c"))
gives("3 0 abc", files:getFileSize("a/b/c"), files:getFileSize("none"), io.open("a/b/c"):read("*a"))
same(table.concat(files:listFiles("a"), " "), "Z:/game/a/./ Z:/game/a/../ Z:/game/a/b/")
same(table.concat(files:listFilesRecursively("a"), " "), "Z:/game/a/b/ Z:/game/a/b/c")
files:writeStringToFile("old", "a/d")
gives("true abc false", files:renameFile("a/", "b/c", "d"), files:getStringFromFile("a/d"), files:isFileExist("a/b/c"))
gives("true abc false abc", files:renameFile("a/d", "a/d"), files:getStringFromFile("a/d"), files:renameFile("none", "a/d"), files:getStringFromFile("a/d"))
gives("false true false", files:removeFile("a/b"), files:removeDirectory("a"), files:isDirectoryExist("a"))
gives("false false", files:writeStringToFile("x", "../outside"), files:writeStringToFile("x", "C:/outside"))

--- property lists [x]
local files = cc.FileUtils:getInstance()
local read = files:getValueMapFromData([[<?xml version="1.0"?><plist version="1.0"><dict><!-- <key>no</key> -->
    <key>a &amp; b</key><array><integer>7</integer><real>0.5</real><dict/><string/><true/></array>
    <key>text</key><string>&lt;&#x41;&#66;</string></dict></plist>]])
local list = read["a & b"]
gives("7 0.5 table  true <AB", list[1], list[2], type(list[3]), list[4], list[5], read.text)
files:writeValueMapToFile(read, "saved.plist")
local again = files:getValueMapFromFile("saved.plist")
gives("5 <AB 0", #again["a & b"], again.text, #files:getValueVectorFromFile("saved.plist"))
gives("<a>\195\169\181\175", files:getValueMapFromData("<dict><key>k</key><string><![CDATA[<a>]]>&#233;\181\175</string></dict>").k)
fails("nest more than 256 deep on line 2", files.getValueMapFromData, files, "\n" .. ("<array>"):rep(300))
read.self = read
fails("limited to 200 levels", files.writeToFile, files, read, "loop.plist")

--- objects take fields, and classes take methods [x]
local node, other = cc.Scene:create(), cc.Node:create()
function cc.Node:describe() return tolua.type(self) .. (self.mark or "") end
node.mark = "!"
gives("userdata cc.Scene! cc.Node", type(node), node:describe(), other:describe())
gives("true false ! nil", tolua.iskindof(node, "cc.Ref"), tolua.iskindof(other, "cc.Scene"), tolua.getpeer(node).mark, tolua.getpeer(other))
tolua.setpeer(other, setmetatable({}, { __index = { getName = function() return "own" end } }))
gives("own ", other:getName(), cc.Node.getName(other))
local first, second = lstg.Random(7), lstg.Random(7)
function first:Twice() return self:randInt(0, 99), self:randInt(0, 99) end
gives(second:randInt(0, 99) .. " " .. second:randInt(0, 99), first:Twice())
same(second.Twice, nil)
fails("cc.Node expected, got table", node.addChild, node, {})
fails("cannot be inside itself", other.addChild, other, node:addChild(other, 1, "inner"))
same(node:getChildByName("inner"), other)

--- a resource lasts until its last release, and its name may be used again [x]
local texture = lstg.ResTexture:create("atlas", "atlas.png")
local sprite = lstg.ResSprite:create("ball", texture, 0, 0, 16, 8, 3, 3, 0):retain()
local twin = lstg.ResSprite:create("ball", texture, 0, 0, 4, 4, 5, 5, 1):retain()
gives("lstg.ResSprite ball 2 64", tolua.type(twin), twin:getName(), twin:getType(), texture:getTexture():getPixelsWide())
local o = spawn({ img = twin })
gives("ball 5 1", o.img, o.a, o.rect)
gives("16 8", sprite:getSprite():getContentSize().width, sprite:getSprite():getContentSize().height)
sprite:setColor(Color(0xFF102030)):setColor(Color(0xFF405060), 2):setAlpha(128)
gives(0x80102030 .. " " .. 0x80405060, sprite:getColor(3).argb, sprite:getColor(2).argb)
sprite:retain():release()
same(FindResSprite("ball"), sprite)
sprite:release()
same(FindResSprite("ball"), nil)
fails("none.png", lstg.ResTexture.create, lstg.ResTexture, "none", "none.png")
local sound = lstg.ResSound:create("tone", "tone.wav")
gives("true true false", sound:isStopped(), sound:play(0.5, 0):isPlaying(), sound:pause():isStopped())

--- a bent laser grows at either end, within its limits [x]
local laser = lstg.GameObjectBentLaser:create()
same(laser:collisionCheck(spawn()), false)
laser:setDefaultWidth(4):pushHead(0, 0):pushHead(30, 40):pushHead(30, 50, 10):pushTail(-3, -4)
gives("4 65 4 10 -3 50", laser:getNodeCount(), laser:getLength(), laser:getNodeWidth(1), laser:getNodeWidth(-1), laser:getNodePosition(1).x, laser:getNodeLength(2))
local near, between = spawn({ x = 36, y = 50, a = 2, b = 2 }), spawn({ x = 15, y = 20, a = 1, b = 1 })
gives("true false true", laser:collisionCheck(near), laser:collisionCheck(between), laser:strictCollisionCheck(between))
gives("true false true", laser:collisionCheck(1, 1), laser:collisionCheck(3, 0), laser:collisionCheckExtendWidth(3, 0, 2))
laser:setLengthLimit(25):pushHead(30, 60)
gives("3 20", laser:getNodeCount(), laser:getLength())
laser:setNodeLimit(0):pushTail(30, 35)
gives("2 40", laser:getNodeCount(), laser:getNodePosition(-1).y)

--- the names that only the layer uses are there [x]
same(ax.Director, cc.Director)
gives("\1\2 1", string.pack(">I2", 258), utf8.len("\195\169"))
