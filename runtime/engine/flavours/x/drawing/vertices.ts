import { HostError } from "../../../../lua/errors";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { LuaTable, type LuaValue, typeName, Userdata } from "../../../../lua/values/values";
import { swapRedAndBlue } from "../../../drawing/color";

const FLOATS = 5;
const CHANNELS = 4;

/** The fields of each part of a vertex, and where the first is among its floats or channels. */
const PARTS = new Map<LuaValue, { fields: readonly LuaValue[]; start: number; isColor?: true }>([
  ["vertices", { fields: ["x", "y", "z"], start: 0 }],
  ["texCoords", { fields: ["u", "v"], start: 3 }],
  ["colors", { fields: ["r", "g", "b", "a"], start: 0, isColor: true }],
]);

/** Stands for what LuaSTG-x reaches through an unchecked pointer. */
abstract class Struct extends Userdata {
  abstract get(key: LuaValue): LuaValue;

  set(key: LuaValue, value: LuaValue): void {
    const member = this.get(key);
    if (!(member instanceof Struct && value instanceof LuaTable))
      throw new HostError(`cannot convert a ${typeName(value)} to '${String(key)}' of a vertex array`);
    for (const [field, item] of value.entries()) member.set(field, item);
  }
}

/** The `rc` of an object whose `img` is a texture. It counts from 0. */
export class Vertices extends Struct {
  readonly floats: Float32Array;
  readonly channels: Uint8Array;
  private readonly colors: Int32Array;

  constructor(
    metatable: LuaTable | undefined,
    readonly count: number,
  ) {
    super(metatable);
    this.floats = new Float32Array(count * FLOATS);
    this.colors = new Int32Array(count).fill(-1);
    this.channels = new Uint8Array(this.colors.buffer);
  }

  get(index: LuaValue): LuaValue {
    if (typeof index === "number" && Number.isInteger(index) && index >= 0 && index < this.count)
      return new Vertex(this, index);
    throw new HostError(
      `vertex index ${typeof index === "number" ? index : `of type ${typeName(index)}`} is out of range, which is 0 to ${this.count - 1}`,
    );
  }

  setAt(index: number, x: number, y: number, u: number, v: number): void {
    this.floats.set([x, y, 0, u, v], index * FLOATS);
  }

  /** x, y, z, u and v. */
  floatsAt(index: number): Float32Array {
    return this.floats.subarray(index * FLOATS, (index + 1) * FLOATS);
  }

  /** As a vertex word. */
  colorAt(index: number): number {
    return this.colors[index];
  }

  paint(argb: number, start: number, end: number): void {
    this.colors.fill(swapRedAndBlue(argb), start, end);
  }

  copy(metatable: LuaTable | undefined): Vertices {
    const copy = new Vertices(metatable, this.count);
    copy.floats.set(this.floats);
    copy.colors.set(this.colors);
    return copy;
  }
}

class Vertex extends Struct {
  constructor(
    private readonly array: Vertices,
    private readonly index: number,
  ) {
    super(array.metatable);
  }

  get(name: LuaValue): LuaValue {
    const part = PARTS.get(name);
    if (!part) throw noMember(name, [...PARTS.keys()]);
    const [numbers, stride] = part.isColor ? [this.array.channels, CHANNELS] : [this.array.floats, FLOATS];
    return new Part(this.metatable, part.fields, numbers.subarray(this.index * stride + part.start));
  }
}

class Part extends Struct {
  constructor(
    metatable: LuaTable | undefined,
    private readonly fields: readonly LuaValue[],
    private readonly numbers: Float32Array | Uint8Array,
  ) {
    super(metatable);
  }

  get(field: LuaValue): LuaValue {
    return this.numbers[this.indexOf(field)];
  }

  override set(field: LuaValue, value: LuaValue): void {
    if (typeof value === "number") this.numbers[this.indexOf(field)] = value;
    else super.set(field, value);
  }

  private indexOf(field: LuaValue): number {
    if (!this.fields.includes(field)) throw noMember(field, this.fields);
    return this.fields.indexOf(field);
  }
}

export function createVertexMetatable(script: ScriptEngine): LuaTable {
  const metatable = script.createTable();
  const parameters = [{ expected: "value" }, { expected: "value" }, { expected: "value" }];
  const define = (name: string, call: (self: Struct, key: LuaValue, value: LuaValue) => unknown): void => {
    const checked = (self: LuaValue, key: LuaValue, value: LuaValue): unknown =>
      self instanceof Struct ? call(self, key, value) : undefined;
    metatable.set(name, script.createFunction({ name, parameters, results: "one", call: checked }));
  };
  define("__index", (self, key) => self.get(key));
  define("__newindex", (self, key, value) => self.set(key, value));
  return metatable;
}

function noMember(name: LuaValue, members: readonly LuaValue[]): HostError {
  return new HostError(
    `this part of a vertex has no member '${typeof name === "string" ? name : typeName(name)}', only ${members.join(", ")}`,
  );
}
