import { AXES, type Dimension } from "../../../catalog/flavours/evo/types";
import { type LuaTable, Userdata } from "../../../lua/values/values";

const { fround } = Math;
const SMALLEST_NORMAL = 2 ** -126;

export type Operation = (left: number, right: number) => number;

/** Of 32-bit floats. The components beyond its size are 0. */
export class Vector extends Userdata {
  x: number;
  y: number;
  z: number;
  w: number;

  constructor(
    metatable: LuaTable | undefined,
    readonly size: Dimension,
    x: number,
    y: number,
    z = 0,
    w = 0,
  ) {
    super(metatable);
    this.x = fround(x);
    this.y = fround(y);
    this.z = size > 2 ? fround(z) : 0;
    this.w = size > 3 ? fround(w) : 0;
  }

  get components(): number[] {
    return AXES.slice(0, this.size).map((axis) => this[axis]);
  }

  /** Another of the same type. */
  with(x: number, y: number, z?: number, w?: number): Vector {
    return new Vector(this.metatable, this.size, x, y, z, w);
  }

  combine(operate: Operation, other: Vector | number): Vector {
    const { x, y, z, w } = this;
    return typeof other === "number"
      ? this.with(operate(x, other), operate(y, other), operate(z, other), operate(w, other))
      : this.with(operate(x, other.x), operate(y, other.y), operate(z, other.z), operate(w, other.w));
  }

  dot({ x, y, z, w }: Vector): number {
    const plane = fround(fround(this.x * x) + fround(this.y * y));
    return fround(fround(plane + fround(this.z * z)) + fround(this.w * w));
  }

  length(): number {
    return fround(Math.sqrt(this.dot(this)));
  }

  normalized(): Vector {
    const length = this.length();
    return length >= SMALLEST_NORMAL ? this.combine(divide, length) : this.with(0, 0);
  }
}

export function divide(left: number, right: number): number {
  return left / right;
}

export function multiply(left: number, right: number): number {
  return left * right;
}

export function add(left: number, right: number): number {
  return left + right;
}

export class Matrix extends Userdata {
  constructor(
    metatable: LuaTable | undefined,
    readonly columns: Vector[],
  ) {
    super(metatable);
  }

  get size(): Dimension {
    return this.columns[0].size;
  }

  map(change: (column: Vector, index: number) => Vector): Matrix {
    return new Matrix(this.metatable, this.columns.map(change));
  }

  transform(vector: Vector): Vector {
    return this.columns
      .map((column, i) => column.combine(multiply, vector[AXES[i]]))
      .reduce((sum, term) => sum.combine(add, term));
  }

  transposed(): Matrix {
    return this.fill((column, row) => this.columns[row][AXES[column]]);
  }

  determinant(): number {
    return determinantOf(this.columns.map((column) => column.components));
  }

  /** Evo gives the transpose of the inverse, unless the size is 4. */
  inverse(): Matrix {
    const entries = this.columns.map((column) => column.components);
    const reciprocal = fround(1 / determinantOf(entries));
    const cofactors = this.fill((column, row) => cofactorOf(entries, column, row) * reciprocal);
    return this.size === 4 ? cofactors.transposed() : cofactors;
  }

  private fill(entry: (column: number, row: number) => number): Matrix {
    return this.map((vector, column) => {
      const [x, y, z, w] = this.columns.map((_, row) => entry(column, row));
      return vector.with(x, y, z, w);
    });
  }
}

function determinantOf(columns: number[][]): number {
  if (columns.length === 1) return columns[0][0];
  return columns[0].reduce((sum, entry, row) => fround(sum + fround(entry * cofactorOf(columns, 0, row))), 0);
}

function cofactorOf(columns: number[][], column: number, row: number): number {
  const minor = columns.filter((_, i) => i !== column).map((entries) => entries.filter((_, i) => i !== row));
  return (column + row) % 2 === 0 ? determinantOf(minor) : -determinantOf(minor);
}

export class Rect extends Userdata {
  /** Left, top, right and bottom. */
  readonly edges: number[];

  constructor(metatable: LuaTable | undefined, edges: readonly number[]) {
    super(metatable);
    this.edges = edges.map(fround);
  }
}
