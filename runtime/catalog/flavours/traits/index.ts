// How the flavours differ in behaviour. Each trait lists the flavours that have it.

import type { Flavour, FlavourRange, TraitTable } from "../../types";
import { isIn } from "../flavour";
import { ENGINE_TRAITS } from "./engine";
import { FILE_TRAITS } from "./files";
import { OBJECT_TRAITS } from "./objects";

const LANGUAGE_TRAITS = {
  hasGoto: ["sub<0.21.3", "plus", "explus", "x"],
  /** `utf8` and `string.pack`. */
  hasLua54Libraries: ["sub>=0.18.3", "!evo", "x"],
  /** `lfs.attributes` gives nil for what does not exist. */
  hasStockLfs: ["sub<0.15.7", "evo", "plus", "explus", "x"],
  /** The catalog has every name and parameter, so the editor may report one that it lacks. */
  hasCompleteCatalog: ["sub"],
} satisfies TraitTable;

export const TRAITS = { ...LANGUAGE_TRAITS, ...FILE_TRAITS, ...OBJECT_TRAITS, ...ENGINE_TRAITS };

export type Traits = Readonly<Record<keyof typeof TRAITS, boolean>>;

const knownTraits = new Map<Flavour, Traits>();

export function traitsOf(flavour: Flavour): Traits {
  const traits = knownTraits.get(flavour) ?? findTraits(flavour);
  knownTraits.set(flavour, traits);
  return traits;
}

function findTraits(flavour: Flavour): Traits {
  const traits = Object.entries<readonly FlavourRange[]>(TRAITS);
  return Object.fromEntries(traits.map(([name, flavours]) => [name, isIn(flavour, { flavours })])) as Traits;
}
