// The `*.pattern.json` format, which runtime/scripts/lib/columns/pattern_file.lua reads in a game.

import { en } from "zod/locales";
import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { t } from "../../../l10n";
import { oneLine, rewriteJson } from "./jsonText";
import { scriptProblem } from "./scripts";

export const MAX_PREVIEW_FRAMES = 3600;
export const FIELD_NAME = /^[A-Za-z_]\w*$/;

const fieldName = z
  .string()
  .check(z.regex(FIELD_NAME, { error: () => t`expected a field's name, of letters, digits and _` }));
const call = z
  .record(z.string(), z.array(z.union([z.number(), fieldName])))
  .check(z.refine((scripts) => Object.keys(scripts).length === 1, { error: () => t`expected one script` }));
const item = z.union([z.number(), z.literal("INFINITE"), call]);
const cell = z.union([item, z.array(item)], {
  error: () => t`expected a number, a script such as {"range": [0, 90]}, or a list`,
});
const point = z.tuple([z.number(), z.number()]);

const row = z.strictObject({
  name: fieldName,
  initial: z.optional(z.union([z.number(), z.string()], { error: () => t`expected a number or a string` })),
  cells: z.array(cell),
});

const preview = z.strictObject({
  master: z._default(point, [0, 100]),
  player: z._default(point, [0, -176]),
  frames: z._default(z.int().check(z.gte(1), z.lte(MAX_PREVIEW_FRAMES)), 360),
});

const schema = z.strictObject({
  version: z.literal(1, { error: () => t`only version 1 is supported` }),
  columns: z.array(z.string()).check(z.minLength(1)),
  rows: z.array(row),
  preview: z.prefault(preview, {}),
});

export type Pattern = z.infer<typeof schema>;
export type Row = z.infer<typeof row>;
export type Cell = z.infer<typeof cell>;
export type Item = z.infer<typeof item>;

export const DEFAULT_PREVIEW = preview.parse({});

/** What is wrong with a file, or with something typed, in words for the user. */
export class PatternError extends Error {
  constructor(
    readonly reason: string,
    place?: string,
  ) {
    super(place ? t`${place}: ${reason}` : reason);
  }
}

export function parsePattern(text: string): Pattern {
  const result = schema.safeParse(parseJson(text), { error: en().localeError });
  if (!result.success) {
    const [{ path, message }] = result.error.issues;
    throw new PatternError(message, toDotPath(path) || t`The file`);
  }
  for (const row of result.data.rows) {
    const problem = rowProblem(row, result.data);
    if (problem) throw new PatternError(problem, t`Row ${row.name}`);
  }
  return result.data;
}

/** One row to a line, so that a change of one number is a small diff. */
export function formatPattern({ version, columns, rows, preview }: Pattern): string {
  const lines = rows.map(({ name, initial, cells }) => `\n    ${oneLine({ name, initial, cells })}`);
  return `{
  "version": ${version},
  "columns": ${oneLine(columns)},
  "rows": [${lines.join(",")}\n  ],
  "preview": ${oneLine(preview)}
}
`;
}

/** The text of a valid file, changed to hold `pattern`. All that is the same in both stays as it was written. */
export function rewritePattern(text: string, pattern: Pattern): string {
  return rewriteJson(text, parsePattern(text), parsePattern(JSON.stringify(pattern)));
}

/** Whether a row's cells are each column's own value, as with `s_n`, rather than increments. */
export function isOwnValue(rowName: string): boolean {
  return rowName[1] === "_";
}

function rowProblem(row: Row, { columns, rows }: Pattern): string | undefined {
  const { name, cells } = row;
  if (rows.find((other) => other.name === name) !== row) return t`there is already a row with this name`;
  if (cells.length !== columns.length) return t`expected ${columns.length} cells, one for each column`;
  return cells
    .flat()
    .map((each) => itemProblem(each, name))
    .find(Boolean);
}

function itemProblem(each: Item, rowName: string): string | undefined {
  if (typeof each === "object") return scriptProblem(rowName, ...Object.entries(each)[0]);
  if (rowName === "s_script" && each !== 0) return t`this row holds scripts only`;
  return each === "INFINITE" && rowName !== "s_n" ? t`only s_n can be INFINITE` : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PatternError(t`The file is not JSON: ${(error as SyntaxError).message}`);
  }
}
