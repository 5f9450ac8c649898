import { type Frame, frameAt, where } from "./frame";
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

/** The request of `coroutine.yield`. */
export const suspension: { yielded: Returned; frame: Frame | undefined } = {
  yielded: none(),
  frame: undefined,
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

export class Driver {
  /** The frame of the `coroutine.yield` that it last stopped in. Absent once it has ended. */
  suspendedAt: Frame | undefined = undefined;
  isPaused = false;
  private top: Activation | undefined = undefined;
  private readonly below: Activation[] = [];

  constructor(private readonly canYield: boolean) {}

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
      if (request === pause) {
        this.isPaused = true;
        return none();
      }
      let step: Step;
      if (request === suspension) {
        if (this.canYield) {
          this.suspendedAt = suspension.frame;
          return suspension.yielded;
        }
        step = this.throwInto(yieldError(suspension.frame as Frame));
      } else {
        if (request !== undefined) {
          if (this.top !== undefined) this.below.push(this.top);
          this.top = request as Activation;
        }
        if (this.top === undefined) return input;
        try {
          step = advance.call(this.top, input);
        } catch (thrown) {
          this.top = this.below.pop();
          step = this.throwInto(thrown);
        }
      }
      if (step.done) {
        this.top = this.below.pop();
        request = step.value === deferred ? deferred.request : undefined;
        input = step.value as Returned;
      } else {
        request = step.value;
      }
    }
  }

  /** Throws into each activation from the top until one catches. */
  private throwInto(thrown: unknown): Step {
    for (; this.top !== undefined; this.top = this.below.pop()) {
      try {
        return this.top.throw(thrown);
      } catch (rethrown) {
        thrown = rethrown;
      }
    }
    throw thrown;
  }
}

export function yieldError(frame: Frame): unknown {
  return new LuaError(`${where(frameAt(frame, 1))}attempt to yield across C-call boundary`, frame);
}
