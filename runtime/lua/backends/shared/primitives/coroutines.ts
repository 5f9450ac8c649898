import { CallFrame } from "../../../machine/callFrame";
import { PendingCall } from "../../../machine/calls";
import { Closure, native, type PlainForm, type Start } from "../../../machine/closure";
import { Coroutine } from "../../../machine/coroutine";
import {
  beginYield,
  type Continuation,
  Driver,
  type Outcome,
  suspend,
  yieldError,
} from "../../../machine/driver";
import type { Machine } from "../../../machine/machine";
import { argumentError, callerError, errorWith, type LuaError } from "../../../machine/raise";
import { many, none, one, prepend, type Returned, two } from "../../../machine/results";
import { Box, type Value } from "../../../machine/value";
import { primitive, slowly } from "./definition";
import { catchable, ProtectedCall } from "./errors";

export function coroutinePrimitives(machine: Machine): Record<string, Closure> {
  const wrapped = resumer(machine, resumeWrapped).code;
  return {
    create: native(machine, create),
    wrap: primitive(machine, (args) =>
      one(new Closure(wrapped, machine.globals, [new Box(new Coroutine(args.closure(1)))])),
    ),
    resume: resumer(machine, resume),
    yield: (machine.yield = native(machine, refuseYield, requestYield)),
    status: native(machine, status),
    running: native(machine, () => one(machine.running)),
    isyieldable: native(
      machine,
      () => one(false),
      () => one(machine.running !== undefined),
    ),
  };
}

/** A function that resumes a coroutine. Only a debugger's pause can suspend it. */
function resumer(machine: Machine, start: Start): Closure {
  function skipPauses(this: Closure, caller: CallFrame, ...args: Value[]): Returned {
    return new Driver(new PendingCall(caller, this, args)).finish();
  }
  return native(machine, machine.tracer ? skipPauses : (start as PlainForm), start);
}

function create(this: Closure, caller: CallFrame, body: Value): Returned {
  const checked =
    body instanceof Closure ? body : slowly(caller, this, [body], arguments.length - 1).closure(1);
  return one(new Coroutine(checked));
}

function resume(this: Closure, caller: CallFrame, coroutine: Value, ...args: Value[]): Outcome {
  if (!isCoroutine(coroutine)) throw argumentError(new CallFrame(caller, this), 1, "coroutine expected");
  if (!coroutine.isSuspended) return two(false, refusal(coroutine));
  try {
    const input = args.length === 0 ? none() : args.length === 1 ? one(args[0]) : many(args);
    const outcome = coroutine.resumeFrom(caller, this, input);
    return outcome === null
      ? suspend(new ProtectedCall(new CallFrame(caller, this)))
      : prepend(true, outcome);
  } catch (thrown) {
    return two(false, catchable(thrown, new CallFrame(caller, this)).value);
  }
}

/** What `coroutine.wrap` returns. Its upvalue is the coroutine. */
function resumeWrapped(this: Closure, caller: CallFrame, ...args: Value[]): Outcome {
  const coroutine = this.upvalues[0].value as Coroutine;
  if (!coroutine.isSuspended) throw callerError(new CallFrame(caller, this), refusal(coroutine));
  try {
    const outcome = coroutine.resumeFrom(caller, this, many(args));
    return outcome === null ? suspend(new WrappedCall(new CallFrame(caller, this))) : outcome;
  } catch (thrown) {
    throw passOn(thrown, new CallFrame(caller, this));
  }
}

/** Waits for a wrapped coroutine that a debugger has paused. */
class WrappedCall implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(private readonly frame: CallFrame) {}

  resume(input: Returned): Returned {
    return input;
  }

  recover(thrown: unknown): never {
    throw passOn(thrown, this.frame);
  }
}

function passOn(thrown: unknown, frame: CallFrame): LuaError {
  const { value } = catchable(thrown, frame);
  return typeof value === "string" ? callerError(frame, value) : errorWith(value, frame);
}

function refusal({ status }: Coroutine): string {
  return `cannot resume ${status === "dead" ? "dead" : "running"} coroutine`;
}

/** The plain form runs only where there is no driver to yield to. */
function refuseYield(caller: CallFrame): never {
  throw yieldError(caller);
}

function requestYield(caller: CallFrame, ...values: Value[]): null {
  return beginYield(
    caller,
    values.length === 0 ? none() : values.length === 1 ? one(values[0]) : many(values),
  );
}

function status(this: Closure, caller: CallFrame, coroutine: Value): Returned {
  if (isCoroutine(coroutine)) return one(coroutine.status);
  throw argumentError(new CallFrame(caller, this), 1, "coroutine expected");
}

/** Cheaper than `instanceof`, which walks the prototypes. */
function isCoroutine(value: Value): value is Coroutine {
  return value?.constructor === Coroutine;
}
