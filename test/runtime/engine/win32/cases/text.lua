--- converts text, and compares pointers made from numbers
local characters = ffi.new("uint16_t[4]")
gives("3 97 99", ffi.load("kernel32").MultiByteToWideChar(65001, 0, "abc", 3, characters, 3), characters[0], characters[2])
same(ffi.cast("void*", -1) == ffi.cast("void*", -1), true)

--- counts in units, with the closing zero only for a length of -1
gives("3 4 2", C.MultiByteToWideChar(65001, 0, "中😀", 7, nil, 0), C.MultiByteToWideChar(65001, 0, "中😀", -1, nil, 0), C.MultiByteToWideChar(936, 0, "\214\208a", 3, nil, 0))
gives("20013 55357 56832", wide("中😀")[0], wide("中😀")[1], wide("中😀")[2])
same(C.WideCharToMultiByte(65001, 0, wide("中😀"), -1, nil, 0, nil, nil), 8)
refused(122, C.MultiByteToWideChar(65001, 0, "abc", 3, ffi.new("wchar_t[2]"), 2))
refused(87, C.MultiByteToWideChar(65001, 0, "abc", 0, nil, 0))
refused(87, C.MultiByteToWideChar(12345, 0, "abc", 3, nil, 0))
fails("out of bounds", C.MultiByteToWideChar, 65001, 0, "abc", 3, ffi.new("wchar_t[2]"), 3)

--- knows the code pages of East Asia and Europe
for codePage, pair in pairs({
    [936] = { "中文€", "\214\208\206\196\128" },
    [932] = { "東方ｱ", "\147\140\149\251\177" },
    [949] = { "한갂", "\199\209\129\65" },
    [950] = { "中文", "\164\164\164\229" },
    [1252] = { "é€", "\233\128" },
}) do
    same(narrow(wide(pair[1]), codePage), pair[2])
    same(narrow(wide(pair[2], codePage)), pair[1])
end

--- replaces or refuses what a code page cannot hold
local used = ffi.new("BOOL[1]")
same(C.WideCharToMultiByte(1252, 0, wide("a中"), -1, text, 260, "_", used), 3)
gives("a_ 1 a?", ffi.string(text), used[0], narrow(wide("a中"), 1252))
refused(87, C.WideCharToMultiByte(65001, 0, wide("a"), -1, text, 260, nil, used))
same(wide("\255")[0], 0xFFFD)
refused(1113, C.MultiByteToWideChar(65001, 8, "\255", 1, nil, 0))
same(C.MultiByteToWideChar(65001, 8, "\239\191\189", 3, nil, 0), 1)
refused(1113, C.WideCharToMultiByte(65001, 0x80, ffi.new("wchar_t[1]", 0xD800), 1, nil, 0, nil, nil))

--- gives paths in the system's code page that io can open, and reads GBK too
same(contents(narrow(wide("data/东方.txt"), 0)), "east")
gives("东方 东方", narrow(wide("东方", 0)), narrow(wide("\182\171\183\189", 0)))
same(C.GetFileAttributesA("data/\182\171\183\189.txt"), 0x20)

--- describes errors
C.SetLastError(5)
local message, pointer = ffi.new("wchar_t[64]"), ffi.new("char *[1]")
same(C.FormatMessageW(0x1200, nil, C.GetLastError(), 0, message, 64, nil), 19)
same(narrow(message), "Access is denied.\r\n")
same(C.FormatMessageA(0x1100, nil, 18, 0, ffi.cast("char *", pointer), 0, nil), 26)
gives("There are no more files.\r\n true", ffi.string(pointer[0]), C.LocalFree(pointer[0]) == nil)
refused(122, C.FormatMessageA(0x1000, nil, 5, 0, text, 19, nil))
refused(317, C.FormatMessageA(0x1000, nil, 99999, 0, text, 260, nil))

--- finds a library by any spelling, and in ffi.C only those that LuaJIT links
same(ffi.load("KERNEL32.DLL").GetACP(), C.GetACP())
same(pcall(function() return C.PathFileExistsA end), false)
ffi.load("shlwapi", true)
gives("1 0", C.PathFileExistsA("data"), C.PathFileExistsA("absent"))
