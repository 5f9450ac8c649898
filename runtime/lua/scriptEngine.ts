import type { ChunkCache } from "./chunkCache";
import type { Coverage } from "./coverage";
import type { StackEntry } from "./errors";
import type { ScriptDebugger } from "./scriptDebugger";
import type { LuaFunction, LuaTable, LuaThread, LuaValue, Userdata } from "./values/values";

export type ScriptEngineName = "compiled" | "fengari";

export const DEFAULT_SCRIPT_ENGINE: ScriptEngineName = "compiled";

/**
 * A Lua state. It starts with the primitives alone, which are the functions that need to see inside
 * it (api/lua/primitives.ts); `openLibraries` adds the rest of the standard library.
 *
 * Strings that cross this boundary are Lua strings (bytes.ts), except where one is called text.
 */
export interface ScriptEngine {
  readonly name: ScriptEngineName;
  readonly globals: LuaTable;
  /** Present if the engine was created `debuggable`, and can stop at lines. */
  readonly debugger?: ScriptDebugger;

  /**
   * Compiles a chunk. `chunkName` is Lua's: `@path` for a file, `=name` for a name shown as it is.
   * @throws HostError with LuaJIT's message on a syntax error
   */
  load(source: string, chunkName: string): LuaFunction;

  /**
   * Compiles Lua that is part of the product. Its functions show as `[C]`, and their errors are
   * blamed on the script that called them. The chunk finds three helpers in `builtin`, a name only it sees:
   * `builtin.native(f)` returns `f` marked so that nothing it calls can yield, as with a C function;
   * `builtin.fail(message)` and `builtin.badArgument(position, message)` raise as the host errors do.
   */
  loadBuiltin(source: string, name: string): LuaFunction;

  /**
   * Calls anything callable; it cannot yield. From outside any script, an error becomes a
   * `ScriptError`. From a host function, which must be `reentrant`, it carries on to that function's caller.
   */
  call(callee: LuaValue, ...args: LuaValue[]): LuaValue[];

  createTable(items?: readonly LuaValue[]): LuaTable;
  /** The one value that stands for an address. */
  lightUserdataAt(address: bigint): Userdata;
  createFunction(host: HostFunction): LuaFunction;
  createObjectType<Native>(description: ObjectDescription<Native>): ObjectType<Native>;

  /**
   * Makes an object part of the state for the rest of the run. Snapshots cannot look into a JavaScript closure, so
   * whatever changing object a binding captures must be kept.
   */
  keep<State extends object>(state: State): State;
  /** Keeps each table that `createTable` makes meanwhile, such as the metatables that bindings capture. */
  keepingNewTables<Result>(open: () => Result): Result;

  /** The script levels above the running `reentrant` host function, innermost first. */
  stack(maxLevels: number): StackEntry[];
  /** The script levels at which a coroutine waits, innermost first; none if it has not begun, or has ended. */
  stackOf(thread: LuaThread): StackEntry[];
  /** The same as `stack`, as an index into `traces`. It is cheap enough to ask for every bullet. */
  trace(): number;
  /** It only grows, and holds on to nothing else of the Lua state. */
  readonly traces: readonly (readonly StackEntry[])[];
  /** One of `traces`, for the text of a message. A reload that moves its lines must replay from here. */
  readTrace(trace: number): readonly StackEntry[];
  /** Of a function written in Lua, or of the body of a coroutine that has not ended. */
  definitionOf(value: LuaFunction | LuaThread): Definition | undefined;

  /** From now on, `onWatchedCall` hears of each call of this function. Scripts cannot tell, and a restore undoes it. */
  watchCalls(callee: LuaFunction): void;
  /**
   * Has a listener hear of each store to a field that the table has. Scripts cannot tell. Ask again before each frame,
   * with the same listener. A restore may end the watch, and may itself store to the field.
   */
  watchField(table: LuaTable, key: string, beforeStore: (value: LuaValue) => void): void;

  /** Of the chunks loaded from files, by their paths as text. */
  readonly sources: ReadonlyMap<string, string>;
  /** Tells it which frame of the game is about to run, also after a snapshot was restored. At first that is 0. */
  setFrame(frame: number): void;
  /**
   * The first frame that would have gone differently had a file's chunk been this source, or `Infinity`. That is
   * the first call of a changed function, or the first time that a script saw a line number that has moved.
   */
  compareChunk(file: string, source: string): number;
  /**
   * Swaps a file's code, which snapshots do not hold. The state must be from before the frame that `compareChunk`
   * gives, and no later snapshot may be restored again. The lines in `traces` are updated in place.
   */
  replaceChunk(file: string, source: string): void;
  /** The last key that a userdata lacked, and the table of methods in which the search ended. */
  readonly lastMissingMethod: { key: LuaValue; methods: LuaTable } | undefined;

  /** What scripts have asked of the collector. Whoever calls `collect` goes by it. */
  readonly collector: { isRunning: boolean; isRequested: boolean };
  /** For a `reentrant` host function. It collects at once if the engine `clearsWeakTables`, and else only asks. */
  requestCollection(): void;
  /**
   * Clears the weak entries that are dead, and gives the finalisers to call.
   * @param root from which this engine, and every Lua value that the host holds, can be reached
   * @param keepsWeakEntries whether to clear only what scripts cannot see, and give no finalisers
   */
  collect(root: object, keepsWeakEntries?: boolean): Finaliser[];
  /** Has a function called when a userdata is collected. Without one, that is the `__gc` of its metatable. */
  setFinaliser(value: Userdata, callback?: LuaValue): void;
  removeFinaliser(value: Userdata): void;

