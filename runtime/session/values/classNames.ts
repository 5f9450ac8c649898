import { tableAt } from "../../engine/boot/sceneFinder";
import type { Game } from "../../engine/game";
import { isClass } from "../../engine/objects/classes";
import { findGameObject } from "../../engine/objects/gameObject";
import { toText } from "../../files/bytes";
import type { SourceLine } from "../../lua/errors";
import type { Definition, ScriptEngine } from "../../lua/scriptEngine";
import { LineMap } from "../../lua/syntax/lineMap";
import { LuaFunction, LuaTable, type LuaValue } from "../../lua/values/values";

// A class is a plain table, and does not know its name. It is named after what the scripts call it.

export interface ClassLabel {
  name: string;
  /** Where it is defined, if it has a function of its own to tell by. */
  position?: SourceLine;
}

interface ClassCache {
  labels: Map<LuaTable, ClassLabel>;
  holders: Map<LuaTable, Holder>;
  searchedAtFrame: number | undefined;
}

/** What a module calls itself within its own file. */
const GENERIC_NAME = /^(_?[A-Z]|_?class|cls|self|this)$/;
const MAX_BASES = 32;

const caches = new WeakMap<Game, ClassCache>();

export function labelOfClass(game: Game, objectClass: LuaTable): ClassLabel {
  const cache = caches.get(game) ?? { labels: new Map(), holders: new Map(), searchedAtFrame: undefined };
  caches.set(game, cache);
  const label = cache.labels.get(objectClass) ?? findLabel(game, objectClass, cache);
  cache.labels.set(objectClass, label);
  return label;
}

/** For when a game has been restored or its code replaced, so that it has other classes or lines. */
export function forgetClassLabels(game: Game): void {
  caches.delete(game);
}

/** Nearest first. */
export function basesOf(objectClass: LuaTable): LuaTable[] {
  const bases: LuaTable[] = [];
  for (let base = baseOf(objectClass); base && bases.length < MAX_BASES; base = baseOf(base))
    bases.push(base);
  return bases;
}

function baseOf(objectClass: LuaTable): LuaTable | undefined {
  const candidates = [objectClass.get("base"), objectClass.getMetatable()?.get("__index")];
  return candidates.find((base): base is LuaTable => base !== objectClass && isClass(base));
}

function findLabel(game: Game, objectClass: LuaTable, cache: ClassCache): ClassLabel {
  if (!cache.holders.has(objectClass) && cache.searchedAtFrame !== game.frame) {
    cache.holders = findClassHolders(game.script);
    cache.searchedAtFrame = game.frame;
  }
  const holder = cache.holders.get(objectClass);
  const declared = findDeclaration(game.script, objectClass, baseOf(objectClass));
  const names = holder?.isPublic ? [holder.name] : [declared?.name, holder?.name];
  const name = names.find((each) => each !== undefined && !GENERIC_NAME.test(each)) ?? names.find(Boolean);
  if (name !== undefined) return { name: toText(name), position: declared?.position };

  const base = basesOf(objectClass)
    .map((each) => cache.holders.get(each))
    .find(Boolean);
  return { name: base ? `unnamed ${toText(base.name)}` : "unnamed" };
}

/** The variable or field that holds a class. */
interface Holder {
  name: string;
  /** Whether that is a global or an editor's class, which is the class's name beyond doubt. */
  isPublic: boolean;
}

/** Keeps the search to some tens of milliseconds, however much data a game holds. */
const MAX_VALUES = 200_000;

/** Searches outwards from the globals, through tables and upvalues, so each class gets its nearest holder. */
function findClassHolders(script: ScriptEngine): Map<LuaTable, Holder> {
  const { globals } = script;
  const loaded = tableAt(globals, "package", "loaded");
  const editorClasses = globals.get("_editor_class");
  const holders = new Map<LuaTable, Holder>();
  // These hold their classes under a whole name.
  const names = new Map<LuaValue, string>([globals, editorClasses, loaded].map((table) => [table, ""]));
  let budget = MAX_VALUES;

  for (const [container, path] of names) {
    const isPublic = container === globals || container === editorClasses;
    for (const [name, value] of partsOf(script, container, path)) {
      if (--budget < 0) return holders;
      if (!(value instanceof LuaTable || value instanceof LuaFunction) || names.has(value)) continue;
      if (findGameObject(value)) continue;
      names.set(value, name);
      if (isClass(value)) holders.set(value, { name, isPublic });
    }
  }
  return holders;
}

function* partsOf(script: ScriptEngine, container: LuaValue, path: string): Iterable<[string, LuaValue]> {
  if (container instanceof LuaFunction) yield* script.definitionOf(container)?.upvalues ?? [];
  if (!(container instanceof LuaTable)) return;
  for (const [key, value] of container.entries()) {
    // What cannot hold a class still counts against the budget.
    if (typeof value !== "object") yield ["", undefined];
    else if (typeof key === "number") yield [`${path}[${key}]`, value];
    else if (typeof key === "string") yield [path ? `${path}.${key}` : key, value];
  }
}

const PATH = String.raw`[\w\x80-\xff.]+(?:\[["'][^"']*["']\])?`;
/** `function wisp:init(` or `wisp.init = function`. */
const METHOD = new RegExp(String.raw`function\s+(${PATH})[.:](\w+)\s*\(|(${PATH})\.(\w+)\s*=\s*function\b`);

/** The name under which a class's own functions were written, and the line that gave it that name. */
function findDeclaration(
  script: ScriptEngine,
  objectClass: LuaTable,
  base: LuaTable | undefined,
): ClassLabel | undefined {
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

function readDeclaration({ file, line, chunkSource }: Definition, key: string): ClassLabel | undefined {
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
