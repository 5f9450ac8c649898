import type { Argument } from "../../lua/library/ffi/calls";
import type { OperatingSystem } from "../../lua/operatingSystem";
import type { World } from "../world";

export const INVALID_HANDLE_VALUE = -1;
/** More would be a leak, as in THlib, which never closes its searches. The oldest of the kind is then closed. */
const MAX_HANDLES = 4096;

/** The error codes that calls here can give, each with its text. */
export const ERRORS = {
  SUCCESS: [0, "The operation completed successfully."],
  FILE_NOT_FOUND: [2, "The system cannot find the file specified."],
  PATH_NOT_FOUND: [3, "The system cannot find the path specified."],
  ACCESS_DENIED: [5, "Access is denied."],
  INVALID_HANDLE: [6, "The handle is invalid."],
  NO_MORE_FILES: [18, "There are no more files."],
  FILE_EXISTS: [80, "The file exists."],
  INVALID_PARAMETER: [87, "The parameter is incorrect."],
  DISK_FULL: [112, "There is not enough space on the disk."],
  INSUFFICIENT_BUFFER: [122, "The data area passed to a system call is too small."],
  INVALID_NAME: [123, "The filename, directory name, or volume label syntax is incorrect."],
  MOD_NOT_FOUND: [126, "The specified module could not be found."],
  NEGATIVE_SEEK: [131, "An attempt was made to move the file pointer before the beginning of the file."],
  DIR_NOT_EMPTY: [145, "The directory is not empty."],
  ALREADY_EXISTS: [183, "Cannot create a file when that file already exists."],
  ENVVAR_NOT_FOUND: [203, "The system could not find the environment option that was entered."],
  DIRECTORY: [267, "The directory name is invalid."],
  MR_MID_NOT_FOUND: [317, "The system cannot find the text of that message."],
  NO_UNICODE_TRANSLATION: [
    1113,
    "No mapping for the Unicode character exists in the target multi-byte code page.",
  ],
} as const;

export type ErrorName = keyof typeof ERRORS;

/** What Windows keeps for the game's process. */
export class Process {
  lastError = 0;
  errorMode = 0;
  /** What `ShowCursor` counts. */
  cursorCount = 0;
  readonly environmentVariables = new Map<string, string>();
  /** What `Sleep` has added to the counters, so that a loop that waits for them ends. */
  sleptMilliseconds = 0;
  /** Those that a script has set, by path. They are not saved. */
  readonly fileAttributes = new Map<string, number>();
  private readonly handles = new Map<number, object>();
  private lastHandle = 0x100;

  constructor(
    readonly world: World,
    readonly system: OperatingSystem,
  ) {}

  /** Sets the last error, and gives what the function returns on failure. */
  fail(error: ErrorName, result = 0): number {
    this.lastError = ERRORS[error][0];
    return result;
  }

  open(object: object): number {
    if (this.handles.size >= MAX_HANDLES) {
      const oldest = [...this.handles].find(([, other]) => other.constructor === object.constructor);
      if (oldest) this.handles.delete(oldest[0]);
    }
    this.handles.set((this.lastHandle += 4), object);
    return this.lastHandle;
  }

  /** Runs the function on what a handle stands for, if that is of the right kind. */
  withHandle<T>(
    handle: Argument,
    kind: new (...args: never[]) => T,
    use: (object: T) => number | boolean,
    failure = 0,
  ): number {
    const object = this.handles.get(handle.int);
    return object instanceof kind ? Number(use(object)) : this.fail("INVALID_HANDLE", failure);
  }

  close(handle: Argument, kind: new (...args: never[]) => object): number {
    return this.withHandle(handle, kind, () => this.handles.delete(handle.int));
  }
}
