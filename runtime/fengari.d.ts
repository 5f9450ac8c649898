// The parts of fengari's virtual machine that this engine uses, under fengari's names.

declare module "fengari/src/lobject.js" {
  /** A register or a constant. */
  export interface TValue {
    type: number;
    value: unknown;
  }
  const lobject: { TValue: new (type: number, value: unknown) => TValue };
  export default lobject;
}

declare module "fengari/src/lstate.js" {
  import type { TValue } from "fengari/src/lobject.js";

  export interface CallInfo {
    func: TValue;
    funcOff: number;
    top: number;
    l_base: number;
    l_code: unknown[];
    l_savedpc: number;
  }
  export interface State {
    stack: TValue[];
    top: number;
    ci: CallInfo;
    base_ci: CallInfo;
    /** Zero when it may yield. */
    nny: number;
    /** What all threads share. */
    l_G: unknown;
  }
  const lstate: { lua_newstate(): State; lua_newthread(from: State): State };
  export default lstate;
}

declare module "fengari/src/ldo.js" {
  import type { State } from "fengari/src/lstate.js";

  const ldo: {
    adjust_top(state: State, top: number): void;
    luaD_checkstack(state: State, room: number): void;
    /** Enters the function at `base`, or runs it and answers true. */
    luaD_precall: (state: State, base: number, wanted: number) => boolean;
  };
  export default ldo;
}

declare module "fengari/src/lvm.js" {
  import type { State } from "fengari/src/lstate.js";

  const lvm: { luaV_execute(state: State): void; luaV_finishOp(state: State): void };
  export default lvm;
}

declare module "fengari/src/ltm.js" {
  import type { TValue } from "fengari/src/lobject.js";
  import type { State } from "fengari/src/lstate.js";

  const ltm: {
    fasttm: (state: State, metatable: unknown) => TValue | null;
    luaT_gettmbyobj: () => TValue;
    luaT_callTM: (state: State, method: TValue, a: TValue, b: TValue, c: TValue, hasResult: number) => void;
    luaT_trybinTM: (state: State, a: TValue, b: TValue, result: TValue) => void;
    luaT_callorderTM: (state: State, a: TValue, b: TValue) => boolean;
  };
  export default ltm;
}

declare module "fengari/src/ldebug.js" {
  import type { State } from "fengari/src/lstate.js";

  const ldebug: { luaG_runerror: (state: State) => never };
  export default ldebug;
}

declare module "fengari/src/lopcodes.js" {
  const lopcodes: { OpCodesI: Record<`OP_${string}`, number> };
  export default lopcodes;
}
