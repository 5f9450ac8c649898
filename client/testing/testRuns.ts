// Runs tests, and tells the Testing view of their results and coverage.

import * as vscode from "vscode";
import type { TestResult } from "../../host/playtest/testCase";
import { TestPool } from "../../host/playtest/testPool";
import { coverageByLine, type LineCoverage, placeOf, whyUnfinished } from "../../host/playtest/testReports";
import { t } from "../../l10n";
import { failureText } from "../../protocol/output";
import { scriptEngineFor } from "../common/settings";
import type { ListedTest, TestedGame } from "./testTree";

/** What the buttons of a failure are shown for, in package.json. */
const FAILURE_CONTEXT = "luastg.failure";
const MAX_HITS_LISTED = 10;

/** It has its details at hand, since the processes that gathered them have ended. */
export class ScriptCoverage extends vscode.FileCoverage {
  readonly details: vscode.StatementCoverage[];

  constructor({ file, lines }: LineCoverage) {
    const details = [...lines].map(([line, ran]) => {
      const position = new vscode.Position(line - 1, 0);
      // The editor shows a line as partly covered by its branches, as `if a then return end` may be.
      const branches = ran.length > 1 ? ran.map((hasRun) => new vscode.BranchCoverage(hasRun)) : [];
      return new vscode.StatementCoverage(ran.includes(true), position, branches);
    });
    const covered = details.filter(({ executed }) => executed).length;
    super(vscode.Uri.file(file), new vscode.TestCoverageCount(covered, details.length));
    this.details = details;
  }
}

export interface RunOptions {
  hasCoverage: boolean;
  onResult(test: ListedTest, result: TestResult): void;
}

/** One game after another, each on all cores. */
export async function runTests(
  run: vscode.TestRun,
  tests: readonly ListedTest[],
  options: RunOptions,
): Promise<void> {
  for (const { item } of tests) run.enqueued(item);
  for (const game of new Set(tests.map((test) => test.game)))
    if (!run.token.isCancellationRequested) await runOfGame(run, game, tests, options);
}

async function runOfGame(
  run: vscode.TestRun,
  game: TestedGame,
  tests: readonly ListedTest[],
  { hasCoverage, onResult }: RunOptions,
): Promise<void> {
  const engine = scriptEngineFor(game.source);
  if (hasCoverage && engine !== "compiled") run.appendOutput(`${t`Coverage needs the compiled engine.`}\r\n`);
  const pool = new TestPool(game, { engine, hasCoverage });
  const cancelling = run.token.onCancellationRequested(() => pool.dispose());
  const listed = new Map(tests.filter((each) => each.game === game).map((each) => [each.test, each]));
  try {
    await pool.run([...listed.keys()], {
      started: (test) => run.started((listed.get(test) as ListedTest).item),
      finished(test, result) {
        report(run, listed.get(test) as ListedTest, result);
        onResult(listed.get(test) as ListedTest, result);
      },
    });
    if (!hasCoverage || run.token.isCancellationRequested) return;
    for (const file of coverageByLine(await pool.coverage(), game, game.folder))
      run.addCoverage(new ScriptCoverage(file));
  } finally {
    cancelling.dispose();
    pool.dispose();
  }
}

function report(run: vscode.TestRun, { item, game }: ListedTest, result: TestResult): void {
  const { failure, summary, slowestFrame: slowest, ms } = result;
  const unfinished = whyUnfinished(result);
  const { hits = [] } = summary ?? {};
  const lines = [
    `── ${item.label} ${item.description ?? ""}`,
    result.output.trimEnd(),
    summary && t`${summary.frames} frames, at most ${summary.peakObjects} objects, hits: ${hits.length}`,
    slowest && t`The slowest frame was ${slowest.frame}, with ${slowest.ms} ms.`,
    ...hits
      .slice(0, MAX_HITS_LISTED)
      .map(({ frame, bullet, file, line }) =>
        bullet === null
          ? t`Frame ${frame}: a script hit the player`
          : t`Frame ${frame}: hit by ${bullet}, made at ${`${file ?? "?"}:${line ?? "?"}`}`,
      ),
    unfinished,
    failure && failureText(failure),
  ];
  // The output is a terminal, which would obey a game's control characters.
  const text = lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?![\t\n])\p{Cc}/gu, "");
  run.appendOutput(`${text}\n`.replaceAll("\n", "\r\n"), undefined, item);
  if (failure) {
    const when = summary?.frames ? `\n${t`It failed after ${summary.frames} frames.`}` : "";
    const message = new vscode.TestMessage(failureText(failure) + when);
    const place = placeOf(failure, game);
    const own = item.uri && item.range && new vscode.Location(item.uri, item.range);
    const start = place && new vscode.Position(place.line - 1, 0);
    message.location = start
      ? new vscode.Location(vscode.Uri.file(game.folder.fileOf(place.file)), start)
      : own;
    message.contextValue = FAILURE_CONTEXT;
    run.failed(item, message, ms);
  } else if (unfinished) run.skipped(item);
  else run.passed(item, ms);
}
