import { HostError } from "../../../../lua/errors";
import type { Texture } from "../../../drawing/images";
import { orthographic } from "../../../drawing/matrices";
import { Paint } from "../../../drawing/paint";
import type { Painter } from "../../../drawing/painter";
import type { RenderMode } from "./renderModes";

const paint = new Paint();

/** Draws the part of a render target that is in the viewport, through one mode's program with another's blending. */
export function drawPostEffect(
  painter: Painter,
  source: Texture,
  shader: RenderMode,
  blending: RenderMode,
): void {
  painter.requireScene();
  if (!source.target) throw new HostError("a post effect needs a render target, not a texture");
  const { camera } = painter;
  const { width, height } = painter.targets.size;
  const { viewport, scissor } = camera.takeView();
  const { left, right } = viewport;
  const [bottom, top] = [height - viewport.bottom, height - viewport.top];
  painter.add({
    kind: "view",
    viewport: { left: 0, top: 0, right: width, bottom: height },
    scissor,
    projection: orthographic([0, width, 0, height], -1, 1),
  });

  const { operation, source: sourceFactor, destination } = blending.custom;
  const uniforms = { SCREENSIZE: [0, 0, width, height], VIEWPORT: [left, bottom, right, top] };
  paint.blend = shader.blendWith({ uniforms, operation, source: sourceFactor, destination });
  const corner = (x: number, y: number): number[] => [x, y, 0, x / width, 1 - y / height];
  const corners = [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
  painter.drawTexture(source.id, paint, corners.flat());
  camera.hasChanged = true;
}
