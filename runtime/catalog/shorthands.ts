import { boolean, defaulted, number, ofType, string } from "./parameters";
import type {
  Description,
  FlavourRange,
  FunctionEntries,
  HostTypeName,
  LuaType,
  Meaning,
  Parameter,
  ResourceKind,
} from "./types";

export const gameObject = ofType("lstg.GameObject");
export const color = ofType("lstg.Color");

export const DEGREES: Meaning = { is: "unit", unit: "degrees" };
export const RADIANS: Meaning = { is: "unit", unit: "radians" };
export const SECONDS: Meaning = { is: "unit", unit: "seconds" };
export const FRAMES: Meaning = { is: "unit", unit: "frames" };
export const PIXELS: Meaning = { is: "unit", unit: "pixels" };
export const CHANNEL: Meaning = { is: "range", min: 0, max: 255 };
export const GROUP: Meaning = { is: "range", min: 0, max: 15 };

export const BLEND = string("blend", { is: "blendMode" });
export const PATH = string("path", { is: "path" });
export const EDGES = [number("left"), number("right"), number("bottom"), number("top")] as const;
export const HITBOX = [
  defaulted(number("a"), 0),
  defaulted(number("b"), 0),
  defaulted(boolean("rect"), false),
] as const;
export const CHANNELS = [
  number("a", CHANNEL),
  number("r", CHANNEL),
  number("g", CHANNEL),
  number("b", CHANNEL),
] as const;

/** The name of a loaded resource. */
export function resource(kind: ResourceKind, name: string = kind): Parameter<"string", "required"> {
  return string(name, { is: "resource", kinds: [kind] });
}

/** The name to give a resource. */
export function newResource(kind: ResourceKind): Parameter<"string", "required"> {
  return string("name", { is: "newResource", kind });
}

/** A method that takes nothing and gives one value. */
export interface Getter<
  Self extends HostTypeName,
  Result extends LuaType | HostTypeName,
> extends Description {
  parameters: readonly [Parameter<Self, "required">];
  results: readonly [Parameter<Result, "required">];
}

export const SUB = { flavours: ["sub"] } as const;

export function onlyInSub<const Entries extends FunctionEntries>(entries: Entries): Entries {
  return onlyIn(SUB.flavours, entries);
}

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
