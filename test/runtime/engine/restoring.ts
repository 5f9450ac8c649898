import { createHash } from "node:crypto";
import { expect } from "vitest";
import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import type { InputState } from "../../../runtime/engine/input/inputState";
import { fromText } from "../../../runtime/files/bytes";
import type { createGame } from "./harness";

type Run = ReturnType<typeof createGame>;

/** Plays some frames, and gives all that a host would get of them. */
export function play({ game, step, printed, logged }: Run, inputs: Partial<InputState>[]) {
  const frames = createHash("md5");
  for (const input of inputs) {
    const { drawList, ...rest } = step(input);
    frames.update(new Uint8Array(drawList.vertices, 0, drawList.quadCount * BYTES_PER_QUAD));
    frames.update(JSON.stringify([drawList.commands, rest]));
  }
  return {
    printed: printed.splice(0),
    logged: logged.splice(0),
    frames: frames.digest("hex"),
    saves: game.saves,
  };
}

/**
 * Runs each case in one game, which is restored in between, and then all again in reverse. Whatever a
 * snapshot misses is left over for the other cases, and for the same case when it comes again.
 */
export function expectCasesToRestore(run: Run, cases: { title: string; code: string }[]) {
  const { game } = run;
  const [start, startHash] = [game.snapshot(), game.walkHash()];
  const playCase = (code: string) => {
    game.restore(start);
    run.logged.length = 0;
    game.script.call(game.script.load(fromText(code), "@case.lua"));
    return play(run, [{}]);
  };
  const played = cases.map(({ title, code }) => {
    const outcome = playCase(code);
    expect(outcome.printed, title).toEqual(["true"]);
    return { title, code, outcome, end: game.snapshot(start) };
  });
  for (const { title, code, outcome, end } of played.reverse()) {
    game.restore(end);
    const endHash = game.walkHash();
    expect(playCase(code), title).toEqual(outcome);
    expect(game.walkHash(), title).toBe(endHash);
  }
  game.restore(start);
  expect(game.walkHash()).toBe(startHash);
}
