// Tells the call of a function that only another engine has from an author's own mistake.

import { ALL_FUNCTIONS } from "../../catalog/catalog";
import { enginesWith, flavourName } from "../../catalog/flavours/flavour";
import { nearestTo } from "../../catalog/spelling";
import { fromText } from "../../files/bytes";
import type { Advice, ScriptError } from "../../lua/errors";
import { LuaTable, type LuaValue } from "../../lua/values/values";
import { anyScriptMatches, withoutComments } from "../../project/scripts";
import type { BindingContext } from "../bindings/common/bindingContext";

const NIL_USE = /attempt to (call|index) (global|local|upvalue|field|method) '(\w+)' \(a nil value\)/;
const MISSING_MODULE = /module '(lstg(?:\.\w+)+)' not found:/;
const COPIES_LSTG = /\bpairs\s*\(\s*lstg\s*\)/;

/** The name that the engine would need, and those that it may be a slip for. */
interface Suspect {
  name: string;
  /** The last part of the name, or the part of it that is nil. */
  key: string;
  neighbours: Iterable<string>;
}

export function adviceOnFunction(context: BindingContext, error: ScriptError): Advice | undefined {
  const suspect = findSuspect(context, error);
  if (!suspect) return undefined;
  const { name, key, neighbours } = suspect;
  const lack = `${flavourName(context.world.settings.flavour)} has no ${name}`;
  const engines = enginesHaving(name);
  if (engines.length > 0) {
    const text = `${lack}. The game may be for an engine that has it: ${engines.join(", ")}.`;
    return { text, missingName: name, isInOtherFlavour: true };
  }
  const intended = nearestTo(key, neighbours);
  if (intended !== undefined) return { text: `Did you mean '${intended}'?` };
  const text = `${lack}. Unless the name is a mistake, it comes from a private fork of the engine.`;
  return { text, missingName: name };
}

/** Those that have the function, or any function of the table or module of that name. */
function enginesHaving(name: string): string[] {
  const entries = ALL_FUNCTIONS.filter(
    ([other]) => other.startsWith(name) && !/\w/.test(other.charAt(name.length)),
  );
  const engines = entries.flatMap(([, { flavours = [] }]) => enginesWith(flavours));
  const words = engines.map(({ name: engine, from, before }) =>
    [engine, from && `from ${from}`, before && `before ${before}`].filter(Boolean).join(" "),
  );
  return [...new Set(words)];
}

function findSuspect(context: BindingContext, { message, position }: ScriptError): Suspect | undefined {
  const module = MISSING_MODULE.exec(message)?.[1];
  if (module !== undefined) return suspectAt(context, module);
  const [, action, kind, key] = NIL_USE.exec(message) ?? [];
  if (key === undefined) return undefined;
  if (kind === "method") return suspectMethod(context, key);

  const { sources } = context.script;
  const line = (position && sources.get(position.file)?.split(/\r\n?|\n/)[position.line - 1]) ?? "";
  // After an index comes the rest of the function's name, as in `lstg.Steam.Unlock()`.
  const rest = action === "call" ? "" : new RegExp(`\\b${key}((?:\\.\\w+)+)\\s*[("'{]`).exec(line)?.[1];
  if (rest === undefined) return undefined;
  const code = [...sources.values()].filter((text) => text.includes(key)).map(withoutComments);
  const written = new RegExp(`(?<![\\w.])(?:\\w+\\.)+${key}\\b`).exec(line)?.[0];
  const path =
    kind === "field"
      ? written
      : (firstMatch(code, new RegExp(`(?<![\\w.])${key}\\s*=\\s*(lstg(?:\\.\\w+)+)\\b(?!\\s*[(.:[])`)) ??
        (kind === "global" && isCopiedGlobal(context, key) ? `lstg.${key}` : undefined));
  if (path === undefined || isDefinedByGame(context, code, path, kind === "global")) return undefined;
  const suspect = suspectAt(context, path + rest);
  return suspect && kind === "global"
    ? { ...suspect, neighbours: [...suspect.neighbours, ...keysOf(context.script.globals)] }
    : suspect;
}

