import type { NativeLibrary } from "./library/ffi/calls";

/**
 * What `io`, `os`, `dofile` and `require` see of the world. `lstg lua` gives them the real one; a game
 * gives them its project, its overlay and a clock that counts frames. Paths and contents are Lua strings.
 */
export interface OperatingSystem {
  /** @param isScript whether the contents will only be compiled, so that no script sees them */
  readFile(path: string, isScript?: boolean): string | SystemFailure;
  /** @param isAppending whether `contents`, which are the whole file's, come of opening it to append */
  writeFile(path: string, contents: string, isAppending?: boolean): SystemFailure | undefined;
  remove(path: string): SystemFailure | undefined;
  rename(from: string, to: string): SystemFailure | undefined;
  temporaryName(): string;
  /** Whether, as on Windows, a file that is not opened as binary has CR LF for each newline. */
  readonly hasTextMode?: boolean;

  /** The next piece of standard input, empty at its end. */
  readInput(): string;
  writeOutput(text: string): void;
  /** Passes on the output that it has held back, if it does so. */
  flush?(): void;
  writeError(text: string): void;

  /** Seconds since 1970. */
  time(): number;
  /** Seconds that the program has run. */
  clock(): number;
  /** Seconds to add to UTC for the local time at `time`. */
  utcOffset(time: number): number;

  environmentVariable(name: string): string | undefined;
  exit(status: number): never;

  /** The C functions of a library, as `ffi.load` names it, or those of `ffi.C`. */
  nativeLibrary?(name?: string): NativeLibrary | undefined;
  /** What those functions share with `ffi.errno`. */
  readonly libc?: { errno: number };
  /**
   * Decides about a library, or a function of one, that `ffi` does not have. It throws a `HostError`, or returns to
   * have the library load and the function do nothing. Absent: the script gets an error.
   */
  missingNative?(code: NativeCode): void;
  /** Whether a module that `require` has not found is to load and do nothing. */
  missingModule?(name: string): boolean;
}

/** Both names are Lua strings. */
export interface NativeCode {
  /** As given to `ffi.load`. Absent for `ffi.C`. */
  library?: string;
  /** Absent when the library is being loaded. */
  symbol?: string;
}

/** A C `errno` and its `strerror`. */
export interface SystemFailure {
  code: number;
  reason: string;
}

export const NO_SUCH_FILE: SystemFailure = { code: 2, reason: "No such file or directory" };
export const IS_A_DIRECTORY: SystemFailure = { code: 21, reason: "Is a directory" };
export const PERMISSION_DENIED: SystemFailure = { code: 13, reason: "Permission denied" };
