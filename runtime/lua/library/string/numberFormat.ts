// The numeric conversions of `string.format`. LuaJIT rounds a tie away from zero, as JavaScript does.

import { frexp, ldexp } from "../../math";

export interface Directive {
  conversion: string;
  width: number;
  precision: number | undefined;
  positiveSign: string;
  alignsLeft: boolean;
  padsWithZeros: boolean;
  isAlternative: boolean;
}

const TWO_TO_63 = 0x8000000000000000;
const DEFAULT_PRECISION = 6;
const HEX_DIGITS = 13;

export function pad(directive: Directive, prefix: string, body: string, allowsZeros: boolean): string {
  const { width } = directive;
  if (width === 0) return prefix + body;
  if (directive.alignsLeft) return (prefix + body).padEnd(width);
  if (directive.padsWithZeros && allowsZeros) return prefix + body.padStart(width - prefix.length, "0");
  return (prefix + body).padStart(width);
}

export function formatInteger(directive: Directive, value: number): string {
  const { conversion, precision, isAlternative } = directive;
  const isSigned = conversion === "d" || conversion === "i";
  const integer = toInteger64(value, isSigned);
  const radix = conversion === "o" ? 8 : conversion === "x" || conversion === "X" ? 16 : 10;
  const isZero = Number(integer) === 0;
  let digits = isZero && precision === 0 ? "" : (integer < 0 ? -integer : integer).toString(radix);
  if (isAlternative && radix === 8) digits = isZero ? "0" : `0${digits}`;
  let prefix = isSigned ? (integer < 0 ? "-" : directive.positiveSign) : "";
  if (isAlternative && radix === 16 && !isZero) prefix = "0x";
  const text = pad(
    directive,
    prefix,
    precision ? digits.padStart(precision, "0") : digits,
    precision === undefined,
  );
  return conversion === "X" ? text.toUpperCase() : text;
}

/** As x64 casts. */
function toInteger64(value: number, isSigned: boolean): number | bigint {
  const whole = Math.trunc(value);
  if (Number.isSafeInteger(whole) && (isSigned || whole >= 0)) return whole;
  const wrapped = !isSigned && whole >= TWO_TO_63 ? whole - 2 * TWO_TO_63 : whole;
  const signed = BigInt(Math.abs(wrapped) < TWO_TO_63 ? wrapped : -TWO_TO_63);
  return isSigned ? signed : BigInt.asUintN(64, signed);
}

export function formatFloat(directive: Directive, value: number): string {
  const conversion = directive.conversion.toLowerCase();
  const isNegative = value < 0 || Object.is(value, -0);
  const sign = isNegative ? "-" : directive.positiveSign;
  let text;
  if (Number.isNaN(value)) text = pad(directive, sign === " " ? sign : "", "nan", false);
  else if (!Number.isFinite(value)) text = pad(directive, sign, "inf", false);
  else {
    const digits = digitsOf(Math.abs(value), conversion, directive);
    const needsPoint = directive.isAlternative && !digits.includes(".");
    const body = needsPoint ? digits.replace(/(?=[ep][+-])|$/, ".") : digits;
    text = pad(directive, conversion === "a" ? `${sign}0x` : sign, body, true);
  }
  return conversion === directive.conversion ? text : text.toUpperCase();
}

function digitsOf(size: number, conversion: string, { precision, isAlternative }: Directive): string {
  if (conversion === "a") return hexadecimal(size, precision);
  if (conversion === "f") return fixed(size, precision ?? DEFAULT_PRECISION);
  if (conversion === "e") return scientific(size, precision ?? DEFAULT_PRECISION);
  const significant = (precision ?? DEFAULT_PRECISION) || 1;
  const long = scientific(size, significant - 1);
  const exponent = Number(long.slice(long.indexOf("e") + 1));
  const text = exponent >= -4 && exponent < significant ? withoutExponent(long, exponent) : long;
  return isAlternative || !text.includes(".") ? text : text.replace(/\.?0*(?=e|$)/, "");
}

function fixed(size: number, places: number): string {
  if (size < 1e21) return size.toFixed(places);
  return BigInt(size).toString() + (0).toFixed(places).slice(1);
}

function scientific(size: number, places: number): string {
  return size.toExponential(places).replace(/(?<=[+-])\d$/, "0$&");
}

function withoutExponent(text: string, exponent: number): string {
  const digits = text.slice(0, text.indexOf("e")).replace(".", "");
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  return exponent + 1 === digits.length
    ? digits
    : `${digits.slice(0, exponent + 1)}.${digits.slice(exponent + 1)}`;
}

function hexadecimal(size: number, places: number | undefined): string {
  const [fraction, exponent] = size === 0 ? [0, 1] : frexp(size);
  const kept = Math.min(places ?? HEX_DIGITS, HEX_DIGITS);
  const digits = Math.round(ldexp(fraction, 4 * kept + 1))
    .toString(16)
    .padStart(kept + 1, "0");
  const tail =
    places === undefined ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(places, "0");
  return `${digits[0]}${tail && `.${tail}`}p${exponent > 0 ? "+" : ""}${exponent - 1}`;
}
