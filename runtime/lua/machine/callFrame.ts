import type { Closure } from "./closure";
import type { Continuation, Outcome } from "./driver";
import type { Returned } from "./results";
import type { Box } from "./value";

/**
 * One call in progress. Each function makes its own and hands it to its callees, so the Lua stack is a
 * chain that costs nothing to leave, and that a suspended coroutine or a caught error keeps.
 */
export class CallFrame {
  /** Where it is now, as an index into its code's sites. */
  site = 0;
  depth: number;

  /** @param caller absent for the root, which is not a level of the stack */
  constructor(
    public caller: CallFrame | undefined,
    public callee: Closure,
  ) {
    this.depth = caller === undefined ? 0 : caller.depth + 1;
  }

  /** What it keeps alive, if that can be known. */
  heldValues(): readonly unknown[] | undefined {
    return this.callee.code.source && siteOf(this)?.action !== "tailCall" ? undefined : [];
  }
}

/** How many of a `ResumableFrame`'s slots are fields of its own. */
export const INLINE_SLOTS = 12;

const SPARE = -1;

/** A compiled resumable form, as it is called to go on with a suspended frame. */
type Step = (this: Closure, caller: undefined, frame: ResumableFrame, input: Returned) => Outcome;

/** The frame of a compiled function in its resumable form. While it is suspended, it holds the live registers. */
export class ResumableFrame extends CallFrame implements Continuation {
  /** The point at which it is suspended, 0 while it runs, or `SPARE`. */
  pc = 0;
  below: Continuation | undefined = undefined;
  s0: unknown = undefined;
  s1: unknown = undefined;
  s2: unknown = undefined;
  s3: unknown = undefined;
  s4: unknown = undefined;
  s5: unknown = undefined;
  s6: unknown = undefined;
  s7: unknown = undefined;
  s8: unknown = undefined;
  s9: unknown = undefined;
  s10: unknown = undefined;
  s11: unknown = undefined;
  readonly moreSlots: unknown[] | undefined;

  /** @param moreSlots for a function that needs more than `INLINE_SLOTS` */
  constructor(
    caller: CallFrame,
    callee: Closure,
    readonly step: Step,
    moreSlots?: unknown[],
  ) {
    super(caller, callee);
    this.moreSlots = moreSlots;
  }

  resume(input: Returned): Outcome {
    const outcome = this.step.call(this.callee, undefined, this, input);
    if (outcome !== null) this.release();
    return outcome;
  }

  /** For a spare frame. Its slots are empty already. */
  reuse(caller: CallFrame, callee: Closure): this {
    this.site = this.pc = 0;
    this.depth = caller.depth + 1;
    this.caller = caller;
    this.callee = callee;
    return this;
  }

  /**
   * Leaves it for its function's next call. A frame that waits outlives the young generation, so a new one
   * for each `task.Wait` would keep the garbage collector busy. Restoring a snapshot takes it back, by its `pc`.
   */
  protected release(): void {
    this.pc = SPARE;
    this.caller = this.below = undefined;
    this.callee.code.spareFrame = this;
  }

  override heldValues(): readonly unknown[] | undefined {
    if (this.pc <= 0) return super.heldValues();
    const { s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, moreSlots = [] } = this;
    return [s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, ...moreSlots];
  }
}

/** The frame of a debuggable script in either form. Its locals are all boxed. */
export class ScopedFrame extends ResumableFrame {
  readonly locals: Box[] = [];
  /** Its varargs, and what each of its generic loops goes through. */
  readonly unnamed: unknown[] = [];
  /** The numbers of its last two statements among all that have run, or 0. */
  statement = 0;
  previousStatement = 0;

  /** Lets a debugger see the locals around a new closure, even those that it does not capture. */
  enclose(closure: Closure, site: number): Closure {
    const { scope } = this.callee.code.sites[site];
    closure.enclosing = { scope, locals: this.locals.slice(0, (scope?.slot ?? -1) + 1), owner: this.callee };
    return closure;
  }

  protected override release(): void {
    // A debugger knows a call by its frame.
  }

  override heldValues(): readonly unknown[] {
    return (
      super.heldValues() ?? [...this.locals.slice(0, (siteOf(this)?.scope?.slot ?? -1) + 1), ...this.unnamed]
    );
  }
}

/** The locals in reach, innermost first. */
export interface Scope {
  name: string;
  /** Its index in `ScopedFrame.locals`. */
  slot: number;
  outer: Scope | undefined;
}

/** The locals that were in reach where a closure was made, and the function that made it. */
export interface Enclosing {
  scope: Scope | undefined;
  locals: readonly Box[];
  owner: Closure;
}

/** A place in a function that can call or fail. */
export interface Site {
  /** In the source. A reload changes it, and the line. */
  offset: number;
  line: number;
  /** Whether it belongs to the resumable form. */
  isResumable: boolean;
  /** `tailCall` leaves no level on the stack; a `__` name is the metamethod that an operation may call. */
  action: "call" | "tailCall" | "iterate" | "loop" | `__${string}`;
  /** What messages call the callee, or the operands. */
  operands: readonly (OperandName | undefined)[];
  /** Only in a debuggable script. */
  scope?: Scope;
}

export interface OperandName {
  kind: "local" | "upvalue" | "global" | "field" | "method" | "metamethod";
  name: string;
}

export function siteOf(frame: CallFrame): Site | undefined {
  return frame.callee.code.sites[frame.site];
}

/** Whether it runs a user's Lua, and not the product's or TypeScript. */
export function isScript(frame: CallFrame): boolean {
  return frame.callee.code.source?.chunk.isBuiltin === false;
}

export function isBuiltin(frame: CallFrame): boolean {
  return frame.callee.code.source?.chunk.isBuiltin === true;
}

/** The frame `level` levels above this one as Lua counts, to whom one that made a tail call is gone. */
export function frameAt(top: CallFrame, level: number): CallFrame | undefined {
  let frame = top;
  for (let i = 0; i < level && frame.caller; i++) {
    do frame = frame.caller;
    while (frame.caller && isScript(frame) && siteOf(frame)?.action === "tailCall");
  }
  return frame.caller && level >= 0 ? frame : undefined;
}

/** The name by which its caller reached it. */
export function nameOf(frame: CallFrame): OperandName | undefined {
  const caller = frameAt(frame, 1);
  const site = caller && isScript(caller) ? siteOf(caller) : undefined;
  return site?.action.startsWith("__") ? { kind: "metamethod", name: site.action } : site?.operands[0];
}

/** `file:line: ` for a script's frame, and nothing for any other. */
export function where(frame: CallFrame | undefined): string {
  const chunk = frame?.callee.code.source?.chunk;
  return frame && chunk?.isBuiltin === false ? `${chunk.shortName}:${shownLine(frame)}: ` : "";
}

/** A frame's line, for a script to see. A reload that moves the line must replay from here. */
export function shownLine(frame: CallFrame): number | undefined {
  const site = siteOf(frame);
  if (site) frame.callee.code.noteLineRead?.(site);
  return site?.line;
}
