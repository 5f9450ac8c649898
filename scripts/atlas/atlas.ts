import { PNG } from "pngjs";
import { ACTORS } from "./actors";
import { BULLETS } from "./bullets";
import { EFFECTS } from "./effects";
import { colorAt, type Sprite } from "./paint";

export const SPRITES = { ...BULLETS, ...ACTORS, ...EFFECTS };

const WIDTH = 640;
/** Keeps filtering from mixing neighbours. */
const GAP = 2;

interface Placed {
  name: string;
  sprite: Sprite;
  left: number;
  top: number;
}

/** The picture, and a Lua module that says where each sprite lies in it. */
export function drawAtlas(): { picture: PNG; layout: string } {
  const placed = pack(SPRITES);
  const height = Math.max(...placed.map(({ top, sprite }) => top + sprite.height));
  const picture = new PNG({ width: WIDTH, height });
  for (const entry of placed) draw(picture, entry);

  const rows = placed.map(
    ({ name, sprite, left, top }) =>
      `    ${name} = { ${left}, ${top}, ${sprite.width}, ${sprite.height} },\n`,
  );
  const heading = "-- Written by `npm run atlas`: each sprite's left, top, width and height in atlas.png.";
  return { picture, layout: `${heading}\nreturn {\n${rows.sort().join("")}}\n` };
}

/** One sprite as a picture of its own. */
export function pictureOf(sprite: Sprite): PNG {
  const picture = new PNG({ width: sprite.width, height: sprite.height });
  draw(picture, { sprite, left: 0, top: 0 });
  return picture;
}

/** Drops each sprite, tallest first, to the highest place where it fits. */
function pack(sprites: Record<string, Sprite>): Placed[] {
  const skyline = new Array<number>(WIDTH + GAP).fill(0);
  const tallestFirst = Object.entries(sprites).sort(([, a], [, b]) => b.height - a.height);
  return tallestFirst.map(([name, sprite]) => {
    const span = sprite.width + GAP;
    const tops = skyline.slice(span - 1).map((_, left) => Math.max(...skyline.slice(left, left + span)));
    const top = Math.min(...tops);
    const left = tops.indexOf(top);
    skyline.fill(top + sprite.height + GAP, left, left + span);
    return { name, sprite, left, top };
  });
}

function draw(picture: PNG, { sprite, left, top }: Omit<Placed, "name">): void {
  for (let row = 0; row < sprite.height; row++) {
    for (let column = 0; column < sprite.width; column++) {
      const color = colorAt(sprite.layers, column + 0.5 - sprite.width / 2, sprite.height / 2 - row - 0.5);
      const bytes = color.map((channel) => Math.round(channel * 255));
      picture.data.set(bytes, ((top + row) * picture.width + left + column) * 4);
    }
  }
}
