import type { Game } from "../../engine/game";
import { isClass } from "../../engine/objects/classes";
import { toText } from "../../files/bytes";
import type { SourceLine } from "../../lua/errors";
import type { LuaTable } from "../../lua/values/values";
import { findDeclaration } from "./classDeclarations";
import { findClassHolders, type Holder } from "./classHolders";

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
const STAND_IN = /^(_?[A-Z]|_?class|cls|self|this)$/;
const MAX_BASES = 32;

const known = new WeakMap<Game, ClassCache>();

export function labelOfClass(game: Game, objectClass: LuaTable): ClassLabel {
  const knowledge = known.get(game) ?? { labels: new Map(), holders: new Map(), searchedAtFrame: undefined };
  known.set(game, knowledge);
  const label = knowledge.labels.get(objectClass) ?? findLabel(game, objectClass, knowledge);
  knowledge.labels.set(objectClass, label);
  return label;
}

/** For when a game has been restored or its code replaced, so that it has other classes or lines. */
export function forgetClassLabels(game: Game): void {
  known.delete(game);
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

function findLabel(game: Game, objectClass: LuaTable, knowledge: ClassCache): ClassLabel {
  if (!knowledge.holders.has(objectClass) && knowledge.searchedAtFrame !== game.frame) {
    knowledge.holders = findClassHolders(game.script);
    knowledge.searchedAtFrame = game.frame;
  }
  const holder = knowledge.holders.get(objectClass);
  const declared = findDeclaration(game.script, objectClass, baseOf(objectClass));
  const names = holder?.isPublic ? [holder.name] : [declared?.name, holder?.name];
  const name = names.find((each) => each !== undefined && !STAND_IN.test(each)) ?? names.find(Boolean);
  if (name !== undefined) return { name: toText(name), position: declared?.position };

  const base = basesOf(objectClass)
    .map((each) => knowledge.holders.get(each))
    .find(Boolean);
  return { name: base ? `unnamed ${toText(base.name)}` : "unnamed" };
}
