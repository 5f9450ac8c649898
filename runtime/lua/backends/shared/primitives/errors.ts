import { CallFrame, frameAt, where } from "../../../machine/callFrame";
import { call, callResumably, PendingCall, withDepth } from "../../../machine/calls";
import { type Closure, native } from "../../../machine/closure";
import { type Continuation, Driver, type Outcome, suspend } from "../../../machine/driver";
import type { Machine } from "../../../machine/machine";
import { asLuaError, callerError, errorWith, type LuaError } from "../../../machine/raise";
import { first, many, none, prepend, type Returned, two } from "../../../machine/results";
import type { Value } from "../../../machine/value";
import { toPiece } from "../../../values/numbers";
import { isTruthy } from "../../../values/values";
import { type Arguments, primitive, slowly } from "./definition";

export function errorPrimitives(machine: Machine): Record<string, Closure> {
  return {
    error: primitive(machine, error),
    assert: primitive(machine, assert),
    pcall: native(machine, pcall, pcallResumably),
    xpcall: primitive(
      machine,
      (args) => protect(args.frame, args.closure(2), args.optional(1), args.values.slice(2)),
      (args) => protectResumably(args.frame, args.closure(2), args.optional(1), args.values.slice(2)),
    ),
  };
}

function error(args: Arguments): never {
  const value = args.optional(1);
  const level = args.integer(2, 1);
  const text = level > 0 ? toPiece(value) : undefined;
  throw errorWith(text === undefined ? value : where(frameAt(args.frame, level)) + text, args.frame);
}

function assert(args: Arguments): Returned {
  if (isTruthy(args.any(1))) return many(args.values);
  const text = args.values.length === 1 ? "assertion failed!" : toPiece(args.optional(2));
  throw text === undefined ? errorWith(args.values.at(-1), args.frame) : callerError(args.frame, text);
}

function pcall(this: Closure, caller: CallFrame, callee: Value, ...args: Value[]): Returned {
  if (arguments.length < 2) slowly(caller, this, [], 0).any(1);
  return protect(new CallFrame(caller, this), undefined, callee, args);
}

function pcallResumably(this: Closure, caller: CallFrame, callee: Value, ...args: Value[]): Outcome {
  if (arguments.length < 2) slowly(caller, this, [], 0).any(1);
  return protectResumably(new CallFrame(caller, this), undefined, callee, args);
}

function protect(frame: CallFrame, handler: Closure | undefined, callee: Value, args: Value[]): Returned {
  try {
    return prepend(true, call(frame, callee, ...args));
  } catch (thrown) {
    return failure(thrown, frame, handler);
  }
}

function protectResumably(
  frame: CallFrame,
  handler: Closure | undefined,
  callee: Value,
  args: Value[],
): Outcome {
  let outcome: Outcome;
  try {
    outcome = callResumably(frame, callee, ...args);
  } catch (thrown) {
    return new ProtectedCall(frame, handler).recover(thrown);
  }
  return outcome === null ? suspend(new ProtectedCall(frame, handler)) : prepend(true, outcome);
}

/** A `pcall`, `xpcall` or `coroutine.resume` whose callee is suspended. */
export class ProtectedCall implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(
    private readonly frame: CallFrame,
    private readonly handler?: Closure,
  ) {}

  resume(input: Returned): Returned {
    return prepend(true, input);
  }

  recover(thrown: unknown): Outcome {
    const { frame, handler } = this;
    if (!handler || !frame.callee.code.machine.tracer) return failure(thrown, frame, handler);
    // A handler cannot yield, so it has a driver of its own, in which a debugger can still stop.
    const caught = catchable(thrown, frame);
    const pending = new PendingCall(withDepth(caught.frame, frame.depth), handler, [caught.value]);
    pending.below = new HandlerCall(frame);
    return new Driver(pending).resume(none());
  }
}

/** Waits for the error handler of an `xpcall`. */
class HandlerCall implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(private readonly frame: CallFrame) {}

  resume(input: Returned): Returned {
    return two(false, first(input));
  }

  recover(thrown: unknown): Returned {
    return handlerFailure(thrown, this.frame);
  }
}

function failure(thrown: unknown, frame: CallFrame, handler: Closure | undefined): Returned {
  const caught = catchable(thrown, frame);
  if (!handler) return two(false, caught.value);
  try {
    // JavaScript has unwound by now, but the error still holds the Lua stack for the handler to stand on.
    return two(false, first(call(withDepth(caught.frame, frame.depth), handler, caught.value)));
  } catch (rethrown) {
    return handlerFailure(rethrown, frame);
  }
}

function handlerFailure(thrown: unknown, frame: CallFrame): Returned {
  catchable(thrown, frame);
  return two(false, "error in error handling");
}

/** Gives the error if Lua may catch it, and otherwise throws it on. */
export function catchable(thrown: unknown, frame: CallFrame): LuaError {
  const caught = asLuaError(thrown, frame);
  if (caught.isFatal) throw caught;
  return caught;
}
