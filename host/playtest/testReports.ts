// What is told of tests that have run.

import { existsSync } from "node:fs";
import { escapeUTF8 } from "entities";
import { t } from "../../l10n";
import { failureText } from "../../protocol/output";
import type { Failure } from "../../protocol/player";
import type { FileCoverage } from "../../runtime/lua/coverage";
import type { SourceLine } from "../../runtime/lua/errors";
import type { LocatedGame } from "../project/locateGame";
import type { ProjectFolder } from "../project/projectFolder";
import type { TestCase, TestResult } from "./testCase";

export interface FinishedTest {
  test: TestCase;
  /** Its id, with what tells it from the others of that id. */
  title: string;
  result: TestResult;
}

/** Why a test that has not failed did not come to its end, if it did not. */
export function whyUnfinished({ ending, summary }: TestResult): string | undefined {
  if (ending === "gameOver") return t`The game was over at frame ${summary?.frames}.`;
  return ending === "endless" ? t`It had not ended after ${summary?.frames} frames.` : undefined;
}

/** The innermost line that is on disk. In a mod, it is the mod's own line if that has called THlib wrongly. */
export function placeOf({ position, stack }: Failure, { files, mod }: LocatedGame): SourceLine | undefined {
  const places = [position, ...stack].flatMap((entry) =>
    entry?.file !== undefined && entry.line && files.stat(entry.file)
      ? { file: entry.file, line: entry.line }
      : [],
  );
  return places.find(({ file }) => file.startsWith(`mod/${mod}/`)) ?? places.at(0);
}

/** A script on disk, and for each line that has statements, whether each of them ran. */
export interface LineCoverage {
  file: string;
  lines: Map<number, boolean[]>;
}

/** Only of the author's scripts: in a mod, THlib's are left out. */
export function coverageByLine(
  reports: readonly FileCoverage[],
  { mod, files: { sharp } }: LocatedGame,
  folder: ProjectFolder,
): LineCoverage[] {
  const prefix = mod ? `mod/${mod}/` : "";
  return reports.flatMap(({ file: path, lines: lineOfEach, ran }) => {
    const isGenerated = sharp !== undefined && !sharp.mod.entry(path.slice(prefix.length))?.file;
    const file = folder.fileOf(path);
    if (!path.startsWith(prefix) || isGenerated || !existsSync(file)) return [];
    const lines = new Map(lineOfEach.toSorted((a, b) => a - b).map((line) => [line, [] as boolean[]]));
    lineOfEach.forEach((line, i) => lines.get(line)?.push(ran[i]));
    return { file, lines };
  });
}

export function formatLcov(coverage: readonly LineCoverage[]): string {
  const records = coverage.flatMap(({ file, lines }) => [
    `SF:${file}`,
    ...[...lines].map(([line, ran]) => `DA:${line},${Number(ran.includes(true))}`),
    `LF:${lines.size}`,
    `LH:${[...lines.values()].filter((ran) => ran.includes(true)).length}`,
    "end_of_record",
  ]);
  return records.map((line) => `${line}\n`).join("");
}

/** @param fileOf gives the path by which a CI service knows a file of the game */
export function formatJunit(
  name: string,
  finished: readonly FinishedTest[],
  game: LocatedGame,
  fileOf: (path: string) => string,
): string {
  const cases = finished.map(({ test, title, result }) => {
    const { failure, output, ms } = result;
    const place = (failure && placeOf(failure, game)) ?? test.place;
    const reason = whyUnfinished(result);
    const parts = [
      failure && tag("failure", { message: failure.message }, escape(failureText(failure))),
      reason && tag("skipped", { message: reason }, ""),
      output && tag("system-out", {}, escape(output)),
    ];
    const attributes = { name: title, classname: `${name}.${test.kind}`, time: seconds(ms) };
    const where = place && { file: fileOf(place.file), line: place.line };
    return `    ${tag("testcase", { ...attributes, ...where }, parts.filter(Boolean).join(""))}\n`;
  });
  const totals = {
    name,
    tests: finished.length,
    failures: finished.filter(({ result }) => result.failure).length,
    errors: 0,
    time: seconds(finished.reduce((sum, { result }) => sum + result.ms, 0)),
  };
  const skipped = finished.filter(({ result }) => whyUnfinished(result)).length;
  const suite = tag("testsuite", { ...totals, skipped }, `\n${cases.join("")}  `);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("testsuites", totals, `\n  ${suite}\n`)}\n`;
}

function tag(name: string, attributes: Record<string, string | number>, markup: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(String(value))}"`);
  return `<${name}${written.join("")}>${markup}</${name}>`;
}

/** XML cannot hold control characters, even as references. */
function escape(text: string): string {
  return escapeUTF8(text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD"));
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
