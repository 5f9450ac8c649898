import { type Closure, native } from "../machine/closure";
import { Coroutine } from "../machine/coroutine";
import { type Request, suspension, yieldError } from "../machine/driver";
import { Frame } from "../machine/frame";
import type { Machine } from "../machine/machine";
import { argumentError, callerError, errorWith } from "../machine/raise";
import { many, one, prepend, type Returned, two } from "../machine/results";
import type { Value } from "../machine/value";
import { primitive } from "./definition";
import { catchable } from "./errors";

export function coroutinePrimitives(machine: Machine): Record<string, Closure> {
  return {
    create: primitive(machine, (args) => one(new Coroutine(args.closure(1)))),
    wrap: primitive(machine, (args) => one(wrap(new Coroutine(args.closure(1))))),
    resume: native(machine, resume),
    yield: native(machine, refuseYield, requestYield),
    status: native(machine, status),
    running: native(machine, () => one(machine.running)),
    isyieldable: Object.assign(
      native(machine, () => one(false)),
      { $start: () => one(machine.running !== undefined) },
    ),
  };
}

function resume(this: Closure, caller: Frame, coroutine: Value, ...args: Value[]): Returned {
  const frame = new Frame(caller, this);
  if (!(coroutine instanceof Coroutine)) throw argumentError(frame, 1, "coroutine expected");
  if (coroutine.status !== "suspended") return two(false, refusal(coroutine));
  try {
    return prepend(true, coroutine.resume(frame, args));
  } catch (thrown) {
    return two(false, catchable(thrown, frame).value);
  }
}

function wrap(coroutine: Coroutine): Closure {
  return primitive(coroutine.body.code.machine, ({ frame, values }) => {
    if (coroutine.status !== "suspended") throw callerError(frame, refusal(coroutine));
    try {
      return coroutine.resume(frame, values);
    } catch (thrown) {
      const { value } = catchable(thrown, frame);
      throw typeof value === "string" ? callerError(frame, value) : errorWith(value, frame);
    }
  });
}

function refusal({ status }: Coroutine): string {
  return `cannot resume ${status === "dead" ? "dead" : "running"} coroutine`;
}

/** The plain form runs only where there is no driver to yield to. */
function refuseYield(this: Closure, caller: Frame): never {
  throw yieldError(new Frame(caller, this));
}

function requestYield(this: Closure, caller: Frame, ...values: Value[]): Request {
  suspension.frame = new Frame(caller, this);
  suspension.yielded = many(values);
  return suspension;
}

function status(this: Closure, caller: Frame, coroutine: Value): Returned {
  if (coroutine instanceof Coroutine) return one(coroutine.status);
  throw argumentError(new Frame(caller, this), 1, "coroutine expected");
}
