import { RANDOM_GENERATORS, X_RANDOM_FUNCTIONS } from "../../../catalog/flavours/x/random";
import { ArgumentError } from "../../../lua/errors";
import type { LuaTable } from "../../../lua/values/values";
import type { Hasher } from "../../../state/hasher";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { Well512 } from "../../random/well512";
import { wrappedInteger } from "../older";
import { STANDARD_ENGINES, type StandardEngine } from "./standardEngines";
import type { XState } from "./state";

const DOUBLE_STEPS = 1n << 53n;
/** The width of a range from 0 that includes 1. */
const JUST_OVER_ONE = 1 + Number.EPSILON;

/** `lstg.Random`, as WELL512. */
export class Random extends Well512 {}

/** `lstg.Random`, as one of C++'s engines. */
class StandardRandom extends Random {
  private engine!: StandardEngine;

  constructor(
    metatable: LuaTable,
    private readonly draws: Hasher,
    private readonly start: (seed: bigint) => StandardEngine,
  ) {
    super(metatable, draws);
  }

  override seed(seed: number): this {
    this.engine = this.start(BigInt(seed >>> 0));
    return super.seed(seed);
  }

  /** C++ leaves this to each compiler. Here the draws are digits, and those that would bias it are thrown away. */
  override integer(min: number, max: number): number {
    const span = BigInt(max - min + 1);
    for (;;) {
      let [value, count] = [this.digit(), this.engine.count];
      for (; count < span; count *= this.engine.count) value = value * this.engine.count + this.digit();
      const share = count / span;
      if (value < share * span) return min + Number(value / share);
    }
  }

  /** By `std::generate_canonical`. */
  override float(min: number, max: number): number {
    let [sum, scale] = [0, 1];
    for (let steps = 1n; steps < DOUBLE_STEPS; steps *= this.engine.count) {
      sum += Number(this.digit()) * scale;
      scale *= Number(this.engine.count);
    }
    return Math.fround((sum / scale) * JUST_OVER_ONE * Math.fround(max - min) + min);
  }

  private digit(): bigint {
    const value = this.engine.next() - this.engine.min;
    this.draws.word(Number(BigInt.asIntN(32, value)));
    return value;
  }
}

export function bindRandomGenerators({ script, binder, world }: BindingContext, x: XState): void {
  const metatable = x.metatableOf("lstg.Random");
  const shared = binder.metatableOf("lstg.Rand");
  metatable.set("__tostring", shared.get("__tostring"));

  function create(seed: number, type: number): Random {
    const name = RANDOM_GENERATORS[type];
    if (!name) throw new ArgumentError(2, "one of lstg.Random.GeneratorType expected");
    return (
      name === "well512"
        ? new Random(metatable, world.randomHistory)
        : new StandardRandom(metatable, world.randomHistory, STANDARD_ENGINES[name])
    ).seed(seed);
  }

  binder.bind(X_RANDOM_FUNCTIONS, {
    "lstg.Random": create,
    "lstg.Rand:setSeed": (self, seed) => void self.seed(seed),
    "lstg.Rand:getSeed": (self) => self.lastSeed,
    "lstg.Rand:randInt"(self, a, b) {
      [a, b] = [a | 0, b | 0];
      if (a <= b) return self.integer(a, b);
      return self instanceof StandardRandom ? self.integer(b, a) : wrappedInteger(self, a, b);
    },
    "lstg.Rand:randFloat": (self, a, b) => self.float(Math.fround(a), Math.fround(b)),
    "lstg.Rand:randSign": (self) => self.integer(0, 1) * 2 - 1,
  });

  // It is a class, which can be called as well.
  const types = script.createTable();
  for (const [id, name] of RANDOM_GENERATORS.entries()) types.set(name, id);
  const toClass = `local create, class, types, methods = lstg.Random, ...
    function class.new(_, ...) return create(...) end
    class.GeneratorType = types
    setmetatable(class, { __call = class.new, __index = methods })`;
  script.call(
    script.loadBuiltin(toClass, "random"),
    x.binder.methodsOf("lstg.Random"),
    types,
    shared.get("__index"),
  );
}
