import { type LuaTable, Userdata } from "../../lua/values/values";

/** `lstg.Color`: four bytes. */
export class Color extends Userdata {
  a = 0;
  r = 0;
  g = 0;
  b = 0;

  constructor(metatable: LuaTable | undefined, argb: number) {
    super(metatable);
    this.argb = argb;
  }

  get argb(): number {
    return ((this.a << 24) | (this.r << 16) | (this.g << 8) | this.b) >>> 0;
  }

  set argb(argb: number) {
    this.a = argb >>> 24;
    this.r = (argb >>> 16) & 255;
    this.g = (argb >>> 8) & 255;
    this.b = argb & 255;
  }
}

/** Red, green, blue and alpha, from 0 to 1. */
export function toFractions({ r, g, b, a }: Color): number[] {
  return [r, g, b, a].map((channel) => channel / 255);
}

/** Clamps and truncates. */
export function toChannel(value: number): number {
  return value > 255 ? 255 : value > 0 ? value | 0 : 0;
}

/** As a signed 32-bit number. */
export function packArgb(a: number, r: number, g: number, b: number): number {
  return (toChannel(a) << 24) | (toChannel(r) << 16) | (toChannel(g) << 8) | toChannel(b);
}

/** Converts between `0xAARRGGBB` and the word of a vertex, whose bytes run r, g, b, a. */
export function swapRedAndBlue(color: number): number {
  return (color & 0xff00ff00) | ((color >>> 16) & 255) | ((color & 255) << 16);
}

export function premultiply(argb: number): number {
  const alpha = argb >>> 24;
  const channel = (shift: number): number => Math.round((((argb >>> shift) & 255) * alpha) / 255);
  return packArgb(alpha, channel(16), channel(8), channel(0)) >>> 0;
}
