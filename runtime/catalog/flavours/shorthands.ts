import type { Description, FlavourRange, FunctionEntries, Parameter } from "../types";

export function onlyIn<const Entries extends FunctionEntries>(
  flavours: readonly FlavourRange[],
  entries: Entries,
): Entries {
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, { flavours, ...entry }]),
  ) as FunctionEntries as Entries;
}

/** A function without results. */
export function does<const List extends readonly Parameter[]>(
  parameters: List,
  en: string,
  zh: string,
): Description & { parameters: List } {
  return { parameters, en, zh };
}

/** A function with one result. */
export function gives<const List extends readonly Parameter[]>(
  result: Parameter,
  parameters: List,
  en: string,
  zh: string,
): Description & { parameters: List; results: readonly [Parameter] } {
  return { parameters, results: [result], en, zh };
}
