import { Buffer, BufferUsage, Geometry, type TextureSource } from "pixi.js";
import { FLOATS_PER_MODEL_VERTEX, type Model, type ModelPart } from "../../../runtime/formats/gltf/model";
import { destroyPicture } from "./pictures";

const STRIDE = FLOATS_PER_MODEL_VERTEX * 4;

/** Owns a model's geometry and its decoded images. */
export class GpuModel {
  readonly parts: (ModelPart & { geometry: Geometry })[];

  constructor(
    { parts }: Model,
    readonly images: TextureSource[],
  ) {
    this.parts = parts
      .filter(({ indices }) => indices.length > 0)
      .map((part) => ({ ...part, geometry: toGeometry(part) }));
  }

  dispose(): void {
    for (const { geometry } of this.parts) geometry.destroy(true);
    this.images.forEach(destroyPicture);
  }
}

function toGeometry({ vertices, indices, topology }: ModelPart): Geometry {
  const buffer = new Buffer({ data: vertices, usage: BufferUsage.VERTEX | BufferUsage.STATIC });
  const data = new Uint32Array(indices.buffer, indices.byteOffset, indices.length / 4);
  return new Geometry({
    topology,
    attributes: {
      aPosition: { buffer, format: "float32x3", stride: STRIDE, offset: 0 },
      aUV: { buffer, format: "float32x2", stride: STRIDE, offset: 12 },
      aColor: { buffer, format: "float32x4", stride: STRIDE, offset: 20 },
    },
    indexBuffer: new Buffer({ data, usage: BufferUsage.INDEX | BufferUsage.STATIC }),
  });
}
