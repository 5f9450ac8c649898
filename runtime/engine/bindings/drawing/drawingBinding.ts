import { DRAWING_FUNCTIONS } from "../../../catalog/lstg/drawing";
import { toText } from "../../../files/bytes";
import { toNumber } from "../../../lua/values/numbers";
import type { LuaValue } from "../../../lua/values/values";
import { RADIANS_PER_DEGREE } from "../../angles";
import { depthLimits, fogBetween } from "../../drawing/camera";
import { NO_TEXTURE } from "../../drawing/drawList";
import { blendNamed, Paint } from "../../drawing/paint";
import { createPlacement, type Placement } from "../../drawing/placement";
import { mustFind, type ResourceTable } from "../../resources/resourceTable";
import type { World } from "../../world";
import type { BindingContext } from "../common/bindingContext";
import { toArgb, vertexColorReader } from "../values/colorBinding";
import { Colliders } from "./colliders";

const OPAQUE_BLACK = 0xff000000;

export function bindDrawing({ script, binder, profile, world }: BindingContext): void {
  const { input, painter, pool, reporter, resources } = world;
  const colliders = script.keep(new Colliders(painter, pool));
  const { camera } = painter;
  const placement = createPlacement();
  const texturePaint = new Paint();
  const toVertexColor = vertexColorReader(profile.traits);

  function place(x: number, y: number, degrees: number, hscale: number, vscale = hscale): Placement {
    placement.x = x;
    placement.y = y;
    placement.rot = degrees * RADIANS_PER_DEGREE;
    placement.hscale = hscale;
    placement.vscale = vscale;
    return placement;
  }

  const findSprite = imageFinder(world, resources.sprites, "sprite", world.traits.skipsMissingSprites);
  const findTexture = imageFinder(world, resources.textures, "texture", world.traits.skipsMissingTextures);

  function stretch(name: string, corners: readonly number[]): void {
    const sprite = findSprite(name);
    if (sprite) painter.stretchSprite(sprite, corners);
  }

  binder.bind(DRAWING_FUNCTIONS, {
    "lstg.BeginScene": () => (painter.isInScene = true),
    "lstg.EndScene"() {
      painter.isInScene = false;
      painter.use(NO_TEXTURE, painter.blend);
    },
    "lstg.RenderClear": (color) => painter.clear(toArgb(color, 1)),
    "lstg.SetViewport": (left, right, bottom, top, near, far) =>
      camera.setViewport(camera.fromBottomLeft([left, right, bottom, top]), depthLimits(near, far)),
    "lstg.SetScissorRect": (...edges) => camera.setScissor(camera.fromBottomLeft(edges)),
    "lstg.SetOrtho": (left, right, bottom, top, near, far) =>
      camera.setOrtho([left, right, bottom, top], ...(depthLimits(near, far) ?? [0, 1])),
    "lstg.SetPerspective": (ex, ey, ez, ax, ay, az, ux, uy, uz, fov, aspect, near, far) =>
      camera.setPerspective({
        eye: [ex, ey, ez],
        at: [ax, ay, az],
        up: [ux, uy, uz],
        fov,
        aspect,
        near,
        far,
      }),
    "lstg.SetFog": [
      () => camera.setFog(undefined),
      (near, far) => camera.setFog(fogBetween(near, far, OPAQUE_BLACK)),
      (near, far, color) => camera.setFog(fogBetween(near, far, color.argb)),
    ],
    "lstg.SetZBufferEnable"(enable) {
      painter.requireScene();
      camera.setDepth(enable !== 0);
    },
    "lstg.ClearZBuffer"(depth) {
      painter.requireScene();
      painter.add({ kind: "clearDepth", depth });
    },
    "lstg.DrawCollider": () => colliders.drawIfToggled(input),
    "lstg.RenderGroupCollider": (group, color) => colliders.drawGroup(group, color.argb),
    "lstg.Render"(name, x, y, rot, hscale, vscale, z) {
      const sprite = findSprite(name);
      if (sprite) painter.drawSprite(sprite, sprite.paint, place(x, y, rot, hscale, vscale), z);
    },
    "lstg.RenderAnimation"(name, timer, x, y, rot, hscale, vscale, z) {
      painter.requireScene();
      const animation = resources.animations.find(name);
      if (!animation) reporter.warnOnce(`lstg.RenderAnimation can't find animation '${toText(name)}'.`);
      else
        painter.drawSprite(animation.spriteAt(timer), animation.paint, place(x, y, rot, hscale, vscale), z);
    },
    "lstg.RenderRect"(name, left, right, bottom, top, z) {
      const corners = [left, top, z, right, top, z, right, bottom, z, left, bottom, z];
      stretch(name, corners);
    },
    "lstg.Render4V": (name, ...corners) => stretch(name, corners),
    "lstg.RenderTexture"(name, blend, ...vertices) {
      const texture = findTexture(name);
      if (!texture) return;
      const corners: number[] = [];
      for (const vertex of vertices) {
        for (let i = 1; i <= 3; i++) corners.push(numberOrZero(vertex.get(i)));
        corners.push(
          numberOrZero(vertex.get(4)) / texture.width,
          numberOrZero(vertex.get(5)) / texture.height,
        );
      }
      const colors = vertices.map((vertex, i) => toVertexColor(vertex.get(6), i + 3));
      texturePaint.blend = blendNamed(blend);
      texturePaint.setCorners(colors[0], colors[1], colors[2], colors[3]);
      painter.drawTexture(texture.id, texturePaint, corners);
    },
  });
}

/** Finds what is about to be drawn. If it is missing, that is an error, or with `skips` only a warning. */
export function imageFinder<Image>(
  { painter, reporter }: World,
  table: ResourceTable<Image>,
  kind: string,
  skips: boolean,
): (name: string) => Image | undefined {
  return (name) => {
    painter.requireScene();
    const image = skips ? table.find(name) : mustFind(table, kind, name);
    if (!image) reporter.warnOnce(`can't find ${kind} '${toText(name)}', so it is not drawn.`);
    return image;
  };
}

function numberOrZero(value: LuaValue): number {
  return toNumber(value) ?? 0;
}
