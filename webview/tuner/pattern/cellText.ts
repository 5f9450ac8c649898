// Cells as the user types them: `5, random(-2, 2)`.

import { t } from "../../../l10n";
import { type Cell, FIELD_NAME, type Item, PatternError, type Row } from "./pattern";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** A comma that is not inside parentheses. */
const BETWEEN_ITEMS = /,(?![^(]*\))/;

export function formatCell(cell: Cell): string {
  return [cell].flat().map(formatItem).join(", ");
}

export function parseCell(text: string): Cell {
  if (text.trim() === "") return 0;
  const items = text.split(BETWEEN_ITEMS).map((item) => parseItem(item.trim()));
  return items.length === 1 ? items[0] : items;
}

export function parseInitial(text: string): Row["initial"] {
  return toNumber(text.trim()) ?? (text.trim() || undefined);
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
