import { familyName, familyOf, versionOf } from "../../catalog/flavours/flavour";
import { traitsOf } from "../../catalog/flavours/traits";
import type { Flavour, FlavourFamily } from "../../catalog/types";
import type { FlavourModel, FlavourProfile } from "../flavourProfile";
import { EVO } from "./evo";
import { EXPLUS } from "./explus";
import { PLUS } from "./plus";
import { SUB } from "./sub";
import { X } from "./x";

const MODELS: Readonly<Record<FlavourFamily, FlavourModel>> = {
  sub: SUB,
  evo: EVO,
  flux: SUB,
  x: X,
  explus: EXPLUS,
  plus: PLUS,
};

export function profileOf(flavour: Flavour): FlavourProfile {
  return {
    ...MODELS[familyOf(flavour)],
    name: familyName(flavour),
    version: versionOf(flavour),
    traits: traitsOf(flavour),
  };
}
