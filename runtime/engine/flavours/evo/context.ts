import { POOL_KINDS } from "../../../catalog/flavours/evo/particles";
import { TOML_TYPES } from "../../../catalog/flavours/evo/toml";
import { type Dimension, DIMENSIONS } from "../../../catalog/flavours/evo/types";
import { Binder } from "../../../lua/bind/bind";
import { type HostFunction, type HostParameter, MISMATCH } from "../../../lua/scriptEngine";
import { type LuaTable, type LuaValue, Userdata } from "../../../lua/values/values";
import {
  type BindingContext,
  convertArgument,
  HOST_TYPES,
  type HostTypes,
} from "../../bindings/common/bindingContext";
import { type Rect, Vector } from "./values";

export interface EvoTypes extends Omit<HostTypes, `lstg.Vector${Dimension}`> {
  "lstg.Vector2": Vector;
  "lstg.Rect": Rect;
}

const TYPES = [
  "lstg.Rect",
  ...DIMENSIONS.flatMap((size) => [`lstg.Vector${size}`, `lstg.Matrix${size}`]),
  ...POOL_KINDS.flatMap(({ poolType, particleType }) => [poolType, particleType]),
  ...Object.keys(TOML_TYPES),
];

/** What Evo's bindings share. Its types are told apart by their metatables, and its vectors are not Sub's. */
export class EvoContext {
  readonly binder: Binder<EvoTypes>;
  private readonly metatables: ReadonlyMap<string, LuaTable>;
  private readonly vectorMetatables: LuaTable[] = [];

  constructor(readonly base: BindingContext) {
    const { script, world } = base;
    this.metatables = new Map(TYPES.map((type) => [type, script.createTable()]));
    for (const size of DIMENSIONS) this.vectorMetatables[size] = this.metatableOf(`lstg.Vector${size}`);
    const conversions = Object.fromEntries(TYPES.map((type) => [type, this.checkFor(type).convert]));
    this.binder = new Binder<EvoTypes>(script, {
      hostTypes: { ...HOST_TYPES, ...conversions } as never,
      onInertCall: (name) => world.reporter.inertCall(name),
      checkBlend: world.painter.checkBlend,
    });
  }

  metatableOf(type: string): LuaTable {
    return this.metatables.get(type) as LuaTable;
  }

  checkFor(type: string): HostParameter {
    const metatable = this.metatableOf(type);
    const convert = (value: LuaValue): unknown =>
      value instanceof Userdata && value.metatable === metatable ? value : MISMATCH;
    return { expected: type, convert };
  }

  vector(size: Dimension, x: number, y: number, z?: number, w?: number): Vector {
    return new Vector(this.vectorMetatables[size], size, x, y, z, w);
  }

  toVector(size: Dimension, value: LuaValue, position: number): Vector {
    if (value instanceof Vector && value.size === size) return value;
    return convertArgument(this.checkFor(`lstg.Vector${size}`), value, position);
  }

  /** The first argument is checked to be of the type, except for an arithmetic operator. */
  defineMetamethods(type: string, metamethods: Record<string, HostFunction["call"]>): void {
    const metatable = this.metatableOf(type);
    const any = { expected: "value" };
    for (const [name, call] of Object.entries(metamethods)) {
      const first = /^__(add|sub|mul|div)$/.test(name) ? any : this.checkFor(type);
      const parameters = name === "__newindex" ? [first, any, any] : [first, any];
      metatable.set(name, this.base.script.createFunction({ name, parameters, results: "one", call }));
    }
    metatable.set("__metatable", this.binder.methodsOf(type));
  }
}
