import { CallFrame } from "../../../machine/callFrame";
import { Closure, native } from "../../../machine/closure";
import { Coroutine } from "../../../machine/coroutine";
import { type Activation, type Request, suspension, yieldError } from "../../../machine/driver";
import type { Machine } from "../../../machine/machine";
import { argumentError, callerError, errorWith, type LuaError } from "../../../machine/raise";
import { many, none, one, prepend, type Returned, two } from "../../../machine/results";
import { Box, type Value } from "../../../machine/value";
import { primitive, slowly } from "./definition";
import { catchable } from "./errors";

export function coroutinePrimitives(machine: Machine): Record<string, Closure> {
  const isyieldable = native(machine, () => one(false));
  isyieldable.$start = () => one(machine.running !== undefined);
  return {
    create: native(machine, create),
    wrap: primitive(machine, (args) => one(wrap(new Coroutine(args.closure(1))))),
    resume: native(machine, resume, machine.tracer && resumePausably),
    yield: (machine.yield = native(machine, refuseYield, requestYield)),
    status: native(machine, status),
    running: native(machine, () => one(machine.running)),
    isyieldable,
  };
}

function create(this: Closure, caller: CallFrame, body: Value): Returned {
  const checked =
    body instanceof Closure ? body : slowly(caller, this, [body], arguments.length - 1).closure(1);
  return one(new Coroutine(checked));
}

function resume(this: Closure, caller: CallFrame, coroutine: Value, ...args: Value[]): Returned {
  if (!isCoroutine(coroutine)) throw argumentError(new CallFrame(caller, this), 1, "coroutine expected");
  if (!coroutine.isSuspended) return two(false, refusal(coroutine));
  try {
    const input = args.length === 0 ? none() : args.length === 1 ? one(args[0]) : many(args);
    return prepend(true, coroutine.resumeFrom(caller, this, input));
  } catch (thrown) {
    return two(false, catchable(thrown, new CallFrame(caller, this)).value);
  }
}

function* resumePausably(this: Closure, caller: CallFrame, coroutine: Value, ...args: Value[]): Activation {
  if (!isCoroutine(coroutine) || !coroutine.isSuspended) return resume.call(this, caller, coroutine);
  const frame = new CallFrame(caller, this);
  try {
    return prepend(true, yield coroutine.resumePausably(caller, this, many(args)));
  } catch (thrown) {
    return two(false, catchable(thrown, frame).value);
  }
}

function wrap(coroutine: Coroutine): Closure {
  const { machine } = coroutine.body.code;
  function run(this: Closure, caller: CallFrame, ...args: Value[]): Returned {
    if (!coroutine.isSuspended) throw callerError(new CallFrame(caller, this), refusal(coroutine));
    try {
      return coroutine.resumeFrom(caller, this, many(args));
    } catch (thrown) {
      throw passOn(thrown, new CallFrame(caller, this));
    }
  }
  function* runPausably(this: Closure, caller: CallFrame, ...args: Value[]): Activation {
    if (!coroutine.isSuspended) return run.call(this, caller);
    try {
      return yield coroutine.resumePausably(caller, this, many(args));
    } catch (thrown) {
      throw passOn(thrown, new CallFrame(caller, this));
    }
  }
  // The upvalue is there for `clearWeakTables` to follow.
  return Object.assign(native(machine, run, machine.tracer && runPausably), {
    upvalues: [new Box(coroutine)],
  });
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

function requestYield(caller: CallFrame, ...values: Value[]): Request {
  suspension.caller = caller;
  suspension.yielded = values.length === 0 ? none() : values.length === 1 ? one(values[0]) : many(values);
  return suspension;
}

function status(this: Closure, caller: CallFrame, coroutine: Value): Returned {
  if (isCoroutine(coroutine)) return one(coroutine.status);
  throw argumentError(new CallFrame(caller, this), 1, "coroutine expected");
}

/** Cheaper than `instanceof`, which walks the prototypes. */
function isCoroutine(value: Value): value is Coroutine {
  return value?.constructor === Coroutine;
}
