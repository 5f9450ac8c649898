// The functions of Windows that a game can call through `ffi`. A script declares their parameters itself.

/** Names, of which one that ends in `*` has an `A` and a `W` form, and what they do in English and Chinese. */
type Group = [names: string, en: string, zh: string];

const LIBRARIES: Record<string, Group[]> = {
  kernel32: [
    ["GetACP GetOEMCP", "Returns the system's code page.", "返回系统的代码页。"],
    ["IsValidCodePage", "Tells whether a code page exists.", "判断代码页是否存在。"],
    ["MultiByteToWideChar", "Converts text in a code page to UTF-16.", "把某个代码页的文本转换为 UTF-16。"],
    ["WideCharToMultiByte", "Converts UTF-16 text to a code page.", "把 UTF-16 文本转换为某个代码页。"],
    ["lstrlen*", "Returns the length of a string.", "返回字符串的长度。"],
    [
      "GetLastError SetLastError",
      "Reads or sets the code of the last error.",
      "读取或设置最近一次错误的代码。",
    ],
    [
      "GetErrorMode SetErrorMode",
      "Reads or sets which errors Windows shows a dialog for.",
      "读取或设置 Windows 会为哪些错误弹出对话框。",
    ],
    ["FormatMessage*", "Gives the text of an error code.", "获取错误代码对应的文本。"],
    ["OutputDebugString*", "Sends text to the debugger.", "向调试器发送文本。"],
    ["LocalAlloc LocalFree", "Allocates or frees memory.", "分配或释放内存。"],
    [
      "FindFirstFile* FindFirstFileEx*",
      "Starts a search for the files that match a pattern.",
      "开始查找与通配符匹配的文件。",
    ],
    ["FindNextFile*", "Gives the next file of a search.", "获取查找结果中的下一个文件。"],
    ["FindClose", "Ends a search for files.", "结束文件查找。"],
    [
      "GetFileAttributes* GetFileAttributesEx* SetFileAttributes*",
      "Reads or sets the attributes of a file or folder.",
      "读取或设置文件或文件夹的属性。",
    ],
    ["CreateDirectory*", "Makes a folder.", "创建文件夹。"],
    ["RemoveDirectory*", "Deletes an empty folder.", "删除空文件夹。"],
    ["DeleteFile*", "Deletes a file.", "删除文件。"],
    ["MoveFile* MoveFileEx*", "Moves or renames a file.", "移动或重命名文件。"],
    ["CopyFile*", "Copies a file.", "复制文件。"],
    [
      "GetCurrentDirectory* SetCurrentDirectory*",
      "Reads or sets the working folder.",
      "读取或设置工作目录。",
    ],
    ["GetFullPathName*", "Makes a path absolute.", "把路径转换为绝对路径。"],
    ["GetModuleFileName*", "Gives the path of the program.", "获取程序的路径。"],
    ["GetTempPath*", "Gives the folder for temporary files.", "获取临时文件夹。"],
    ["CreateFile*", "Opens or makes a file, and returns its handle.", "打开或创建文件，并返回其句柄。"],
    ["CloseHandle", "Closes a handle.", "关闭句柄。"],
    ["ReadFile WriteFile", "Reads or writes bytes of an open file.", "读写已打开文件的字节。"],
    [
      "FlushFileBuffers",
      "Writes an open file's buffered bytes to the disk.",
      "把已打开文件的缓冲数据写入磁盘。",
    ],
    ["SetFilePointer SetFilePointerEx", "Moves the position in an open file.", "移动已打开文件的读写位置。"],
    ["SetEndOfFile", "Makes an open file end at its position.", "使已打开的文件在当前位置结束。"],
    ["GetFileSize GetFileSizeEx", "Gives the size of an open file.", "获取已打开文件的大小。"],
    [
      "GetFileTime",
      "Gives when an open file was made, read and written.",
      "获取已打开文件的创建、访问和修改时间。",
    ],
    [
      "GetCurrentProcess GetCurrentProcessId GetCurrentThreadId GetModuleHandle*",
      "Identifies the game's process, thread or program.",
      "获取游戏的进程、线程或程序的标识。",
    ],
    ["ExitProcess", "Ends the game.", "结束游戏。"],
    [
      "GetEnvironmentVariable* SetEnvironmentVariable*",
      "Reads or sets an environment variable.",
      "读取或设置环境变量。",
    ],
    ["GetTickCount GetTickCount64", "Returns a clock's time in milliseconds.", "返回时钟的毫秒数。"],
    [
      "QueryPerformanceCounter QueryPerformanceFrequency",
      "Gives the precise clock's count, or its counts in a second.",
      "获取高精度时钟的计数，或其每秒的计数。",
    ],
    ["Sleep", "Waits for some milliseconds.", "等待若干毫秒。"],
    [
      "GetSystemTime GetSystemTimeAsFileTime GetSystemTimePreciseAsFileTime",
      "Gives the date and time in UTC.",
      "获取 UTC 日期和时间。",
    ],
    ["GetLocalTime", "Gives the local date and time.", "获取本地日期和时间。"],
    ["GetTimeZoneInformation", "Describes the time zone.", "获取时区信息。"],
    [
      "FileTimeToLocalFileTime LocalFileTimeToFileTime SystemTimeToTzSpecificLocalTime",
      "Converts a time between UTC and the local zone.",
      "在 UTC 与本地时区之间转换时间。",
    ],
    [
      "FileTimeToSystemTime SystemTimeToFileTime",
      "Converts between a file's time and a date.",
      "在文件时间与日期之间转换。",
    ],
    ["CompareFileTime", "Tells which of two times is earlier.", "比较两个时间的先后。"],
  ],
  user32: [
    ["GetAsyncKeyState GetKeyState GetKeyboardState", "Tells whether keys are down.", "判断按键是否按下。"],
    ["GetSystemMetrics", "Returns a size, such as the screen's.", "返回屏幕大小等系统尺寸。"],
    ["GetClientRect GetWindowRect", "Gives a window's rectangle.", "获取窗口的矩形。"],
    [
      "GetActiveWindow GetForegroundWindow GetFocus FindWindow*",
      "Returns a window's handle.",
      "返回窗口的句柄。",
    ],
    [
      "ShowWindow SetWindowPos MoveWindow SetForegroundWindow",
      "Shows, moves or raises a window.",
      "显示、移动窗口或将其置于前台。",
    ],
    ["SetWindowText*", "Sets a window's title.", "设置窗口标题。"],
    ["ShowCursor", "Shows or hides the mouse pointer.", "显示或隐藏鼠标指针。"],
    ["MessageBeep", "Plays a system sound.", "播放系统提示音。"],
    [
      "MessageBox*",
      "Shows a message, and returns the button that was pressed.",
      "显示消息框，并返回按下的按钮。",
    ],
    ["LoadKeyboardLayout*", "Loads a keyboard layout.", "加载键盘布局。"],
  ],
  shell32: [
    [
      "SHGetFolderPath* SHGetSpecialFolderPath*",
      "Gives the path of a folder such as AppData.",
      "获取 AppData 等系统文件夹的路径。",
    ],
    ["SHCreateDirectoryEx*", "Makes a folder, and those above it.", "创建文件夹及其各级父文件夹。"],
    ["ShellExecute*", "Opens a file or address in its program.", "用关联的程序打开文件或网址。"],
  ],
  shlwapi: [
    ["PathFileExists*", "Tells whether a path exists.", "判断路径是否存在。"],
    ["PathIsDirectory*", "Tells whether a path is a folder.", "判断路径是否为文件夹。"],
  ],
  winmm: [
    ["timeGetTime", "Returns a clock's time in milliseconds.", "返回时钟的毫秒数。"],
    [
      "timeBeginPeriod timeEndPeriod",
      "Asks for more precise timers, or ends that request.",
      "请求更精确的计时器，或撤销该请求。",
    ],
  ],
  imm32: [
    ["ImmDisableIME ImmAssociateContext", "Turns off or changes the input method.", "禁用或更换输入法。"],
  ],
};

export const WINDOWS_FUNCTIONS: ReadonlyMap<string, { library: string; en: string; zh: string }> = new Map(
  Object.entries(LIBRARIES).flatMap(([library, groups]) =>
    groups.flatMap(([names, en, zh]) =>
      names
        .replace(/(\w+)\*/g, "$1A $1W")
        .split(" ")
        .map((name) => [name, { library, en, zh }] as const),
    ),
  ),
);
