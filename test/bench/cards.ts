// `lstg test` on all of a mod's cards, against one `lstg run` for each.

import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { writeFiles } from "../support/files";
import { modOfCards } from "../thlib/testGame";
import { describeRounds, runRounds, timed } from "./comparison";
import { outputOfNode } from "./processes";

const FRAMES = "600";

/** 18 cards of rings, with up to about 900 bullets. */
const CARDS = `for n = 1, 18 do
  card("Rings " .. n, 30, function(self)
    while true do
      local offset = ran:Float(0, 360)
      for i = 1, 20 + n do New(straight, grain_a, COLOR_RED, false, self.x, self.y, 2, offset + i * 360 / (20 + n)) end
      task.Wait(6)
    end
  end)
end`;

/** LUASTG_BENCH_MOD names a real mod to measure in place of ours, and LUASTG_BENCH_SETUP has its `--setup`. */
export function reportCardTests(): string {
  const { LUASTG_BENCH_MOD: realMod, LUASTG_BENCH_SETUP: setup = "" } = process.env;
  const game = join(ROOT, ".cache", "bench", "cards");
  writeFiles(game, modOfCards(CARDS));
  const options = ["--frames", FRAMES, "--missing-assets", "placeholder", "--setup", setup, "--json"];
  const lstg = (command: string, ...args: string[]) => {
    const output = outputOfNode(
      join(ROOT, "dist/cli.js"),
      command,
      realMod ?? join(game, "mod/cards"),
      ...options,
      ...args,
    );
    return JSON.parse(output.trimEnd().split("\n").at(-1));
  };
  const test = () => lstg("test", "--only", "cards").results;
  const results = test();
  const runEach = () => {
    for (const { id, difficulty, frames, stateHash } of results) {
      const choices = [...(difficulty ? ["--difficulty", difficulty] : []), "--frames", String(frames)];
      assert.equal(lstg("run", "--card", id, "--endless-lives", ...choices).stateHash, stateHash, id);
    }
  };
  const rounds = runRounds({ ours: () => timed(test), peer: () => timed(runEach) }, realMod ? 1 : 3);
  return describeRounds(`${results.length} cards`, rounds);
}
