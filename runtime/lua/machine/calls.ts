import { budget } from "../values/budget";
import { CallFrame, siteOf } from "./callFrame";
import { Closure, native, type PlainForm, type Start } from "./closure";
import { beginUnwinding, type Continuation, Driver, type Outcome, suspend } from "./driver";
import { metamethod } from "./machine";
import { operandError, runtimeError } from "./raise";
import { none, type Returned } from "./results";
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
/** Resumable calls unwind JavaScript's stack once in this many levels, and once in this many tail calls. */
const LEVELS_PER_UNWINDING = 64;
const TAIL_CALLS_PER_UNWINDING = 8;
/** Levels such as that of `pcall` make no check, so several levels in a row are due. */
const DUE_LEVELS = 4;

type Runnable = Closure & { $run: PlainForm };
type Startable = Closure & { $start: Start };

export function call(frame: CallFrame, callee: Value, ...args: Value[]): Returned {
  return runnable(frame, callee).$run(frame, ...args);
}

export function callResumably(frame: CallFrame, callee: Value, ...args: Value[]): Outcome {
  return startable(frame, callee).$start(frame, ...args);
}

/** Calls a metamethod, in the form that the frame is running. */
export function callHandler(frame: CallFrame, handler: Value, ...args: Value[]): Outcome {
  return siteOf(frame)?.isResumable ? callResumably(frame, handler, ...args) : call(frame, handler, ...args);
}

/** A call for a driver to make. */
export class PendingCall implements Continuation {
  below: Continuation | undefined = undefined;

  /** @param start stands in for the callee's own resumable form */
  constructor(
    private readonly caller: CallFrame,
    private readonly callee: Value,
    private readonly args: Value[],
    private readonly start?: Start,
  ) {}

  resume(): Outcome {
    const { caller, callee, args, start } = this;
    return start ? start.call(callee as Closure, caller, ...args) : callResumably(caller, callee, ...args);
  }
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
  closure.$start ??= closure.code.compileStart();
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
  return new Driver(new PendingCall(caller, closure, args, closure.code.compileStart())).finish();
}

/** Makes a Lua function act as a C function does: nothing that it calls can yield. */
export function forbidYielding(closure: Closure): void {
  // A debugger must still be able to stop in there, which the plain form cannot.
  closure.$start = closure.code.machine.tracer ? startInOwnDriver : startPlain;
}

function startPlain(this: Closure, caller: CallFrame, ...args: Value[]): Returned {
  return runnable(caller, this).$run(caller, ...args);
}

function startInOwnDriver(this: Closure, caller: CallFrame, ...args: Value[]): Outcome {
  return new Driver(new PendingCall(caller, this, args, this.code.compileStart())).resume(none());
}

/** Has the machine's `onWatchedCall` hear of each call. The closure stays the same value, and adds no level to the stack. */
export function watchCalls(closure: Closure): void {
  closure.$run = runWatched;
  closure.$start = startWatched;
}

function runWatched(this: Closure, caller: CallFrame, ...args: Value[]): Returned {
  const { code } = this;
  code.machine.options.onWatchedCall?.(args[0], args[1]);
  return (code.run ?? code.compileRun()).call(this, caller, ...args);
}

function startWatched(this: Closure, caller: CallFrame, ...args: Value[]): Outcome {
  const { code } = this;
  code.machine.options.onWatchedCall?.(args[0], args[1]);
  return (code.start ?? code.compileStart()).call(this, caller, ...args);
}

/** Called on entry past `UNCHECKED_DEPTH`, where JavaScript's stack is not the limit. */
export function checkDepth(caller: CallFrame, varargCount = 0): void {
  noteDeepCall(caller);
  if (caller.depth >= MAX_DEPTH || caller.depth * varargCount > MAX_VARARGS)
    throw runtimeError(caller, "stack overflow");
}

/** Asked by the resumable form on entry, past `UNCHECKED_DEPTH`. If so, it has begun a suspension. */
export function mustUnwind(caller: CallFrame, varargCount = 0): boolean {
  checkDepth(caller, varargCount);
  return caller.depth % LEVELS_PER_UNWINDING < DUE_LEVELS && beginUnwinding() === null;
}

/** Recursion can be endless without a loop, so it burns fuel. */
function noteDeepCall(caller: CallFrame): void {
  if (--budget.fuel < 0) caller.callee.code.machine.refuel(caller, caller.site);
  if (caller.depth >> 3 === RECURSION_DEPTH >> 3) caller.callee.code.machine.recursingFrame = caller;
}

/** Before a tail call: the frame takes the place of a caller that made one too. Answers whether it did. */
export function prepareTailCall(frame: CallFrame): boolean {
  frame.callee.code.machine.burnFuel(frame);
  const { caller } = frame;
  if (caller === undefined || siteOf(caller)?.action !== "tailCall") return false;
  frame.caller = caller.caller;
  frame.depth = caller.depth;
  return true;
}

let chainedTailCalls = 0;

/**
 * The closure for a tail call in the resumable form. A chain of tail calls grows JavaScript's stack but not
 * Lua's, so now and then this is a stand-in that leaves the call to the driver.
 */
export function tailCallee(frame: CallFrame, callee: Value): Startable {
  const closure = startable(frame, callee);
  if (!prepareTailCall(frame)) return closure;
  chainedTailCalls = (chainedTailCalls + 1) % TAIL_CALLS_PER_UNWINDING;
  return chainedTailCalls === 0 ? throughDriver(closure) : closure;
}

function throughDriver(closure: Closure): Startable {
  return native(closure.code.machine, none, (caller, ...args) => {
    beginUnwinding();
    return suspend(new PendingCall(caller, closure, args));
  }) as Startable;
}

/** A stand-in for `frame` that leaves room for more calls, so that a stack overflow can be handled. */
export function withDepth(frame: CallFrame, depth: number): CallFrame {
  return Object.assign(new CallFrame(frame.caller, frame.callee), { site: frame.site, depth });
}
