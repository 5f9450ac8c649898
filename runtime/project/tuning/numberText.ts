// Changes the text of a numeric literal, and keeps the form in which its author wrote it.

/** The limits on digits keep the arithmetic exact. */
const DECIMAL = /^(-?) *(?=\.?\d)(\d{0,15}(?:\.(\d{0,20}))?)(e[-+]?\d+)?$/i;
const HEXADECIMAL = /^(-?) *(0x)([\da-f]{1,13})$/i;
/** A step changes one of this many leading digits, however many decimals there are. */
const SIGNIFICANT_DIGITS = 4;

/** The share of a step that a fine one takes. */
export const FINE_STEP = 0.1;

/** False for LuaJIT's 64-bit, binary and imaginary literals, and for hexadecimal fractions. */
export function isTunable(text: string): boolean {
  return DECIMAL.test(text) || HEXADECIMAL.test(text);
}

/** One step is 1 in the last digit. With an exponent, that is the last digit before it. */
export function stepNumber(text: string, steps: number): string {
  const decimal = DECIMAL.exec(text);
  if (!decimal) return setNumber(text, numberIn(text) + Math.round(steps));
  const tenths = Math.round(steps / FINE_STEP);
  if (tenths === 0) return text;
  const [, sign, digits, decimals = "", exponent = ""] = decimal;
  const leading = Number(digits) === 0 ? -Infinity : Math.floor(Math.log10(Number(digits)));
  const power = Math.min(0, Math.max(-decimals.length, leading + 1 - SIGNIFICANT_DIGITS));
  const value = Number(sign + digits) + tenths * FINE_STEP * 10 ** power;
  const places = Math.max(decimals.length, tenths % 10 === 0 ? 0 : 1 - power);
  return value.toFixed(places).replace(/^-(?=[0.]*$)/, "") + exponent;
}

export function setNumber(text: string, value: number): string {
  if (value === numberIn(text)) return text;
  const [, , prefix, digits] = HEXADECIMAL.exec(text) ?? [];
  if (!prefix || !Number.isInteger(value)) return String(Number(value.toFixed(6)));
  const lower = Math.abs(value).toString(16).padStart(digits.length, "0");
  return (value < 0 ? "-" : "") + prefix + (/[a-f]/.test(digits) ? lower : lower.toUpperCase());
}

export function numberIn(text: string): number {
  return text.startsWith("-") ? -Number(text.slice(1)) : Number(text);
}
