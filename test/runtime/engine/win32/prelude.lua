-- Declarations as in the headers of Windows, for cases/*.lua.
ffi = require("ffi")
ffi.cdef([[
    typedef uint32_t DWORD; typedef int BOOL; typedef void *HANDLE; typedef const char *STR; typedef const wchar_t *WSTR;
    typedef struct { DWORD low, high; } FILETIME;
    typedef union { struct { DWORD low; int high; }; int64_t QuadPart; } LARGE_INTEGER;
    typedef struct { uint16_t year, month, weekday, day, hour, minute, second, millisecond; } SYSTEMTIME;
    typedef struct { DWORD attributes; FILETIME created, read, written; DWORD sizeHigh, size; } ATTRIBUTES;
    typedef struct { ATTRIBUTES; DWORD reserved[2]; char name[260], shortName[14]; } FIND_DATAA;
    typedef struct { ATTRIBUTES; DWORD reserved[2]; wchar_t name[260], shortName[14]; } FIND_DATAW;
    DWORD __stdcall GetLastError(void), GetTickCount(), GetACP(), timeGetTime();
    void SetLastError(DWORD), Sleep(DWORD), GetLocalTime(SYSTEMTIME *), GetSystemTimeAsFileTime(void *), *LocalFree(void *);
    DWORD FormatMessageA(DWORD, const void *, DWORD, DWORD, char *, DWORD, va_list *);
    DWORD FormatMessageW(DWORD, const void *, DWORD, DWORD, wchar_t *, DWORD, va_list *);
    int MultiByteToWideChar(unsigned, DWORD, STR, int, wchar_t *, int);
    int WideCharToMultiByte(unsigned, DWORD, WSTR, int, char *, int, STR, BOOL *);
    HANDLE FindFirstFileA(STR, FIND_DATAA *), FindFirstFileW(WSTR, FIND_DATAW *);
    BOOL FindNextFileA(HANDLE, FIND_DATAA *), FindNextFileW(HANDLE, FIND_DATAW *), FindClose(HANDLE);
    DWORD GetFileAttributesA(STR), GetCurrentDirectoryA(DWORD, char *), GetFullPathNameA(STR, DWORD, char *, char **);
    BOOL GetFileAttributesExA(STR, int, ATTRIBUTES *), SetFileAttributesA(STR, DWORD), SetCurrentDirectoryA(STR);
    BOOL CreateDirectoryA(STR, void *), CreateDirectoryW(WSTR, void *), RemoveDirectoryA(STR), DeleteFileA(STR);
    BOOL MoveFileA(STR, STR), MoveFileExA(STR, STR, DWORD), CopyFileA(STR, STR, BOOL), PathFileExistsA(STR);
    HANDLE CreateFileA(STR, DWORD, DWORD, void *, DWORD, DWORD, HANDLE);
    BOOL ReadFile(HANDLE, void *, DWORD, DWORD *, void *), WriteFile(HANDLE, const void *, DWORD, DWORD *, void *);
    BOOL CloseHandle(HANDLE), SetEndOfFile(HANDLE), SetFilePointerEx(HANDLE, LARGE_INTEGER, LARGE_INTEGER *, DWORD);
    DWORD SetFilePointer(HANDLE, int, int *, DWORD), GetFileSize(HANDLE, DWORD *);
    BOOL QueryPerformanceCounter(LARGE_INTEGER *), QueryPerformanceFrequency(LARGE_INTEGER *);
    BOOL FileTimeToSystemTime(const void *, SYSTEMTIME *), SystemTimeToFileTime(const SYSTEMTIME *, void *);
    int MessageBoxA(HANDLE, STR, STR, unsigned), SHGetFolderPathA(HANDLE, int, HANDLE, DWORD, char *);
    short GetAsyncKeyState(int);
    intptr_t ShellExecuteA(HANDLE, STR, STR, STR, STR, int);
    int _access(STR, int), _wmkdir(WSTR), _rmdir(STR);
    char *_getcwd(char *, int);
]])
C, INVALID = ffi.C, ffi.cast("HANDLE", -1)
text = ffi.new("char[260]")

function wide(bytes, codePage)
    local result = ffi.new("wchar_t[?]", #bytes + 1)
    assert(C.MultiByteToWideChar(codePage or 65001, 0, bytes, -1, result, #bytes + 1) > 0)
    return result
end

function narrow(characters, codePage)
    assert(C.WideCharToMultiByte(codePage or 65001, 0, characters, -1, text, 260, nil, nil) > 0)
    return ffi.string(text)
end

--- Checks that a call failed, and with which error.
function refused(code, result)
    same(result == 0 or result == 0xFFFFFFFF or result == INVALID, true)
    same(C.GetLastError(), code)
end

function contents(path)
    local file = io.open(path, "rb")
    return file and file:read("*a")
end
