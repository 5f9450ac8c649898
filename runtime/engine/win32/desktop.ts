// The window, the keyboard and the shell.

import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import { inBothForms } from "./codePages";
import { entryAt, FILE_ATTRIBUTE_DIRECTORY, MAX_PATH, readPath, specialFolder } from "./files";
import { ERRORS, type Process } from "./process";

/** The handle of the game's window, and of its program. */
const WINDOW = 0x10;
const MODULE = 0x400000;
const KEY_IS_DOWN = 0x8000;
const E_INVALIDARG = 0x80070057;
/** Any result above 32 is a success. */
const SHELL_SUCCESS = 42;

/** By `CSIDL`. */
const USER_FOLDERS = new Map([
  [0x00, "Desktop"],
  [0x05, "Documents"],
  [0x10, "Desktop"],
  [0x1a, "AppData/Roaming"],
  [0x1c, "AppData/Local"],
  [0x23, "ProgramData"],
  [0x27, "Pictures"],
]);

export function processFunctions(process: Process): NativeFunctions {
  const variables = process.environmentVariables;
  return {
    GetCurrentProcess: () => -1,
    GetCurrentProcessId: () => 4,
    GetCurrentThreadId: () => 8,
    ExitProcess: (status) => process.system.exit(status.int),
    ...inBothForms((charset) => ({
      GetModuleHandle: (name) => (name.isNull ? MODULE : process.fail("MOD_NOT_FOUND")),
      GetEnvironmentVariable(name, buffer, capacity) {
        const value = variables.get(charset.read(name).toUpperCase());
        return value === undefined
          ? process.fail("ENVVAR_NOT_FOUND")
          : charset.write(buffer, capacity.uint, value);
      },
      SetEnvironmentVariable(name, value) {
        const key = charset.read(name).toUpperCase();
        if (value.isNull) variables.delete(key);
        else variables.set(key, charset.read(value));
        return true;
      },
    })),
  };
}

export function windowFunctions(process: Process): NativeFunctions {
  const { display, input, reporter } = process.world;
  const keyState = (key: Argument): number => (input.state.keys.includes(key.int) ? -KEY_IS_DOWN : 0);
  const writeRectangle = (_window: Argument, rectangle: Argument): boolean => {
    rectangle.bytes(16).set(new Uint8Array(Int32Array.of(0, 0, display.width, display.height).buffer));
    return true;
  };
  return {
    GetAsyncKeyState: keyState,
    GetKeyState: keyState,
    GetKeyboardState(states) {
      const bytes = states.bytes(256).fill(0);
      for (const key of input.state.keys) bytes[key] = KEY_IS_DOWN >> 8;
      return true;
    },
    // The screen is as large as the window.
    GetSystemMetrics: (index) => [display.width, display.height][index.uint],
    GetClientRect: writeRectangle,
    GetWindowRect: writeRectangle,
    GetActiveWindow: () => WINDOW,
    GetForegroundWindow: () => WINDOW,
    GetFocus: () => WINDOW,
    ShowCursor: (isShown) => (process.cursorCount += isShown.int ? 1 : -1),
    ...inert(process, {
      MessageBeep: 1,
      ShowWindow: 1,
      SetWindowPos: 1,
      MoveWindow: 1,
      SetForegroundWindow: 1,
    }),
    ...inBothForms((charset) => ({
      MessageBox: (_window, text, title, flags) =>
        reporter.messageBox(charset.read(title), charset.read(text), flags.uint),
      FindWindow: (_class, title) => (title.isNull || charset.read(title) === display.title ? WINDOW : 0),
      SetWindowText(_window, title) {
        display.title = charset.read(title);
        return true;
      },
      ...inert(process, { LoadKeyboardLayout: 1 }),
    })),
  };
}

export function shellFunctions(process: Process): NativeFunctions {
  const { directory } = process.world.files;
  return inBothForms((charset) => {
    const writeFolder = (id: Argument, buffer: Argument): boolean => {
      const name = USER_FOLDERS.get(id.uint & 0xff);
      if (name) charset.write(buffer, MAX_PATH, specialFolder(process, name));
      return name !== undefined;
    };
    return {
      SHGetFolderPath: (_window, id, _user, _flags, buffer) => (writeFolder(id, buffer) ? 0 : E_INVALIDARG),
      SHGetSpecialFolderPath: (_window, buffer, id) => writeFolder(id, buffer),
      SHCreateDirectoryEx(_window, path) {
        if (entryAt(process, readPath(charset, path))) return ERRORS.ALREADY_EXISTS[0];
        return directory.createDirectory(readPath(charset, path)) ? 0 : ERRORS.ACCESS_DENIED[0];
      },
      ...inert(process, { ShellExecute: SHELL_SUCCESS }),
    };
  });
}

export function pathFunctions(process: Process): NativeFunctions {
  return inBothForms((charset) => ({
    PathFileExists: (path) => entryAt(process, readPath(charset, path)) !== undefined,
    PathIsDirectory: (path) =>
      (entryAt(process, readPath(charset, path))?.attributes ?? 0) & FILE_ATTRIBUTE_DIRECTORY,
  }));
}

/** Functions that do nothing here but tell the user so, each with the result that means success. */
export function inert({ world }: Process, results: Record<string, number>): NativeFunctions {
  return Object.fromEntries(
    Object.entries(results).map(([name, result]) => [
      name,
      () => {
        world.reporter.inertCall(name);
        return result;
      },
    ]),
  );
}
