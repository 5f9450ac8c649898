import { HostError } from "../../lua/errors";
import { FLAT_DEPTH } from "./drawList";
import type { Sprite } from "./images";
import { Paint } from "./paint";
import type { Painter } from "./painter";
import { createPlacement, type Placement } from "./placement";

/** A `Sprite` cannot change its texture or rectangle, so `lstg.Sprite` replaces the one that it holds. */
export interface SpriteHolder {
  sprite: Sprite;
}

/** What the three sprite renderers share. It ignores the global image scale. */
export class SpriteRenderer {
  readonly paint = new Paint();
  readonly transform = createPlacement();
  /** The x and y of each, clockwise from the top left. Without them, `transform` places the sprite. */
  corners: number[] | undefined;

  constructor(public holder: SpriteHolder | undefined) {}

  draw(painter: Painter): void {
    if (!this.holder) throw new HostError("this renderer has no sprite to draw");
    const { sprite } = this.holder;
    const { uLeft, uRight, vTop, vBottom } = sprite;
    const [x1, y1, x2, y2, x3, y3, x4, y4] = this.corners ?? placedCorners(sprite, this.transform);
    // prettier-ignore
    painter.drawTexture(sprite.texture.id, this.paint, [
      x1, y1, FLAT_DEPTH, uLeft, vTop,
      x2, y2, FLAT_DEPTH, uRight, vTop,
      x3, y3, FLAT_DEPTH, uRight, vBottom,
      x4, y4, FLAT_DEPTH, uLeft, vBottom,
    ]);
  }
}

export function rectangleCorners(left: number, right: number, bottom: number, top: number): number[] {
  return [left, top, right, top, right, bottom, left, bottom];
}

function placedCorners(
  { left, right, bottom, top }: Sprite,
  { x, y, rot, hscale, vscale }: Placement,
): number[] {
  const corners = rectangleCorners(left * hscale, right * hscale, bottom * vscale, top * vscale);
  const [cos, sin] = [Math.cos(rot), Math.sin(rot)];
  return corners.map((value, i) =>
    i % 2 ? y + corners[i - 1] * sin + value * cos : x + value * cos - corners[i + 1] * sin,
  );
}
