import {
  AXES,
  type Dimension,
  DIMENSIONS,
  matrixFunctions,
  RECT_FUNCTIONS,
  type RectField,
  vectorFunctions,
} from "../../../catalog/flavours/evo/types";
import { HostError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import { formatNumber, toNumber } from "../../../lua/values/numbers";
import type { LuaValue } from "../../../lua/values/values";
import { DEGREES_PER_RADIAN } from "../../angles";
import { checkFor, convertArgument } from "../../bindings/common/bindingContext";
import type { EvoContext } from "./context";
import { add, divide, Matrix, multiply, type Operation, Rect, Vector } from "./values";

// Evo's operators have faults that its games rely on, so they are all kept.

const { fround } = Math;
const [NUMBER, INTEGER, STRING] = (["number", "integer", "string"] as const).map(checkFor);

const subtract: Operation = (left, right) => left - right;
const divideInto: Operation = (left, right) => right / left;

export function bindValues(evo: EvoContext): void {
  for (const size of DIMENSIONS) {
    bindVector(evo, size);
    bindMatrix(evo, size);
  }
  bindRect(evo);
}

function bindVector(evo: EvoContext, size: Dimension): void {
  const type = `lstg.Vector${size}`;
  const methods = evo.binder.methodsOf(type);
  evo.binder.bind(vectorFunctions(size), {
    [type]: (x: number, y: number, z?: number, w?: number) => evo.vector(size, x, y, z, w),
    [`${type}:Length`]: (self: Vector) => self.length(),
    [`${type}:Dot`]: (self: Vector, other: Vector) => self.dot(other),
    [`${type}:Normalize`](self: Vector) {
      const { x, y, z, w } = self.normalized();
      return Object.assign(self, { x, y, z, w }).with(x, y, z, w);
    },
    [`${type}:Normalized`]: (self: Vector) => self.normalized(),
    [`${type}:Angle`]: ({ x, y }: Vector) => fround(atan2(y, x)) * DEGREES_PER_RADIAN,
  } as never);

  const axes: readonly LuaValue[] = AXES.slice(0, size);
  const axisOf = (key: LuaValue): (typeof AXES)[number] =>
    AXES[axes.includes(key) ? axes.indexOf(key) : toIndex(type, size, key)];

  /** A number on the left counts as if it were on the right. */
  const operator =
    (operate: Operation, withNumberAfter = operate, withMatrix?: (matrix: Matrix) => Matrix) =>
    (left: LuaValue, right: LuaValue): Vector => {
      if (!(left instanceof Vector)) return evo.toVector(size, right, 2).combine(operate, toFloat(left, 1));
      const vector = evo.toVector(size, left, 1);
      if (typeof right !== "object") return vector.combine(withNumberAfter, toFloat(right, 2));
      if (!withMatrix || !(right instanceof Matrix && (right.size === size || right.size === size + 1)))
        return vector.combine(operate, evo.toVector(size, right, 2));
      // A larger matrix takes the vector as a point, whose further component is 1.
      const point = evo.vector(right.size, ...([...vector.components, 1] as [number, number]));
      const [x, y, z, w] = withMatrix(right).columns.map((column) => column.dot(point));
      return vector.with(x, y, z, w);
    };

  evo.defineMetamethods(type, {
    __index(self: Vector, key: LuaValue) {
      if (key === "x") return self.x;
      if (key === "y") return self.y;
      if (key === "copy") return copyOf(self);
      const method = methods.get(key);
      if (method) return method;
      const component = self[axisOf(key)];
      return size === 4 && !axes.includes(key) ? undefined : component;
    },
    __newindex: (self: Vector, key: LuaValue, value: LuaValue) => (self[axisOf(key)] = toFloat(value, 3)),
    __eq: (self: Vector, other: LuaValue) => isSame(self, evo.toVector(size, other, 2)),
    __add: operator(add),
    __sub: operator(subtract),
    __mul: operator(multiply, multiply, (matrix) => matrix),
    __div: operator(divide, divideInto, (matrix) => matrix.inverse()),
    __tostring: (self: Vector) => `${type}(${self.components.map(formatNumber).join(", ")})`,
  });
}

function bindMatrix(evo: EvoContext, size: Dimension): void {
  const type = `lstg.Matrix${size}`;
  const [metatable, methods, check] = [evo.metatableOf(type), evo.binder.methodsOf(type), evo.checkFor(type)];
  const toMatrix = (value: LuaValue, position: number): Matrix => convertArgument(check, value, position);

  function fromNumbers(...entries: number[]): Matrix {
    const columns = Array.from({ length: size }, (_, i) => {
      const [x, y, z, w] = entries.slice(i * size);
      return evo.vector(size, x, y, z, w);
    });
    const matrix = new Matrix(metatable, columns);
    return size === 2 ? matrix.transposed() : matrix;
  }

  evo.binder.bind(matrixFunctions(size), {
    [type]: [fromNumbers, (...columns: Vector[]) => new Matrix(metatable, columns.map(copyOf))],
    [`${type}:Determinant`]: (self: Matrix) => self.determinant(),
    [`${type}:Inverse`]: (self: Matrix) => self.inverse(),
    [`${type}:Transpose`]: (self: Matrix) => (size === 2 ? self.map(copyOf) : self.transposed()),
  } as never);

  type WithOther = (matrix: Matrix, other: LuaValue) => LuaValue;
  const operator =
    (operate: Operation, withOther: WithOther, withNumberBefore = operate) =>
    (left: LuaValue, right: LuaValue): LuaValue => {
      if (typeof left !== "object")
        return toMatrix(right, 2).map((column) => column.combine(withNumberBefore, toFloat(left, 1)));
      const matrix = toMatrix(left, 1);
      if (typeof right === "object") return withOther(matrix, right);
      return matrix.map((column) => column.combine(operate, toFloat(right, 2)));
    };
  const byEntry = (operate: Operation): ReturnType<typeof operator> =>
    operator(operate, (matrix, other) =>
      matrix.map((column, i) => column.combine(operate, toMatrix(other, 2).columns[i])),
    );
  const product: WithOther = (matrix, other) =>
    other instanceof Vector
      ? matrix.transform(evo.toVector(size, other, 2))
      : toMatrix(other, 2).map((column) => matrix.transform(column));
  const quotient: WithOther = (matrix, other) =>
    other instanceof Vector
      ? product(matrix.inverse(), other)
      : product(matrix, toMatrix(other, 2).inverse());

  evo.defineMetamethods(type, {
    __index: (self: Matrix, key: LuaValue) =>
      key === "copy"
        ? self.map(copyOf)
        : (methods.get(key) ?? copyOf(self.columns[toIndex(type, size, key)])),
    __newindex: (self: Matrix, key: LuaValue, value: LuaValue) =>
      (self.columns[toIndex(type, size, key)] = copyOf(evo.toVector(size, value, 3))),
    __eq: (self: Matrix, other: LuaValue) =>
      toMatrix(other, 2).columns.every((column, i) => isSame(column, self.columns[i])),
    __add: byEntry(add),
    __sub: byEntry(subtract),
    __mul: operator(multiply, product),
    __div: operator(divide, quotient, divideInto),
    __tostring: ({ columns }: Matrix) =>
      `${type}(${columns.map(({ components }) => components.map(formatNumber).join(",")).join("|")})`,
  });
}

/** One number of a rectangle. Its edges are left, top, right and bottom. */
interface Measure {
  get(edges: number[]): number;
  set?(edges: number[], value: number): void;
}

function edge(index: number): Measure {
  return { get: (edges) => edges[index], set: (edges, value) => (edges[index] = value) };
}

/** The size and the centre along an axis. */
function span(axis: 0 | 1): [size: Measure, centre: Measure] {
  const size = (edges: number[]): number => fround(edges[axis + 2] - edges[axis]);
  const centre = (edges: number[]): number => fround(edges[axis] + edges[axis + 2]) / 2;
  const place = (edges: number[], middle: number, length: number): void => {
    edges[axis] = fround(middle - length / 2);
    edges[axis + 2] = fround(middle + length / 2);
  };
  return [
    { get: size, set: (edges, value) => place(edges, centre(edges), value) },
    { get: centre, set: (edges, value) => place(edges, value, size(edges)) },
  ];
}

const EDGES = [0, 1, 2, 3].map(edge);
const [LEFT, TOP, RIGHT, BOTTOM] = EDGES;
const [[WIDTH, CENTRE_X], [HEIGHT, CENTRE_Y]] = [span(0), span(1)];

/** A field with two measures is a vector. */
const RECT_FIELDS = new Map<LuaValue, Measure[]>(
  Object.entries({
    l: [LEFT],
    t: [TOP],
    r: [RIGHT],
    b: [BOTTOM],
    lt: [LEFT, TOP],
    rt: [RIGHT, TOP],
    lb: [LEFT, BOTTOM],
    rb: [RIGHT, BOTTOM],
    width: [WIDTH],
    height: [HEIGHT],
    dimension: [WIDTH, HEIGHT],
    center: [CENTRE_X, CENTRE_Y],
    ratio: [{ get: (edges) => fround(WIDTH.get(edges) / HEIGHT.get(edges)) }],
  } satisfies Record<RectField, Measure[]>),
);

function bindRect(evo: EvoContext): void {
  const type = "lstg.Rect";
  const [metatable, methods, check] = [evo.metatableOf(type), evo.binder.methodsOf(type), evo.checkFor(type)];
  const measuresOf = (key: LuaValue): Measure[] => RECT_FIELDS.get(key) ?? [EDGES[toIndex(type, 4, key)]];
  const clamp = (value: number, low: number, high: number): number =>
    value < low ? low : Math.min(value, high);

  evo.binder.bind(RECT_FUNCTIONS, {
    "lstg.Rect": (...edges) => new Rect(metatable, edges),
    "lstg.Rect:GetPointInside": ({ edges: [left, top, right, bottom] }, { x, y }) =>
      evo.vector(2, clamp(x, left, right), clamp(y, top, bottom)),
  });

  const move =
    (verb: string) =>
    (left: LuaValue, right: LuaValue): Rect => {
      if (toNumber(left) !== undefined) throw new HostError(`Rect cannot ${verb} with numbers.`);
      const { edges } = convertArgument<Rect>(check, left, 1);
      const { x, y } = evo.toVector(2, right, 2);
      return new Rect(
        metatable,
        edges.map((value, i) => value + (i % 2 === 0 ? x : y)),
      );
    };

  evo.defineMetamethods(type, {
    __index({ edges }: Rect, key: LuaValue) {
      if (key === "copy") return new Rect(metatable, edges);
      const method = methods.get(key);
      if (method) return method;
      const [first, second] = measuresOf(key);
      return second ? evo.vector(2, first.get(edges), second.get(edges)) : first.get(edges);
    },
    __newindex({ edges }: Rect, key: LuaValue, value: LuaValue) {
      const statistics = measuresOf(key);
      const values = statistics.length === 2 ? evo.toVector(2, value, 3).components : [toFloat(value, 3)];
      statistics.forEach(({ set = invalidKey }, i) => set(edges, values[i]));
    },
    __eq: ({ edges }: Rect, other: LuaValue) =>
      convertArgument<Rect>(check, other, 2).edges.every((value, i) => value === edges[i]),
    __add: move("add"),
    __sub: move("subtract"),
    __tostring: ({ edges }: Rect) => `${type}(${edges.map(formatNumber).join(", ")})`,
  });
}

export function toFloat(value: LuaValue, position: number): number {
  return fround(typeof value === "number" ? value : convertArgument(NUMBER, value, position));
}

/** From 0, for a key that is no name of a field. */
function toIndex(type: string, size: number, key: LuaValue): number {
  if (toNumber(key) === undefined) {
    convertArgument(STRING, key, 2);
    invalidKey();
  }
  const index = convertArgument<number>(INTEGER, key, 2);
  if (index >= 1 && index <= size) return index - 1;
  throw new HostError(`${type.replace("lstg.", "")} index out of bounds: ${index}`);
}

function invalidKey(): never {
  throw new HostError("Invalid index key.");
}

function isSame(a: Vector, b: Vector): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z && a.w === b.w;
}

function copyOf(vector: Vector): Vector {
  return vector.with(vector.x, vector.y, vector.z, vector.w);
}
