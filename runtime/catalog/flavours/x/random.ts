import { defaulted, integer, number, ofType } from "../../parameters";
import { does, gives, onlyIn } from "../../shorthands";

/** By their numbers in `lstg.Random.GeneratorType`. */
export const RANDOM_GENERATORS = [
  "well512",
  "minstd_rand0",
  "minstd_rand",
  "mt19937",
  "mt19937_64",
  "ranlux24_base",
  "ranlux48_base",
  "ranlux24",
  "ranlux48",
  "knuth_b",
] as const;

const generator = ofType("lstg.Rand");
const SELF = generator("self");

export const X_RANDOM_FUNCTIONS = onlyIn(["x"], {
  "lstg.Random": gives(
    generator("generator"),
    [defaulted(integer("seed"), 0), defaulted(integer("type", { is: "range", min: 0, max: 9 }), 0)],
    "Makes a generator, whose `Int` takes its bounds in either order. `type` is one of `lstg.Random.GeneratorType`: `well512`, or one of C++'s, such as `mt19937`.",
    "创建随机数发生器，其 `Int` 的上下界可以颠倒。`type` 取自 `lstg.Random.GeneratorType`：`well512`，或 `mt19937` 等 C++ 标准发生器。",
  ),
  "lstg.Rand:setSeed": does([SELF, integer("seed")], "The same as `Seed`.", "同 `Seed`。"),
  "lstg.Rand:getSeed": gives(integer("seed"), [SELF], "The same as `GetSeed`.", "同 `GetSeed`。"),
  "lstg.Rand:randInt": gives(
    integer("value"),
    [SELF, integer("min"), integer("max")],
    "As `Int`, but WELL512 does not swap its bounds.",
    "同 `Int`，但 WELL512 不会交换上下界。",
  ),
  "lstg.Rand:randFloat": gives(
    number("value"),
    [SELF, number("min"), number("max")],
    "The same as `Float`.",
    "同 `Float`。",
  ),
  "lstg.Rand:randSign": gives(integer("sign"), [SELF], "The same as `Sign`.", "同 `Sign`。"),
});
