import type { Traits } from "../../../catalog/flavours";
import { COLOR_FUNCTIONS } from "../../../catalog/lstg/color";
import { ArgumentError, HostError } from "../../../lua/errors";
import { toNumber } from "../../../lua/values/numbers";
import type { LuaValue } from "../../../lua/values/values";
import { Color, packArgb, swapRedAndBlue, toChannel } from "../../drawing/color";
import { fromAhsv, toAhsv } from "../../drawing/hsv";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";

const COLOR = checkFor("lstg.Color");
const HSV_FIELDS = ["h", "s", "v"];
const UNIT = 1 / 255;

type Operation = (left: number, right: number) => number;

export function bindColors({ binder, profile }: BindingContext): void {
  const metatable = binder.methodsOf("lstg.Color");
  const isRgba = profile.traits.storesColorsAsRgba;
  const { hasEarlyColors } = profile.traits;
  /** From the hue that scripts use to one that runs to 100, and back. */
  const toPercent = (hue: number): number => (hasEarlyColors ? (((hue % 360) + 360) % 360) / 3.6 : hue);
  const hueScale = hasEarlyColors ? 3.6 : 1;
  const setWord = (color: Color, word: number): number => (color.argb = isRgba ? swapRedAndBlue(word) : word);

  /** `onColors` stands in for `operate` between two colours. */
  function operator(operate: Operation, onColors = operate): (left: LuaValue, right: LuaValue) => Color {
    return (leftValue, rightValue) => {
      const left = toOperand(leftValue, 1);
      const right = toOperand(rightValue, 2);
      const apply = left instanceof Color && right instanceof Color && !hasEarlyColors ? onColors : operate;
      const channel = (name: "a" | "r" | "g" | "b"): number =>
        apply(left instanceof Color ? left[name] : left, right instanceof Color ? right[name] : right);
      return new Color(metatable, packArgb(channel("a"), channel("r"), channel("g"), channel("b")));
    };
  }

  binder.bind(COLOR_FUNCTIONS, {
    "lstg.Color"(a, r, g, b) {
      if (r !== undefined && g !== undefined && b !== undefined)
        return new Color(metatable, packArgb(a, r, g, b));
      if ((r ?? g ?? b) === undefined) return new Color(metatable, a);
      throw new ArgumentError(2 + [r, g, b].indexOf(undefined), "number expected, got nil");
    },
    "lstg.HSVColor": (a, h, s, v) => new Color(metatable, fromAhsv(a, toPercent(h), s, v)),
    "lstg.Color:ARGB": [
      ({ a, r, g, b }) => [a, r, g, b],
      setWord,
      (self, a, r, g, b) => (self.argb = packArgb(a, r, g, b)),
    ],
    "lstg.Color:AHSV": [
      (self) => {
        const [a, h, s, v] = toAhsv(self);
        // The early versions push four results, and return the last three.
        return hasEarlyColors ? [h * hueScale, s, v] : [a, h, s, v];
      },
      (self, a, h, s, v) => (self.argb = fromAhsv(a, Math.min(h, 100) / hueScale, s, v)),
    ],
    "lstg.Color:__index"(self, key) {
      if (key === "argb") return isRgba ? self.argb | 0 : self.argb;
      return key === "ARGB" || key === "AHSV"
        ? metatable.get(key)
        : getField(self, key) * (key === "h" ? hueScale : 1);
    },
    "lstg.Color:__newindex": (self, key, value) =>
      key === "argb" ? setWord(self, value) : setField(self, key, key === "h" ? toPercent(value) : value),
    "lstg.Color:__eq": (self, other) => self.argb === other.argb,
    "lstg.Color:__add": operator((x, y) => x + y),
    "lstg.Color:__sub": operator((x, y) => x - y),
    "lstg.Color:__mul": operator(
      (x, y) => x * y,
      (x, y) => 255 * (x * UNIT * (y * UNIT)),
    ),
    "lstg.Color:__div": operator(
      (x, y) => x / y,
      (x, y) => 255 * ((x * UNIT) / (y * UNIT)),
    ),
    "lstg.Color:__tostring": ({ a, r, g, b }) => `lstg.Color(${a}, ${r}, ${g}, ${b})`,
  });
}

/** Where a colour may also be given as `0xAARRGGBB`. */
export function toArgb(value: LuaValue, position: number): number {
  const color = toOperand(value, position);
  return color instanceof Color ? color.argb : color >>> 0;
}

/** The same for a vertex, into which the engine copies a number as it is. */
export function vertexColorReader({ storesColorsAsRgba }: Traits): typeof toArgb {
  if (!storesColorsAsRgba) return toArgb;
  return (value, position) => (value instanceof Color ? value.argb : swapRedAndBlue(toArgb(value, position)));
}

function toOperand(value: LuaValue, position: number): Color | number {
  return toNumber(value) ?? convertArgument<Color>(COLOR, value, position);
}

function getField(color: Color, key: string): number {
  return isChannel(key) ? color[key] : toAhsv(color)[ahsvIndexOf(key)];
}

function setField(color: Color, key: string, value: number): void {
  if (isChannel(key)) color[key] = toChannel(value);
  else {
    const ahsv = toAhsv(color);
    ahsv[ahsvIndexOf(key)] = value;
    color.argb = fromAhsv(...ahsv);
  }
}

function isChannel(key: string): key is "a" | "r" | "g" | "b" {
  return key === "a" || key === "r" || key === "g" || key === "b";
}

function ahsvIndexOf(key: string): number {
  if (!HSV_FIELDS.includes(key)) throw new HostError("Invalid index key.");
  return HSV_FIELDS.indexOf(key) + 1;
}
