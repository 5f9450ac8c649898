--- lfs describes files, folders and what is missing
gives("file directory nil", lfs.attributes("data/notes.txt", "mode"), lfs.attributes("data", "mode"), lfs.attributes("no", "mode"))
gives("8 other", lfs.attributes("data/Notes.txt").size, lfs.attributes("no").mode)
for name in require("lfs").dir("data") do note(name) end
noted("Notes.txt, more")
fails("'no' is not a directory", lfs.dir, "no")
fails("not support", lfs.touch, "loose.lua")

--- folders are made and removed
gives("nil No such file or directory 2", lfs.mkdir("a/b"))
gives("true true nil", lfs.mkdir("a"), lfs.mkdir("a/b"), (lfs.mkdir("A/B")))
gives("nil true true", lfs.rmdir("a"), lfs.rmdir("a/b"), lfs.rmdir("a"))
gives("true false", FileManager.RemoveDirectory("data"), FileManager.FileExist("data/more/deep.txt"))
gives("true 0", FileManager.CreateDirectory("data/more"), #FileManager.EnumFiles("data/more"))

--- paths start from the current folder
gives("true Z:/game/data", lfs.chdir("data"), FileManager.GetCurrentDirectory())
gives("deep loose", LoadTextFile("more/deep.txt"), DoFile("../loose.lua"))
same(io.open(lfs.currentdir() .. "/more/deep.txt"):read("*a"), "deep")
gives("false true Z:/game", (FileManager.SetCurrentDirectory("../..")), FileManager.SetCurrentDirectory(".."), lfs.currentdir())

--- nothing outside the project exists
for _, path in ipairs({ "../x", "/x", "C:\\x", "Z:/game/../x", "data/../../x" }) do
    gives("nil nil false", io.open(path, "w"), lfs.mkdir(path), FileManager.CreateDirectory(path))
end
gives("false nil nil", (FileManager.RemoveDirectory("")), os.execute, io.popen)

--- names that Windows refuses are refused
for _, name in ipairs({ "file:stream", "what?", "nul", "COM1.txt", "dot." }) do
    gives("nil " .. name .. ": Invalid argument 22", io.open(name, "w"))
end

--- the disk can fill up
local file = io.open("log.txt", "w")
file:write(("x"):rep(2 ^ 26 + 1))
gives("nil No space left on device 28", file:close())

--- the application data folders can be written to
local path = GetRoamingAppDataPath() .. "\\Game"
gives("true file", FileManager.CreateDirectory(path), io.type(io.open(path .. "\\score", "wb")))
