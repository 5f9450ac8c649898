// Cells as the user types them: `5, random(-2, 2)`.

import { t } from "../../../l10n";
import { KNOWN_ROWS } from "./knownRows";
import { type Cell, FIELD_NAME, type Item, MAX_PREVIEW_FRAMES, PatternError, type Row } from "./pattern";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const NUMBERS = /(?<![\w.])-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi;
/** Text that nobody would take for a mistyped number. Any other text is written in quotes. */
const WORDS = /^[\p{L}_](.*\S)?$/u;
/** Inside parentheses, such a comma separates arguments. */
const DECIMAL_COMMA = /\d+,\d+(?![^(]*\))/;
/** A comma that is not inside parentheses. */
const BETWEEN_ITEMS = /,(?![^(]*\))/;

export function formatCell(cell: Cell): string {
  return [cell].flat().map(formatItem).join(", ");
}

export function parseCell(text: string): Cell {
  if (text.trim() === "") return 0;
  const items = normalise(text)
    .split(BETWEEN_ITEMS)
    .map((item) => parseItem(item.trim()));
  return items.length === 1 ? items[0] : items;
}

export function formatInitial(initial: Row["initial"]): string {
  return typeof initial === "string" && !WORDS.test(initial) ? `"${initial}"` : String(initial ?? "");
}

export function parseInitial(typed: string, rowName: string): Row["initial"] {
  const text = typed.trim();
  if (text === "") return undefined;
  // A colour is a number or a name.
  const takesText = rowName === "color" || typeof KNOWN_ROWS.get(rowName)?.initial !== "number";
  const words = WORDS.test(text) ? text : /^"(.*)"$/.exec(text)?.[1];
  if (takesText && words !== undefined) return words;
  const expected = takesText ? t`a number, a name, or text in quotes` : t`a number`;
  return toNumber(normalise(text)) ?? refuse(text, expected);
}

export function parseFrames(text: string): number {
  const frames = toNumber(normalise(text)) ?? 0;
  const isValid = Number.isInteger(frames) && frames >= 1 && frames <= MAX_PREVIEW_FRAMES;
  return isValid ? frames : refuse(text, t`a whole number from 1 to ${MAX_PREVIEW_FRAMES}`);
}

interface NumberInText {
  index: number;
  end: number;
  /** The whole text, with an amount added to this number. */
  plus(amount: number): string;
}

/** The number that a drag or an arrow key changes. */
export function numberNear(text: string, position: number): NumberInText | undefined {
  const numbers = [...text.matchAll(NUMBERS)].map(({ index, 0: digits }) => {
    const end = index + digits.length;
    const sum = (amount: number): string =>
      amount ? `${Number((Number(digits) + amount).toFixed(10))}` : digits;
    return { index, end, plus: (amount: number) => text.slice(0, index) + sum(amount) + text.slice(end) };
  });
  const distance = ({ index, end }: NumberInText): number => Math.max(index - position, position - end);
  return numbers.sort((a, b) => distance(a) - distance(b)).at(0);
}

/** Reads the full-width digits, brackets and commas of Chinese input methods as ASCII. Refuses a decimal comma. */
function normalise(typed: string): string {
  const text = typed.replace(/[！-～]/g, (character) => character.normalize("NFKC")).trim();
  const [number] = DECIMAL_COMMA.exec(text) ?? [];
  if (number) refuse(number, t`a number. Write a decimal point, as in ${number.replace(",", ".")}`);
  return text;
}

function formatItem(item: Item): string {
  if (typeof item !== "object") return String(item);
  const [[name, args]] = Object.entries(item);
  return `${name}(${args.join(", ")})`;
}

function parseItem(text: string): Item {
  if (text === "INFINITE") return text;
  const [, name, args] = /^([a-z]\w*)\s*\((.*)\)$/i.exec(text) ?? [];
  if (!name) return toNumber(text) ?? refuse(text, t`a number, or a script such as range(-30, 30)`);
  return { [name]: args.trim() ? args.split(",").map((arg) => parseOperand(arg.trim())) : [] };
}

function parseOperand(text: string): number | string {
  return toNumber(text) ?? (FIELD_NAME.test(text) ? text : refuse(text, t`a number or a field's name`));
}

function toNumber(text: string): number | undefined {
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function refuse(text: string, expected: string): never {
  throw new PatternError(t`"${text}" is not ${expected}`);
}
