import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { CLI } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { lstgInProcess } from "./inProcess";

const sketch = (
  late: string,
) => `function shoot(speed) New(bullet, "rice", 1, 0, 100, speed, ran:Float(0, 360)) end
function late() ${late} end
function main()
  for frame = 1, INFINITE do
    if frame > 380 then late() else shoot(2) end
    task.Wait(1)
  end
end`;

async function summaryOf(folder: string, ...args: string[]) {
  const { stdout } = await lstgInProcess(["run", "main.lua", "--json", "--keys", "Left@10-30", ...args], {
    cwd: folder,
  });
  const { frameMs: _, ...summary } = JSON.parse(stdout);
  return summary;
}

it("--seek comes to the state of a shorter run, with a short replay", async () => {
  const folder = temporaryFolder({ "main.lua": sketch("shoot(1)") });
  const { seeks, ...summary } = await summaryOf(folder, "--frames", "400", "--seek", "250,400");
  expect(summary).toEqual(await summaryOf(folder, "--frames", "400"));
  expect(seeks).toMatchObject([
    { frame: 250, replayedFrames: 10, stateHash: (await summaryOf(folder, "--frames", "250")).stateHash },
    { frame: 400, replayedFrames: 0, stateHash: summary.stateHash },
  ]);
  const refused = await lstgInProcess(["run", "main.lua", "--frames", "5", "--seek", "6"], { cwd: folder });
  expect(refused.stderr).toContain("--seek 6 is not one of the run's frames");
});

it("--watch sums up each save as a fresh run does", async () => {
  const folder = temporaryFolder({ "main.lua": sketch("shoot(1)") });
  const args = ["run", "main.lua", "--json", "--keys", "Left@10-30", "--frames", "400", "--watch"];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
  onTestFinished(() => new Promise((ended) => void child.once("exit", ended).kill()));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const after = async (late?: string) => {
    if (late !== undefined) writeFileSync(join(folder, "main.lua"), sketch(late));
    return JSON.parse((await lines.next()).value);
  };
  expect(await after()).toMatchObject({ frames: 400, replayedFrames: 400 });
  expect(await after("error('no')")).toMatchObject(await summaryOf(folder, "--frames", "400"));
  expect(await after("shoot(")).toMatchObject({ error: { file: "main.lua", line: 2 }, replayedFrames: 0 });
  const fixed = await after("shoot(3)");
  expect(fixed).toMatchObject(await summaryOf(folder, "--frames", "400"));
  expect(fixed.replayedFrames).toBeLessThanOrEqual(40);
});
