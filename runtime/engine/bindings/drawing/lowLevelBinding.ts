import { RENDERER_ALIASES, RENDERER_FUNCTIONS } from "../../../catalog/lstg/renderer";
import { ArgumentError } from "../../../lua/errors";
import { libraryTable } from "../../../lua/library/library";
import type { LuaTable } from "../../../lua/values/values";
import { depthLimits } from "../../drawing/camera";
import { blendOf, Paint } from "../../drawing/paint";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { toArgb, vertexColorReader } from "../values/colorBinding";
import { imageFinder } from "./drawingBinding";

const NUMBER = checkFor("number");

// In the order of the engine's numbers. Its first way of blending is none, which `one` amounts to.
const VERTEX_BLENDS = ["texel", "color", "add", "mul"] as const;
const TARGET_BLENDS = [
  "one",
  "alpha",
  "one",
  "min",
  "max",
  "mul",
  "screen",
  "add",
  "sub",
  "rev",
  "invert",
] as const;
const FOG_CURVES = ["off", "linear", "exp", "exp2"] as const;

/** `lstg.Renderer`, whose state every other drawing function overwrites. */
export function bindLowLevelDrawing({ script, binder, world }: BindingContext): void {
  const { painter, resources, traits } = world;
  const findTexture = imageFinder(world, resources.textures, "texture", traits.skipsMissingSprites);
  const { camera } = painter;
  const paint = new Paint();
  const toVertexColor = vertexColorReader(traits);

  function choose<Choice>(choices: readonly Choice[], state: number): Choice {
    painter.requireScene();
    if (state in choices) return choices[state];
    throw new ArgumentError(1, `a state from 0 to ${choices.length - 1} expected, got ${state}`);
  }

  function drawQuad(...vertices: LuaTable[]): void {
    painter.requireScene();
    const corners: number[] = [];
    const colors = vertices.map((vertex, i) => {
      for (let key = 1; key <= 5; key++)
        corners.push(convertArgument<number>(NUMBER, vertex.get(key), i + 1));
      return toVertexColor(convertArgument<number>(NUMBER, vertex.get(6), i + 1), i + 1);
    });
    paint.blend = painter.blend;
    paint.setCorners(colors[0], colors[1], colors[2], colors[3]);
    painter.drawTexture(painter.texture, paint, corners);
  }

  binder.bind(RENDERER_FUNCTIONS, {
    "lstg.Renderer.clearDepthBuffer": (depth) => painter.add({ kind: "clearDepth", depth }),
    "lstg.Renderer.setViewport": (left, top, right, bottom, near, far) =>
      camera.setViewport({ left, top, right, bottom }, depthLimits(near, far)),
    "lstg.Renderer.setScissorRect": (left, top, right, bottom) =>
      camera.setScissor({ left, top, right, bottom }),
    "lstg.Renderer.setVertexColorBlendState": (state) =>
      painter.use(painter.texture, blendOf(choose(VERTEX_BLENDS, state), painter.blend.target)),
    "lstg.Renderer.setBlendState": (state) =>
      painter.use(painter.texture, blendOf(painter.blend.vertex, choose(TARGET_BLENDS, state))),
    "lstg.Renderer.setFogState"(state, color, near, far) {
      const curve = choose(FOG_CURVES, state);
      camera.setFog(curve === "off" ? undefined : { curve, near, far, argb: toArgb(color, 2) });
    },
    "lstg.Renderer.setTexture"(name) {
      const texture = findTexture(name);
      if (texture) painter.use(texture.id, painter.blend);
    },
    "lstg.Renderer.drawTriangle": (a, b, c) => drawQuad(a, b, c, c),
    "lstg.Renderer.drawQuad": drawQuad,
  });

  const lstg = libraryTable(script, "lstg");
  for (const [alias, original] of Object.entries(RENDERER_ALIASES)) {
    binder.define(`lstg.Renderer.${alias}`, lstg.get(original));
  }
}
