// Bullets point right, and are painted in tints.

import { fill, glow, type Layer, ramp, type Sprite, sprite, tint, WHITE } from "./paint";
import { blob, circle, edge, ellipse, grow, line, mirrorY, polygon, type Shape, star, union } from "./shapes";

const HALO = tint(0, 0.6);

const KUNAI_BLADE = polygon(22, 0, 1, 8, -8, 0, 1, -8);
const KUNAI_GRIP = union(line(3.5, -4, 0, -12, 0), edge(circle(3.6, -16, 0), 2.6));
const SHARD = polygon(20, 0, -4, 7.5, -18, 0, -4, -7.5);
const CARD = grow(polygon(13, 9, -13, 9, -13, -9, 13, -9), 1.5);
const FOREWING = mirrorY(blob(1, 1, 1, 1, 13, 8, 21, 21, 16, 26, 4, 21, -1, 9));
const HINDWING = mirrorY(blob(-1, 1, -1, 1, -3, 13, -10, 19, -18, 15, -15, 5));
// prettier-ignore
const HEART = blob(
  22, 0, 22, 0, 8, 14, -6, 21, -17, 17, -19, 7, -12, 0, -12, 0, -19, -7, -17, -17, -6, -21, 8, -14,
);

export const BULLETS: Record<string, Sprite> = {
  dot: sprite(24, 24, ...lit(circle(6.5), 4, 5)),
  ball: sprite(44, 44, ...lit(circle(13.5), 7.5, 8)),
  big_ball: sprite(80, 80, ...lit(circle(26), 10, 13), fill(edge(circle(24.8), 1.2), tint(0.55))),
  ring: sprite(44, 44, glow(circle(14), 7, tint(0, 0.5)), ...lit(edge(circle(11), 7), 2.9, 1)),
  rice: sprite(44, 28, ...lit(ellipse(14.5, 7), 5.4, 6)),
  kunai: sprite(56, 28, glow(KUNAI_GRIP, 5, HALO), fill(KUNAI_GRIP, tint(0.4)), ...lit(KUNAI_BLADE, 4, 6)),
  arrow: sprite(
    48,
    40,
    ...lit(blob(17, 0, 17, 0, 4, 9, -14, 13, -14, 13, -7, 0, -14, -13, -14, -13, 4, -9), 5, 6),
  ),
  shard: sprite(
    52,
    28,
    glow(SHARD, 6, HALO),
    fill(SHARD, (x, y) => tint((y > 0 ? 0.55 : 0.12) + (x > -4 ? 0.25 : 0))),
    fill(grow(SHARD, -4.2), WHITE),
  ),
  card: sprite(
    44,
    36,
    glow(CARD, 6, HALO),
    fill(CARD, tint(0.08)),
    fill(grow(CARD, -3), tint(0.92)),
    fill(edge(polygon(7, 0, 0, 4, -7, 0, 0, -4), 1.8), tint(0.08)),
  ),
  star: sprite(48, 48, ...lit(grow(star(5, 15, 7), 1.8), 5.2, 7)),
  big_star: sprite(88, 88, ...lit(grow(star(5, 28, 13.5), 3.5), 10, 12)),
  heart: sprite(64, 64, ...lit(HEART, 9, 9)),
  butterfly: sprite(
    64,
    68,
    glow(union(FOREWING, HINDWING), 7, HALO),
    ...[HINDWING, FOREWING].map((wing) =>
      fill(wing, (x, y, depth) =>
        depth < 1.4 ? tint(0.7) : ramp(Math.hypot(x, y), [5, WHITE], [13, tint(0.3)], [24, tint(0.02)]),
      ),
    ),
    fill(mirrorY(union(circle(2, 14, 20), circle(1.6, -11, 13))), WHITE),
    fill(ellipse(9, 2.4), WHITE),
  ),
  orb: sprite(
    96,
    96,
    glow(circle(17), 30, tint(0, 0.95)),
    glow(circle(15), 16, tint(0.45)),
    glow(circle(14), 7, WHITE),
  ),
  bubble: sprite(
    128,
    128,
    glow(edge(circle(48), 6), 12, tint(0, 0.8)),
    fill(circle(52), (_x, _y, depth) =>
      ramp(depth, [0, tint(0.2)], [3, WHITE], [6, tint(0.9)], [11, tint(0.12, 0.85)], [34, tint(0, 0.22)]),
    ),
    glow(line(2, -29, 15, -23, 23, -14, 29), 5, tint(1, 0.8)),
  ),
};

/** A white core in a coloured rim, with a halo that reaches `reach` pixels. */
function lit(shape: Shape, rim: number, reach: number): Layer[] {
  return [
    glow(shape, reach, HALO),
    fill(shape, (_x, _y, depth) => ramp(depth / rim, [0.15, tint(0.02)], [0.62, tint(0.24)], [1, WHITE])),
  ];
}
