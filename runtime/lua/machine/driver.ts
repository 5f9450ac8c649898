// How coroutines are suspended and resumed. docs/internals/compiler.md describes the protocol.

import { LuaThread } from "../values/values";
import { CallFrame, frameAt, where } from "./callFrame";
import type { Closure } from "./closure";
import { LuaError } from "./raise";
import { none, type Returned } from "./results";

/** The results of a resumable call, or `null` if it is suspended. No Lua value is `null`. */
export type Outcome = Returned | null;

/** The rest of a suspended call. It holds its state in plain fields, so that a snapshot can copy it. */
export interface Continuation {
  /** The one that waits for the results of this one. */
  below: Continuation | undefined;
  resume(input: Returned): Outcome;
  /** Handles an error from the continuations above it. Without this, the error passes through. */
  recover?(thrown: unknown): Outcome;
}

const YIELD = 0;
const PAUSE = 1;
const UNWIND = 2;

type Link = Pick<Continuation, "below">;

/** Stands before the first continuation of the suspension in progress. */
const head: Link = { below: undefined };

/** The suspension in progress. It lasts only until JavaScript's stack has unwound to the nearest driver. */
const suspension = {
  reason: YIELD,
  last: head,
  yielded: none(),
  caller: undefined as CallFrame | undefined,
};

/** Each call that gets `null` from its callee adds its own continuation, and returns `null` in turn. */
export function suspend(continuation: Continuation): null {
  suspension.last.below = continuation;
  suspension.last = continuation;
  return null;
}

/** Begins the suspension of `coroutine.yield`. */
export function beginYield(caller: CallFrame, yielded: Returned): null {
  suspension.caller = caller;
  suspension.yielded = yielded;
  return begin(YIELD);
}

/** Begins a suspension for a debugger. Each driver passes it on to the one around it. */
export function beginPause(): null {
  return begin(PAUSE);
}

/** Begins a suspension that only empties JavaScript's stack. The driver resumes it at once. */
export function beginUnwinding(): null {
  return begin(UNWIND);
}

function begin(reason: number): null {
  suspension.reason = reason;
  suspension.last = head;
  return null;
}

/** Each takes room on JavaScript's stack, whose end differs between hosts and is not safe to reach. */
const MAX_NESTED_DRIVERS = 250;
let nestedDrivers = 0;

/** Runs a stack of continuations. Scripts see only the drivers that are coroutines. */
export class Driver extends LuaThread {
  /** The frame that called the `coroutine.yield` that it last stopped in. Absent once it has ended. */
  suspendedAt: CallFrame | undefined = undefined;

  constructor(
    protected top: Continuation | undefined,
    private readonly canYield = false,
  ) {
    super();
  }

  /** Runs until the work ends or yields, and gives what it returned or yielded. A pause suspends its caller. */
  resume(input: Returned): Outcome {
    if (nestedDrivers >= MAX_NESTED_DRIVERS) throw new RangeError("Too many drivers are on the call stack.");
    nestedDrivers++;
    try {
      return this.drive(input);
    } finally {
      nestedDrivers--;
    }
  }

  /** For a caller in the plain form, which cannot be suspended, and so skips every pause. */
  finish(): Returned {
    for (;;) {
      const outcome = this.resume(none());
      if (outcome !== null) return outcome;
    }
  }

  private drive(input: Returned): Outcome {
    let waiting = this.top;
    for (;;) {
      try {
        while (waiting !== undefined) {
          const top = waiting;
          waiting = top.below;
          const outcome = top.resume(input);
          if (outcome !== null) {
            input = outcome;
            continue;
          }
          suspension.last.below = waiting;
          waiting = head.below;
          if (suspension.reason === UNWIND) continue;
          if (suspension.reason === PAUSE) return this.pause(waiting);
          if (!this.canYield) throw yieldError(suspension.caller as CallFrame);
          this.stop(waiting, suspension.caller);
          return suspension.yielded;
        }
        this.stop(undefined, undefined);
        return input;
      } catch (thrown) {
        while (waiting !== undefined && waiting.recover === undefined) waiting = waiting.below;
        if (waiting === undefined) {
          this.stop(undefined, undefined);
          throw thrown;
        }
        waiting = new Recovery(waiting as Required<Continuation>, thrown);
      }
    }
  }

  private stop(top: Continuation | undefined, suspendedAt: CallFrame | undefined): void {
    // They are often unchanged, and the garbage collector has to be told of each store into an old object.
    if (this.top !== top) this.top = top;
    if (this.suspendedAt !== suspendedAt) this.suspendedAt = suspendedAt;
  }

  private pause(top: Continuation | undefined): null {
    this.stop(top, undefined);
    beginPause();
    return suspend(new PausedDriver(this));
  }
}

/** Waits, in the driver around it, for a driver that a debugger has paused. */
class PausedDriver implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(private readonly driver: Driver) {}

  resume(input: Returned): Outcome {
    return this.driver.resume(input);
  }
}

/** Takes the place of the continuation that handles an error. */
class Recovery implements Continuation {
  below: Continuation | undefined;

  constructor(
    private readonly handler: Required<Continuation>,
    private readonly thrown: unknown,
  ) {
    this.below = handler.below;
  }

  resume(): Outcome {
    return this.handler.recover(this.thrown);
  }
}

/** The level of the stack that a call of `coroutine.yield` is. It is made only when something reads the stack. */
export function yieldFrame(caller: CallFrame): CallFrame {
  return new CallFrame(caller, caller.callee.code.machine.yield as Closure);
}

export function yieldError(caller: CallFrame): unknown {
  const frame = yieldFrame(caller);
  return new LuaError(`${where(frameAt(frame, 1))}attempt to yield across C-call boundary`, frame);
}
