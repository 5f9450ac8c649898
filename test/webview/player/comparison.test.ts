import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { requestsOf } from "../../../runtime/session/requests";
import { Comparison } from "../../../webview/player/compare/comparison";
import { SharedFiles } from "../../../webview/player/compare/sharedFiles";
import { holding, openSession, SKETCH, straightRun } from "../../runtime/session/harness";
import { temporaryFolder } from "../../support/temporaryFolder";

const RAIN = `function main()
  for frame = 1, 100 do
    New(bullet, "ball", "red", ran:Float(-99, 99), 0, 2, -90)
    if frame == 20 and lstg.args[#lstg.args] == "faulty" then error("oh") end
    task.Wait(1)
  end
end`;
const LEFT = holding(0x25);
const SETTINGS = [
  { ...SKETCH, seed: 1 },
  { ...SKETCH, seed: 2, args: ["faulty"] },
];

/** Real sessions, each behind as much of a `RunLoop` as a comparison uses. */
async function compare(folder: string) {
  const runs = await Promise.all(
    SETTINGS.map(async (settings) => {
      const { session, seen, stateHash } = await openSession(folder, { settings });
      await session.step(NO_INPUT);
      return {
        stateHash,
        status: { frameRate: 60 },
        get timeline() {
          return { ...seen.status, failure: seen.status.error };
        },
        game: requestsOf(session),
        link: { call: { run: { step: (input, count) => session.step(input, count) } } },
        reload: (paths) => session.reload(paths),
        tick: () => undefined,
      };
    }),
  );
  const comparison = new Comparison(runs, {}, () => LEFT);
  const frames = () => runs.map(({ timeline }) => timeline.frame);
  return { runs, comparison, frames };
}

test("the runs get the same keys, and are at the same frame after any move", async () => {
  const folder = temporaryFolder({ "main.lua": RAIN });
  const { runs, comparison, frames } = await compare(folder);
  comparison.step(5);
  comparison.step(5);
  await comparison.game.goBack(3);
  expect(frames()).toEqual([8, 8]);
  await comparison.game.goTo(14);
  const inputs = [NO_INPUT, ...Array(10).fill({ ...LEFT, focused: true }), ...Array(3).fill(NO_INPUT)];
  const hashes = await Promise.all(runs.map(({ stateHash }) => stateHash()));
  expect(hashes).toEqual(SETTINGS.map((settings) => straightRun(folder, inputs, settings).stateHash));

  await comparison.game.setLoop({ from: 4, to: 14 });
  comparison.tick(0, false);
  comparison.tick(17, false);
  await expect.poll(frames, { interval: 1 }).toEqual([4, 4]);
});

test("an error stops one run, which catches up when it is fixed", async () => {
  const folder = temporaryFolder({ "main.lua": RAIN });
  const { comparison, frames } = await compare(folder);
  await comparison.game.goTo(40);
  expect([frames(), comparison.timeline.frame, comparison.isPlaying]).toEqual([[40, 19], 40, true]);
  writeFileSync(join(folder, "main.lua"), RAIN.replace('error("oh")', ""));
  await comparison.reload(["main.lua"]);
  expect(frames()).toEqual([40, 40]);
});

test("a file comes from the host once, and each run gets a copy of its own", async () => {
  const asked = [];
  const files = new SharedFiles(
    { read: async (paths) => (asked.push(paths), paths.map(() => new Uint8Array(1))) },
    2,
  );
  const [[first], [second]] = await Promise.all([files.read(["a"]), files.read(["a", "b"])]);
  files.forget();
  await files.read(["b"]);
  expect(asked).toEqual([["a"], ["b"], ["b"]]);
  expect(first.buffer).not.toBe(second.buffer);
});
