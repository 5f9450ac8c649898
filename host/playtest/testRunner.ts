import { t } from "../../l10n";
import { outputText, toFailure } from "../../protocol/output";
import { Game } from "../../runtime/engine/game";
import type { GameHost } from "../../runtime/engine/gameTypes";
import { HostError, ScriptError } from "../../runtime/lua/errors";
import { findDesync } from "../../runtime/session/recording/checks";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { type Snapshot, SnapshotTooLarge } from "../../runtime/state/snapshot";
import { findEarlyEnd, isCutShort, runHeadless, type RunOutcome } from "./headless";
import { memoryShortage } from "./memoryGuard";
import { bootKeyOf, type TestCase, type TestResult } from "./testCase";

const MINUTE = 3600;
/** When a test is given up. A sketch has no end of its own, so it passes then. */
const MAX_FRAMES = {
  card: 3 * MINUTE,
  stage: 10 * MINUTE,
  game: MINUTE,
  recording: Infinity,
  replay: Infinity,
};
/** A stage that stands still for so long is under a menu, which waits for a key. */
const MAX_IDLE_FRAMES = MINUTE / 2;
/** A card's bullets are cleared after it has ended, which runs their callbacks. */
const FRAMES_AFTER_CARD = 60;
const MAX_OUTPUT_LENGTH = 20_000;

interface LoadedGame {
  game: Game;
  snapshot: Snapshot;
}

/** Runs tests one after another. Cards and stages start from a snapshot of the game as it has just loaded. */
export class TestRunner {
  private readonly host: GameHost;
  private output = "";
  /** It has no `start` if the tests with its key cannot share a boot. */
  private booted: { key: string; start?: LoadedGame } | undefined;

  constructor(host: Omit<GameHost, "print" | "log">) {
    const print = (text: string): void => {
      this.output += text;
      if (this.output.length > 2 * MAX_OUTPUT_LENGTH) this.output = this.output.slice(-MAX_OUTPUT_LENGTH);
    };
    this.host = { ...host, print, log: (level, text) => print(outputText({ level, text })) };
  }

  run(test: TestCase): TestResult {
    const start = this.host.now();
    const shared = this.restore(test);
    let result = this.play(test, shared);
    // An edited THlib may take its card as it loads, and so play that of the first test. Its own boot is the judge.
    if (shared && test.kind === "card" && shared.monitor.beganAt === undefined) {
      const playedAnother = shared.monitor.cards.count > 0;
      if (playedAnother && this.booted) this.booted.start = undefined;
      if (playedAnother || result.failure) result = this.play(test, undefined);
    }
    return { ...result, output: this.output.slice(-MAX_OUTPUT_LENGTH), ms: this.host.now() - start };
  }

  /** The game that has loaded and is about to enter the test's scene, unless the test needs a boot of its own. */
  private restore(test: TestCase): Game | undefined {
    const key = bootKeyOf(test);
    const { practice } = test.settings;
    if (key === undefined || !practice) return undefined;
    if (this.booted?.key !== key) {
      this.booted = undefined;
      this.booted = { key, start: this.load(test) };
    }
    const { game, snapshot } = this.booted.start ?? {};
    if (!game || !snapshot) return undefined;
    game.restore(snapshot);
    game.world.painter.isUnseen = true;
    game.world.practice?.change(practice);
    return game;
  }

  /** Absent if the game fails first. Each test then shows that failure as `lstg run` would. */
  private load({ settings, replay, frames = Infinity }: TestCase): LoadedGame | undefined {
    const { inputs } = runInputsOf(settings, replay);
    const game = new Game(settings, this.host);
    try {
      game.boot();
      while (!game.world.practice)
        if (game.frame >= Math.min(frames, MINUTE) || game.step(inputs.at(game.frame + 1)).quit)
          return undefined;
      return game.world.practice.isEntered ? undefined : { game, snapshot: game.snapshot() };
    } catch (error) {
      if ([ScriptError, HostError, SnapshotTooLarge].some((type) => error instanceof type)) return undefined;
      throw error;
    }
  }

  private play(test: TestCase, loaded: Game | undefined): Omit<TestResult, "output" | "ms"> {
    const { kind, settings, replay, checks } = test;
    const isScene = kind === "card" || kind === "stage";
    const recorded = checks && replay;
    const frames = Math.min(test.frames ?? MAX_FRAMES[kind], recorded?.frames ?? Infinity);
    const runInputs = runInputsOf(settings, replay);
    let ending = undefined as TestResult["ending"] | undefined;
    const untimed = new Set<number>();
    this.output = "";
    const outcome = runHeadless(runInputs, this.host, {
      frames,
      loaded,
      endsWithReplay: kind === "replay",
      check: (game, hasQuit) =>
        (recorded && (findDesync(checks, game) ?? findEarlyEnd(recorded, game, hasQuit))) ?? memoryShortage(),
      isOver(game) {
        const isLoading = isScene && game.frame <= (game.monitor.beganAt ?? Infinity);
        if (isLoading || game.hasCollected) untimed.add(game.frame);
        if (isScene) ending = endingOf(game, test.frames === undefined);
        return ending !== undefined;
      },
    });
    const { summary, times } = outcome;
    const error = outcome.errors.at(0) ?? replayError(test, outcome);
    if (error) summary.error ??= { message: error.message, file: null, line: null };
    if (summary.frames < frames || frames === recorded?.frames) ending ??= "finished";
    ending ??= test.frames === undefined && kind !== "game" ? "endless" : "frames";
    return {
      summary,
      ending: error ? "error" : ending,
      failure: error && toFailure(error),
      slowestFrame: slowestOf(times, untimed),
    };
  }
}

function endingOf({ monitor, frame }: Game, mayGiveUp: boolean): TestResult["ending"] | undefined {
  if (monitor.gameOverAt !== undefined) return "gameOver";
  const hasLeftStage = monitor.events.at(-1)?.kind === "stageEnd";
  if (hasLeftStage || frame >= (monitor.endedAt ?? Infinity) + FRAMES_AFTER_CARD) return "finished";
  return mayGiveUp && monitor.idleFrames >= MAX_IDLE_FRAMES ? "endless" : undefined;
}

function replayError(
  { kind, frames, replay }: TestCase,
  { verdict, summary }: RunOutcome,
): ScriptError | undefined {
  if (kind === "recording" && replay?.frames === 0)
    return new ScriptError(t`It has no frames, so it checks nothing.`);
  if (kind !== "replay" || !verdict || verdict.summary.inSync) return undefined;
  return isCutShort(verdict, summary.frames === frames) ? undefined : new ScriptError(verdict.text);
}

function slowestOf(times: readonly number[], untimed: ReadonlySet<number>): TestResult["slowestFrame"] {
  let slowest: TestResult["slowestFrame"];
  for (let frame = 1; frame <= times.length; frame++)
    if (!untimed.has(frame) && times[frame - 1] > (slowest?.ms ?? -1))
      slowest = { frame, ms: times[frame - 1] };
  return slowest && { ...slowest, ms: Number(slowest.ms.toFixed(1)) };
}