  /** For a host function that may take for ever: throws what ends the script, if the watchdog says to. */
  checkWatchdog(): void;

  /** What `tostring` shows for a table, function, coroutine or userdata. The same in every run. */
  addressOf(value: object): string;
}

export interface Finaliser {
  callback: LuaValue;
  value: Userdata;
}

export interface Definition {
  /** As text. Absent for a chunk that is not from a file. */
  file: string | undefined;
  line: number;
  chunkSource: string;
  upvalues: [name: string, value: LuaValue][];
}

export interface ScriptEngineOptions {
  /** Whether `goto` and labels are syntax. Where they are not, `goto` is an ordinary name. */
  hasGoto: boolean;
  /** Whether to give up some speed for a `debugger`. Scripts cannot tell. */
  debuggable?: boolean;
  /** Whether `collectgarbage` collects at once, as there are no frames. The host must `keep` the Lua values that it holds. */
  clearsWeakTables?: boolean;
  /** Whether JavaScript's stack has room for all the levels of calls that Lua allows. Scripts cannot tell. */
  hasDeepStack?: boolean;
  /** Notes which statements run. Only the compiled engine does so. */
  coverage?: Coverage;
  /** To share between the engines that one host makes. */
  chunkCache?: ChunkCache;
  /** The path, as text, of the file that a chunk being loaded came from. Failing one, a name with `@` is believed. */
  fileOfChunk?: (chunkName: string, source: string) => string | undefined;
  /**
   * Asked every so often while a script runs. Returning text ends the script with that message at its
   * current line, as a `ScriptError` that `pcall` cannot catch.
   * @param bytesTaken since the last question, by large values alone, whether or not they are still in use
   */
  watchdog?: (bytesTaken: number) => string | undefined;
  /** Gets the first two arguments of a function that was given to `watchCalls`, before it runs. It may run no script. */
  onWatchedCall?: (first: LuaValue, second: LuaValue) => void;
  /** Runs the parsing and compiling that the watchdog should not count as the work of a script. */
  whileCompiling?: <Result>(compile: () => Result) => Result;
}

export type CreateScriptEngine = (options: ScriptEngineOptions) => ScriptEngine;

/** What `HostParameter.convert` answers for a value of the wrong type. */
export const MISMATCH = Symbol("mismatch");

export interface HostParameter {
  /** Completes the message `… expected, got nil`. */
  expected: string;
  /** Values of this JavaScript type may skip `convert`. */
  passes?: "number" | "string" | "boolean";
  /** Whether leaving the argument out is an error even though nil is accepted. */
  mustBePresent?: boolean;
  /** Gives the value for the host function, or `MISMATCH`. Absent: the value goes as it is. */
  convert?: (value: LuaValue) => unknown;
}

/** A function written in TypeScript. These are made from the catalog, by api/bind.ts. */
export interface HostFunction {
  name: string;
  parameters: readonly HostParameter[];
  /** Checks every further argument. Without it they are dropped. */
  rest?: HostParameter;
  /** `call` returns nothing, a value, or an array of values. */
  results: "none" | "one" | "many";
  /** Whether `call` uses `ScriptEngine.call` or `ScriptEngine.stack`. */
  reentrant?: boolean;
  /** What `call` captures, if that can change. It is part of the state for as long as the function is. */
  state?: object;
  call: (...args: never[]) => unknown;
}

/**
 * Tables that stand for host objects. `metatable` alone defines how they behave; the rest lets an
 * engine take a fast path, for as long as no script has changed the metatable or hidden a property.
 * Create the type before loading the scripts that use it.
 */
export interface ObjectDescription<Native> {
  metatable: LuaTable;
  properties: readonly HostProperty<Native>[];
  /** Further string keys that `metatable` treats specially. With all others it must act as a plain table. */
  reservedKeys: readonly string[];
  /** A new array of a table's first items, of which the last is not nil. It is asked for when they are first needed. */
  itemsOf(native: Native): LuaValue[];
  /** Those that have not been released. */
  tables(): Iterable<LuaTable>;
}

export interface HostProperty<Native> {
  name: string;
  get: (native: Native) => LuaValue;
  /** Absent: writes go through the metatable, as does a value that `parameter` rejects. */
  set?: { parameter: HostParameter; call: (native: Native, value: never) => void };
}

export interface ObjectType<Native> {
  /** Makes a table with the type's metatable. `native` may be a number. */
  create(native: Native): LuaTable;
  /** Only while the value is a table that has the fast path. */
  nativeOf(value: LuaValue): Native | undefined;
  /** Until then, its items are those of `itemsOf`. A table without the fast path always has. */
  hasMadeItems(table: LuaTable): boolean;
  /** Has the fast path, if the table still has it, lead to another `native` that stands for the same object. */
  redirect(table: LuaTable, native: Native): void;
  /** Ends the fast path, when the host object is freed. */
  release(table: LuaTable): void;
}
