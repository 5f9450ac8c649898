import { traitsOf } from "../../catalog/flavours";
import { BLEND_MODES } from "../../catalog/lstg/blendModes";
import { entriesIn } from "../../catalog/lstg/history";
import type { Flavour } from "../../catalog/types";
import { HostError } from "../../lua/errors";
import { swapRedAndBlue } from "./color";
import type { BlendMode } from "./drawList";

/** One object for each mode, so that they compare by identity. */
const MODES = new Map<string, BlendMode>();
const MODES_BY_NAME = new Map(
  Object.keys(BLEND_MODES)
    .filter(Boolean)
    .map((name) => [name, parseBlend(name)]),
);
const NAMES_BY_MODE = new Map([...MODES_BY_NAME].map(([name, mode]) => [mode, name]));
export const DEFAULT_BLEND = blendOf("mul", "alpha");
const WHITE = -1;

/** A blend mode and the colour of each corner, as vertex words. */
export class Paint {
  blend = DEFAULT_BLEND;
  topLeft = WHITE;
  topRight = WHITE;
  bottomRight = WHITE;
  bottomLeft = WHITE;

  /** The first corner's colour. */
  get argb(): number {
    return swapRedAndBlue(this.topLeft);
  }

  set argb(argb: number) {
    this.topLeft = this.topRight = this.bottomRight = this.bottomLeft = swapRedAndBlue(argb);
  }

  /** Each as `0xAARRGGBB`. */
  setCorners(topLeft: number, topRight: number, bottomRight: number, bottomLeft: number): void {
    this.topLeft = swapRedAndBlue(topLeft);
    this.topRight = swapRedAndBlue(topRight);
    this.bottomRight = swapRedAndBlue(bottomRight);
    this.bottomLeft = swapRedAndBlue(bottomLeft);
  }
}

/** Raises an error for a name that the flavour lacks. Absent if the flavour takes that for the default. */
export function blendChecker(
  flavour: Flavour,
  admits: (name: string) => boolean,
): ((name: string) => void) | undefined {
  if (!traitsOf(flavour).rejectsUnknownBlend) return undefined;
  const names = new Set(Object.keys(entriesIn(flavour, BLEND_MODES)));
  return (name) => {
    if (!names.has(name) && !admits(name)) throw new HostError(`invalid blend mode '${name}'.`);
  };
}

/** An unknown name means the default. */
export function blendNamed(name: string): BlendMode {
  return MODES_BY_NAME.get(name) ?? DEFAULT_BLEND;
}

export function nameOfBlend(blend: BlendMode): string | undefined {
  return NAMES_BY_MODE.get(blend);
}

export function blendOf(vertex: BlendMode["vertex"], target: BlendMode["target"]): BlendMode {
  const key = `${vertex}+${target}`;
  const mode = MODES.get(key) ?? { vertex, target };
  MODES.set(key, mode);
  return mode;
}

function parseBlend(name: string): BlendMode {
  if (name === "alpha+bal") return blendOf("mul", "invert");
  if (name === "one") return blendOf("mul", "one");
  const [vertex, target] = name.split("+");
  return blendOf(vertex as BlendMode["vertex"], target as BlendMode["target"]);
}
