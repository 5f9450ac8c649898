import { LuaFunction } from "../values/values";
import type { CallFrame, Enclosing, ResumableFrame, Site } from "./callFrame";
import type { Outcome } from "./driver";
import type { Machine } from "./machine";
import type { Returned } from "./results";
import type { Table } from "./table";
import type { Box, Value } from "./value";

/** The plain form of a function: it runs to its end on the JavaScript stack. */
export type PlainForm = (this: Closure, caller: CallFrame, ...args: Value[]) => Returned;

/** The resumable form: it runs on the JavaScript stack too, but may be suspended and return `null`. */
export type Start = (this: Closure, caller: CallFrame, ...args: Value[]) => Outcome;

/** What the closures of one function share. */
export interface Code {
  readonly machine: Machine;
  /** Absent for a function written in TypeScript. */
  readonly source: SourceInfo | undefined;
  /** For one of the library, by which the compiler knows those that it can do inline. */
  name?: string;
  /** The places in it that can call or fail. Each form adds its own when it is compiled. */
  readonly sites: Site[];
  /** The forms that a new closure starts with. */
  readonly run: PlainForm | undefined;
  readonly start: Start | undefined;
  /** The frame of the last resumed call that ended. It can be used again if its `pc` is still negative. */
  spareFrame?: ResumableFrame;
  compileRun(): PlainForm;
  compileStart(): Start;
  /** These two hear when a script learns something that an edit could change although the function does not. */
  noteLineRead?(site: Site): void;
  noteDefinitionRead?(): void;
}

export interface SourceInfo {
  chunk: Chunk;
  firstLine: number;
  lastLine: number;
  isMain: boolean;
  declaredName: string | undefined;
  parameterNames: readonly string[];
  isVararg: boolean;
  upvalueNames: readonly string[];
}

export interface Chunk {
  /** Lua's chunk name, such as `@main.lua`. */
  name: string;
  /** How messages show it. */
  shortName: string;
  /** The path of its file, as text. Tools go by this, since scripts name chunks as they like. */
  file: string | undefined;
  text: string;
  isBuiltin: boolean;
  /** Whether its frames list their locals. That is slow, so only a chunk whose code needs it does. */
  showsLocals: boolean;
}

export const NO_UPVALUES: Box[] = [];

/** A function value, whether written in Lua or in TypeScript. */
export class Closure extends LuaFunction {
  /** Each form is absent until a caller needs it (calls.ts). */
  $run: PlainForm | undefined;
  $start: Start | undefined;
  /** Only under a debugger. */
  declare enclosing?: Enclosing;

  constructor(
    readonly code: Code,
    public environment: Table,
    readonly upvalues: Box[],
  ) {
    super();
    this.$run = code.run;
    this.$start = code.start;
  }
}

/** Makes a function from TypeScript. Without `start`, nothing that it calls can yield. */
export function native(machine: Machine, run: PlainForm, start: Start = run): Closure {
  const code: Code = {
    machine,
    source: undefined,
    name: undefined,
    sites: [],
    run,
    start,
    compileRun: () => run,
    compileStart: () => start,
  };
  return new Closure(code, machine.globals, NO_UPVALUES);
}
