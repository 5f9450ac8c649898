import { isatty } from "node:tty";
import type { TestResult } from "../../host/playtest/testCase";
import { type FinishedTest, whyUnfinished } from "../../host/playtest/testReports";
import { failureText } from "../../protocol/output";
import { STDERR, writeText } from "./standardStreams";

/** Clears the line, and cuts off what is too wide for it, since a line that wraps could not be cleared. */
const onOneLine = (text: string): string => `\r\x1b[K\x1b[?7l${text}\x1b[?7h`;

/** In a terminal it is one line that changes. In a log it is a line for each test. */
export class TestProgress {
  private readonly running = new Set<string>();
  private done = 0;
  private failed = 0;

  constructor(private readonly total: number) {}

  started(title: string): void {
    this.running.add(title);
    this.redraw();
  }

  finished(title: string, result: TestResult): void {
    this.running.delete(title);
    this.done++;
    if (result.failure) this.failed++;
    if (!isatty(STDERR))
      console.error(`[${this.done}/${this.total}] ${statusOf(result)} ${printable(title)}`);
    this.redraw();
  }

  clear(): void {
    if (isatty(STDERR)) writeText(STDERR, onOneLine(""));
  }

  private redraw(): void {
    const count = `[${this.done}/${this.total}${this.failed > 0 ? `, ${this.failed} failed` : ""}]`;
    if (isatty(STDERR)) writeText(STDERR, onOneLine(`${count} ${printable([...this.running].join(", "))}`));
  }
}

/** A row for each test, and then why any did not pass. */
export function printResults(finished: readonly FinishedTest[]): void {
  const rows = finished.map(({ title, result }) => {
    const { summary, slowestFrame: slowest } = result;
    const figures = [
      summary?.frames,
      summary?.peakObjects,
      slowest && `${slowest.ms.toFixed(1)} ms at ${slowest.frame}`,
      summary?.hits.length,
    ];
    return [statusOf(result), ...figures.map((figure) => String(figure ?? "-")), printable(title)];
  });
  // The name comes last, so that the width of its characters does not matter.
  rows.unshift(["result", "frames", "peak objects", "slowest frame", "hits", "test"]);
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  for (const [status, ...cells] of rows) {
    const title = cells.pop();
    console.log(
      [status.padEnd(widths[0]), ...cells.map((cell, i) => cell.padStart(widths[i + 1])), title].join("  "),
    );
  }

  // Many tests may fail in one way, as all do when the player's script has a mistake.
  const titlesByReason = new Map<string, string[]>();
  for (const { title, result } of finished) {
    const reason = result.failure ? failureText(result.failure) : whyUnfinished(result);
    const when = result.failure && result.summary ? `, after frame ${result.summary.frames}` : "";
    if (reason === undefined) continue;
    if (!titlesByReason.has(reason)) titlesByReason.set(reason, []);
    titlesByReason.get(reason)?.push(`${statusOf(result)}: ${printable(title)}${when}`);
  }
  for (const [reason, titles] of titlesByReason)
    console.log(`\n${titles.join("\n")}\n${reason.replace(/^/gm, "  ")}`);

  const count = (status: string): number =>
    finished.filter(({ result }) => statusOf(result) === status).length;
  const unfinished = count("unfinished") > 0 ? `, ${count("unfinished")} unfinished` : "";
  console.log(`\n${count("passed")} passed, ${count("FAILED")} failed${unfinished}`);
}

function statusOf(result: TestResult): string {
  if (result.failure) return "FAILED";
  return whyUnfinished(result) ? "unfinished" : "passed";
}

/** A card's name may have anything in it. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
