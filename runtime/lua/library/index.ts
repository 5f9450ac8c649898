import { LUA_CONSTANTS } from "../../catalog/lua/constants";
import { Binder } from "../bind/bind";
import type { OperatingSystem } from "../operatingSystem";
import type { ScriptEngine } from "../scriptEngine";
import type { LuaTable } from "../values/values";
import { openBase } from "./base";
import { openBit } from "./bit";
import { BUFFER_TYPES, openBuffer } from "./buffer";
import { openFfi } from "./ffi";
import { openJit } from "./jit";
import { openLoading } from "./loading";
import { openMath } from "./math";
import { openPackage } from "./package";
import { openString } from "./string/string";
import { OpenFiles } from "./system/files";
import { FILE_TYPES, openIo } from "./system/io";
import { openOs } from "./system/os";
import { openTable } from "./table";

export { openSubExtensions } from "./subExtensions";

export interface Libraries {
  /** Saves what scripts have written to files that they have not closed. */
  flushFiles(): void;
}

/** Adds the standard library to a new script engine, which has only its primitives. */
export function openLibraries(
  script: ScriptEngine,
  system: OperatingSystem,
  onInertCall: (name: string) => void,
): Libraries {
  return script.keepingNewTables(() => openAll(script, system, onInertCall));
}

function openAll(
  script: ScriptEngine,
  system: OperatingSystem,
  onInertCall: (name: string) => void,
): Libraries {
  const binder = script.keep(
    new Binder(script, { hostTypes: { ...FILE_TYPES, ...BUFFER_TYPES }, onInertCall }),
  );
  const library = { script, system, binder };
  const files = script.keep(new OpenFiles(system));
  for (const [name, { value }] of Object.entries(LUA_CONSTANTS)) {
    if (value !== undefined) binder.define(name, value);
  }
  openBase(library);
  openLoading(library);
  openString(library);
  openMath(library);
  openBit(library);
  openIo(library, files);
  openOs(library, files);
  // Buffers hand out C data, whether or not a script has required `ffi`.
  const cDataMetatable = script.createTable();
  const loaded = script.keep<{ ffi?: LuaTable }>({});
  const loadFfi = (): LuaTable => (loaded.ffi ??= openFfi(library, cDataMetatable));
  const loadCDataMetatable = (): LuaTable => {
    loadFfi();
    return cDataMetatable;
  };
  openPackage(library, {
    ...openJit(library),
    ...openTable(library),
    ...openBuffer(library, loadCDataMetatable),
    ffi: loadFfi,
  });
  return { flushFiles: () => files.flushAll() };
}
