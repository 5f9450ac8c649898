import { fromText } from "../../files/bytes";
import { WeakStateMap } from "../../state/reachability";
import type { ScriptEngine, ScriptEngineOptions } from "../scriptEngine";
import { budget, resetBudget } from "../values/budget";
import { type TypeName, typeName, Userdata } from "../values/values";
import { CallFrame } from "./callFrame";
import { type Closure, native } from "./closure";
import type { Coroutine } from "./coroutine";
import { HashPart } from "./hashPart";
import { LuaError, runtimeError } from "./raise";
import { none } from "./results";
import { Table } from "./table";
import type { Box, Value } from "./value";

/** What the code of a debuggable script consults before each statement. */
export interface Tracer {
  statementCount: number;
  /** `shouldStop` is asked at every statement from this one on, and otherwise only at breakpoints. */
  readonly stopFrom: number;
  breakpointsOf(file: string | undefined): ReadonlySet<number>;
  shouldStop(frame: CallFrame, site: number, hasBreakpoint: boolean): boolean;
}

/** The main thread or a coroutine. */
export interface Thread {
  /** What newly loaded chunks and new coroutines get, which `setfenv(0, t)` changes. */
  environment: Table;
  /**
   * While it waits for a coroutine: the frame that resumed that one, and the function that it called to do so.
   * They are kept on this side because a new frame stored in each old coroutine would slow the garbage collector.
   */
  waitingCaller: CallFrame | undefined;
  waitingIn: Closure | undefined;
}

/** The state that all of one Lua world's code shares. It also stands for the main thread. */
export class Machine implements Thread {
  /** Generated code holds the entries of the globals it uses, and so skips the look-up. */
  readonly globalVariables = new HashPart(true);
  readonly globals = Table.pinnedTo(this.globalVariables);
  environment = this.globals;
  waitingCaller: CallFrame | undefined = undefined;
  waitingIn: Closure | undefined = undefined;
  readonly typeMetatables: Partial<Record<TypeName, Table>> = {};
  readonly userdataEnvironments = new WeakStateMap<Userdata, Table>();
  /** What `debug.upvalueid` has given. */
  readonly upvalueIds = new WeakStateMap<Box, Userdata>();
  /** The bottom of every stack, a coroutine's too. */
  readonly root: CallFrame = new CallFrame(undefined, native(this, none));

  /** What `pairs` and `ipairs` return. */
  keyIterator: Closure | undefined = undefined;
  itemIterator: Closure | undefined = undefined;
  /** `coroutine.yield`. */
  yield: Closure | undefined = undefined;
  tracer: Tracer | undefined = undefined;
  running: Coroutine | undefined = undefined;
  /** The frame of the innermost reentrant host function. */
  hostFrame: CallFrame | undefined = undefined;
  /** JavaScript does not say where its stack ran out, but it was probably within this. */
  recursingFrame: CallFrame | undefined = undefined;
  lastCoroutineFailure: LuaError | undefined = undefined;
  lastMissingMethod: ScriptEngine["lastMissingMethod"] = undefined;

  constructor(readonly options: ScriptEngineOptions) {}

  get thread(): Thread {
    return this.running ?? this;
  }

  /** The frames that resumed the running coroutine and those around it, innermost first. */
  resumerFrames(): CallFrame[] {
    const frames: CallFrame[] = [];
    for (let coroutine = this.running; coroutine?.resumedFrom; coroutine = coroutine.resumer)
      frames.push(coroutine.resumedFrom);
    return frames;
  }

  burnFuel(frame: CallFrame): void {
    if (--budget.fuel < 0) this.refuel(frame, frame.site);
  }

  askWatchdog(): string | undefined {
    const bytesTaken = resetBudget();
    return this.options.watchdog?.(bytesTaken);
  }

  refuel(frame: CallFrame, site: number): void {
    const verdict = this.askWatchdog();
    if (verdict === undefined) return;
    frame.site = site;
    throw new LuaError(runtimeError(frame, fromText(verdict)).value, frame, undefined, true);
  }
}

export function metatableOf(frame: CallFrame, value: Value): Table | undefined {
  if (value instanceof Table) return value.metatable;
  if (value instanceof Userdata) return value.metatable as Table | undefined;
  return frame.callee.code.machine.typeMetatables[typeName(value)];
}

export function metamethod(frame: CallFrame, value: Value, event: string): Value {
  return metatableOf(frame, value)?.get(event);
}
