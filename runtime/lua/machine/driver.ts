import { LuaThread } from "../values/values";
import { CallFrame, frameAt, where } from "./callFrame";
import type { Closure } from "./closure";
import { LuaError } from "./raise";
import { none, type Returned } from "./results";

// The resumable form of a function is a generator. To call another, it yields that one's generator to
// the driver, which keeps the stack. So resuming costs the same at any depth, the depth is not bound by
// JavaScript's stack, and a tail call takes no room.

/** One call in its resumable form. It ends with its results, or with `deferred` for a tail call. */
export type Activation = Generator<Request, Returned | Deferred, Returned>;

export type Request = Activation | typeof suspension | typeof pause;

/** The request to stop for a debugger. */
export const pause = Symbol("pause");

/** The request of `coroutine.yield`, with the frame that called it. */
export const suspension: { yielded: Returned; caller: CallFrame | undefined } = {
  yielded: none(),
  caller: undefined,
};

/** Stands in for a result that the driver has yet to work out. */
export const deferred: { request: Request } = { request: suspension };
export type Deferred = typeof deferred;

export function defer(request: Request): Deferred {
  deferred.request = request;
  return deferred;
}

// Taken once, as every generator function has a prototype of its own and the look-up would be megamorphic.
const { next: advance } = Object.getPrototypeOf(function* () {
  yield;
}).prototype as Activation;

type Step = IteratorResult<Request, Returned | Deferred>;

/** Each takes room on JavaScript's stack, whose end differs between hosts and is not safe to reach. */
const MAX_NESTED_DRIVERS = 250;
let nestedDrivers = 0;

/** An activation that waits for the one it has called. A list is smaller than an array, and stacks are short. */
interface Waiting {
  readonly activation: Activation;
  readonly below: Waiting | undefined;
}

/** Scripts see only those that are coroutines. */
export class Driver extends LuaThread {
  /** The frame that called the `coroutine.yield` that it last stopped in. Absent once it has ended. */
  suspendedAt: CallFrame | undefined = undefined;
  isPaused = false;
  private top: Activation | undefined = undefined;
  private below: Waiting | undefined = undefined;

  constructor(private readonly canYield: boolean) {
    super();
  }

  /** Runs until the work ends or yields, and returns what it returned or yielded. */
  begin(request: Request): Returned {
    return this.run(request, none());
  }

  resume(input: Returned): Returned {
    return this.run(undefined, input);
  }

  /** Follows `begin` or `resume` where there is plain code below, which cannot be made to wait. */
  skipPauses(returned: Returned): Returned {
    while (this.isPaused) returned = this.resume(none());
    return returned;
  }

  /** Follows `begin` or `resume` within another driver, and pauses that one in turn. */
  *relayPauses(returned: Returned): Activation {
    while (this.isPaused) returned = this.resume(yield pause);
    return returned;
  }

  private run(request: Request | undefined, input: Returned): Returned {
    if (nestedDrivers >= MAX_NESTED_DRIVERS) throw new RangeError("Too many drivers are on the call stack.");
    nestedDrivers++;
    try {
      return this.drive(request, input);
    } finally {
      nestedDrivers--;
    }
  }

  private drive(request: Request | undefined, input: Returned): Returned {
    this.suspendedAt = undefined;
    this.isPaused = false;
    // In variables until it stops, since the collector has to be told of each store into an old object.
    let { top, below } = this;
    for (;;) {
      let step: Step;
      if (request === suspension || request === pause) {
        this.keep(top, below);
        if (request === pause || this.canYield) return this.stop(request);
        step = this.throwInto(yieldError(suspension.caller as CallFrame));
        ({ top, below } = this);
      } else {
        if (request !== undefined) {
          if (top !== undefined) below = { activation: top, below };
          top = request as Activation;
        } else if (top === undefined) {
          this.keep(undefined, undefined);
          return input;
        }
        try {
          step = advance.call(top, input);
        } catch (thrown) {
          this.keep(below?.activation, below?.below);
          step = this.throwInto(thrown);
          ({ top, below } = this);
        }
      }
      if (step.done) {
        top = below?.activation;
        below = below?.below;
        request = step.value === deferred ? deferred.request : undefined;
        input = step.value as Returned;
      } else {
        request = step.value;
      }
    }
  }

  private stop(request: Request): Returned {
    if (request === suspension) {
      this.suspendedAt = suspension.caller;
      return suspension.yielded;
    }
    this.isPaused = true;
    return none();
  }

  private keep(top: Activation | undefined, below: Waiting | undefined): void {
    if (this.top !== top) this.top = top;
    if (this.below !== below) this.below = below;
  }

  /** Throws into each activation from the top until one catches. */
  private throwInto(thrown: unknown): Step {
    for (; this.top !== undefined; this.keep(this.below?.activation, this.below?.below)) {
      try {
        return this.top.throw(thrown);
      } catch (rethrown) {
        thrown = rethrown;
      }
    }
    throw thrown;
  }
}

/** The level of the stack that a call of `coroutine.yield` is. It is made only for those who look. */
export function yieldFrame(caller: CallFrame): CallFrame {
  return new CallFrame(caller, caller.callee.code.machine.yield as Closure);
}

export function yieldError(caller: CallFrame): unknown {
  const frame = yieldFrame(caller);
  return new LuaError(`${where(frameAt(frame, 1))}attempt to yield across C-call boundary`, frame);
}
