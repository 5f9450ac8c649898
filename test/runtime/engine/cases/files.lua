--- the newest search path wins
fails("can't load file 'module.lua'", DoFile, "module.lua")
FileManager.AddSearchPath("old/")
gives("old", DoFile("module.lua"))
FileManager.AddSearchPath("new")
gives("new 2", DoFile("module.lua"))
FileManager.RemoveSearchPath("new")
gives("old", DoFile("module.lua"))
FileManager.ClearSearchPath()
same(FileManager.FileExistEx("module.lua"), false)

--- require prefers a loose file, and DoFile the search paths
FileManager.AddSearchPath("new")
gives("loose on the path", require("loose"), DoFile("loose.lua"))

--- require finds packages on the search paths
FileManager.AddSearchPath("old")
package.loaded.package = nil
same(require("package").name, "package")
same(require("new.module"), "new")
fails("no file 'no/such/init.lua'", require, "no.such")

--- a syntax error names the file that was found
FileManager.AddSearchPath("new")
fails("failed to compile 'broken.lua': new/broken.lua:2:", DoFile, "broken.lua")
fails("error loading module 'broken' from file 'broken.lua':\n\tnew/broken.lua:2:", require, "broken")

--- DoFile cannot be yielded across
fails("yield across", coroutine.wrap(function() DoFile("yields.lua") end))

--- existence ignores letter case, but loading does not
gives("true true", FileManager.FileExist("DATA/notes.TXT"), FileManager.DirectoryExist("Data"))
same(select("#", LoadTextFile("data/notes.txt")), 0)
same(LoadTextFile(".\\data\\more\\..\\Notes.txt"), "héllo\r\n")

--- existence uses the search paths only when asked
FileManager.AddSearchPath("data")
gives("false true", FileManager.FileExist("Notes.txt"), FileManager.FileExist("Notes.txt", true))
gives("false true", FileManager.DirectoryExist("more"), FileManager.DirectoryExist("more", true))
gives("false false", FileManager.FileExist("data"), FileManager.DirectoryExist("loose.lua"))

--- paths that leave the project find nothing
for _, path in ipairs({ "../loose.lua", "/loose.lua", "C:/loose.lua", "data/../../loose.lua" }) do
    gives("false nil nil", FileManager.FileExistEx(path), (io.open(path)), (io.open(path, "w")))
end

--- EnumFiles lists one folder
for _, entry in ipairs(FileManager.EnumFiles("data")) do note(unpack(entry)) end
noted("data/Notes.txt false, data/more/ true")
for _, entry in ipairs(FileManager.EnumFiles("", "png")) do note(entry[1]) end
noted("atlas.png")

--- scripts see what they write
same(io.open("save/score.lua", "w"), nil)
gives("true false", FileManager.CreateDirectory("save/slots"), FileManager.CreateDirectory("save"))
local file = io.open("save/score.lua", "w")
file:write("return 42")
file:close()
same(DoFile("save/score.lua"), 42)
same(os.rename("save/score.lua", "save/slots/1.lua"), true)
gives("false 42", FileManager.FileExist("save/score.lua"), dofile("save/slots/1.lua"))
same(os.rename("loose.lua", "yields.lua"), nil)
same(os.remove("loose.lua"), true)
same(FileManager.FileExist("loose.lua"), false)

--- a file that is not opened as binary has the line ends of Windows
local file = io.open("lines.txt", "w")
file:write("one\ntwo\n")
file:close()
same(io.open("lines.txt", "rb"):read("*a"), "one\r\ntwo\r\n")
gives("one two", io.open("lines.txt"):read("*l", "*l"))
