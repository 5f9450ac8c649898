import { EVO_DRAWING_FUNCTIONS } from "../../../catalog/flavours/evo";
import { ArgumentError } from "../../../lua/errors";
import { RADIANS_PER_DEGREE } from "../../angles";
import { blendNamed, blendOf } from "../../drawing/paint";
import { mustFind } from "../../resources/resourceTable";
import type { EvoContext } from "./context";
import { SpaceQuad } from "./spaceQuad";

const VERTEX_BLENDS = ["texel", "color", "add", "hue", "mul"] as const;
const WHITE = 0xffffffff;

export function bindDrawing({ binder, base }: EvoContext): void {
  const { painter, resources } = base.world;
  const quad = new SpaceQuad(painter);

  function place(x: number, y: number, z: number, hscale: number, vscale = hscale): void {
    quad.x = x;
    quad.y = y;
    quad.z = z;
    quad.hscale = hscale;
    quad.vscale = vscale;
  }

  function render3D(
    name: string,
    x: number,
    y: number,
    z: number,
    rx: number,
    ry: number,
    rz: number,
    hscale: number,
    vscale?: number,
  ): void {
    const sprite = mustFind(resources.sprites, "sprite", name);
    quad.showSprite(sprite);
    quad.turnInSpace(rx * RADIANS_PER_DEGREE, ry * RADIANS_PER_DEGREE, rz * RADIANS_PER_DEGREE);
    place(x, y, z, hscale, vscale);
    quad.draw(sprite.paint);
  }

  binder.bind(EVO_DRAWING_FUNCTIONS, {
    "lstg.Render3D": render3D,
    "lstg.Renderer.drawSprite3D": render3D,
    "lstg.RenderTextureRect"(
      name,
      blend,
      { x, y },
      { edges: [left, top, right, bottom] },
      rot,
      scale,
      color,
      topRight,
      bottomRight,
      bottomLeft,
    ) {
      painter.requireScene();
      quad.paint.blend = blendNamed(blend);
      if (color && topRight && bottomRight && bottomLeft)
        quad.paint.setCorners(color.argb, topRight.argb, bottomRight.argb, bottomLeft.argb);
      else quad.paint.argb = color?.argb ?? WHITE;
      quad.showRegion(mustFind(resources.textures, "texture", name), left, top, right, bottom);
      quad.turn(rot * RADIANS_PER_DEGREE);
      place(x, y, 0, scale?.x ?? 1, scale?.y);
      quad.draw();
    },
    "lstg.Renderer.setVertexColorBlendState"(state) {
      painter.requireScene();
      if (!(state in VERTEX_BLENDS)) throw new ArgumentError(1, `a state from 0 to 4 expected, got ${state}`);
      painter.use(painter.texture, blendOf(VERTEX_BLENDS[state], painter.blend.target));
    },
  });
}
