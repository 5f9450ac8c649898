import type { TextureSource } from "pixi.js";
import {
  type BlendMode,
  type CustomMode,
  DEFAULT_SAMPLING,
  type DrawCommand,
  type MixedQuadsCommand,
  type QuadsCommand,
  type TextCommand,
} from "../../runtime/engine/drawing/drawList";
import type { AssetStore } from "./assets/assetStore";
import { filterOf, type TextureUnit } from "./gpu";
import type { QuadMesh } from "./quadMesh";
import { styleOf, TEXTURES_PER_BATCH } from "./shaders/quadShader";

/** Quads that one draw call covers. */
export interface Batch {
  kind: "batch";
  mesh: QuadMesh;
  firstQuad: number;
  quadCount: number;
  blend: BlendMode["target"];
  /** A batch with a program of its own has one run. */
  custom: CustomMode | undefined;
  hasHue: boolean;
  units: TextureUnit[];
}

export type Step = Batch | Exclude<DrawCommand, QuadsCommand | MixedQuadsCommand | TextCommand>;

/** Where some quads went, and how its shader is to draw them. */
interface Place {
  batch: Batch;
  style: number;
}

type QuadRun = Pick<QuadsCommand, "firstQuad" | "quadCount" | "blend" | "sampling">;

/**
 * Adds a run of quads to the last step if it can. Games often change texture with every sprite, and a
 * draw call for each would cost far more in WebGL than it does in Direct3D.
 */
export function addRun(
  steps: Step[],
  mesh: QuadMesh,
  run: QuadRun,
  texture: TextureSource | undefined,
): void {
  // To pixi, a size of zero means the whole mesh.
  if (run.quadCount > 0) mesh.setStyle(run.firstQuad, run.quadCount, place(steps, mesh, run, texture).style);
}

/** The same for each quad in turn, but a look is placed only once in each batch. */
export function addMixedQuads(
  steps: Step[],
  mesh: QuadMesh,
  { firstQuad, looks, lookOfQuad }: MixedQuadsCommand,
  assets: Pick<AssetStore, "texture">,
): void {
  const places = new Array<Place | undefined>(looks.length).fill(undefined);
  let batch: Batch | undefined;
  for (let i = 0; i < lookOfQuad.length; i++) {
    let known = places[lookOfQuad[i]];
    if (known && known.batch === batch) batch.quadCount++;
    else {
      const { texture, blend, sampling } = looks[lookOfQuad[i]];
      const run = { firstQuad: firstQuad + i, quadCount: 1, blend, sampling };
      known = places[lookOfQuad[i]] = place(steps, mesh, run, assets.texture(texture));
      batch = known.batch;
    }
    mesh.setStyle(firstQuad + i, 1, known.style);
  }
}

function place(steps: Step[], mesh: QuadMesh, run: QuadRun, texture: TextureSource | undefined): Place {
  const { firstQuad, quadCount, blend, sampling } = run;
  const filter = filterOf((sampling ?? DEFAULT_SAMPLING).sampler);
  const isSame = (unit: TextureUnit): boolean => unit.texture === texture && unit.filter === filter;

  let batch = steps.at(-1);
  if (
    batch?.kind !== "batch" ||
    !follows(batch, mesh, run) ||
    (batch.units.length === TEXTURES_PER_BATCH && !batch.units.some(isSame))
  ) {
    batch = {
      kind: "batch",
      mesh,
      firstQuad,
      quadCount: 0,
      blend: blend.target,
      custom: blend.custom,
      hasHue: false,
      units: [],
    };
    steps.push(batch);
  }
  let unit = batch.units.findIndex(isSame);
  if (unit < 0) unit = batch.units.push({ texture, filter }) - 1;
  batch.quadCount += quadCount;
  batch.hasHue ||= blend.vertex === "hue";
  const premultiplied = sampling?.premultiplied ?? texture?.alphaMode !== "no-premultiply-alpha";
  return { batch, style: styleOf(unit, premultiplied, blend.vertex) };
}

function follows(batch: Batch, mesh: QuadMesh, run: QuadRun): boolean {
  return (
    batch.mesh === mesh &&
    !batch.custom &&
    !run.blend.custom &&
    batch.blend === run.blend.target &&
    batch.firstQuad + batch.quadCount === run.firstQuad
  );
}
