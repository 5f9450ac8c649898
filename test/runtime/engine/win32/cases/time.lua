--- agrees with os.time
local now, ticks = ffi.new("SYSTEMTIME"), ffi.new("LARGE_INTEGER")
C.GetLocalTime(now)
local date = os.date("*t")
gives(table.concat({ date.year, date.month, date.wday - 1, date.day }, " "), now.year, now.month, now.weekday, now.day)
C.GetSystemTimeAsFileTime(ticks)
same((ticks.QuadPart - 116444736000000000) / 10000000, os.time())

--- converts between the two forms of a time
local time, ticks = ffi.new("SYSTEMTIME", 1970, 1, 0, 2, 0, 0, 0, 1), ffi.new("LARGE_INTEGER")
gives("1 116445600000010000LL", C.SystemTimeToFileTime(time, ticks), ticks.QuadPart)
ticks.QuadPart = 0
gives("1 1601 1 1 1", C.FileTimeToSystemTime(ticks, time), time.year, time.month, time.weekday, time.day)
refused(87, C.SystemTimeToFileTime(ffi.new("SYSTEMTIME", 2023, 2, 0, 29), ticks))

--- counts a sleep, without waiting
local counter, frequency = ffi.new("LARGE_INTEGER"), ffi.new("LARGE_INTEGER")
C.Sleep(1500)
C.QueryPerformanceCounter(counter)
C.QueryPerformanceFrequency(frequency)
gives("1500 1500 1.5", C.GetTickCount(), ffi.load("winmm").timeGetTime(), counter.QuadPart / frequency.QuadPart)
