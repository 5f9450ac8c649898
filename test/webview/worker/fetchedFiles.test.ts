import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { holding, openSession, PROJECT, straightRun } from "../../runtime/session/harness";
import { TEST_GAME } from "../../support/browser/testGame";
import { temporaryFolder } from "../../support/temporaryFolder";

const [RIGHT, R] = [0x27, 0x52];
const INPUTS = [[], [RIGHT], [RIGHT], [], [R], [RIGHT], [R], []].map((keys) => holding(...keys));

async function play(folder: string, beforeFirstStep?: () => void) {
  const { session, seen, stateHash } = await openSession(folder, { settings: PROJECT });
  beforeFirstStep?.();
  for (const input of INPUTS) await session.step(input);
  const result = {
    output: seen.output,
    stateHash: await stateHash(),
    games: seen.games,
    framesRun: session.timeline.framesRun,
  };
  await session.close();
  return { ...result, lastOutput: seen.output };
}

it.each([
  ["a large file", `#lstg.LoadTextFile("large.dat")`, 13],
  ["a large file inside pcall", `#select(2, pcall(lstg.LoadTextFile, "large.dat"))`, 13],
  [
    "a large file inside a coroutine",
    `#coroutine.wrap(function() return io.open("large.dat"):read("*a") end)()`,
    13,
  ],
  ["a folder that the index left out", `lstg.DoFile(".hidden/deep/value.lua")`, 14],
  ["small data, which was sent ahead", `lstg.LoadTextFile("small.txt")`, 8],
])("runs as it does from disk when a script reads %s", async (_, expression, framesRun) => {
  const folder = temporaryFolder({
    ...TEST_GAME,
    "trouble.lua": `return { R = function() print(${expression}) end }`,
    ".hidden/deep/value.lua": "return 7",
    "small.txt": "small",
  });
  const { output, stateHash } = straightRun(folder, INPUTS, PROJECT);
  expect(await play(folder)).toMatchObject({ output, stateHash, games: 1, framesRun });
});

it("fetches during boot and exit too", async () => {
  const folder = temporaryFolder({
    "main.lua": `print("boot") print(#lstg.LoadTextFile("a.ogg")) function GameExit() print(#lstg.LoadTextFile("b.ogg")) end`,
    "a.ogg": "a",
    "b.ogg": "bb",
  });
  expect((await play(folder)).lastOutput).toBe("boot\n1\n2\n");
});

it("names a file that has gone since the index was made", async () => {
  const folder = temporaryFolder(TEST_GAME);
  await expect(play(folder, () => rmSync(join(folder, "large.dat")))).rejects.toThrow(
    "'large.dat' cannot be read",
  );
});
