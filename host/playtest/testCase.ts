import type { Failure } from "../../protocol/player";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { SourceLine } from "../../runtime/lua/errors";
import type { Checks } from "../../runtime/session/recording/checks";
import type { Replay } from "../../runtime/session/recording/recording";
import type { RunOutcome } from "./headless";

/** `game` is a sketch, or a project without cards and stages. `replay` is one of THlib's. */
export const TEST_KINDS = ["stage", "card", "game", "recording", "replay"] as const;

/** One run of a game. It is plain JSON. */
export interface TestCase {
  kind: (typeof TEST_KINDS)[number];
  /** That of `lstg list`, or the path of a recording or replay. */
  id: string;
  name: string;
  /** The class of a card's boss. */
  boss?: string;
  /** The line that makes the card or stage. */
  place?: SourceLine;
  /** The file of a recording or replay. */
  file?: string;
  settings: RunSettings;
  /** Its input. */
  replay?: Replay;
  checks?: Checks;
  /** Absent to run it to its end. */
  frames?: number;
  /** Why it cannot be run. */
  problem?: Failure;
}

export interface TestResult {
  /** What `lstg run --json` prints of the same run. Absent if the test could not be run. */
  summary?: RunOutcome["summary"];
  /** `frames` if it ran for as many as it was asked to. A run that is `endless` was given up, but has not failed. */
  ending: "finished" | "frames" | "endless" | "gameOver" | "error";
  failure?: Failure;
  /** Of the frames after the card or stage began, without those in which our collector ran. */
  slowestFrame?: { frame: number; ms: number };
  /** The end of what the game printed and logged, after it had loaded. */
  output: string;
  ms: number;
}

export function failedTest(failure: Failure): TestResult {
  return { ending: "error", failure, output: "", ms: 0 };
}

/** Tests with the same key can start from one snapshot. Absent for a test that needs a boot of its own. */
export function bootKeyOf({ kind, boss, settings }: TestCase): string | undefined {
  return kind === "card" || kind === "stage" ? `${kind} ${settings.seed} ${boss === undefined}` : undefined;
}

/** Gives what tells each of these tests from the others of its card or stage, such as "Hard, seed 2". */
export function variantOf(all: readonly TestCase[]): (test: TestCase) => string {
  const played = all.filter(({ file }) => file === undefined).map(({ settings }) => settings);
  const hasSeeds = new Set(played.map(({ seed }) => seed)).size > 1;
  const hasPlayers = new Set(played.map(({ practice }) => practice?.player)).size > 1;
  return ({ kind, file, settings: { practice, seed } }) => {
    const parts = [
      kind === "card" && practice?.difficulty,
      hasPlayers && practice?.player,
      hasSeeds && `seed ${seed}`,
    ];
    return file === undefined ? parts.filter(Boolean).join(", ") : "";
  };
}
