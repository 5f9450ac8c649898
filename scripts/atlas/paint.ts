import type { Shape } from "./shapes";

/** From 0 to 1, not premultiplied. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

export type Layer = (x: number, y: number) => Color;

/** A colour, or one that depends on the place and on how deep inside the shape that is. */
type Paint = Color | ((x: number, y: number, depth: number) => Color);

export interface Sprite {
  width: number;
  height: number;
  /** Bottom first. */
  layers: readonly Layer[];
}

export function sprite(width: number, height: number, ...layers: Layer[]): Sprite {
  return { width, height, layers };
}

export function rgb(hex: number, alpha = 1): Color {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255, alpha];
}

/** Sprites that come in every colour are grey, and have the colour added: 0 shows it pure, and 1 is white. */
export function tint(whiteness: number, alpha = 1): Color {
  return [whiteness, whiteness, whiteness, alpha];
}

export const WHITE = tint(1);

/** The colour at `position` on a gradient, whose stops are in rising order. */
export function ramp(position: number, ...stops: [position: number, color: Color][]): Color {
  const next = stops.findIndex(([at]) => at > position);
  if (next <= 0) return stops[next === 0 ? 0 : stops.length - 1][1];
  const [[from, a], [to, b]] = [stops[next - 1], stops[next]];
  const mix = (i: number): number => a[i] + ((b[i] - a[i]) * (position - from)) / (to - from);
  return [mix(0), mix(1), mix(2), mix(3)];
}

export function fill(shape: Shape, paint: Paint): Layer {
  return (x, y) => {
    const depth = -shape(x, y);
    return faded(typeof paint === "function" ? paint(x, y, depth) : paint, depth + 0.5);
  };
}

/** Fills a shape, and fades away over `reach` pixels around it. */
export function glow(shape: Shape, reach: number, color: Color): Layer {
  return (x, y) => faded(color, Math.max(0, 1 - shape(x, y) / reach) ** 2);
}

export function colorAt(layers: readonly Layer[], x: number, y: number): Color {
  return layers
    .map((layer) => layer(x, y))
    .reduce((below, above) => {
      const alpha = above[3] + below[3] * (1 - above[3]);
      // A clear pixel keeps the bottom layer's colour, since filtering blends it into the edge.
      if (alpha === 0) return below;
      const [red, green, blue] = ramp(above[3] / alpha, [0, below], [1, above]);
      return [red, green, blue, alpha];
    });
}

function faded([red, green, blue, alpha]: Color, coverage: number): Color {
  return [red, green, blue, alpha * Math.max(0, Math.min(coverage, 1))];
}
