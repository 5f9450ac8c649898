import { RANDOM_FUNCTIONS } from "../../../catalog/lstg/random";
import { HostError } from "../../../lua/errors";
import { Well512 } from "../../random/well512";
import type { BindingContext } from "../common/bindingContext";

const MAX_SPAN = 0x7fffffff;

export function bindRandom({ binder, world, profile }: BindingContext): void {
  const { clock, randomHistory, settings } = world;
  const { traits } = profile;
  const { firstSeed, reversedInteger = traits.sortsRandomBounds ? swappedInteger : unsortedInteger } =
    profile.random ?? {};
  const float = traits.sortsRandomBounds ? sortedFloat : floatAsGiven;

  function integer(self: Well512, first: number, second: number): number {
    const [a, b] = [first | 0, second | 0];
    if (traits.limitsRandomRange && Math.abs(b - a) > MAX_SPAN)
      throw new HostError(
        `range [a:${Math.min(a, b)}, b:${Math.max(a, b)}] too large, (b - a) must <= ${MAX_SPAN}`,
      );
    return a > b ? reversedInteger(self, a, b) : self.integer(a, b);
  }

  // The original starts from the milliseconds that the program has run.
  const create = (): Well512 =>
    new Well512(metatable, randomHistory).seed(firstSeed ?? settings.seed + Math.floor(clock.seconds * 1000));

  binder.bind(RANDOM_FUNCTIONS, {
    "lstg.Rand": create,
    "lstg.Rand:Seed": seed,
    "lstg.Rand:GetSeed": (self) => self.lastSeed,
    "lstg.Rand:Int": integer,
    "lstg.Rand:Float": float,
    "lstg.Rand:Sign": sign,
    "lstg.Rand:create": create,
    "lstg.Rand:seed": seed,
    "lstg.Rand:integer": integer,
    "lstg.Rand:number": float,
    "lstg.Rand:sign": sign,
    "lstg.Rand:clone": (self) => self.clone(),
    "lstg.Rand:serialize": (self) => self.serialize(),
    "lstg.Rand:deserialize": (self, text) => self.deserialize(text),
    "lstg.Rand:__tostring": () => "lstg.Rand",
  });
  const metatable = binder.metatableOf("lstg.Rand");
}

function seed(generator: Well512, value: number): void {
  generator.seed(value);
}

function swappedInteger(generator: Well512, a: number, b: number): number {
  return generator.integer(b, a);
}

/** The width of the range wraps round as an unsigned number. */
function unsortedInteger(generator: Well512, a: number, b: number): number {
  if (b === a - 1)
    throw new HostError(`Int(${a}, ${b}) divides by zero, which crashes this version of the engine`);
  return (a + generator.integer(0, (b - a) >>> 0)) | 0;
}

function floatAsGiven(generator: Well512, a: number, b: number): number {
  return generator.float(Math.fround(a), Math.fround(b));
}

function sortedFloat(generator: Well512, a: number, b: number): number {
  return generator.float(Math.fround(Math.min(a, b)), Math.fround(Math.max(a, b)));
}

function sign(generator: Well512): number {
  return generator.integer(0, 1) * 2 - 1;
}
