import type { StackEntry } from "./errors";
import type { LuaValue } from "./values/values";

/** Work that may stop on the way. It yields at each stop, and goes on when it is asked for more. */
export type Pausable<Result> = Generator<void, Result, void>;

/** The controls of a script engine that was created `debuggable`. Names, files and sources are text. */
export interface ScriptDebugger {
  /** While false, nothing stops, and `callPausably` runs at full speed unless it counts or has statement hooks. */
  isEnabled: boolean;
  /** Whether `onBreakpoint` hears of hits even while nothing stops. */
  isCounting: boolean;
  readonly hasStatementHooks: boolean;
  /** Replaces what is to be done on the way, in order of statement. A statement hook comes after a breakpoint's test. */
  setStatementHooks(statementHooks: readonly StatementHook[]): void;
  /** Like `ScriptEngine.call` from outside any script, but able to stop. Only such calls ever stop. */
  call(callee: LuaValue, ...args: LuaValue[]): Pausable<LuaValue[]>;

  /** Replaces the lines of a file at which `onBreakpoint` is asked. The file need not be loaded yet. */
  setBreakpoints(file: string, lines: readonly number[]): void;
  /** Answers whether to stop. It may evaluate in `level`. */
  onBreakpoint: (level: StackLevel) => boolean;

  /** Sets where to stop next, besides breakpoints. Every stop resets it. */
  stopAt(target: StopTarget | undefined): void;
  /** How many statements of scripts have begun, through any kind of call. At a stop, the number of its own. */
  readonly statementCount: number;
  /** The number of the statement before the last stop in its function, or else of the call of that function. */
  previousStatement(): number | undefined;

  /** The stack at the last stop or uncaught error, innermost first, through the coroutines that led to it. */
  stack(): StackLevel[];
  /** Evaluates among the globals alone. */
  evaluate(source: string): LuaValue[];
}

/**
 * `in` is the very next statement. `over` and `out` follow the stopped function, across yields too, and then
 * its callers. A number is that of a statement.
 */
export type StopTarget = "in" | "over" | "out" | number;

/** Work to do just before a statement, with the stack that a stop there would have. */
export interface StatementHook {
  statement: number;
  run(levels: StackLevel[]): void;
}

export interface StackLevel extends StackEntry {
  /** The bytes of its chunk, as it was loaded. */
  chunkText: string;
  /** They end with the call's varargs, as `...[1]` and so on. */
  locals(): Variable[];
  upvalues(): Variable[];
  /** The locals of the enclosing functions that are in scope, but that this one does not use. */
  outerLocals(): Variable[];
  /**
   * Runs a list of expressions, or else statements, that see this level's variables.
   * @throws ScriptError
   */
  evaluate(source: string): LuaValue[];
}

export interface Variable {
  readonly name: string;
  value: LuaValue;
}

/** Calls from outside any script, in the way that can stop if the engine has one. */
export function* callPausably(
  script: { debugger?: ScriptDebugger; call(callee: LuaValue, ...args: LuaValue[]): LuaValue[] },
  callee: LuaValue,
  ...args: LuaValue[]
): Pausable<LuaValue[]> {
  const { debugger: controls } = script;
  return controls && (controls.isEnabled || controls.isCounting || controls.hasStatementHooks)
    ? yield* controls.call(callee, ...args)
    : script.call(callee, ...args);
}

/** Runs work to its end, through any stops. */
export function runThrough<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
