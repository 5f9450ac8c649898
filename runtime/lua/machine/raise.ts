import { ArgumentError, HostError, WatchdogError } from "../errors";
import { typeName } from "../values/values";
import { type CallFrame, frameAt, isBuiltin, isScript, nameOf, siteOf, where } from "./callFrame";
import type { Value } from "./value";

/** A Lua error in flight. It is no `Error`, as it has no use for a JavaScript stack trace. */
export class LuaError {
  /**
   * @param frame the top of the stack where it was raised
   * @param cause the failure of a coroutine that this error passes on
   * @param isFatal whether it is the watchdog's, which nothing in Lua can catch
   */
  constructor(
    readonly value: Value,
    readonly frame: CallFrame,
    readonly cause?: LuaError,
    readonly isFatal = false,
  ) {}
}

/** An error with any value, linked to the last failed coroutine if it repeats that one's message. */
export function errorWith(value: Value, frame: CallFrame): LuaError {
  const failure = frame.callee.code.machine.lastCoroutineFailure;
  const repeats =
    typeof value === "string" && typeof failure?.value === "string"
      ? value.includes(failure.value)
      : value === failure?.value;
  return new LuaError(value, frame, repeats ? failure : undefined);
}

/** An error in what a function itself did. One in the product's Lua is put down to the script that called it. */
export function runtimeError(frame: CallFrame, message: string): LuaError {
  return isBuiltin(frame) ? callerError(frame, message) : new LuaError(where(frame) + message, frame);
}

/** An error that a library function blames on its caller. As in C, a zero byte ends the message. */
export function callerError(frame: CallFrame, message: string): LuaError {
  return errorWith(where(frameAt(entryPoint(frame), 1)) + message.split("\0")[0], frame);
}

export function argumentError(frame: CallFrame, position: number, message: string): LuaError {
  const { kind, name = "?" } = nameOf(entryPoint(frame)) ?? {};
  const shown = kind === "method" ? position - 1 : position;
  const subject = shown === 0 ? `calling '${name}' on bad self` : `bad argument #${shown} to '${name}'`;
  return callerError(frame, `${subject} (${message})`);
}

/** `attempt to index local 'boss' (a nil value)` */
export function operandError(
  frame: CallFrame,
  attempt: string,
  value: Value,
  operand: number | undefined,
): LuaError {
  const known = operand !== undefined && isScript(frame) ? siteOf(frame)?.operands[operand] : undefined;
  const description = `a ${typeName(value)} value`;
  const subject = known ? `${known.kind} '${known.name}' (${description})` : description;
  return runtimeError(frame, `attempt to ${attempt} ${subject}`);
}

/** What to throw on when a host function, running as `frame`, has thrown. */
export function fromHost(thrown: unknown, frame: CallFrame): unknown {
  if (thrown instanceof ArgumentError) return argumentError(frame, thrown.position, thrown.message);
  if (thrown instanceof WatchdogError) {
    return new LuaError(callerError(frame, thrown.message).value, frame, undefined, true);
  }
  return thrown instanceof HostError ? callerError(frame, thrown.message) : locateExhaustion(thrown, frame);
}

/** What to throw on when the host has thrown in the middle of one of a script's own operations. */
export function locate(thrown: unknown, frame: CallFrame, site: number): unknown {
  frame.site = site;
  return thrown instanceof HostError ? runtimeError(frame, thrown.message) : thrown;
}

/** Gives the Lua error behind an exception, and throws on whatever is not one. */
export function asLuaError(thrown: unknown, frame: CallFrame): LuaError {
  const error = locateExhaustion(thrown, frame);
  if (error instanceof LuaError) return error;
  throw error;
}

/** Makes a Lua error, at the nearest line of a script, of an exception for one of JavaScript's own limits. */
function locateExhaustion(thrown: unknown, frame: CallFrame): unknown {
  // Firefox reports them as InternalError.
  if (!(thrown instanceof RangeError || (thrown instanceof Error && thrown.name === "InternalError")))
    return thrown;
  // No regular expression: V8 ends the process if it has no stack left to compile one.
  const mentions = (word: string): boolean => thrown.message.includes(word);
  const isStack = ["call stack", "recursion"].some(mentions);
  if (!isStack && !["length", "size", "allocation"].some(mentions)) return thrown;
  const { recursingFrame } = frame.callee.code.machine;
  const isWithin = isStack && recursingFrame && findFrame(recursingFrame, (below) => below === frame);
  const top = isWithin ? recursingFrame : frame;
  return new LuaError(
    where(findFrame(top, isScript)) + (isStack ? "stack overflow" : "not enough memory"),
    top,
  );
}

function findFrame(
  top: CallFrame | undefined,
  isWanted: (frame: CallFrame) => boolean,
): CallFrame | undefined {
  let frame = top;
  while (frame && !isWanted(frame)) frame = frame.caller;
  return frame;
}

/** The outermost of the product's functions that led to this one: the one that a script called. */
function entryPoint(frame: CallFrame): CallFrame {
  let entry = frame;
  for (let caller; (caller = frameAt(entry, 1)) && isBuiltin(caller);) entry = caller;
  return entry;
}

export function mismatch(expected: string, index: number, value: Value, given: number): ArgumentError {
  const got = expected === "value" ? "" : `, got ${index < given ? typeName(value) : "no value"}`;
  return new ArgumentError(index + 1, `${expected} expected${got}`);
}
