/**
 * Thrown by a host function to raise a Lua error at the line that called it, like `luaL_error`. The
 * message is a Lua string. Any other exception passes through scripts untouched: `pcall` cannot see it.
 */
export class HostError extends Error {}

/** Becomes `bad argument #2 to 'name' (message)`. */
export class ArgumentError extends HostError {
  /** @param position counts from 1 */
  constructor(
    readonly position: number,
    message: string,
  ) {
    super(message);
  }
}

/** Thrown by `ScriptEngine.checkWatchdog`. It ends the script, whatever `pcall` it is in. */
export class WatchdogError extends HostError {}

export interface SourceLine {
  /** A path in the project. */
  file: string;
  /** From 1. */
  line: number;
}

/** One level of a Lua call stack, as text. */
export interface StackEntry {
  /** The path of a chunk loaded from a file. */
  file: string | undefined;
  /** How messages name the chunk: `main.lua`, `[string "..."]` or `[C]`. */
  source: string;
  line: number | undefined;
  /** Such as `function 'update'` or `main chunk`. */
  what: string;
}

/** What is known of an error's cause, beyond its message. */
export interface Advice {
  text: string;
  /** The native library or the function that the game could go on without. */
  missingName?: string;
  /** Whether another flavour has it. */
  isInOtherFlavour?: boolean;
}

/** An error that no script caught, or a loop that the watchdog ended. Everything in it is text. */
export class ScriptError extends Error {
  advice: Advice | undefined;

  /**
   * @param stackEntries innermost first; an error passed on from a coroutine starts with that coroutine's stack
   * @param position the script line to blame
   */
  constructor(
    message: string,
    readonly stackEntries: readonly StackEntry[] = [],
    readonly position?: SourceLine,
  ) {
    super(message);
  }
}

export function formatTraceback(entries: readonly StackEntry[]): string {
  const lines = entries.map(({ source, line, what }) => `\n\t${source}${line ? `:${line}` : ""}: in ${what}`);
  return `stack traceback:${lines.join("")}`;
}

const THLIB_FILES = /(^|\/)((thlib|thlib-scripts|lib|plus|ex)\/|core\.lua$)/i;

/** The level of a spawn stack that its author would look for: in a THlib game, the mod's or the game's own line and not THlib's helper. */
export function spawnLineOf(stack: readonly StackEntry[]): StackEntry | undefined {
  const isInThlib = /(^|\/)thlib\//i.test(stack.at(0)?.file ?? "");
  const isOwn = ({ file }: StackEntry): boolean => file !== undefined && !THLIB_FILES.test(file);
  return (
    stack.find(({ file }) => file?.startsWith("mod/")) ??
    (isInThlib ? stack.find(isOwn) : undefined) ??
    stack.at(0)
  );
}
