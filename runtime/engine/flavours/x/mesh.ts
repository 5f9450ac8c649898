import { TRIANGLES_FUNCTIONS } from "../../../api/flavours/xDrawing";
import { HostError } from "../../../lua/errors";
import { cos, sin } from "../../../lua/math";
import { type LuaTable, Userdata } from "../../../lua/values";
import type { BlendMode } from "../../drawing/drawList";
import { Paint } from "../../drawing/paint";
import type { Painter } from "../../drawing/painter";
import type { XState } from "./state";
import type { Transform } from "./transform";
import { numbersOf } from "./types";
import { Vertices } from "./vertices";

/** LuaSTG-x's indices have 16 bits. */
const MAX_VERTICES = 1 << 16;
const WHOLE_TEXTURE = [0, 0, 1, 1];

type Placer = (u: number, v: number) => [x: number, y: number];

const paint = new Paint();

/** `lstg.Triangles`: a grid of vertices, row by row from the top. */
export class Mesh extends Userdata {
  constructor(
    metatable: LuaTable | undefined,
    private readonly columns: number,
    private readonly rows: number,
    readonly pointer: Vertices,
  ) {
    super(metatable);
  }

  static create(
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
    return new Mesh(metatable, columns, rows, vertices);
  }

  static rectangle(
    metatable: LuaTable | undefined,
    columns: number,
    rows: number,
    [width, height]: number[],
    part?: number[],
  ): Mesh {
    return Mesh.create(metatable, columns, rows, (u, v) => [width * u, height * (1 - v)], part);
  }

  /** For an object, whose scripts can reach the vertices. */
  copy(x: XState): Mesh {
    return new Mesh(undefined, this.columns, this.rows, this.pointer.copy(x.vertexMetatable));
  }

  draw(painter: Painter, texture: number, blend: BlendMode, transform: Transform): void {
    const { columns, rows, pointer } = this;
    const placed = Array.from({ length: pointer.count }, (_, i) => {
      const [x, y, z, u, v] = pointer.floatsAt(i);
      return [...transform.toWorld(x, y, z), u, v];
    });
    paint.blend = blend;
    for (let cell = 0; cell < columns * rows; cell++) {
      const first = cell + Math.floor(cell / columns);
      // Starting from the top right splits the cell along the same diagonal as LuaSTG-x.
      const corners = [first + 1, first + columns + 2, first + columns + 1, first];
      [paint.topLeft, paint.topRight, paint.bottomRight, paint.bottomLeft] = corners.map((i) =>
        pointer.colorAt(i),
      );
      painter.drawTexture(
        texture,
        paint,
        corners.flatMap((i) => placed[i]),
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

  x.binder.bind(TRIANGLES_FUNCTIONS, {
    "lstg.Triangles:createQuad": (_, size, rect) =>
      Mesh.rectangle(metatable, 1, 1, numbersOf(size, "xy", 2), partOf(rect, 3)),
    "lstg.Triangles:createGrid": (_, columns, rows, size, rect) =>
      Mesh.rectangle(metatable, columns, rows, numbersOf(size, "xy", 4), partOf(rect, 5)),
    "lstg.Triangles:createSector": (_, columns, rows, outer, inner, angle, rect) =>
      Mesh.create(metatable, columns, rows, sector(outer, inner, angle), partOf(rect, 7)),
    "lstg.Triangles:createCircle": (_, columns, rows, radius, rect) =>
      Mesh.create(metatable, columns, rows, sector(radius, 0, 2 * Math.PI), partOf(rect, 5)),
    "lstg.Triangles:getVertexCount": (self) => self.pointer.count,
  });
}
