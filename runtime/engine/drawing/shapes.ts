import type { Shape } from "../collision/shape";
import { FLAT_DEPTH, NO_TEXTURE } from "./drawList";
import { blendOf, Paint } from "./paint";
import type { Painter } from "./painter";

const ELLIPSE_SIDES = 36;

const BOX = [[-1, 1, 1, 1, 1, -1, -1, -1]];
/** Each quad is the centre and three points of the outline. */
const DISC = Array.from({ length: ELLIPSE_SIDES / 2 }, (_, i) => {
  const angles = [0, 1, 2].map((step) => ((2 * i + step) * 2 * Math.PI) / ELLIPSE_SIDES);
  return [0, 0, ...angles.flatMap((angle) => [Math.cos(angle), Math.sin(angle)])];
});

const paint = new Paint();
paint.blend = blendOf("color", "alpha");
const corners = Array<number>(20).fill(0);

/** Fills a box or an ellipse. Like the real engine, this leaves fog and depth off. */
export function fillShape(
  painter: Painter,
  { x, y, a, b, rot, rect }: Shape & { rect: boolean },
  argb: number,
): void {
  painter.camera.setFog(undefined);
  painter.camera.setDepth(false);
  paint.argb = argb;
  const [cos, sin] = [Math.cos(rot), Math.sin(rot)];
  for (const quad of rect ? BOX : DISC) {
    for (let i = 0; i < 4; i++) {
      const along = quad[2 * i] * a;
      const across = quad[2 * i + 1] * b;
      corners[5 * i] = x + along * cos - across * sin;
      corners[5 * i + 1] = y + along * sin + across * cos;
      corners[5 * i + 2] = FLAT_DEPTH;
    }
    painter.drawTexture(NO_TEXTURE, paint, corners);
  }
}
