import type { Game } from "../../engine/game";
import { type GameHost, muted } from "../../engine/gameTypes";
import { hashParts, hashQuickParts, type StateParts } from "../../engine/stateHash";
import type { RunInputs } from "../timeline/gameInstance";
import { Timeline, type YieldPoint } from "../timeline/timeline";
import { DIGITS_PER_CHECK, digitsOf, type Recording, recordingOf } from "./recording";

/** For each part of the state, eight hexadecimal digits a frame. */
export type Checks = Record<string, string>;

const DESCRIPTIONS: Record<Exclude<keyof StateParts, "objectCount">, string> = {
  randomNumbers: "the random numbers drawn",
  positions: "the objects' positions",
  motion: "the objects' velocities or angles",
  otherProperties: "the objects' other properties",
  members: "the objects' members",
  globals: "the global variables",
  worlds: "the objects' world, pause or rmove",
  depth: "the objects' places in depth",
  lights: "the lights",
  extendedProperties: "the objects' extended properties",
};

/** Adds the frame that the game has just finished. */
export function appendChecks(checks: Checks, game: Game): void {
  for (const [name, value] of partsOf(game, hashQuickParts))
    checks[name] = (checks[name] ?? "") + digitsOf(value);
}

/** Says how the frame that the game has just finished differs from the recorded one, if it does. */
export function findDesync(checks: Checks, game: Game): string | undefined {
  const start = (game.frame - 1) * DIGITS_PER_CHECK;
  const differences = partsOf(game, "positions" in checks ? hashParts : hashQuickParts).flatMap(
    ([name, value]) => {
      // A recording knows only the parts of the release that made it.
      const digits = checks[name]?.slice(start, start + DIGITS_PER_CHECK);
      const recorded = digits ? parseInt(digits, 16) : value;
      if (recorded === value) return [];
      return name === "objectCount"
        ? `the number of objects (${value}, recorded as ${recorded})`
        : DESCRIPTIONS[name.replace(/2$/, "") as keyof typeof DESCRIPTIONS];
    },
  );
  return differences.length > 0 ? `desync at frame ${game.frame}, in ${differences.join("; ")}` : undefined;
}

function partsOf(
  { world, script }: Game,
  hash: typeof hashParts | typeof hashQuickParts,
): [string, number][] {
  return Object.entries(hash(world, script.globals));
}

/** Plays a run again from the start, unseen and in a game of its own, to take its checks; taking them during play would slow every frame. */
export async function record(
  runInputs: RunInputs,
  host: GameHost,
  yieldPoint: YieldPoint,
): Promise<Recording> {
  const timeline = new Timeline(runInputs, muted(host), 0);
  const checks: Checks = {};
  for (let frame = 1; frame <= runInputs.inputs.length; frame++) {
    await timeline.goTo(frame, { yieldPoint });
    // The frame that fails belongs to the recording, which then shows the error.
    if (timeline.failure) return recordingOf(runInputs, frame, checks);
    appendChecks(checks, await timeline.settle(yieldPoint));
    await yieldPoint(frame, runInputs.inputs.length);
  }
  return recordingOf(runInputs, runInputs.inputs.length, checks);
}
