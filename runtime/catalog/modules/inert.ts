import { any, defaulted, number, ofType, string, table, words } from "../parameters";
import type {
  ConstantEntry,
  Description,
  FlavourRange,
  FunctionEntries,
  HostTypeName,
  Parameter,
} from "../types";

// Shorthands for the parts of the engine that exist here only so that games which mention them can run.
// Such a function takes any arguments and answers with the empty value of each result's type.

export const NUMBER = number("value");
export const TEXT = string("text");
export const LIST = table("list");
export const ONE = defaulted(NUMBER, 1);

/** An object whose methods are inert, and whose other fields read 0. */
export function inertObject(type: HostTypeName): Parameter {
  return ofType(type)("object");
}

/** A prefix such as `imgui.ImGui.`, the names that follow it, and what they all return. */
type Group = readonly [owner: string, names: string, ...results: Parameter[]];

export function inertFunctions(
  description: Description,
  groups: readonly Group[],
  range: FlavourRange = "sub",
): FunctionEntries {
  const entry = { ...description, flavours: [range], inert: true, rest: any("arguments") } as const;
  return Object.fromEntries(
    groups.flatMap(([owner, names, ...results]) => {
      const parameters = owner.endsWith(":") ? [any("self")] : [];
      return words(names).map((name) => [owner + name, { ...entry, parameters, results }]);
    }),
  );
}

/** Tables of options for inert functions. Every option reads 0. */
export function inertEnumerations(
  owner: string,
  names: string,
  range: FlavourRange = "sub",
): Record<string, ConstantEntry> {
  const entry: ConstantEntry = {
    type: "table",
    flavours: [range],
    en: "Options for functions that do nothing here, so each of them reads 0.",
    zh: "供此处不起作用的函数使用的选项，各项的值均为 0。",
  };
  return Object.fromEntries(words(names).map((name) => [owner + name, entry]));
}
