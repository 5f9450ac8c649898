import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { type LuaTable, Userdata } from "../../../../lua/values/values";

/** The options of one copy of the module. */
export class JsonOptions {
  convertSparse = false;
  sparseRatio = 2;
  sparseSafe = 10;
  encodeDepth = 1000;
  decodeDepth = 1000;
  precision = 14;
  keepBuffer = true;
  encodeInvalidNumbers: boolean | "null" = false;
  decodeInvalidNumbers = true;
  emptyTableIsObject = true;
  escapeSlash = true;
  markArrays = false;
  skipUnsupported = false;
}

/** The special values, which all copies share. */
export class JsonMarkers {
  readonly null: Userdata;
  readonly emptyArray = new Userdata(undefined);
  readonly arrayMetatable: LuaTable;
  readonly emptyArrayMetatable: LuaTable;

  constructor(script: ScriptEngine) {
    this.null = script.lightUserdataAt(0n);
    this.arrayMetatable = script.createTable();
    this.emptyArrayMetatable = script.createTable();
  }
}

/** Whatever depth a script allows, a table that holds itself must not exhaust the host's stack. */
export const MAX_DEPTH = 1500;
