import { DRAWING_FUNCTIONS } from "../../api/lstg/drawing";
import { toText } from "../../lua/bytes";
import { HostError } from "../../lua/errors";
import { parseNumber } from "../../lua/numbers";
import type { LuaValue } from "../../lua/values";
import { RADIANS_PER_DEGREE } from "../angles";
import type { BindingContext } from "../bindingContext";
import { toArgb } from "../color/colorBinding";
import type { Sprite } from "../resources/images";
import { blendNamed, Paint } from "./paint";
import type { Placement } from "./painter";

export function bindDrawing({ binder, engine: { painter, reporter, resources } }: BindingContext): void {
  const { camera } = painter;
  const placement: Placement = {
    x: 0,
    y: 0,
    rot: 0,
    hscale: 1,
    vscale: 1,
    drawnRot: 0,
    drawnCos: 1,
    drawnSin: 0,
  };
  const texturePaint = new Paint();

  function place(x: number, y: number, degrees: number, hscale: number, vscale = hscale): Placement {
    placement.x = x;
    placement.y = y;
    placement.rot = degrees * RADIANS_PER_DEGREE;
    placement.hscale = hscale;
    placement.vscale = vscale;
    return placement;
  }

  function requireScene(): void {
    if (!painter.isInScene) throw new HostError("invalid render operation");
  }

  function spriteToDraw(name: string): Sprite {
    requireScene();
    const sprite = resources.sprites.find(name);
    if (!sprite) throw new HostError(`can't find sprite '${name}'`);
    return sprite;
  }

  binder.bind(DRAWING_FUNCTIONS, {
    "lstg.BeginScene": () => (painter.isInScene = true),
    "lstg.EndScene": () => (painter.isInScene = false),
    "lstg.RenderClear": (color) => painter.clear(toArgb(color, 1)),
    "lstg.SetViewport": (...edges) => camera.setViewport(edges),
    "lstg.SetScissorRect": (...edges) => camera.setScissor(edges),
    "lstg.SetOrtho"(left, right, bottom, top, near, far) {
      const hasDepth = near !== undefined && far !== undefined;
      camera.setOrtho([left, right, bottom, top], hasDepth ? near : 0, hasDepth ? far : 1);
    },
    // Fog is never on, so there is nothing to turn off.
    "lstg.SetFog": [() => undefined, "inert"],
    "lstg.Render"(name, x, y, rot, hscale, vscale, z) {
      const sprite = spriteToDraw(name);
      painter.drawSprite(sprite, sprite.paint, place(x, y, rot, hscale, vscale), z);
    },
    "lstg.RenderAnimation"(name, timer, x, y, rot, hscale, vscale, z) {
      requireScene();
      const animation = resources.animations.find(name);
      if (!animation) reporter.warnOnce(`lstg.RenderAnimation can't find animation '${toText(name)}'.`);
      else
        painter.drawSprite(animation.spriteAt(timer), animation.paint, place(x, y, rot, hscale, vscale), z);
    },
    "lstg.RenderRect": (name, left, right, bottom, top, z) =>
      painter.stretchSprite(spriteToDraw(name), [
        left,
        top,
        z,
        right,
        top,
        z,
        right,
        bottom,
        z,
        left,
        bottom,
        z,
      ]),
    "lstg.Render4V": (name, ...corners) => painter.stretchSprite(spriteToDraw(name), corners),
    "lstg.RenderTexture"(name, blend, ...vertices) {
      requireScene();
      const texture = resources.textures.find(name);
      if (!texture) throw new HostError(`can't find texture '${name}'`);
      const corners: number[] = [];
      for (const vertex of vertices) {
        for (let i = 1; i <= 3; i++) corners.push(numberOrZero(vertex.get(i)));
        corners.push(
          numberOrZero(vertex.get(4)) / texture.width,
          numberOrZero(vertex.get(5)) / texture.height,
        );
      }
      const colors = vertices.map((vertex, i) => toArgb(vertex.get(6), i + 3));
      texturePaint.blend = blendNamed(blend);
      texturePaint.setCorners(colors[0], colors[1], colors[2], colors[3]);
      painter.drawTexture(texture.id, texturePaint, corners);
    },
  });
}

function numberOrZero(value: LuaValue): number {
  return typeof value === "number"
    ? value
    : ((typeof value === "string" ? parseNumber(value) : undefined) ?? 0);
}
