import type { Game } from "../runtime/engine/game";
import { ScriptError } from "../runtime/lua/errors";
import { inputAt, type KeyHold } from "./keyScript";

/** The first frames of a longer run are not timed, since V8 is still compiling. */
const WARM_UP_FRAMES = 120;

/** What `lstg run --json` prints. */
export interface RunSummary {
  frames: number;
  objects: number;
  peakObjects: number;
  stateHash: string;
  frameMs: { median: number; p99: number };
  unsupported: string[];
  error: { message: string; file: string | null; line: number | null } | null;
}

export interface RunOutcome {
  summary: RunSummary;
  /** The one that ended the run, and any from `GameExit`. */
  errors: ScriptError[];
}

/** Boots a game, steps it until it quits or fails or has run `frames`, and closes it. */
export function runHeadless(game: Game, frames: number, keys: readonly KeyHold[]): RunOutcome {
  const errors: ScriptError[] = [];
  const times: number[] = [];

  collectError(errors, () => {
    game.boot();
    for (let quit = false; !quit && times.length < frames;) {
      const input = inputAt(keys, times.length + 1);
      const start = performance.now();
      ({ quit } = game.step(input));
      times.push(performance.now() - start);
    }
  });
  const state = { objects: game.objectCount, peakObjects: game.peakObjects, stateHash: game.stateHash() };
  collectError(errors, () => game.close());

  const error = errors.at(0);
  return {
    summary: {
      frames: times.length,
      ...state,
      frameMs: percentiles(times.length > WARM_UP_FRAMES ? times.slice(WARM_UP_FRAMES) : times),
      unsupported: game.unsupported,
      error: error ? { message: error.message, file: null, line: null, ...error.position } : null,
    },
    errors,
  };
}

function collectError(errors: ScriptError[], run: () => void): void {
  try {
    run();
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    errors.push(error);
  }
}

function percentiles(times: readonly number[]): RunSummary["frameMs"] {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Number((sorted[Math.floor(sorted.length * share)] ?? 0).toFixed(3));
  return { median: at(0.5), p99: at(0.99) };
}
