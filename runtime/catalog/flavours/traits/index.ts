// How the flavours differ in behaviour. Each trait lists the flavours that have it.

import type { Flavour, FlavourRange } from "../../types";
import { isIn } from "../flavour";
import { ENGINE_TRAITS } from "./engine";
import { FILE_TRAITS } from "./files";
import { LANGUAGE_TRAITS } from "./language";
import { OBJECT_TRAITS } from "./objects";

export const TRAITS = { ...LANGUAGE_TRAITS, ...FILE_TRAITS, ...OBJECT_TRAITS, ...ENGINE_TRAITS };

export type Traits = Readonly<Record<keyof typeof TRAITS, boolean>>;

export function traitsOf(flavour: Flavour): Traits {
  const traits = Object.entries<readonly FlavourRange[]>(TRAITS);
  return Object.fromEntries(traits.map(([name, flavours]) => [name, isIn(flavour, { flavours })])) as Traits;
}
