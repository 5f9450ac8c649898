// Changes to the shape of the matrix. Each alters the draft that it is given.

import { KNOWN_ROWS } from "./knownRows";
import type { Pattern } from "./pattern";

export type Axis = "row" | "column";

export function addRow(draft: Pattern, name = freeName(draft)): void {
  const { initial } = KNOWN_ROWS.get(name) ?? { initial: 0 };
  draft.rows.push({ name, initial, cells: draft.columns.map(() => blankCell(name)) });
}

/** Adds an innermost column, which repeats once and so changes nothing yet. */
export function addColumn(draft: Pattern): void {
  draft.columns.push(`loop ${draft.columns.length + 1}`);
  for (const { name, cells } of draft.rows) cells.push(blankCell(name));
}

export function remove(draft: Pattern, axis: Axis, index: number): void {
  for (const list of listsAlong(draft, axis)) list.splice(index, 1);
}

export function move(draft: Pattern, axis: Axis, from: number, to: number): void {
  for (const list of listsAlong(draft, axis)) list.splice(to, 0, ...list.splice(from, 1));
}

function listsAlong({ columns, rows }: Pattern, axis: Axis): unknown[][] {
  return axis === "row" ? [rows] : [columns, ...rows.map(({ cells }) => cells)];
}

function freeName({ rows }: Pattern): string {
  let number = 1;
  while (rows.some(({ name }) => name === `field${number}`)) number++;
  return `field${number}`;
}

function blankCell(rowName: string): number {
  return rowName === "s_n" ? 1 : 0;
}
