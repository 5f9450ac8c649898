import {
  GENERATOR_CONSTRUCTORS,
  GENERATOR_METHODS,
  type GeneratorName,
} from "../../../catalog/modules/random";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import { type Algorithm, SPLITMIX } from "../../random/algorithm";
import { CHAOTIC } from "../../random/chaotic";
import { RandomGenerator } from "../../random/generator";
import { PCG } from "../../random/pcg";
import { XOSHIRO } from "../../random/xoshiro";
import type { BindingContext } from "../common/bindingContext";

const ALGORITHMS: Record<GeneratorName, Algorithm> = { splitmix64: SPLITMIX, ...XOSHIRO, ...PCG, ...CHAOTIC };
const INT64_MAX = 2n ** 63n - 1n;

export function bindGenerators({ script, binder }: BindingContext): void {
  binder.bind(GENERATOR_METHODS, {
    "random.Generator:seed": seed,
    "random.Generator:integer": integer,
    "random.Generator:number": number,
    "random.Generator:sign": sign,
    "random.Generator:Seed": seed,
    "random.Generator:GetSeed": seed,
    "random.Generator:Int": integer,
    "random.Generator:Float": number,
    "random.Generator:Sign": sign,
    "random.Generator:clone": (self) => self.clone(),
    "random.Generator:serialize": (self) => self.serialize(),
    "random.Generator:deserialize": (self, text) => self.deserialize(text),
    "random.Generator:__tostring": (self) => self.name,
  });

  function metatableFor({ label }: Algorithm): LuaTable {
    const [metatable, methods] = [script.createTable(), script.createTable()];
    for (const [name, method] of binder.methodsOf("random.Generator").entries()) {
      if (name === "__tostring") metatable.set(name, method);
      else if (label || !String(name).endsWith("serialize")) methods.set(name, method);
    }
    metatable.set("__index", methods);
    return metatable;
  }

  const constructors = Object.entries(ALGORITHMS).map(([shortName, algorithm]) => {
    const [name, metatable] = [`random.${shortName}`, metatableFor(algorithm)];
    return [name, () => new RandomGenerator(metatable, name, algorithm)] as const;
  });
  binder.bind(GENERATOR_CONSTRUCTORS, Object.fromEntries(constructors));
}

function seed(generator: RandomGenerator, value: number | undefined): LuaValue[] {
  if (value === undefined) return [generator.lastSeed];
  generator.seed(toInt64(value));
  return [];
}

function integer(generator: RandomGenerator, a: number | undefined, b: number | undefined): number {
  if (a === undefined) return generator.integer(0n, INT64_MAX);
  const [first, second] = b === undefined ? [0n, toInt64(Math.abs(a))] : [toInt64(a), toInt64(b)];
  return first < second ? generator.integer(first, second) : generator.integer(second, first);
}

function number(generator: RandomGenerator, a = 1, b?: number): number {
  const [min, max] = b === undefined ? [0, Math.abs(a)] : [Math.min(a, b), Math.max(a, b)];
  return generator.fraction() * (nextUp(max) - min) + min;
}

function sign(generator: RandomGenerator): number {
  return generator.integer(0n, 1n) * 2 - 1;
}

/** A cast on x64, where all that is out of range becomes the least value. */
function toInt64(value: number): bigint {
  return Math.abs(value) < 2 ** 63 ? BigInt(value) : -INT64_MAX - 1n;
}

const DOUBLE = new Float64Array(1);
const DOUBLE_BITS = new BigInt64Array(DOUBLE.buffer);

function nextUp(value: number): number {
  if (value === 0) return Number.MIN_VALUE;
  DOUBLE[0] = value;
  if (Number.isFinite(value)) DOUBLE_BITS[0] += value > 0 ? 1n : -1n;
  return DOUBLE[0];
}
