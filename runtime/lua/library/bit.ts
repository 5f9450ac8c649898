import { BIT } from "../../catalog/lua/bit";
import { rotateLeft, swapBytes, toBits } from "../values/bits";
import type { Library } from "./library";

const MAX_HEX_DIGITS = 254;

export function openBit({ binder }: Library): void {
  binder.bind(BIT, {
    "bit.tobit": toBits,
    "bit.tohex": toHex,
    "bit.bnot": (x) => ~toBits(x),
    "bit.band": (x, ...others) => others.reduce((all, next) => all & toBits(next), toBits(x)),
    "bit.bor": (x, ...others) => others.reduce((all, next) => all | toBits(next), toBits(x)),
    "bit.bxor": (x, ...others) => others.reduce((all, next) => all ^ toBits(next), toBits(x)),
    "bit.lshift": (x, count) => toBits(x) << toBits(count),
    "bit.rshift": (x, count) => (toBits(x) >>> toBits(count)) | 0,
    "bit.arshift": (x, count) => toBits(x) >> toBits(count),
    "bit.rol": (x, count) => rotateLeft(toBits(x), toBits(count)),
    "bit.ror": (x, count) => rotateLeft(toBits(x), -toBits(count)),
    "bit.bswap": (x) => swapBytes(toBits(x)),
  });
}

function toHex(x: number, digits: number): string {
  const count = Math.min(Math.abs(toBits(digits)), MAX_HEX_DIGITS);
  const text = (toBits(x) >>> 0).toString(16).padStart(count, "0");
  const kept = text.slice(text.length - count);
  return digits < 0 ? kept.toUpperCase() : kept;
}
