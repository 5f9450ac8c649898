// Changes to the shape of the matrix. Each alters the draft that it is given.

import { KNOWN_ROWS } from "./knownRows";
import type { Pattern } from "./pattern";

export function addRow(draft: Pattern, name: string): void {
  const { initial } = KNOWN_ROWS.get(name) ?? { initial: 0 };
  draft.rows.push({ name, initial, cells: draft.columns.map(() => blankCell(name)) });
}

/** Adds an innermost column, which repeats once and so changes nothing yet. */
export function addColumn(draft: Pattern): void {
  draft.columns.push(`loop ${draft.columns.length + 1}`);
  for (const { name, cells } of draft.rows) cells.push(blankCell(name));
}

export function removeColumn(draft: Pattern, index: number): void {
  for (const list of byColumn(draft)) list.splice(index, 1);
}

export function moveColumn(draft: Pattern, from: number, to: number): void {
  for (const list of byColumn(draft)) move(list, from, to);
}

export function move(list: unknown[], from: number, to: number): void {
  list.splice(to, 0, ...list.splice(from, 1));
}

function byColumn({ columns, rows }: Pattern): unknown[][] {
  return [columns, ...rows.map(({ cells }) => cells)];
}

function blankCell(rowName: string): number {
  return rowName === "s_n" ? 1 : 0;
}
