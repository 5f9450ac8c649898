import { BASE } from "../../catalog/lua/base";
import { optional, string } from "../../catalog/parameters";
import source from "../../scripts/library/loading.lua";
import { HostError } from "../errors";
import { IS_A_DIRECTORY, type OperatingSystem } from "../operatingSystem";
import type { ScriptEngine } from "../scriptEngine";
import { LuaFunction, type LuaValue } from "../values/values";
import { wrongType } from "./arguments";
import { StringBuffer, textOf } from "./ffi/stringBuffer";
import { type Library, returningMany, runLuaHalf } from "./library";

/** Adds `load`, `loadstring`, `loadfile` and `dofile`. */
export function openLoading({ script, system }: Library): void {
  const [code, chunkName, mode] = BASE.load.parameters;
  runLuaHalf(script, "loading", source, {
    checkLoad: returningMany([code, chunkName, mode], (code) => {
      if (code instanceof LuaFunction || textOf(code) !== undefined) return [];
      throw wrongType(1, "function", [code]);
    }),
    compile: returningMany([code, chunkName, mode], (code, name, mode) => {
      const text = textOf(code) ?? "";
      return compile(script, text, name ?? (code instanceof StringBuffer ? "=(buffer)" : text), mode);
    }),
    compileFile: returningMany([optional(string("path")), mode], (path, mode) =>
      compileFile(script, system, path, mode),
    ),
  });
}

export function compileFile(
  script: ScriptEngine,
  system: OperatingSystem,
  path?: string,
  mode?: string,
): LuaValue[] {
  if (path === undefined) return compile(script, readAllInput(system), "=stdin", mode);
  const contents = system.readFile(path, true);
  if (typeof contents === "string") return compile(script, contents, `@${path}`, mode);
  return [
    undefined,
    `cannot ${contents.code === IS_A_DIRECTORY.code ? "read" : "open"} ${path}: ${contents.reason}`,
  ];
}

function compile(script: ScriptEngine, text: string, chunkName: string, mode = "bt"): LuaValue[] {
  if (!mode.includes(text.startsWith("\x1b") ? "b" : "t"))
    return [undefined, "attempt to load chunk with wrong mode"];
  try {
    return [script.load(text, chunkName)];
  } catch (error) {
    if (error instanceof HostError) return [undefined, error.message];
    throw error;
  }
}

function readAllInput(system: OperatingSystem): string {
  let text = "";
  for (let piece = system.readInput(); piece; piece = system.readInput()) text += piece;
  return text;
}
