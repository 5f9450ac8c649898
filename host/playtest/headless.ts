import { resolveFlavour } from "../../runtime/catalog/flavours/flavour";
import type { Flavour } from "../../runtime/catalog/types";
import { Game } from "../../runtime/engine/game";
import type { GameHost } from "../../runtime/engine/gameTypes";
import { toText } from "../../runtime/files/bytes";
import { HostError, ScriptError } from "../../runtime/lua/errors";
import { type Pausable, runThrough } from "../../runtime/lua/scriptDebugger";
import { type PlayReport, reportPlay } from "../../runtime/session/playtest/playReport";
import type { Replay } from "../../runtime/session/recording/recording";
import {
  type ReplaySummary,
  type ReplayVerdict,
  verifyReplay,
} from "../../runtime/session/recording/replayVerdict";
import { EditList, FailedEdit } from "../../runtime/session/timeline/edits";
import type { RunInputs } from "../../runtime/session/timeline/gameInstance";

/** The first frames of a longer run are not timed, since V8 is still compiling. */
const WARM_UP_FRAMES = 120;

/** What `lstg run --json` prints. */
interface RunSummary extends PlayReport {
  frames: number;
  objects: number;
  peakObjects: number;
  stateHash: string;
  frameMs: { median: number; p99: number };
  unsupported: string[];
  flavour: Flavour;
  gameReplay?: ReplaySummary;
  seeks?: Seek[];
  /** With `--watch`, what it took to come to the last frame since the line before. */
  replayedFrames?: number;
  ms?: number;
  error: { message: string; file: string | null; line: number | null } | null;
}

export interface Seek {
  frame: number;
  replayedFrames: number;
  ms: number;
  stateHash: string;
}

/** A game as its last frame left it. */
interface FinalState extends PlayReport {
  objects: number;
  peakObjects: number;
  stateHash: string;
  framesBegun: number;
}

export interface RunOutcome {
  summary: RunSummary;
  /** The one that ended the run, and any from `GameExit`. */
  errors: ScriptError[];
  /** With the one that failed, if any. */
  framesBegun: number;
  /** The milliseconds of each frame that it completed. */
  times: readonly number[];
  saves: Game["saves"];
  /** Present if the run played a THlib replay. */
  verdict?: ReplayVerdict;
}

export interface HeadlessOptions {
  frames: number;
  /** Whether the end of a THlib replay ends the run too. */
  endsWithReplay?: boolean;
  /** Ends the run after the present frame. */
  signal?: AbortSignal;
  /** A game of the same run that has booted, and has perhaps played some frames, to go on from. */
  loaded?: Game;
  /** Asked after each frame that has passed its check. */
  isOver?(game: Game): boolean;
  /** Asked after each frame and its edits. A message ends the run, as an error. */
  check(game: Game, hasQuit: boolean): string | undefined;
}

/** Boots a game, steps it until it quits or fails or has run `frames`, and closes it. */
export function runHeadless(runInputs: RunInputs, host: GameHost, options: HeadlessOptions): RunOutcome {
  return runThrough(runByFrames(runInputs, host, options));
}

/** The form of `runHeadless` that yields between frames. */
export function* runByFrames(
  runInputs: RunInputs,
  host: GameHost,
  { frames, endsWithReplay, signal, loaded, isOver, check }: HeadlessOptions,
): Pausable<RunOutcome> {
  const game = loaded ?? new Game(runInputs.settings, host);
  const edits = new EditList(runInputs, host.files);
  const errors: ScriptError[] = [];
  const times = new Array<number>(game.frame).fill(0);

  try {
    if (!loaded) game.boot();
    for (let quit = false; !quit && times.length < frames && !signal?.aborted; yield) {
      const input = runInputs.inputs.at(times.length + 1);
      const start = performance.now();
      ({ quit } = game.step(input));
      times.push(performance.now() - start);
      replayEdits(edits, game, host);
      const complaint = check(game, quit);
      if (complaint !== undefined) throw new ScriptError(complaint, [], undefined);
      if (isOver?.(game) || (endsWithReplay && game.replayPlayback?.isOver)) break;
    }
  } catch (error) {
    errors.push(asScriptError(error));
  }
  return closeAndSumUp(game, runInputs, { state: stateOf(game), errors, times });
}

export function stateOf(game: Game): FinalState {
  const { objectCount: objects, peakObjects, frame: framesBegun } = game;
  return { objects, peakObjects, stateHash: game.stateHash(), ...reportPlay(game), framesBegun };
}

/** Lets the game run `GameExit`. `times` has the milliseconds of each frame that it completed. */
export function closeAndSumUp(
  game: Game,
  runInputs: RunInputs,
  run: { state: FinalState; errors: readonly ScriptError[]; times: readonly number[] },
): RunOutcome {
  const {
    state: { framesBegun, ...state },
    times,
  } = run;
  const errors = [...run.errors];
  try {
    game.close();
  } catch (error) {
    errors.push(asScriptError(error));
  }

  const error = errors.at(0);
  const verdict = game.replayPlayback && verifyReplay(game.replayPlayback);
  return {
    summary: {
      frames: times.length,
      ...state,
      frameMs: percentiles(times.length > WARM_UP_FRAMES ? times.slice(WARM_UP_FRAMES) : times),
      unsupported: game.unsupported,
      flavour: resolveFlavour(runInputs.settings.flavour),
      ...(verdict && { gameReplay: verdict.summary }),
      error: error ? { message: error.message, file: null, line: null, ...error.position } : null,
    },
    errors,
    framesBegun,
    times,
    saves: game.saves,
    verdict,
  };
}

/** An edit that fails may be half made, and this run cannot start again without it, so that ends the run. */
function replayEdits(edits: EditList, game: Game, host: GameHost): void {
  try {
    edits.replay(game);
  } catch (error) {
    throw error instanceof FailedEdit
      ? new ScriptError(edits.takeNotices().join("\n"), [], undefined)
      : error;
  }
  for (const notice of edits.takeNotices()) host.log("warning", notice);
}

/** For the check of a recording's frame. */
export function findEarlyEnd({ frames }: Replay, { frame }: Game, hasQuit: boolean): string | undefined {
  return hasQuit && frame < frames ? `the game quit at frame ${frame} of ${frames}` : undefined;
}

/** A replay that a limit on frames has cut short has not failed, unless a stage of it already differs. */
export function isCutShort({ lastFrame, differences }: ReplayVerdict, isAtLimit: boolean): boolean {
  return isAtLimit && lastFrame === undefined && !differences.some(Boolean);
}

/** For `GameHost.cpuTime`. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function asScriptError(error: unknown): ScriptError {
  if (error instanceof ScriptError) return error;
  // One raised while booting has no script to blame.
  if (error instanceof HostError) return new ScriptError(toText(error.message), [], undefined);
  throw error;
}

function percentiles(times: readonly number[]): RunSummary["frameMs"] {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Number((sorted[Math.floor(sorted.length * share)] ?? 0).toFixed(3));
  return { median: at(0.5), p99: at(0.99) };
}
