// Runs prototypes on fengari's virtual machine, whose calls and metamethod look-ups are turned to ours.

import ldebug from "fengari/src/ldebug.js";
import ldo from "fengari/src/ldo.js";
import lobject, { type TValue } from "fengari/src/lobject.js";
import lopcodes from "fengari/src/lopcodes.js";
import lstate, { type CallInfo, type State } from "fengari/src/lstate.js";
import ltm from "fengari/src/ltm.js";
import lvm from "fengari/src/lvm.js";
import { CallFrame } from "../../machine/callFrame";
import {
  checkDepth,
  isTooDeep,
  mustUnwind,
  prepareTailCall,
  runDeep,
  runnable,
  startable,
  tailCallee,
  UNCHECKED_DEPTH,
} from "../../machine/calls";
import { Closure, type Code } from "../../machine/closure";
import { type Continuation, type Outcome, suspend } from "../../machine/driver";
import { runtimeError } from "../../machine/raise";
import { many, results, type Returned } from "../../machine/results";
import type { Table } from "../../machine/table";
import type { Value } from "../../machine/value";
import type { Instruction, Operation, Prototype } from "./prototype";
import { store, TAGS, toSlot, valueOf } from "./slots";

const { OP_CALL, OP_SETTABLE, OP_TAILCALL } = lopcodes.OpCodesI;
const ALL_RESULTS = -1;
/** Where a thread's first function, and later its results, lie. */
const BOTTOM = 1;
/** Else a function that passes itself one more each time would all but hang. */
const MAX_ARGUMENTS = 10_000;
const MAX_IDLE_THREADS = 64;
/** Thrown to leave fengari's machine in the middle of an instruction. */
const SUSPENDED = Symbol("suspended");

export interface InterpretedCode extends Code {
  readonly prototype: Prototype;
}

/** To fengari, the closure that is running. */
class Invocation extends CallFrame {
  readonly p = (this.callee.code as InterpretedCode).prototype;
  /** fengari's record of the call, from when it first calls or runs an operation. */
  info: CallInfo | undefined = undefined;

  constructor(
    caller: CallFrame,
    callee: Closure,
    private readonly thread: State,
  ) {
    super(caller, callee);
  }

  override heldValues(): readonly unknown[] {
    const { info, thread } = this;
    // After a tail call, the record belongs to the callee.
    if (info?.func.value !== this) return [];
    const end = Math.min(info.l_base + instructionOf(info).liveRegisters, thread.top);
    return thread.stack.slice(info.funcOff + 1, end).map(valueOf);
  }
}

/** The plain form of every function. */
export function run(this: Closure, caller: CallFrame, ...args: Value[]): Returned {
  if (caller.depth > UNCHECKED_DEPTH && isTooDeep(caller)) return runDeep(this, caller, args);
  const thread = begin(this, caller, args, false);
  lvm.luaV_execute(thread);
  return release(thread);
}

/** The resumable form of every function. */
export function start(this: Closure, caller: CallFrame, ...args: Value[]): Outcome {
  const thread = begin(this, caller, args, true);
  if (caller.depth > UNCHECKED_DEPTH && mustUnwind(caller))
    return suspend(new SuspendedThread(thread, false));
  return proceed(thread) ? release(thread) : suspend(new SuspendedThread(thread, true));
}

/** A snapshot may hold its thread, which is therefore never used for another call. */
class SuspendedThread implements Continuation {
  below: Continuation | undefined = undefined;

  constructor(
    private readonly thread: State,
    private hasBegun: boolean,
  ) {}

  resume(input: Returned): Outcome {
    const { thread } = this;
    if (this.hasBegun) complete(thread, input);
    this.hasBegun = true;
    return proceed(thread) ? many(valuesFrom(thread, BOTTOM)) : suspend(this);
  }
}

const mainThread = lstate.lua_newstate();
/** A thread that ends in an error is simply not used again. */
const idleThreads: State[] = [];

function begin(closure: Closure, caller: CallFrame, args: Value[], isResumable: boolean): State {
  let thread = idleThreads.pop();
  if (!thread) {
    thread = lstate.lua_newthread(mainThread);
    ldo.adjust_top(mainThread, BOTTOM);
    // Nothing that runs here needs it, and a snapshot must not reach it.
    thread.l_G = undefined;
  }
  thread.nny = isResumable ? 0 : 1;
  ldo.luaD_checkstack(thread, args.length + 1);
  thread.stack[thread.top++] = toSlot(closure);
  for (const argument of args) thread.stack[thread.top++] = toSlot(argument);
  enter(thread, BOTTOM, ALL_RESULTS, closure, caller);
  return thread;
}

/** Gives the results of a thread that has ended, and keeps it for another call. */
function release(thread: State): Returned {
  const returned = many(valuesFrom(thread, BOTTOM));
  ldo.adjust_top(thread, BOTTOM);
  if (idleThreads.length < MAX_IDLE_THREADS) idleThreads.push(thread);
  return returned;
}

