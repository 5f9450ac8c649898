import { PNG } from "pngjs";
import { pictureOf } from "./atlas/atlas";
import { type Color, fill, glow, type Layer, ramp, rgb, sprite, WHITE } from "./atlas/paint";
import { circle, grow, polygon, radial, type Shape } from "./atlas/shapes";

const SIDE = 256;
const CORNER = 44;

/** The extension's icon, as a PNG: rings of bullets round a hitbox. */
export function drawIcon(): Buffer {
  const half = SIDE / 2 - CORNER;
  const tile = grow(polygon(half, half, -half, half, -half, -half, half, -half), CORNER);
  const night = (x: number, y: number): Color =>
    ramp(Math.hypot(x, y), [0, rgb(0x34206c)], [150, rgb(0x100c28)]);
  const icon = sprite(
    SIDE,
    SIDE,
    fill(tile, night),
    ...bullets(radial(16, circle(8, 102), 0.5), 8, 0x8a6cf0),
    ...bullets(radial(8, circle(15, 68)), 15, 0x3f9bea),
    ...bullets(circle(30), 30, 0xe8548a),
  );
  return PNG.sync.write(pictureOf(icon));
}

function bullets(shape: Shape, radius: number, hex: number): Layer[] {
  return [
    glow(shape, radius * 0.9, rgb(hex, 0.6)),
    fill(shape, (_x, _y, depth) => ramp(depth / radius, [0.2, rgb(hex)], [0.55, WHITE])),
  ];
}
