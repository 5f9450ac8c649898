import { BadFile, viewOf } from "../../files/reader";
import { counted } from "../../lua/values/numbers";
import { RADIANS_PER_DEGREE } from "../angles";

/** Red, green, blue and alpha, from 0 to 1. */
export type Rgba = readonly number[];

/** For each number: its offset in a `.psi` file, and its key in a table given to `LoadPS`. */
const NUMBERS = {
  lifetime: [8, "lifetime"],
  lifeMin: [12, "lifetime_min"],
  lifeMax: [16, "lifetime_max"],
  direction: [20, "direction"],
  spread: [24, "spread"],
  speedMin: [32, "speed_min"],
  speedMax: [36, "speed_max"],
  gravityMin: [40, "gravity_min"],
  gravityMax: [44, "gravity_max"],
  radialAccelMin: [48, "radial_min"],
  radialAccelMax: [52, "radial_max"],
  tangentialAccelMin: [56, "tangential_min"],
  tangentialAccelMax: [60, "tangential_max"],
  sizeStart: [64, "size_begin"],
  sizeEnd: [68, "size_end"],
  sizeVar: [72, "size_var"],
  spinStart: [76, "angle_begin"],
  spinEnd: [80, "angle_end"],
  spinVar: [84, "angle_var"],
  colorVar: [120, "color_var"],
  alphaVar: [124, "alpha_var"],
} as const;
const DEGREE_KEYS = ["direction", "spread", "angle_begin", "angle_end"];
const BLENDS = ["mul+add", "add+add", "mul+alpha", "add+alpha"];
export const PSI_BYTES = 128;

export type NumberSetting = keyof typeof NUMBERS;

/** How an HGE particle system behaves, in seconds and radians. */
export interface ParticleSettings extends Record<NumberSetting, number> {
  blend: string;
  /** Particles a second. */
  emission: number;
  relative: boolean;
  colorStart: Rgba;
  colorEnd: Rgba;
}

/** The table given to `LoadPS`. */
export interface Definition {
  number(key: string): number;
  string(key: string): string;
  color(key: string): Rgba;
}

export function parsePsi(bytes: Uint8Array): ParticleSettings {
  if (bytes.length !== PSI_BYTES) {
    throw new BadFile(`it has ${counted(bytes.length, "byte")}, and a particle file has ${PSI_BYTES}`);
  }
  const view = viewOf(bytes);
  const color = (offset: number): Rgba => [0, 4, 8, 12].map((at) => view.getFloat32(offset + at, true));
  return {
    ...readNumbers((offset) => view.getFloat32(offset, true)),
    blend: BLENDS[bytes[2] & 3],
    emission: view.getInt32(4, true),
    relative: bytes[28] !== 0,
    colorStart: color(88),
    colorEnd: color(104),
  };
}

export function readDefinition(definition: Definition): ParticleSettings {
  const { fround } = Math;
  return {
    emission: definition.number("emission") | 0,
    ...readNumbers((_, key) =>
      fround(fround(definition.number(key)) * (DEGREE_KEYS.includes(key) ? fround(RADIANS_PER_DEGREE) : 1)),
    ),
    blend: definition.string("blend") === "alpha" ? "mul+alpha" : "mul+add",
    relative: false,
    colorStart: definition.color("color_begin"),
    colorEnd: definition.color("color_end"),
  };
}

function readNumbers(read: (offset: number, key: string) => number): Record<NumberSetting, number> {
  const entries = Object.entries(NUMBERS).map(([name, [offset, key]]) => [name, read(offset, key)]);
  return Object.fromEntries(entries);
}
