// Changes to the shape of the matrix. Each alters the draft that it is given.

import { t } from "../../../l10n";
import type { Pattern } from "./pattern";

/** The rows that a bullet reads: what each means, its first value, and how much a pixel of dragging changes it. */
export const KNOWN_ROWS: ReadonlyMap<
  string,
  { meaning(): string; initial?: number | string; step?: number }
> = new Map([
  ["s_n", { meaning: () => t`How many times each column repeats`, step: 1 }],
  ["s_dt", { meaning: () => t`Frames between repeats, which may be a fraction`, step: 0.5 }],
  ["s_t", { meaning: () => t`Each column's clock at its start: -30 waits 30 frames`, step: 1 }],
  ["x", { meaning: () => t`Where the bullet starts`, initial: 0, step: 1 }],
  ["y", { meaning: () => t`Where the bullet starts`, initial: 0, step: 1 }],
  ["a", { meaning: () => t`Direction, in degrees`, initial: -90, step: 0.5 }],
  ["v", { meaning: () => t`Speed`, initial: 2, step: 0.02 }],
  ["style", { meaning: () => t`The bullet's shape, such as ball, rice, kunai or star`, initial: "ball" }],
  [
    "color",
    { meaning: () => t`A colour's name, or a number that counts round 12 hues`, initial: 1, step: 0.25 },
  ],
  ["final_v", { meaning: () => t`The speed reached after ramp frames`, initial: 1, step: 0.02 }],
  ["ramp", { meaning: () => t`Frames taken to reach final_v`, initial: 30, step: 1 }],
  ["turn", { meaning: () => t`Degrees a frame by which the direction changes`, initial: 0, step: 0.02 }],
  ["turn_frames", { meaning: () => t`How long the bullet turns for`, initial: 60, step: 1 }],
  ["spin", { meaning: () => t`Degrees a frame by which the picture turns`, initial: 3, step: 0.1 }],
  ["r", { meaning: () => t`A radius, for the script polar_vec`, initial: 0, step: 1 }],
  ["s_script", { meaning: () => t`Scripts that name what they change, run after the other cells` }],
]);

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
