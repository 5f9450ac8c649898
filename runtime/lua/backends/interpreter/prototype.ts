import type { TValue } from "fengari/src/lobject.js";
import type { CallFrame } from "../../machine/callFrame";
import type { Value } from "../../machine/value";

/** A function as fengari's machine runs it, in the fields that it reads. */
export interface Prototype {
  code: Instruction[];
  k: TValue[];
  numparams: number;
  is_vararg: boolean;
  maxstacksize: number;
  /** Nested functions, of which fengari need know none. */
  p: never[];
}

/** One of Lua 5.3's instructions, with what to do where fengari would look for a metamethod. */
export interface Instruction {
  opcode: number;
  A: number;
  B: number;
  C: number;
  Bx: number;
  sBx: number;
  /** The site for a plain call. The next one is the same place in a resumable call. */
  site: number;
  operation: Operation | undefined;
  /** How many registers stay in use while it runs. Those above hold stale values. */
  liveRegisters: number;
}

/** Gives a value, or `null` if a metamethod is suspended. */
export type Operation = (frame: CallFrame, site: number, a: Value, b: Value, c: Value) => unknown;
