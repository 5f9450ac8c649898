import { budget } from "../values/budget";
import { CallFrame, siteOf } from "./callFrame";
import { Closure, native, type PlainForm, type Start } from "./closure";
import { type Activation, defer, type Deferred, Driver, type Request } from "./driver";
import { metamethod } from "./machine";
import { operandError, runtimeError } from "./raise";
import type { Returned } from "./results";
import type { Value } from "./value";

/** Below this depth a call makes no checks at all. */
export const UNCHECKED_DEPTH = 24;
/** A stack about this deep is taken to be in the recursion to blame, should JavaScript's stack run out. */
const RECURSION_DEPTH = 64;
/** Past this depth calls move to the driver, before a JavaScript stack of the usual size can run out. */
const MAX_PLAIN_DEPTH = 1000;
/** About where LuaJIT's 65,500 stack slots run out. */
const MAX_DEPTH = 20_000;
/** On the whole stack, as judged from the top. A function that passes itself ever more would fill the heap first. */
const MAX_VARARGS = 1e7;

type Runnable = Closure & { $run: PlainForm };
type Startable = Closure & { $start: Start | PlainForm };

export function call(frame: CallFrame, callee: Value, ...args: Value[]): Returned {
  return runnable(frame, callee).$run(frame, ...args);
}

export function* callResumably(frame: CallFrame, callee: Value, ...args: Value[]): Activation {
  const closure = startable(frame, callee);
  const outcome = closure.$start(frame, ...args);
  return closure.$suspends ? yield outcome as Request : (outcome as Returned);
}

/** Calls a metamethod. From the resumable form, the call is left to the driver. */
export function callHandler(frame: CallFrame, handler: Value, ...args: Value[]): Returned | Deferred {
  if (!siteOf(frame)?.isResumable || (handler instanceof Closure && !handler.$suspends)) {
    return call(frame, handler, ...args);
  }
  return defer(callResumably(frame, handler, ...args));
}

/** The closure to call for a value, with its plain form ready. */
export function runnable(frame: CallFrame, callee: Value): Runnable {
  const closure = callee instanceof Closure ? callee : throughMetamethod(frame, callee);
  closure.$run ??= closure.code.compileRun();
  return closure as Runnable;
}

/** The closure to call for a value, with its resumable form ready. */
export function startable(frame: CallFrame, callee: Value): Startable {
  const closure = callee instanceof Closure ? callee : throughMetamethod(frame, callee);
  closure.$start ??= closure.$suspends ? closure.code.compileStart() : closure.code.compileRun();
  return closure as Startable;
}

function throughMetamethod(frame: CallFrame, callee: Value): Closure {
  const handler = metamethod(frame, callee, "__call");
  if (!(handler instanceof Closure)) {
    const action = siteOf(frame)?.action;
    throw operandError(frame, "call", callee, action === "call" || action === "tailCall" ? 0 : undefined);
  }
  return native(
    frame.callee.code.machine,
    (caller, ...args) => call(caller, handler, callee, ...args),
    (caller, ...args) => callResumably(caller, handler, callee, ...args),
  );
}

/** Asked by the plain form, past `UNCHECKED_DEPTH`. */
export function isTooDeep(caller: CallFrame): boolean {
  noteDeepCall(caller);
  if (caller.depth < MAX_PLAIN_DEPTH) return false;
  if (!caller.callee.code.machine.options.hasDeepStack) return true;
  // Only in the driver do tail calls take no room.
  return caller.depth >= MAX_DEPTH || siteOf(caller)?.action === "tailCall";
}

export function runDeep(closure: Closure, caller: CallFrame, args: Value[]): Returned {
  const driver = new Driver(false);
  return driver.skipPauses(driver.begin(closure.code.compileStart().call(closure, caller, ...args)));
}

/** Makes a Lua function act as a C function does: nothing that it calls can yield. */
export function forbidYielding(closure: Closure): void {
  closure.$suspends = closure.code.machine.tracer !== undefined;
  // A debugger must still be able to stop in there, which the plain form cannot.
  closure.$start = closure.$suspends ? startInOwnDriver : undefined;
}

function* startInOwnDriver(this: Closure, caller: CallFrame, ...args: Value[]): Activation {
  const driver = new Driver(false);
  return yield* driver.relayPauses(driver.begin(this.code.compileStart().call(this, caller, ...args)));
}

/** Called by the resumable form, past `UNCHECKED_DEPTH`. */
export function checkDepth(caller: CallFrame, varargCount = 0): void {
  noteDeepCall(caller);
  if (caller.depth >= MAX_DEPTH || caller.depth * varargCount > MAX_VARARGS)
    throw runtimeError(caller, "stack overflow");
}

/** Recursion can be endless without a loop, so it burns fuel. */
function noteDeepCall(caller: CallFrame): void {
  if (--budget.fuel < 0) caller.callee.code.machine.refuel(caller, caller.site);
  if (caller.depth >> 3 === RECURSION_DEPTH >> 3) caller.callee.code.machine.recursingFrame = caller;
}

/** Before a tail call in the resumable form: the frame takes the place of a caller that made one too. */
export function prepareTailCall(frame: CallFrame): void {
  frame.callee.code.machine.burnFuel(frame);
  const { caller } = frame;
  if (caller === undefined || siteOf(caller)?.action !== "tailCall") return;
  frame.caller = caller.caller;
  frame.depth = caller.depth;
}

/** A stand-in for `frame` that leaves room for more calls, so that a stack overflow can be handled. */
export function withDepth(frame: CallFrame, depth: number): CallFrame {
  return Object.assign(new CallFrame(frame.caller, frame.callee), { site: frame.site, depth });
}
