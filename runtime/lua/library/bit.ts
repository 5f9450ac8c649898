import { BIT } from "../../api/lua/bit";
import type { Library } from "./library";

/** Adding this rounds a double to an integer, which then fills the low bits. */
const ROUNDER = 0x18000000000000;
const MAX_HEX_DIGITS = 254;
const bits = new DataView(new ArrayBuffer(8));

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
    "bit.bswap": (x) => {
      bits.setInt32(0, toBits(x));
      return bits.getInt32(0, true);
    },
  });
}

function toBits(x: number): number {
  if ((x | 0) === x) return x | 0;
  bits.setFloat64(0, x + ROUNDER);
  return bits.getInt32(4);
}

function rotateLeft(x: number, count: number): number {
  return (x << count) | (x >>> -count);
}

function toHex(x: number, digits: number): string {
  const count = Math.min(Math.abs(toBits(digits)), MAX_HEX_DIGITS);
  const text = (toBits(x) >>> 0).toString(16).padStart(count, "0");
  const kept = text.slice(text.length - count);
  return digits < 0 ? kept.toUpperCase() : kept;
}