/** Absent unless the path ends in nil below one of the engine's own tables. */
function suspectAt({ script }: BindingContext, name: string): Suspect | undefined {
  const keys = name.split(".");
  let owner = script.globals;
  for (const [depth, key] of keys.entries()) {
    const value = owner.get(key);
    if (value instanceof LuaTable) {
      owner = value;
      continue;
    }
    const prefix = `${keys.slice(0, depth).join(".")}.`;
    const isEngines = prefix.startsWith("lstg.") && ALL_FUNCTIONS.some(([other]) => other.startsWith(prefix));
    // THlib keeps its own data in `lstg`, in lower case.
    if (value !== undefined || !isEngines || (depth < keys.length - 1 && !isCapitalised(key))) break;
    return { name, key, neighbours: keysOf(owner) };
  }
  return undefined;
}

function suspectMethod({ script, binder }: BindingContext, key: string): Suspect | undefined {
  const missed = script.lastMissingMethod;
  const type = missed?.key === key ? binder.typeWithMethods(missed.methods) : undefined;
  return missed && type !== undefined
    ? { name: `${type}:${key}`, key, neighbours: keysOf(missed.methods) }
    : undefined;
}

/** Whether the game copies all of `lstg` into globals, and this one is named as the engine's functions are. */
function isCopiedGlobal({ script }: BindingContext, key: string): boolean {
  const lstg = script.globals.get("lstg");
  if (!isCapitalised(key) || !(lstg instanceof LuaTable)) return false;
  const members = [...lstg.entries()];
  const copied = members.filter(([name, value]) => script.globals.get(name) === value);
  return (
    copied.length > members.length / 2 && [...script.sources.values()].some((text) => COPIES_LSTG.test(text))
  );
}

/** Then it is nil because its script has not run yet. */
function isDefinedByGame(
  { world }: BindingContext,
  code: string[],
  path: string,
  isGlobal: boolean,
): boolean {
  const name = isGlobal ? `(?:lstg\\.)?${path.split(".").at(-1)}` : path.replaceAll(".", "\\.");
  const definition = new RegExp(`function\\s+${name}\\s*\\(|(?<![\\w.])${name}\\s*=(?!=|\\s*lstg\\.)`);
  return code.some((text) => definition.test(text)) || anyScriptMatches(world.projectFiles, "", definition);
}

/**
 * Defines a function that does nothing, if the name is of a member of a table or type that exists.
 * @returns what is wrong with the name, if anything
 */
export function defineInert({ script, binder, world }: BindingContext, name: string): string | undefined {
  const [path, method] = name.split(":");
  const tables = path.split(".").slice(0, -1);
  if (method !== undefined) {
    if (!ALL_FUNCTIONS.some(([other]) => other.startsWith(`${path}:`)))
      return `the engine has no type ${path}`;
  } else {
    let owner: LuaValue = tables.length > 0 ? script.globals.get(tables[0]) : undefined;
    // It is then the name of a library.
    if (!(owner instanceof LuaTable)) return undefined;
    for (const key of tables.slice(1)) if (owner instanceof LuaTable) owner = owner.get(key);
    if (owner !== undefined && !(owner instanceof LuaTable)) return `${tables.join(".")} is not a table`;
  }
  const call = (): void => world.reporter.inertCall(name);
  binder.define(fromText(name), script.createFunction({ name, parameters: [], results: "none", call }));
  return undefined;
}

function firstMatch(texts: string[], pattern: RegExp): string | undefined {
  return texts.map((text) => pattern.exec(text)?.[1]).find((match) => match !== undefined);
}

function keysOf(table: LuaTable): string[] {
  return [...table.entries()].flatMap(([key]) => (typeof key === "string" ? [key] : []));
}

function isCapitalised(name: string): boolean {
  return /^[A-Z]/.test(name);
}
