import type { ImageSize } from "../../files/projectFiles";
import type { Shape } from "../collision/shape";
import { FLAT_DEPTH, NO_TEXTURE, type PixelRectangle } from "./drawList";
import { orthographic } from "./matrices";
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

/**
 * Draws in the pixels of the present target, from its top left. What scripts have set, such as the camera and the
 * fog, has no effect on this, and is not changed by it.
 */
export function drawInPixels(painter: Painter, clip: PixelRectangle | undefined, draw: () => void): void {
  const { camera, targets, texture, blend } = painter;
  const viewport = wholeOf(targets.size);
  const projection = orthographic([0, viewport.right, viewport.bottom, 0], 0, 1);
  painter.add({ kind: "view", viewport, scissor: clip ?? viewport, projection });
  camera.hasChanged = false;
  try {
    draw();
  } finally {
    camera.hasChanged = true;
    painter.use(texture, blend);
  }
}

function wholeOf({ width, height }: ImageSize): PixelRectangle {
  return { left: 0, top: 0, right: width, bottom: height };
}
