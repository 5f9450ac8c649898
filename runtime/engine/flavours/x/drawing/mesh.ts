import { TRIANGLES_FUNCTIONS } from "../../../../catalog/flavours/x/drawing";
import { ArgumentError, HostError } from "../../../../lua/errors";
import { cos, sin } from "../../../../lua/math";
import { LuaTable, type LuaValue, Userdata } from "../../../../lua/values/values";
import { toArgb } from "../../../bindings/values/colorBinding";
import { packArgb } from "../../../drawing/color";
import type { BlendMode } from "../../../drawing/drawList";
import { Paint } from "../../../drawing/paint";
import type { Painter } from "../../../drawing/painter";
import { numbersOf } from "../cocos/tables";
import type { XState } from "../state";
import type { Transform } from "./transform";
import { Vertices } from "./vertices";

/** LuaSTG-x's indices have 16 bits. */
const MAX_VERTICES = 1 << 16;
const MAX_INDICES = 6 * MAX_VERTICES;
const WHOLE_TEXTURE = [0, 0, 1, 1];

type Placer = (u: number, v: number) => [x: number, y: number];

const paint = new Paint();

/** `lstg.Triangles`: vertices, and three indices for each triangle. */
export class Mesh extends Userdata {
  constructor(
    metatable: LuaTable | undefined,
    readonly vertices: Vertices,
    readonly indices: Uint16Array,
  ) {
    super(metatable);
  }

  /** Row by row from the top. */
  static grid(
    metatable: LuaTable | undefined,
    columns: number,
    rows: number,
    place: Placer,
    [left, top, width, height] = WHOLE_TEXTURE,
  ): Mesh {
    const count = (columns + 1) * (rows + 1);
    if (columns < 1 || rows < 1 || count > MAX_VERTICES)
      throw new HostError(`a mesh needs at least one cell, and at most ${MAX_VERTICES} vertices`);
    const vertices = new Vertices(undefined, count);
    for (let i = 0; i < count; i++) {
      const u = left + (width * (i % (columns + 1))) / columns;
      const v = top + (height * Math.floor(i / (columns + 1))) / rows;
      vertices.setAt(i, ...place(u, v), u, v);
    }
    const indices = new Uint16Array(columns * rows * 6);
    for (let cell = 0; cell < columns * rows; cell++) {
      const topLeft = cell + Math.floor(cell / columns);
      const [topRight, bottomLeft] = [topLeft + 1, topLeft + columns + 1];
      // This splits the cell along the same diagonal as LuaSTG-x.
      indices.set([topRight, bottomLeft + 1, bottomLeft, topRight, bottomLeft, topLeft], cell * 6);
    }
    return new Mesh(metatable, vertices, indices);
  }

  static rectangle(
    metatable: LuaTable | undefined,
    columns: number,
    rows: number,
    [width, height]: number[],
    part?: number[],
  ): Mesh {
    return Mesh.grid(metatable, columns, rows, (u, v) => [width * u, height * (1 - v)], part);
  }

  /** With `vertexMetatable`, it is for an object, whose scripts can reach the vertices. */
  copy(vertexMetatable?: LuaTable): Mesh {
    return new Mesh(this.metatable, this.vertices.copy(vertexMetatable), this.indices.slice());
  }

  draw(painter: Painter, texture: number, blend: BlendMode, transform: Transform): void {
    const { indices, vertices } = this;
    const placed = Array.from({ length: vertices.count }, (_, i) => {
      const [x, y, z, u, v] = vertices.floatsAt(i);
      return [...transform.toWorld(x, y, z), u, v];
    });
    paint.blend = blend;
    for (let i = 0; i + 3 <= indices.length; i += 3) {
      // A quad is the triangles 0 1 2 and 0 2 3. One that has no neighbour to share an edge with repeats a corner.
      const [a, b, c] = indices.subarray(i, i + 3);
      const isPair = i + 6 <= indices.length && indices[i + 3] === a && indices[i + 4] === c;
      if (isPair) i += 3;
      const corners = [a, b, c, indices[i + 2]];
      [paint.topLeft, paint.topRight, paint.bottomRight, paint.bottomLeft] = corners.map((corner) =>
        vertices.colorAt(corner),
      );
      painter.drawTexture(
        texture,
        paint,
        corners.flatMap((corner) => placed[corner]),
      );
    }
  }
}

