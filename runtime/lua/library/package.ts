import { DEBUG } from "../../catalog/lua/debug";
import { PACKAGE } from "../../catalog/lua/package";
import { string, table } from "../../catalog/parameters";
import source from "../../scripts/library/package.lua";
import { HostError } from "../errors";
import type { OperatingSystem } from "../operatingSystem";
import type { LuaValue } from "../values/values";
import { type Library, returningOne, runLuaHalf } from "./library";

export const NO_NATIVE_CODE = "native code cannot run here";

/** Adds `require` and its relatives. `preloaded` gives what each module that must be required is made by. */
export function openPackage(
  { script, system, binder }: Library,
  preloaded: Record<string, () => LuaValue>,
): void {
  binder.bind(DEBUG, {});
  binder.bind(PACKAGE, {
    "package.searchpath": (name, templates, separator, replacement) =>
      searchPath(system, separator ? name.split(separator).join(replacement) : name, templates),
  });
  binder.define("package.path", pathFrom(system, "LUA_PATH", "./?.lua"));
  binder.define("package.cpath", pathFrom(system, "LUA_CPATH", "./?.so"));
  binder.define("package.config", "/\n;\n?\n!\n-\n");

  const preload = script.createTable();
  for (const [name, open] of Object.entries(preloaded)) {
    preload.set(name, script.createFunction({ ...returningOne([], open), name, reentrant: true }));
  }
  binder.define("package.preload", preload);

  const checkName = returningOne([string("name")], (name) => name);
  const checkTable = returningOne([table("module")], (module) => module);
  const refuseLibrary = returningOne([string("path"), string("entryPoint")], (path) =>
    refusalOf(system, path),
  );
  const isInertModule = returningOne([string("name")], (name) => system.missingModule?.(name));
  runLuaHalf(script, "package", source, {
    checkName,
    checkTable,
    refuseLibrary: { ...refuseLibrary, reentrant: true },
    isInertModule: { ...isInertModule, reentrant: true },
  });
}

/** Why a native library does not load. Absent if it is to load and do nothing. */
function refusalOf(system: OperatingSystem, library: string): string | undefined {
  if (!system.missingNative) return NO_NATIVE_CODE;
  try {
    system.missingNative({ library });
    return undefined;
  } catch (error) {
    if (error instanceof HostError) return error.message;
    throw error;
  }
}

function pathFrom(system: OperatingSystem, variable: string, standard: string): string {
  return system.environmentVariable(variable)?.replaceAll(";;", `;${standard};`) ?? standard;
}

function searchPath(system: OperatingSystem, name: string, templates: string): LuaValue[] {
  const paths = templates
    .split(";")
    .flatMap((template) => (template ? [template.split("?").join(name)] : []));
  const found = paths.find((path) => typeof system.readFile(path, true) === "string");
  return found === undefined ? [undefined, paths.map((path) => `\n\tno file '${path}'`).join("")] : [found];
}
