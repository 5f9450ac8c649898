// Shorthands for the entries of Cocos2d-x's classes.

import { any, ofType, words } from "../../../parameters";
import { does, gives } from "../../../shorthands";
import type { Description, FunctionEntries, FunctionEntry, HostTypeName, Parameter } from "../../../types";

export const SELF = any("self");

export function inLua(entries: FunctionEntries): FunctionEntries {
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, { ...entry, writtenIn: "lua" }]),
  );
}

/** Each returns the object that it is called on, as a Cocos2d-x method without a result does. */
export function inertMethods(type: HostTypeName, names: string, description: Description): FunctionEntries {
  const entry: FunctionEntry = {
    ...description,
    inert: true,
    writtenIn: "lua",
    parameters: [SELF],
    rest: any("arguments"),
  };
  return Object.fromEntries(words(names).map((name) => [`${type}:${name}`, entry]));
}

export function singleton(type: HostTypeName): FunctionEntry {
  return gives(ofType(type)("instance"), [SELF], "The one object of this class.", "返回该类唯一的对象。");
}

export function creates(
  type: HostTypeName,
  parameters: readonly Parameter[],
  en: string,
  zh: string,
): FunctionEntry {
  return gives(ofType(type)("object"), [SELF, ...parameters], en, zh);
}

export function part(type: HostTypeName): FunctionEntry {
  return gives(ofType(type)("instance"), [SELF], `The director's \`${type}\`.`, `返回导演的 \`${type}\`。`);
}

export function accessors(
  type: HostTypeName,
  name: string,
  value: Parameter,
  en: string,
  zh: string,
): FunctionEntries {
  return {
    [`${type}:set${name}`]: does([SELF, value], `Sets its ${en}.`, `设置其${zh}。`),
    [`${type}:get${name}`]: gives(value, [SELF], `Its ${en}.`, `返回其${zh}。`),
  };
}
