import { RANDOM_FUNCTIONS } from "../../api/lstg/random";
import { HostError } from "../../lua/errors";
import type { BindingContext } from "../bindingContext";
import { Well512 } from "./well512";

const MAX_SPAN = 0x7fffffff;

export function bindRandom({ binder, engine, profile }: BindingContext): void {
  const { clock, randomHistory, settings } = engine;
  const { firstSeed, reversedInteger, swapsFloatBounds } = profile.random;
  const integer: typeof sortedInteger = reversedInteger
    ? (self, a, b) => (a > b ? reversedInteger(self, a | 0, b | 0) : sortedInteger(self, a, b))
    : sortedInteger;
  const float = swapsFloatBounds ? sortedFloat : floatAsGiven;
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

function sortedInteger(generator: Well512, a: number, b: number): number {
  const min = Math.min(a | 0, b | 0);
  const max = Math.max(a | 0, b | 0);
  if (max - min > MAX_SPAN)
    throw new HostError(`range [a:${min}, b:${max}] too large, (b - a) must <= ${MAX_SPAN}`);
  return generator.integer(min, max);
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
