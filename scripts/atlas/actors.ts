// The player and the enemies stand upright, in their own colours.

import { type Color, fill, glow, type Layer, ramp, rgb, type Sprite, sprite, WHITE } from "./paint";
import {
  blob,
  circle,
  edge,
  ellipse,
  grow,
  line,
  mirrorX,
  polygon,
  type Shape,
  union,
  within,
  without,
} from "./shapes";

const INK = rgb(0x1a1238);

export const ACTORS: Record<string, Sprite> = {
  player: swallow(),
  wisp: wisp(),
  moth: moth(),
  lantern: lantern(),
  luna: luna(),
};

function swallow(): Sprite {
  const wings = mirrorX(blob(2, 14, 16, 17, 31, 6, 41, -17, 41, -17, 28, -3, 15, 0, 3, -5));
  const tail = mirrorX(polygon(-1, -6, 6, -8, 15, -40, -1, -20));
  const body = blob(0, 33, 0, 33, 6, 22, 8, 6, 5, -10, 0, -20, -5, -10, -8, 6, -6, 22);
  const feathers = (x: number, y: number): Color =>
    ramp(Math.hypot(x, y - 8), [8, rgb(0xffffff)], [24, rgb(0x9fdcff)], [44, rgb(0x3d7bff)]);
  return sprite(
    100,
    100,
    glow(union(wings, tail, body), 8, rgb(0x4aa8ff, 0.5)),
    ...inked(tail, feathers),
    ...inked(wings, feathers),
    fill(within(mirrorX(line(1.4, 8, 7, 19, 8, 30, 0)), wings), rgb(0x2f5fe0, 0.7)),
    ...inked(body, (x) => ramp(Math.abs(x), [2, WHITE], [8, rgb(0xb9d8ff)])),
    fill(polygon(0, 23, 3.6, 15, 0, 6, -3.6, 15), rgb(0xff4d6d)),
  );
}

function wisp(): Sprite {
  // prettier-ignore
  const flame = blob(
    4, 30, 4, 30, 8, 15, 17, 0, 14, -16, 0, -22, -14, -16, -17, -1, -12, 15, -12, 15, -7, 9, -3, 20,
  );
  return sprite(
    64,
    84,
    glow(flame, 12, rgb(0x2ad4ff, 0.6)),
    fill(flame, (_x, _y, depth) => ramp(depth, [0, rgb(0x22b8f0)], [4, rgb(0x9ff6ff)], [10, WHITE])),
    fill(mirrorX(ellipse(2.4, 4.2, 6, -7)), INK),
    glow(mirrorX(circle(1, 10.5, -12)), 4, rgb(0xff8fb8, 0.8)),
  );
}

function moth(): Sprite {
  const forewing = mirrorX(blob(2, 6, 18, 19, 37, 22, 37, 22, 36, 6, 24, -5, 3, -3));
  const hindwing = mirrorX(blob(2, 0, 20, -2, 27, -12, 19, -24, 7, -18));
  const scales = (x: number, y: number): Color =>
    ramp(Math.hypot(x, y), [6, rgb(0xfff0c8)], [20, rgb(0xff8fb0)], [38, rgb(0xb03ae0)]);
  return sprite(
    96,
    76,
    glow(union(forewing, hindwing), 9, rgb(0xff5ac8, 0.45)),
    ...inked(hindwing, scales),
    ...inked(forewing, scales),
    ...eyespots(25, 9, 5, rgb(0xffe9a0)),
    fill(mirrorX(circle(2.4, 17, -14)), rgb(0xfff0c8)),
    fill(mirrorX(line(1.6, 1, 13, 4, 22, 11, 27)), rgb(0xffe9a0)),
    ...inked(union(ellipse(4.5, 14, 0, -3), circle(4.6, 0, 11)), rgb(0xfff6e4)),
  );
}

