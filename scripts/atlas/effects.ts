import { fill, glow, type Layer, ramp, rgb, type Sprite, sprite, tint, WHITE } from "./paint";
import { blob, circle, edge, line, polygon, radial, star, union, within, without } from "./shapes";

const VANISH_FRAMES = 8;
const VANISH_SIZE = 48;
const SHOT = blob(26, 0, 26, 0, 12, 5.5, -28, 0, -28, 0, 12, -5.5);
const GEM = polygon(0, 13, 10, 0, 0, -13, -10, 0);

export const EFFECTS: Record<string, Sprite> = {
  // In tints.
  mist: sprite(64, 64, glow(circle(5), 26, tint(0.02, 0.5)), glow(circle(2), 13, tint(0.6, 0.4))),
  vanish: sprite(
    VANISH_SIZE * VANISH_FRAMES,
    VANISH_SIZE,
    ...Array.from({ length: VANISH_FRAMES }, (_, frame) => vanishing(frame)).flat(),
  ),

  // White, to be multiplied by a colour.
  white: sprite(8, 8, () => WHITE),
  glow: sprite(64, 64, (x, y) => tint(1, Math.max(0, 1 - (x * x + y * y) / 31 ** 2) ** 3)),
  spark: sprite(32, 32, glow(circle(2), 11, tint(1, 0.6)), fill(star(4, 15, 3), WHITE)),
  wave: sprite(
    128,
    128,
    fill(circle(62), (_x, _y, depth) =>
      ramp(depth, [0, tint(1, 0)], [2, WHITE], [5, tint(1, 0.4)], [24, tint(1, 0)]),
    ),
  ),
  sigil: sigil(),

  // In their own colours.
  shot: sprite(
    64,
    24,
    glow(SHOT, 6, rgb(0x3d9bff, 0.4)),
    fill(SHOT, (x) => ramp(x, [-28, rgb(0x3d7bff, 0)], [4, rgb(0x8fd8ff, 0.6)], [20, rgb(0xffffff, 0.85)])),
  ),
  hitbox: sprite(
    24,
    24,
    glow(circle(7), 4, rgb(0xff2050)),
    fill(circle(7.5), rgb(0xff2050)),
    fill(circle(5), WHITE),
  ),
  focus: sprite(
    104,
    104,
    fill(without(edge(circle(44), 1.6), radial(4, circle(11, 44, 0))), tint(1, 0.6)),
    fill(radial(4, polygon(38, 0, 44, 3.5, 50, 0, 44, -3.5)), tint(1, 0.85)),
  ),
  gem: sprite(
    36,
    40,
    glow(GEM, 7, rgb(0xffb020, 0.55)),
    fill(GEM, (x, y) => rgb([0xe88a10, 0xffc030, 0xffd860, 0xfff4c0][(y > 0 ? 2 : 0) + (x < 0 ? 1 : 0)])),
    fill(polygon(0, 6, 4.5, 0, 0, -6, -4.5, 0), rgb(0xfffbe8)),
  ),
  moon: moon(),
};

/** One picture of a row: a glow that swells and fades, around a glint that shrinks. */
function vanishing(frame: number): Layer[] {
  const left = 1 - frame / VANISH_FRAMES;
  const layers = [
    glow(circle(7 * left), 23 - 7 * left, tint(0.05, 0.9 * left)),
    glow(star(4, 4 + 17 * Math.sin(2.4 * left), 3.5 * left), 2.5, tint(0.85, Math.sqrt(left))),
  ];
  const centre = (frame + 0.5 - VANISH_FRAMES / 2) * VANISH_SIZE;
  return layers.map((layer) => (x, y) => layer(x - centre, y));
}

function sigil(): Sprite {
  const phases = radial(12, without(circle(6.5, 108, 0), circle(5.5, 108, 3.2)));
  const marks = union(
    ...[124, 120, 96, 46].map((radius) => edge(circle(radius), radius === 124 ? 2 : 1.1)),
    radial(12, polygon(104, 0, 108, 2.5, 112, 0, 108, -2.5), 0.5),
    radial(48, line(1, 91, 0, 96, 0)),
    edge(star(8, 90, 69), 1.2),
    edge(star(8, 90, 49), 1.2),
    phases,
  );
  return sprite(256, 256, fill(marks, WHITE));
}

function moon(): Sprite {
  const disc = circle(78);
  const seas = [
    circle(17, -26, 30),
    circle(11, 8, 40),
    circle(14, 30, 14),
    circle(9, -42, -6),
    circle(8, 44, -16),
    circle(6, -14, -26),
  ];
  const craters = union(circle(5, 14, -48), circle(3, -36, -40), circle(3.5, 52, 36), circle(2.5, -2, 4));
  return sprite(
    160,
    160,
    fill(disc, (x, y) => ramp(Math.hypot(x + 20, y - 20), [30, rgb(0xfffbea)], [108, rgb(0xc4c4ec)])),
    ...seas.map((sea) => glow(sea, 16, rgb(0x9c9cd4, 0.32))),
    fill(within(craters, disc), rgb(0x9c9cd4, 0.3)),
  );
}
