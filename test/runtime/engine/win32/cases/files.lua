--- lists a folder in the order of NTFS, until there are no more files
local data, FALSE, seen = ffi.new("FIND_DATAW"), ffi.cast("BOOL", 0), {}
local search = C.FindFirstFileW(wide("DATA\\*"), data)
repeat
    seen[#seen + 1] = ("%s:%x:%d"):format(narrow(data.name), data.attributes, data.size)
until FALSE == C.FindNextFileW(search, data)
same(table.concat(seen, " "), ".:10:0 ..:10:0 a.txt:20:5 B.lua:20:0 inner:10:0 _c:20:1 东方.txt:20:4")
gives("18 1", C.GetLastError(), C.FindClose(search))
refused(6, C.FindClose(search))

--- matches wildcards as Windows does
local function found(pattern)
    local data, names = ffi.new("FIND_DATAA"), {}
    local search = C.FindFirstFileA(pattern, data)
    while search ~= INVALID do
        names[#names + 1] = ffi.string(data.name)
        search = C.FindNextFileA(search, data) ~= 0 and search or INVALID
    end
    return table.concat(names, " "), C.GetLastError()
end
gives("a.txt 东方.txt 18", found("data/*.TXT"))
gives("a.txt 18", found("data/a?.t*"))
gives("inner 18", found("data/inner.*"))
gives(". .. inner _c 18", found("data/*."))
gives(". .. deep.txt 18", found("data/inner/*.*"))
gives("inner 18", found("Data/INNER"))
gives(" 2", found("data/*.png"))
gives(" 2", found("absent"))
gives(" 2", found("data/"))
gives(" 3", found("absent/*"))
gives(" 3", found("C:\\Windows\\*"))
gives(" 3", found("../*"))

--- has attributes, sizes and times
local data = ffi.new("ATTRIBUTES")
gives("16 32 1 5", C.GetFileAttributesA("data"), C.GetFileAttributesA("data/a.txt"), C.GetFileAttributesExA("data/a.txt", 0, data), data.size)
same((data.written.high * 2 ^ 32 + data.written.low) / 1e7 - 11644473600, os.time())
gives("1 18", C.SetFileAttributesA("data", 2), C.GetFileAttributesA("DATA"))
refused(2, C.GetFileAttributesA("data/absent"))
refused(3, C.GetFileAttributesA("absent/a.txt"))

--- makes and removes directories, inside the game alone
gives("1 directory", C.CreateDirectoryW(wide("回放"), nil), lfs.attributes("回放", "mode"))
refused(183, C.CreateDirectoryA("回放", nil))
refused(3, C.CreateDirectoryA("a/b", nil))
refused(123, C.CreateDirectoryA("a?", nil))
refused(5, C.CreateDirectoryA("../outside", nil))
refused(145, C.RemoveDirectoryA("data"))
refused(267, C.RemoveDirectoryA("data/a.txt"))
same(C.RemoveDirectoryA("回放"), 1)
refused(2, C.RemoveDirectoryA("回放"))

--- copies, moves and deletes
gives("1 first", C.CopyFileA("data/a.txt", "copy", 1), contents("copy"))
refused(80, C.CopyFileA("data/_c", "copy", 1))
refused(183, C.MoveFileA("data/_c", "copy"))
gives("1 c nil", C.MoveFileExA("data/_c", "copy", 1), contents("copy"), (contents("data/_c")))
refused(5, C.MoveFileA("data", "data/inner/data"))
gives("1 deep", C.MoveFileA("data", "moved"), contents("moved/inner/deep.txt"))
refused(2, C.GetFileAttributesA("data"))
refused(5, C.DeleteFileA("moved"))
same(C.DeleteFileA("copy"), 1)
refused(2, C.DeleteFileA("copy"))

--- shares the current directory with io
gives("8 7 Z:\\game", C.GetCurrentDirectoryA(0, nil), C.GetCurrentDirectoryA(260, text), ffi.string(text))
gives("1 first", C.SetCurrentDirectoryA("Z:\\game\\data"), contents("a.txt"))
local name = ffi.new("char *[1]")
gives("11 Z:\\game\\x\\y y", C.GetFullPathNameA("../x/./y", 260, text, name), ffi.string(text), ffi.string(name[0]))
same(ffi.string(C._getcwd(nil, 0)), "Z:\\game\\data")

--- reads and writes through a handle
local count, position = ffi.new("DWORD[1]"), ffi.new("LARGE_INTEGER")
local file = C.CreateFileA("data/a.txt", 0xC0000000, 0, nil, 4, 0, nil)
gives("183 1 3 fir", C.GetLastError(), C.ReadFile(file, text, 3, count, nil), count[0], ffi.string(text, 3))
gives("1 4 7 firmest", C.WriteFile(file, "mest", 4, count, nil), count[0], C.GetFileSize(file, nil), contents("data/a.txt"))
gives("1 0", C.ReadFile(file, text, 3, count, nil), count[0])
gives("4 1 firm", C.SetFilePointer(file, -3, nil, 2), C.SetEndOfFile(file), contents("data/a.txt"))
gives("1 6", C.SetFilePointerEx(file, { QuadPart = 2 }, position, 1), position.QuadPart)
gives("1 firm\0\0!", C.WriteFile(file, "!", 1, count, nil), contents("data/a.txt"))
refused(131, C.SetFilePointer(file, -1, nil, 0))
same(C.CloseHandle(file), 1)
refused(6, C.ReadFile(file, text, 1, count, nil))
refused(5, C.WriteFile(C.CreateFileA("data/_c", 0x80000000, 0, nil, 3, 0, nil), "x", 1, count, nil))
refused(80, C.CreateFileA("data/_c", 0x40000000, 0, nil, 1, 0, nil))
refused(2, C.CreateFileA("absent", 0x80000000, 0, nil, 3, 0, nil))

--- has C's functions for files, with errno
gives("0 -1 2", C._access("data", 0), ffi.load("msvcrt")._access("absent", 0), ffi.errno())
gives("0 -1 17 0", C._wmkdir(wide("新")), C._wmkdir(wide("新")), ffi.errno(), C._rmdir("新"))

--- keeps the user's folders among the saves
gives("0 Z:\\game\\AppData\\Roaming", ffi.load("shell32").SHGetFolderPathA(nil, 0x1A, nil, 0, text), ffi.string(text))
same(lfs.attributes(ffi.string(text), "mode"), "directory")
