import { type CallFrame, isScript, ScopedFrame } from "../../../machine/callFrame";
import { PendingCall } from "../../../machine/calls";
import type { Coroutine } from "../../../machine/coroutine";
import { Driver } from "../../../machine/driver";
import type { Machine, Tracer } from "../../../machine/machine";
import { asLuaError, type LuaError } from "../../../machine/raise";
import { all, none } from "../../../machine/results";
import type { Value } from "../../../machine/value";
import type {
  Pausable,
  ScriptDebugger,
  StackLevel,
  StatementHook,
  StopTarget,
} from "../../../scriptDebugger";
import type { LuaValue } from "../../../values/values";
import type { Compiler } from "../../shared/compiler";
import { toScriptError } from "../../shared/host/scriptError";
import { Evaluator } from "./evaluator";
import { toStackLevel } from "./stackLevel";

/** A step that is under way ends in one of `frames`, or anywhere once `coroutine` has ended. */
interface Step {
  frames: ReadonlySet<CallFrame>;
  coroutine: Coroutine | undefined;
}

export class CompiledDebugger implements ScriptDebugger, Tracer {
  onBreakpoint: ScriptDebugger["onBreakpoint"] = () => true;
  isEnabled = true;
  isCounting = false;
  statementCount = 0;
  stopFrom = Infinity;
  /** The first statement at which a step may end. `stopFrom` allows for statement hooks too. */
  private stepFrom = Infinity;
  private statementHooks: StatementHook[] = [];
  private step: Step | undefined = undefined;
  private canStop = false;
  /** The top frame of each coroutine at the last stop, innermost first. */
  private stoppedIn: CallFrame[] = [];
  private readonly breakpoints = new Map<string | undefined, Set<number>>();
  private readonly evaluator: Evaluator;

  constructor(
    private readonly machine: Machine,
    private readonly compiler: Compiler,
  ) {
    this.evaluator = new Evaluator(machine, compiler);
  }

  *call(callee: LuaValue, ...args: LuaValue[]): Pausable<LuaValue[]> {
    const { root } = this.machine;
    const driver = new Driver(new PendingCall(root, callee as Value, args as Value[]));
    try {
      this.canStop = true;
      let returned = driver.resume(none());
      for (; returned === null; returned = driver.resume(none())) {
        this.canStop = false;
        this.stopAt(undefined);
        yield;
        this.canStop = true;
      }
      // With its whole stack gone, a step outside coroutines ends wherever scripts next run.
      if (this.step?.coroutine === undefined) this.step = undefined;
      return all(returned);
    } catch (thrown) {
      const error = asLuaError(thrown, root);
      this.stoppedIn = topFrames(error);
      throw toScriptError(error, this.compiler.chunks);
    } finally {
      this.canStop = false;
    }
  }

  setBreakpoints(file: string, lines: readonly number[]): void {
    const set = this.breakpointsOf(file);
    set.clear();
    for (const line of lines) set.add(line);
  }

  breakpointsOf(file: string | undefined): Set<number> {
    const lines = this.breakpoints.get(file) ?? new Set();
    this.breakpoints.set(file, lines);
    return lines;
  }

  get hasStatementHooks(): boolean {
    return this.statementHooks.length > 0;
  }

  setStatementHooks(statementHooks: readonly StatementHook[]): void {
    this.statementHooks = [...statementHooks];
    this.aim();
  }

  stopAt(target: StopTarget | undefined): void {
    this.stepFrom = typeof target === "number" ? target : target ? 0 : Infinity;
    this.aim();
    const frames = chain(this.stoppedIn[0]).slice(target === "out" ? 1 : 0);
    this.step =
      target === "over" || target === "out"
        ? { frames: new Set(frames), coroutine: this.machine.running }
        : undefined;
  }

  shouldStop(frame: CallFrame, site: number, hasBreakpoint: boolean): boolean {
    if (!this.canStop) return false;
    frame.site = site;
    const isHit = hasBreakpoint && (this.isEnabled || this.isCounting) && this.askAtBreakpoint(frame);
    const stops = this.isEnabled && (isHit || this.endsStep(frame));
    if (this.hasStatementHooks) this.runStatementHooks(frame);
    if (!stops) return false;
    this.stoppedIn = [frame, ...this.machine.resumerFrames()];
    return true;
  }

  stack(): StackLevel[] {
    return this.levelsOf(this.stoppedIn);
  }

  previousStatement(): number | undefined {
    const [top, ...callers] = this.stoppedIn.flatMap(chain).filter((frame) => frame instanceof ScopedFrame);
    return top?.previousStatement || callers[0]?.statement;
  }

  evaluate(source: string): LuaValue[] {
    return this.evaluator.evaluate(source, { bindings: [], environment: this.machine.globals });
  }

  private aim(): void {
    this.stopFrom = Math.min(this.stepFrom, this.statementHooks.at(0)?.statement ?? Infinity);
  }

  private levelsOf(tops: readonly CallFrame[]): StackLevel[] {
    return tops
      .flatMap(chain)
      .filter(isScript)
      .map((frame) => toStackLevel(frame, this.evaluator));
  }

  private runStatementHooks(frame: CallFrame): void {
    while (this.hasStatementHooks && this.statementHooks[0].statement <= this.statementCount) {
      const [statementHook, ...rest] = this.statementHooks;
      this.setStatementHooks(rest);
      this.withoutStops(() => statementHook.run(this.levelsOf([frame, ...this.machine.resumerFrames()])));
    }
  }

  private askAtBreakpoint(frame: CallFrame): boolean {
    return this.withoutStops(() => this.onBreakpoint(toStackLevel(frame, this.evaluator)));
  }

  private withoutStops<Result>(work: () => Result): Result {
    this.canStop = false;
    try {
      return work();
    } finally {
      this.canStop = true;
    }
  }

  private endsStep(frame: CallFrame): boolean {
    const { step } = this;
    return (
      this.statementCount >= this.stepFrom &&
      (!step || step.frames.has(frame) || step.coroutine?.status === "dead")
    );
  }
}

function chain(top: CallFrame | undefined): CallFrame[] {
  const frames: CallFrame[] = [];
  for (let frame = top; frame?.caller; frame = frame.caller) frames.push(frame);
  return frames;
}

function topFrames(error: LuaError): CallFrame[] {
  return [...(error.cause ? topFrames(error.cause) : []), error.frame];
}
