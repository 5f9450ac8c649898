import type { SourceLine } from "../../lua/errors";
import type { Definition, ScriptEngine } from "../../lua/scriptEngine";
import { LineMap } from "../../lua/syntax/lineMap";
import { LuaFunction, LuaTable } from "../../lua/values/values";

export interface Declaration {
  name: string;
  position?: SourceLine;
}

const PATH = String.raw`[\w\x80-\xff.]+(?:\[["'][^"']*["']\])?`;
/** `function wisp:init(` or `wisp.init = function`. */
const METHOD = new RegExp(String.raw`function\s+(${PATH})[.:](\w+)\s*\(|(${PATH})\.(\w+)\s*=\s*function\b`);

/** The name under which a class's own functions were written, and the line that gave it that name. */
export function findDeclaration(
  script: ScriptEngine,
  objectClass: LuaTable,
  base: LuaTable | undefined,
): Declaration | undefined {
  for (const [key, value] of objectClass.entries()) {
    if (typeof key !== "string" || !(value instanceof LuaFunction) || base?.get(key) === value) continue;
    const definition = script.definitionOf(value);
    const declaration = definition && readDeclaration(definition, key);
    // A function may be borrowed from another class.
    const namesake = declaration && script.globals.get(declaration.name);
    const isBorrowed =
      namesake !== objectClass && namesake instanceof LuaTable && namesake.get(key) === value;
    if (declaration && !isBorrowed) return declaration;
  }
  return undefined;
}

function readDeclaration({ file, line, chunkSource }: Definition, key: string): Declaration | undefined {
  const lines = new LineMap(chunkSource);
  const match = METHOD.exec(chunkSource.slice(lines.startOf(line), lines.startOf(line + 1)));
  const [name, method] = match?.slice(1).filter(Boolean) ?? [];
  if (method !== key) return undefined;
  const assignment = new RegExp(String.raw`(?<![\w.])${name.replace(/\W/g, "\\$&")}\s*=(?!=)`, "g");
  const last = [...chunkSource.slice(0, lines.startOf(line)).matchAll(assignment)].at(-1);
  return {
    name,
    position: file === undefined ? undefined : { file, line: last ? lines.lineOf(last.index) : line },
  };
}
