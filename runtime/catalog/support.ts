// How far each function does here what the real one does.

import { HTTP_FUNCTIONS, VIDEO_FUNCTIONS } from "./modules/desktop";
import { words } from "./parameters";
import type { FunctionEntry } from "./types";

/** A stand-in gives a fixed or simulated answer where the real function asks the machine or the user. */
export type Support = "works" | "stand-in" | "does nothing";

const prefixed = (owner: string, names: string): string[] => words(names).map((name) => owner + name);

export const STAND_INS: ReadonlySet<string> = new Set([
  // Dialogues, devices and the system
  ...prefixed(
    "lstg.",
    `MessageBox EnumGPUs GetCurrentGpuName EnumResolutions ListMonitor ListAudioDevice GetCurrentAudioDeviceName
    ChangeAudioDevice GetLocalAppDataPath GetRoamingAppDataPath GetPlatform`,
  ),
  "dinput.isXInputDevice",
  ...prefixed("cc.Application:", "getTargetPlatform getCurrentLanguage getCurrentLanguageCode getVersion"),
  // The window and the screen, which are the canvas
  ...prefixed(
    "lstg.",
    "ChangeVideoMode SetDisplayMode VideoModeWindowed VideoModeFSBorderless VideoModeFSExclusive",
  ),
  ...prefixed(
    "lstg.Window.",
    "getFullScreenSize getClipboardText setClipboardText getIMEComp getIMECursorPos",
  ),
  "lstg.Window:getClientAreaSize",
  ...prefixed("lstg.Monitor.", "getCount getSize getPos"),
  "lstg.Display.getAll",
  ...prefixed("lstg.Display:", "getSize getWorkAreaSize getRect getWorkAreaRect"),
  ...prefixed("lstg.WindowHelperDesktop:", "setSize getSize isFullscreen"),
  "cc.GLViewImpl:createWithFullScreen",
  ...prefixed("cc.GLView:", "getFrameSize setFrameSize getViewPortRect getScaleX getScaleY"),
  "imgui.ColorTextEdit:create",
  ...prefixed("imgui.backend.", "ShowFrameStatistics ShowMemoryUsageWindow"),
  // What stands in for a video, and for the network
  ...Object.entries<FunctionEntry>({ ...VIDEO_FUNCTIONS, ...HTTP_FUNCTIONS }).flatMap(([name, { inert }]) =>
    inert ? [] : name,
  ),
  // Clocks, which count frames so that runs repeat
  ...words("lstg.GetFPS lstg.StopWatch lstg.StopWatch:GetElapsed lstg.StopWatch:get socket.core.gettime"),
  ...prefixed("os.", "clock date time"),
]);

export function supportOf(name: string, entry: FunctionEntry): Support {
  if (entry.inert) return "does nothing";
  return STAND_INS.has(name) ? "stand-in" : "works";
}

/** What games can call through `ffi`. A name also stands for its `A` and `W` forms, or its `_` and `_w` forms. */
export const WINDOWS_FUNCTIONS: Readonly<Record<Support, readonly string[]>> = {
  works: words(`IsValidCodePage MultiByteToWideChar WideCharToMultiByte lstrlen GetLastError SetLastError
    GetErrorMode SetErrorMode LocalAlloc LocalFree FormatMessage OutputDebugString FindClose
    FindFirstFile FindFirstFileEx FindNextFile GetFileAttributes GetFileAttributesEx
    CreateDirectory RemoveDirectory DeleteFile MoveFile MoveFileEx CopyFile GetCurrentDirectory
    SetCurrentDirectory GetFullPathName CreateFile CloseHandle FlushFileBuffers ReadFile
    WriteFile SetEndOfFile SetFilePointer SetFilePointerEx GetFileSize GetFileSizeEx ExitProcess
    SetEnvironmentVariable CompareFileTime FileTimeToSystemTime SystemTimeToFileTime
    GetAsyncKeyState GetKeyState GetKeyboardState SetWindowText malloc calloc realloc free
    memcpy memmove memset memcmp strlen strcmp strncmp strcpy strcat strncpy strchr strrchr
    wcslen wcscmp wcsncmp wcscpy wcscat wcsncpy wcschr wcsrchr access mkdir rmdir chdir remove
    unlink rename getcwd exit SHCreateDirectoryEx PathFileExists PathIsDirectory`),
  "stand-in": words(`MessageBox GetSystemMetrics GetClientRect GetWindowRect FindWindow GetActiveWindow
    GetForegroundWindow GetFocus ShowCursor GetCurrentProcess GetCurrentProcessId GetCurrentThreadId GetModuleHandle
    GetModuleFileName GetEnvironmentVariable getenv GetTempPath SHGetFolderPath SHGetSpecialFolderPath GetACP GetOEMCP
    SetFileAttributes GetFileTime GetTickCount GetTickCount64 QueryPerformanceFrequency QueryPerformanceCounter Sleep
    GetSystemTime GetLocalTime GetSystemTimeAsFileTime GetSystemTimePreciseAsFileTime GetTimeZoneInformation
    FileTimeToLocalFileTime LocalFileTimeToFileTime SystemTimeToTzSpecificLocalTime timeGetTime timeBeginPeriod
    timeEndPeriod time time64 clock`),
  "does nothing":
    words(`ShellExecute system MessageBeep ShowWindow MoveWindow SetWindowPos SetForegroundWindow
    LoadKeyboardLayout ImmDisableIME ImmAssociateContext`),
};