export function bindMeshes(x: XState): void {
  const metatable = x.metatableOf("lstg.Triangles");
  const partOf = (rect: LuaTable | undefined, position: number): number[] | undefined =>
    rect && numbersOf(rect, ["x", "y", "width", "height"], position);
  const sector =
    (outer: number, inner: number, angle: number): Placer =>
    (u, v) => {
      const radius = inner + (outer - inner) * u;
      return [radius * cos((1 - v) * angle), radius * sin((1 - v) * angle)];
    };

  const floatsOf = ({ vertices }: Mesh, index: number): Float32Array =>
    vertices.floatsAt(checkIndex(index, vertices.count, 2));

  x.binder.bind(TRIANGLES_FUNCTIONS, {
    "lstg.Triangles:create"(_, vertexCount, indexCount) {
      if (!(vertexCount >= 1 && vertexCount <= MAX_VERTICES && indexCount >= 1 && indexCount <= MAX_INDICES))
        throw new HostError(`a mesh has 1 to ${MAX_VERTICES} vertices, and 1 to ${MAX_INDICES} indices`);
      return new Mesh(metatable, new Vertices(undefined, vertexCount), new Uint16Array(indexCount));
    },
    "lstg.Triangles:clone": (self) => self.copy(),
    "lstg.Triangles:getIndexCount": (self) => self.indices.length,
    "lstg.Triangles:setIndex": ({ indices, vertices }, index, vertex) =>
      (indices[checkIndex(index, indices.length, 2)] = checkIndex(vertex, vertices.count, 3)),
    "lstg.Triangles:setVertex"(self, index, px, py, pz, u, v, color) {
      floatsOf(self, index).set([px, py, pz, u, v]);
      self.vertices.paint(argbOf(color, 8), index, index + 1);
    },
    "lstg.Triangles:setVertexPosition": (self, index, ...position) => floatsOf(self, index).set(position),
    "lstg.Triangles:setVertexCoords": (self, index, u, v) => floatsOf(self, index).set([u, v], 3),
    "lstg.Triangles:setVertexColor": ({ vertices }, index, color) =>
      vertices.paint(argbOf(color, 3), checkIndex(index, vertices.count, 2), index + 1),
    "lstg.Triangles:setAllVertexColor": ({ vertices }, color) =>
      vertices.paint(argbOf(color, 2), 0, vertices.count),
    "lstg.Triangles:createQuad": (_, size, rect) =>
      Mesh.rectangle(metatable, 1, 1, numbersOf(size, "xy", 2), partOf(rect, 3)),
    "lstg.Triangles:createGrid": (_, columns, rows, size, rect) =>
      Mesh.rectangle(metatable, columns, rows, numbersOf(size, "xy", 4), partOf(rect, 5)),
    "lstg.Triangles:createSector": (_, columns, rows, outer, inner, angle, rect) =>
      Mesh.grid(metatable, columns, rows, sector(outer, inner, angle), partOf(rect, 7)),
    "lstg.Triangles:createCircle": (_, columns, rows, radius, rect) =>
      Mesh.grid(metatable, columns, rows, sector(radius, 0, 2 * Math.PI), partOf(rect, 5)),
    "lstg.Triangles:getVertexCount": (self) => self.vertices.count,
  });
}

function checkIndex(index: number, count: number, position: number): number {
  if (index >= 0 && index < count) return index;
  throw new ArgumentError(position, `${index} is out of range, which is 0 to ${count - 1}`);
}

/** From a colour, a number, or a table such as `cc.c4b` makes. */
function argbOf(color: LuaValue, position: number): number {
  if (!(color instanceof LuaTable)) return toArgb(color, position);
  const [a, r, g, b] = numbersOf(color, "argb", position);
  return packArgb(a, r, g, b);
}