function lantern(): Sprite {
  const paper = ellipse(24, 27, 0, 4);
  const caps = grow(
    union(polygon(-10, 29, 10, 29, 9, 33, -9, 33), polygon(-10, -21, 10, -21, 9, -25, -9, -25)),
    1.5,
  );
  const ribs = union(edge(ellipse(8, 27, 0, 4), 1.1), edge(ellipse(17.5, 27, 0, 4), 1.1));
  return sprite(
    84,
    100,
    glow(paper, 17, rgb(0xff8a2a, 0.65)),
    fill(union(line(1.6, 0, -26, 0, -34), polygon(0, -31, 4, -46, -4, -46)), rgb(0xff4d4d)),
    fill(edge(circle(4.5, 0, 37), 2), rgb(0xf0c060)),
    ...inked(paper, (x, y) =>
      ramp(Math.hypot(x, y - 2), [3, rgb(0xfffbe0)], [14, rgb(0xffc04a)], [28, rgb(0xe8382e)]),
    ),
    fill(within(ribs, paper), rgb(0xb02a20, 0.45)),
    ...inked(caps, (x) => ramp(Math.abs(x + 3), [0, rgb(0xffe9a0)], [14, rgb(0xa8702a)])),
  );
}

function luna(): Sprite {
  const forewing = mirrorX(blob(4, 34, 34, 58, 72, 72, 100, 68, 100, 68, 92, 44, 74, 16, 40, 8, 5, 14));
  const hindwing = mirrorX(
    blob(4, 20, 40, 16, 65, 2, 61, -24, 43, -44, 39, -66, 49, -90, 49, -90, 31, -78, 23, -48, 10, -20),
  );
  const veins = mirrorX(
    union(line(1, 8, 28, 48, 48, 92, 56), line(1, 8, 24, 48, 32, 84, 34), line(1, 8, 20, 44, 20, 74, 20)),
  );
  const hindVeins = mirrorX(union(line(1, 8, 12, 36, 2, 60, -10), line(1, 7, 8, 26, -30, 35, -72)));
  const scales = (x: number, y: number, depth: number): Color =>
    ramp(
      depth,
      [1.5, rgb(0xfff2b8)],
      [
        3.5,
        ramp(
          Math.hypot(x, y - 22),
          [12, rgb(0xf4fff4)],
          [48, rgb(0x8cf0cc)],
          [84, rgb(0x38b4d0)],
          [116, rgb(0x8a6cf0)],
        ),
      ],
    );
  const antenna = mirrorX(blob(2, 48, 2, 48, 7, 64, 21, 76, 21, 76, 15, 60));
  const body = union(ellipse(7.5, 26, 0, 6), ellipse(10, 14, 0, 27), circle(7, 0, 43));
  return sprite(
    232,
    212,
    glow(union(forewing, hindwing), 15, rgb(0x6cf0e0, 0.5)),
    ...inked(hindwing, scales),
    fill(within(hindVeins, hindwing), rgb(0x1c7c90, 0.4)),
    ...inked(forewing, scales),
    fill(within(veins, forewing), rgb(0x1c7c90, 0.4)),
    fill(within(mirrorX(line(9, 4, 34, 34, 58, 72, 72, 100, 68)), forewing), rgb(0x8a3cb0)),
    ...eyespots(58, 39, 9.5, rgb(0xffd870)),
    ...eyespots(40, -13, 8, rgb(0xffa0c8)),
    ...inked(antenna, rgb(0xffd870)),
    ...inked(body, (x) => ramp(Math.abs(x), [2, WHITE], [10, rgb(0xd4ccf4)])),
    fill(
      within(union(...[-10, -3, 4].map((y) => line(1.2, -8, y + 2, 0, y, 8, y + 2))), body),
      rgb(0x9a88d0),
    ),
    fill(without(circle(5.5, 0, 26), circle(4.8, 0, 29)), rgb(0x8a3cb0)),
    fill(mirrorX(circle(2.2, 4, 44)), rgb(0xe0306a)),
  );
}

/** A shape with a dark outline, to stand out from what lies under it. */
function inked(shape: Shape, paint: Parameters<typeof fill>[1]): Layer[] {
  return [fill(grow(shape, 1.3), INK), fill(shape, paint)];
}

/** One on each wing: a crescent in a dark disc. */
function eyespots(x: number, y: number, radius: number, color: Color): Layer[] {
  const crescent = without(
    circle(radius * 0.68, x, y),
    circle(radius * 0.55, x - radius * 0.28, y + radius * 0.24),
  );
  return [
    fill(mirrorX(circle(radius + 1.4, x, y)), color),
    fill(mirrorX(circle(radius, x, y)), rgb(0x34206c)),
    fill(mirrorX(crescent), WHITE),
  ];
}
