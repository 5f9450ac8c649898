// Draws sprites as a game does: at their scale, with their blend mode, on a dark ground.

import { PNG } from "pngjs";
import type { Hitbox, Sprite } from "./sprites";

/** A square of a picture, and the sprite in its middle. */
export interface Cell {
  sprite: Sprite | undefined;
  x: number;
  y: number;
  side: number;
  /** The most pixels that a unit may take. */
  zoom: number;
  showsHitbox?: boolean;
}

const GROUND = [0x16, 0x18, 0x22];
/** Where in a pixel it is sampled. */
const SAMPLES = [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => [x, y]));

/** A `data:` address. */
export function drawSprites(width: number, height: number, cells: readonly Cell[], ground = GROUND): string {
  const picture = new PNG({ width, height });
  picture.data.fill(Buffer.from([...ground, 255]));
  for (const cell of cells) if (cell.sprite) drawCell(picture, cell, cell.sprite);
  return `data:image/png;base64,${PNG.sync.write(picture, { colorType: 2 }).toString("base64")}`;
}

/** As 0xRRGGBB. The white middle of a bullet counts for little. */
export function averageColourOf(sprite: Sprite | undefined): number | undefined {
  if (!sprite?.pixels) return undefined;
  const sums = [0, 0, 0];
  let total = 0;
  for (let y = 0; y < Math.min(sprite.rect.height, sprite.pixels.height); y++) {
    for (let x = 0; x < Math.min(sprite.rect.width, sprite.pixels.width); x++) {
      const at = texelAt(sprite, x, y);
      const [red = 0, green = 0, blue = 0, alpha = 0] = at < 0 ? [] : sprite.pixels.data.subarray(at, at + 4);
      const weight = alpha * (1 + Math.max(red, green, blue) - Math.min(red, green, blue)) ** 2;
      [red, green, blue].forEach((channel, index) => (sums[index] += weight * channel));
      total += weight;
    }
  }
  return total > 0 ? sums.reduce((rgb, sum) => (rgb << 8) | Math.round(sum / total), 0) : undefined;
}

export function channelsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

function drawCell({ data, width }: PNG, cell: Cell, sprite: Sprite): void {
  const { rect, scale, hitbox, pixels, isAdditive } = sprite;
  const center = sprite.center ?? { x: rect.width / 2, y: rect.height / 2 };
  const reach = scale * Math.max(center.x, rect.width - center.x, center.y, rect.height - center.y);
  const zoom = Math.min(cell.zoom, cell.side / 2 / Math.max(reach, hitbox?.a ?? 0, hitbox?.b ?? 0));
  const tint = channelsOf(sprite.tint ?? 0);
  for (let row = 0; row < cell.side; row++) {
    for (let column = 0; column < cell.side; column++) {
      const to = 4 * ((cell.y + row) * width + cell.x + column);
      const sums = [0, 0, 0];
      for (const [dx, dy] of SAMPLES) {
        const [x, y] = [(column + dx - cell.side / 2) / zoom, (row + dy - cell.side / 2) / zoom];
        const outline = cell.showsHitbox && hitbox ? outlineAt(hitbox, x, y, zoom) : undefined;
        const from = texelAt(sprite, center.x + x / scale, center.y + y / scale);
        const alpha = pixels && from >= 0 ? pixels.data[from + 3] / 255 : 0;
        for (let channel = 0; channel < 3; channel++) {
          const own = pixels && alpha > 0 ? Math.min(255, pixels.data[from + channel] + tint[channel]) : 0;
          const blended = own * alpha + GROUND[channel] * (isAdditive ? 1 : 1 - alpha);
          sums[channel] += outline?.[channel] ?? Math.min(255, blended);
        }
      }
      for (let channel = 0; channel < 3; channel++)
        data[to + channel] = Math.round(sums[channel] / SAMPLES.length);
    }
  }
}

/** The offset in the texture's data of a point of a sprite, or -1 outside it. */
function texelAt({ rect, pixels }: Sprite, x: number, y: number): number {
  if (!pixels || !(x >= 0 && y >= 0 && x < rect.width && y < rect.height)) return -1;
  const [column, row] = [Math.floor(rect.x + x), Math.floor(rect.y + y)];
  return column >= 0 && row >= 0 && column < pixels.width && row < pixels.height
    ? 4 * (row * pixels.width + column)
    : -1;
}

/** A green line inside a black one, so that it shows on a bullet of any colour. */
function outlineAt({ a, b, isRect }: Hitbox, x: number, y: number, zoom: number): number[] | undefined {
  const radius = Math.hypot(x / a, y / b);
  const outside = isRect
    ? Math.max(Math.abs(x) - a, Math.abs(y) - b)
    : ((radius - 1) * radius) / Math.hypot(x / a / a, y / b / b);
  const distance = Math.abs(outside * zoom);
  return distance < 0.7 ? [0x40, 0xff, 0x70] : distance < 1.5 ? [0, 0, 0] : undefined;
}
