import type { Flavour } from "../../api/types";
import type { Profile } from "../profile";
import { EXPLUS } from "./explus";
import { PLUS } from "./plus";
import { SUB } from "./sub";
import { X } from "./x";

export const PROFILES: Readonly<Record<Flavour, Profile>> = { sub: SUB, x: X, explus: EXPLUS, plus: PLUS };
