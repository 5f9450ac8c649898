import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DiskFiles } from "../../client/project/diskFiles";
import { ProjectService } from "../../client/project/projectService";
import { GameDriver } from "../../runtime/debug/gameDriver";
import { InputLog } from "../../runtime/debug/inputLog";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../runtime/lua/engines";
import { FetchedFiles } from "../../webview/files/fetchedFiles";
import { temporaryFolder } from "../browser/lstgPlay";
import { TEST_GAME } from "../browser/testGame";

const [RIGHT, R] = [0x27, 0x52];
const KEYS = [[], [RIGHT], [RIGHT], [], [R], [RIGHT], [R], []];

async function fetchedFrom(folder: string) {
  const files = new FetchedFiles(new ProjectService(new DiskFiles(folder)));
  await files.fetchAhead(() => undefined);
  return files;
}

async function play(files) {
  const seen = { output: "", assets: [], stateHash: "", replayedSteps: 0 };
  const driver = new GameDriver(
    { flavour: "sub", seed: 5, args: [], missingAssets: "error" },
    {
      files,
      createScriptEngine: SCRIPT_ENGINES.compiled,
      print: (text) => (seen.output += text),
      log: (_level, text) => (seen.output += text),
      now: () => 0,
      replaying: () => seen.replayedSteps++,
    },
  );
  for (const keys of KEYS) seen.assets.push(...(await driver.step({ ...NO_INPUT, keys })).assets);
  seen.stateHash = driver.game.stateHash();
  await driver.close();
  return seen;
}

it.each([
  ["a large file", `#lstg.LoadTextFile("large.dat")`, 4],
  ["a large file inside pcall", `#select(2, pcall(lstg.LoadTextFile, "large.dat"))`, 4],
  [
    "a large file inside a coroutine",
    `#coroutine.wrap(function() return io.open("large.dat"):read("*a") end)()`,
    4,
  ],
  ["a folder that the index left out", `lstg.DoFile(".hidden/deep/value.lua")`, 8],
  ["small data, which was sent ahead", `lstg.LoadTextFile("small.txt")`, 0],
])("runs as it does from disk when a script reads %s", async (_, expression, replayedSteps) => {
  const folder = temporaryFolder({
    ...TEST_GAME,
    "trouble.lua": `return { R = function() print(${expression}) end }`,
    ".hidden/deep/value.lua": "return 7",
    "small.txt": "small",
  });
  expect(await play(await fetchedFrom(folder))).toEqual({
    ...(await play(new DiskFiles(folder))),
    replayedSteps,
  });
});

it("fetches during boot and exit too", async () => {
  const folder = temporaryFolder({
    "main.lua": `print("boot") print(#lstg.LoadTextFile("a.ogg")) function GameExit() print(#lstg.LoadTextFile("b.ogg")) end`,
    "a.ogg": "a",
    "b.ogg": "bb",
  });
  expect((await play(await fetchedFrom(folder))).output).toBe("boot\n1\n2\n");
});

it("names a file that has gone since the index was made", async () => {
  const folder = temporaryFolder(TEST_GAME);
  const files = await fetchedFrom(folder);
  rmSync(join(folder, "large.dat"));
  await expect(play(files)).rejects.toThrow("'large.dat' cannot be read");
});

it("gets back from the log every input that went in", () => {
  const bit = fc.constantFrom(0, 1);
  const input = fc.record({
    keys: fc.subarray([1, 2]),
    mouseX: bit,
    mouseY: bit,
    wheel: bit,
    focused: fc.boolean(),
  });
  const property = fc.property(fc.array(input, { size: "medium" }), (inputs) => {
    const log = new InputLog();
    for (const each of inputs) log.append(each);
    expect([...log]).toEqual(inputs);
  });
  fc.assert(property, { seed: 1 });
});
