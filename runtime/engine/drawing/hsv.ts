import { type Color, packArgb } from "./color";

/** Alpha, hue, saturation and value, each from 0 to 100. */
type Ahsv = [a: number, h: number, s: number, v: number];

// In single precision throughout, as the results are truncated to bytes.
const f = Math.fround;

export function toAhsv(color: Color): Ahsv {
  const [a, r, g, b] = [color.a, color.r, color.g, color.b].map((channel) => f(channel / 255));
  const value = Math.max(r, g, b);
  const spread = f(value - Math.min(r, g, b));
  const turn = (from: number, to: number, start: number): number => f(f(f(to - from) / spread) + start);
  let sixths = 0;
  if (spread > 0)
    sixths = value === r ? turn(b, g, g < b ? 6 : 0) : value === g ? turn(r, b, 2) : turn(g, r, 4);
  const saturation = value > 0 ? f(spread / value) : 0;
  return [f(a * 100), f(f(sixths / 6) * 100), f(saturation * 100), f(value * 100)];
}

/** Gives `0xAARRGGBB`. */
export function fromAhsv(...ahsv: Ahsv): number {
  const [a, h, s, v] = ahsv.map((part) => f(f(Math.min(Math.max(part, 0), 100)) * f(0.01)));
  const sixths = f(h * 6);
  const sector = Math.floor(sixths);
  const within = f(sixths - sector);
  const [low, falling, rising] = [1, within, f(1 - within)].map((share) => f(v * f(1 - f(share * s))));
  const [r, g, b] = [
    [v, rising, low],
    [falling, v, low],
    [low, v, rising],
    [low, falling, v],
    [rising, low, v],
    [v, low, falling],
  ][sector % 6] ?? [0, 0, 0];
  return packArgb(f(a * 255), f(r * 255), f(g * 255), f(b * 255));
}
