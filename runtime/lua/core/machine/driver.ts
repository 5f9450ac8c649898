import { LuaThread } from "../../values";
import type { Closure } from "./closure";
import { Frame, frameAt, where } from "./frame";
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
export const suspension: { yielded: Returned; caller: Frame | undefined } = {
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
  suspendedAt: Frame | undefined = undefined;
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
    for (;;) {
      let step: Step;
      if (request === suspension) {
        if (this.canYield) {
          this.suspendedAt = suspension.caller;
          return suspension.yielded;
        }
        step = this.throwInto(yieldError(suspension.caller as Frame));
      } else if (request === pause) {
        this.isPaused = true;
        return none();
      } else {
        if (request !== undefined) this.push(request as Activation);
        if (this.top === undefined) return input;
        try {
          step = advance.call(this.top, input);
        } catch (thrown) {
          this.pop();
          step = this.throwInto(thrown);
        }
      }
      if (step.done) {
        this.pop();
        request = step.value === deferred ? deferred.request : undefined;
        input = step.value as Returned;
      } else {
        request = step.value;
      }
    }
  }

  private push(activation: Activation): void {
    if (this.top !== undefined) this.below = { activation: this.top, below: this.below };
    this.top = activation;
  }

  private pop(): void {
    const { below } = this;
    this.top = below?.activation;
    this.below = below?.below;
  }

  /** Throws into each activation from the top until one catches. */
  private throwInto(thrown: unknown): Step {
    for (; this.top !== undefined; this.pop()) {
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
export function yieldFrame(caller: Frame): Frame {
  return new Frame(caller, caller.callee.code.machine.yield as Closure);
}

export function yieldError(caller: Frame): unknown {
  const frame = yieldFrame(caller);
  return new LuaError(`${where(frameAt(frame, 1))}attempt to yield across C-call boundary`, frame);
}