/** Runs until the thread ends, and answers true, or until it is suspended. */
function proceed(thread: State): boolean {
  try {
    // fengari returns from the function that it was last started in.
    while (thread.ci !== thread.base_ci) {
      lvm.luaV_execute(thread);
      if (thread.ci !== thread.base_ci) lvm.luaV_finishOp(thread);
    }
    return true;
  } catch (thrown) {
    if (thrown === SUSPENDED) return false;
    throw thrown;
  }
}

/** Hands the results of a suspended callee to the instruction that called it. */
function complete(thread: State, returned: Returned): void {
  const { opcode, A, C } = instructionOf(thread.ci);
  if (opcode === OP_CALL || opcode === OP_TAILCALL)
    placeResults(thread, thread.ci.l_base + A, C - 1, returned);
  else if (opcode !== OP_SETTABLE) thread.stack[thread.top++] = toSlot(returned);
  lvm.luaV_finishOp(thread);
}

const enterFunction = ldo.luaD_precall;

function enter(thread: State, base: number, wanted: number, closure: Closure, caller: CallFrame): void {
  if (caller.depth > UNCHECKED_DEPTH) checkDepth(caller);
  if (thread.top - base > MAX_ARGUMENTS) throw runtimeError(caller, "stack overflow");
  const slot = thread.stack[base];
  slot.type = TAGS.luaFunction;
  slot.value = new Invocation(caller, closure, thread);
  enterFunction(thread, base, wanted);
}

function callFunction(thread: State, base: number, wanted: number): boolean {
  const { opcode, site } = instructionOf(thread.ci);
  const isResumable = thread.nny === 0;
  const frame = frameOf(thread);
  frame.site = site + Number(isResumable);
  const callee = valueOf(thread.stack[base]);
  if (callee instanceof Closure && (isResumable ? callee.$start === start : callee.$run === run)) {
    if (opcode === OP_TAILCALL) prepareTailCall(frame);
    enter(thread, base, wanted, callee, frame);
    return false;
  }
  const args = valuesFrom(thread, base + 1);
  if (!isResumable) {
    if (opcode === OP_TAILCALL) prepareTailCall(frame);
    return placeResults(thread, base, wanted, runnable(frame, callee).$run(frame, ...args));
  }
  const outcome = (opcode === OP_TAILCALL ? tailCallee : startable)(frame, callee).$start(frame, ...args);
  if (outcome === null) throw SUSPENDED;
  return placeResults(thread, base, wanted, outcome);
}

function placeResults(thread: State, base: number, wanted: number, returned: Returned): true {
  const { count, values } = results;
  const placed = wanted === ALL_RESULTS ? count : wanted;
  ldo.luaD_checkstack(thread, placed);
  if (wanted === ALL_RESULTS || thread.top < base + placed) ldo.adjust_top(thread, base + placed);
  for (let i = 0; i < placed; i++)
    store(thread.stack[base + i], i === 0 ? returned : i < count ? values[i] : undefined);
  return true;
}

function operate(thread: State, a: TValue, b: TValue, c?: TValue): unknown {
  const instruction = instructionOf(thread.ci);
  const site = thread.nny === 0 ? instruction.site + 1 : instruction.site;
  const operation = instruction.operation as Operation;
  const outcome = operation(frameOf(thread), site, valueOf(a), valueOf(b), c && valueOf(c));
  if (outcome === null) throw SUSPENDED;
  return outcome;
}

function valuesFrom({ stack, top }: State, first: number): Value[] {
  const values = [];
  for (let i = first; i < top; i++) values.push(valueOf(stack[i]));
  return values;
}

function instructionOf(ci: CallInfo): Instruction {
  return ci.l_code[ci.l_savedpc - 1] as Instruction;
}

function frameOf({ ci }: State): Invocation {
  const frame = ci.func.value as Invocation;
  if (frame.info !== ci) frame.info = ci;
  return frame;
}

/** To fengari, every value has every metamethod, and calling it runs the instruction's operation. */
const METAMETHOD = new lobject.TValue(TAGS.luaFunction, null);

ldo.luaD_precall = callFunction;
ltm.luaT_gettmbyobj = () => METAMETHOD;
ltm.fasttm = (_, metatable) =>
  (metatable as Table | undefined)?.get("__eq") === undefined ? null : METAMETHOD;
ltm.luaT_trybinTM = (thread, a, b, result) => store(result, operate(thread, a, b));
ltm.luaT_callorderTM = (thread, a, b) => operate(thread, a, b) as boolean;
ltm.luaT_callTM = (thread, _, a, b, c, hasResult) => {
  if (hasResult) store(c, operate(thread, a, b));
  else operate(thread, a, b, c);
};
// The only error left for fengari to find by itself.
ldebug.luaG_runerror = (thread) => {
  throw runtimeError(frameOf(thread), "stack overflow");
};
