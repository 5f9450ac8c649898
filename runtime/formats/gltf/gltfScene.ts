import { mat4, vec3 } from "gl-matrix";
import { BadFile } from "../../files/reader";
import { type GltfFile, type GltfNode, type GltfPrimitive, item } from "./gltfFile";
import { FLOATS_PER_MODEL_VERTEX, type Model, type ModelPart, type Wrap } from "./model";

const TO_LEFT_HANDED = mat4.fromScaling([], [1, 1, -1]);
const TOPOLOGIES = [
  "point-list",
  "line-list",
  undefined,
  "line-strip",
  "triangle-list",
  "triangle-strip",
] as const;
const TRIANGLES = 4;
const WRAPS = new Map<number | undefined, Wrap>([
  [33071, "clamp"],
  [33648, "mirror"],
]);
const DRAWING_ORDER = ["opaque", "mask", "dither"];
const COMPRESSIONS = ["KHR_draco_mesh_compression", "EXT_meshopt_compression"];
/** Every use of a mesh is a copy of it, so a small file could ask for any amount. */
const MAX_ELEMENTS = 30_000_000;

/** Flattens the default scene. Like the real engine, it leaves out animation, and all of a material but its base colour. */
export function readScene(file: GltfFile, path: string): Model {
  try {
    return new SceneReader(file).read(path);
  } catch (error) {
    // The JSON is used as it is, so a member of the wrong type shows up as this.
    throw error instanceof TypeError ? new BadFile("its structure is not that of glTF") : error;
  }
}

class SceneReader {
  /** The file's numbers of the images that are used. */
  private readonly images: number[] = [];
  private elements = 0;

  constructor(private readonly file: GltfFile) {}

  read(path: string): Model {
    const { json } = this.file;
    const compression = COMPRESSIONS.find((name) => json.extensionsRequired?.includes(name));
    if (compression) throw new BadFile(`it needs ${compression}, which LuaSTG does not have`);

    const parts: ModelPart[] = [];
    const seen = new Set<number>();
    const roots = item(json.scenes, json.scene ?? 0, "scene").nodes ?? [];
    const pending = roots.map((index) => ({ index, parent: TO_LEFT_HANDED })).reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (seen.has(next.index)) throw new BadFile(`node ${next.index} has two parents`);
      seen.add(next.index);
      const node = item(json.nodes, next.index, "node");
      const matrix = mat4.multiply([], next.parent, matrixOf(node));
      const primitives = node.mesh === undefined ? [] : item(json.meshes, node.mesh, "mesh").primitives;
      for (const primitive of primitives) parts.push(this.part(primitive, matrix));
      for (const index of (node.children ?? []).toReversed()) pending.push({ index, parent: matrix });
    }
    return {
      parts: parts.sort((a, b) => DRAWING_ORDER.indexOf(a.alpha) - DRAWING_ORDER.indexOf(b.alpha)),
      images: this.images.map((index) => this.file.image(index, `${path} (image ${index})`)),
    };
  }

  private part(primitive: GltfPrimitive, matrix: mat4): ModelPart {
    const { json } = this.file;
    const material =
      primitive.material === undefined ? {} : item(json.materials, primitive.material, "material");
    const { baseColorFactor = [1, 1, 1, 1], baseColorTexture } = material.pbrMetallicRoughness ?? {};
    const topology = TOPOLOGIES[primitive.mode ?? TRIANGLES];
    if (!topology)
      throw new BadFile(`it has a primitive of mode ${primitive.mode}, which LuaSTG cannot draw`);
    const vertices = this.vertices(primitive, matrix, baseColorFactor);
    return {
      vertices: new Uint8Array(vertices.buffer),
      indices: new Uint8Array(this.indices(primitive, vertices.length / FLOATS_PER_MODEL_VERTEX).buffer),
      topology,
      texture: baseColorTexture && this.texture(baseColorTexture.index),
      alpha: material.alphaMode === "MASK" ? "mask" : material.alphaMode === "BLEND" ? "dither" : "opaque",
      cutoff: Number(material.alphaCutoff ?? 0.5),
      isDoubleSided: material.doubleSided === true,
    };
  }

  private vertices({ attributes }: GltfPrimitive, matrix: mat4, baseColor: number[]): Float32Array {
    const [positions, uvs, colors] = [attributes.POSITION, attributes.TEXCOORD_0, attributes.COLOR_0].map(
      (index) => (index === undefined ? undefined : this.file.accessor(index)),
    );
    if (positions?.width !== 3) throw new BadFile("it has a primitive without positions");
    if ([uvs, colors].some((other) => other && (other.count < positions.count || other.width < 2))) {
      throw new BadFile("it has a primitive whose attributes do not match");
    }
    const floats = new Float32Array(this.claim(positions.count) * FLOATS_PER_MODEL_VERTEX);
    const point = [0, 0, 0];
    for (let i = 0, at = 0; i < positions.count; i++) {
      vec3.set(point, positions.get(i, 0), positions.get(i, 1), positions.get(i, 2));
      vec3.transformMat4(point, point, matrix);
      for (let axis = 0; axis < 3; axis++) floats[at++] = point[axis];
      for (let axis = 0; axis < 2; axis++) floats[at++] = uvs?.get(i, axis) ?? 0;
      for (let channel = 0; channel < 4; channel++) {
        floats[at++] = baseColor[channel] * (colors && channel < colors.width ? colors.get(i, channel) : 1);
      }
    }
    return floats;
  }

  private indices({ indices }: GltfPrimitive, vertexCount: number): Uint32Array {
    const given = indices === undefined ? undefined : this.file.accessor(indices);
    const list = new Uint32Array(this.claim(given?.count ?? vertexCount)).map(
      (_, i) => given?.get(i, 0) ?? i,
    );
    if (list.some((index) => index >= vertexCount))
      throw new BadFile(`accessor ${indices} names a vertex that is not there`);
    return list;
  }

  private texture(index: number): ModelPart["texture"] {
    const { json } = this.file;
    const { source, sampler } = item(json.textures, index, "texture");
    if (source === undefined) return undefined;
    if (!this.images.includes(source)) this.images.push(source);
    const { wrapS, wrapT } = sampler === undefined ? {} : item(json.samplers, sampler, "sampler");
    return {
      image: this.images.indexOf(source),
      wrapU: WRAPS.get(wrapS) ?? "repeat",
      wrapV: WRAPS.get(wrapT) ?? "repeat",
    };
  }

  private claim(count: number): number {
    this.elements += count;
    if (this.elements > MAX_ELEMENTS)
      throw new BadFile(`it has more than ${MAX_ELEMENTS} vertices and indices`);
    return count;
  }
}

function matrixOf({
  matrix,
  translation = [0, 0, 0],
  rotation = [0, 0, 0, 1],
  scale = [1, 1, 1],
}: GltfNode): mat4 {
  return matrix ?? mat4.fromRotationTranslationScale([], rotation, translation, scale);
}
