import { type mat4, vec3 } from "gl-matrix";
import { MESH_TOPOLOGIES } from "../../catalog/lstg/meshes";
import { NO_TEXTURE, SAMPLERS } from "./drawList";
import type { Texture } from "./images";
import { type Pose, poseMatrix } from "./matrices";
import { Paint } from "./paint";
import type { Painter } from "./painter";

export interface MeshOptions {
  vertexCount: number;
  /** With none, the vertices are taken in order. */
  indexCount: number;
  isFlat: boolean;
  topology: number;
}

/** x, y, z, u and v. */
const FLOATS = 5;

class MeshData {
  readonly floats: Float32Array;
  /** Each as `0xAARRGGBB`. */
  readonly colors: Int32Array;
  readonly indices: Uint32Array;

  constructor({ vertexCount, indexCount }: MeshOptions) {
    this.floats = new Float32Array(vertexCount * FLOATS);
    this.colors = new Int32Array(vertexCount);
    this.indices = new Uint32Array(indexCount);
  }

  /** As much as fits. */
  copyFrom(other: MeshData): void {
    for (const part of ["floats", "colors", "indices"] as const)
      this[part].set(other[part].subarray(0, this[part].length));
  }
}

/** Triangles whose changes are drawn only once committed. Callers check the indices they write to. */
export class Mesh {
  isReadOnly = false;
  committed: MeshData;
  private edited: MeshData;

  constructor(public options: MeshOptions) {
    this.committed = new MeshData(options);
    this.edited = new MeshData(options);
  }

  setPosition(vertex: number, x: number, y: number, z: number): void {
    this.edited.floats.set([x, y, this.options.isFlat ? 0 : z], vertex * FLOATS);
  }

  setUv(vertex: number, u: number, v: number): void {
    this.edited.floats.set([u, v], vertex * FLOATS + 3);
  }

  setColor(vertex: number, argb: number): void {
    this.edited.colors[vertex] = argb;
  }

  setIndex(position: number, vertex: number): void {
    this.edited.indices[position] = vertex;
  }

  commit(): void {
    this.committed.copyFrom(this.edited);
  }

  resize(vertexCount: number, indexCount: number): void {
    const { edited } = this;
    this.options = { ...this.options, vertexCount, indexCount };
    this.committed = new MeshData(this.options);
    this.edited = new MeshData(this.options);
    this.edited.copyFrom(edited);
  }
}

/** Puts a mesh's triangles in the draw list, each as a quad with two corners alike. */
export class MeshRenderer {
  mesh: Mesh | undefined;
  texture: Texture | undefined;
  readonly paint = new Paint();
  readonly pose: Pose = { position: [0, 0, 0], scale: [1, 1, 1], roll: 0, pitch: 0, yaw: 0 };

  draw(painter: Painter): void {
    const { mesh } = this;
    if (mesh) painter.withDefaultSampler(SAMPLERS["linear+wrap"], () => this.drawTriangles(painter, mesh));
  }

  drawTriangles(painter: Painter, { options, committed }: Mesh): void {
    const { colors, indices } = committed;
    const floats = transformed(committed.floats, poseMatrix(this.pose));
    const count = options.indexCount || options.vertexCount;
    const step = options.topology === MESH_TOPOLOGIES.triangle_strip ? 1 : 3;
    const vertexAt = (i: number): number => (options.indexCount ? indices[i] : i);
    const corners = Array<number>(4 * FLOATS).fill(0);
    for (let first = 0; first + 3 <= count; first += step) {
      const [a, b, c] = [vertexAt(first), vertexAt(first + 1), vertexAt(first + 2)];
      if (Math.max(a, b, c) >= options.vertexCount) continue;
      for (let i = 0; i < FLOATS; i++) {
        corners[i] = floats[a * FLOATS + i];
        corners[FLOATS + i] = floats[b * FLOATS + i];
        corners[2 * FLOATS + i] = corners[3 * FLOATS + i] = floats[c * FLOATS + i];
      }
      this.paint.setCorners(colors[a], colors[b], colors[c], colors[c]);
      painter.drawTexture(this.texture?.id ?? NO_TEXTURE, this.paint, corners);
    }
  }
}

function transformed(floats: Float32Array, matrix: mat4): Float32Array {
  const result = floats.slice();
  const point = [0, 0, 0];
  for (let at = 0; at < floats.length; at += FLOATS) {
    vec3.transformMat4(point, vec3.set(point, floats[at], floats[at + 1], floats[at + 2]), matrix);
    result.set(point, at);
  }
  return result;
}
