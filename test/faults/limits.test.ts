import { truncateSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { GameFiles } from "../../host/project/gameFiles";
import { parseRecording } from "../../runtime/session/recording/format";
import { bootGame, createGame, failureOf, memoryFiles, picture } from "../runtime/engine/harness";
import type { Files } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const MEGABYTE = 2 ** 20;
const DEEP = "[".repeat(200_000);

const failure = (main: string, files: Files) =>
  failureOf(() => bootGame("compiled", { "main.lua": main, ...files })).message;

/** A zip of files of zeros, whose table of contents gives each another size. */
function claiming(megabytes: number, names = "a") {
  const zip = Buffer.from(
    zipSync(Object.fromEntries([...names].map((name) => [name, new Uint8Array(MEGABYTE)]))),
  );
  for (let at = 0; (at = zip.indexOf("PK\x01\x02", at + 1)) > 0;)
    zip.writeUInt32LE(megabytes * MEGABYTE, at + 24);
  return zip;
}

/** Its sides and its count of mipmaps are all two billion. */
const BOUNDLESS_DDS = Buffer.alloc(128).fill("DDS ", 0, 4).fill(0x80, 12, 32).fill(32, 88, 89);

test.each([
  ["a DDS's mipmaps", `lstg.LoadTexture("t", "p")`, { p: BOUNDLESS_DDS }, "'p': it is cut short"],
  [
    "a packed file",
    `lstg.LoadPack("z") lstg.DoFile("a")`,
    { z: claiming(501) },
    "in 'z', but it unpacks to more than the limit of 500 MB",
  ],
  [
    "a false size",
    `lstg.LoadPack("z") lstg.DoFile("a")`,
    { z: claiming(0.5) },
    "in 'z', but the pack is damaged",
  ],
  [
    "a picture",
    `lstg.LoadTexture("t", "p")`,
    { p: picture(16385, 1) },
    "'p': it is 16385×1, and a side may be 16384 at most",
  ],
  [
    "zeros in a JPEG",
    `lstg.LoadTexture("t", "p")`,
    { p: Buffer.alloc(MEGABYTE).fill("ffd8ffe0", 0, 4, "hex") },
    "'p': its header is damaged",
  ],
  [
    "a bitmap font",
    `lstg.LoadFont("f", "f")`,
    { f: Buffer.alloc(17 * MEGABYTE) },
    "'f': it is larger than the limit of 16 MB",
  ],
  [
    "unclosed comments",
    `lstg.LoadFont("f", "f", "p")`,
    { f: "<!--".repeat(MEGABYTE) },
    "'f': it has no <f2dTexturedFont>",
  ],
  [
    "config.json",
    "",
    { "config.json": " ".repeat(MEGABYTE + 1) },
    "config.json:1: the file is larger than the limit of 1 MB",
  ],
  ["nesting", "", { "config.json": DEEP }, "config.json:1: the file is nested too deeply"],
])("%s past the limit is an error", (_, main, files, message) => {
  expect(failure(main, files)).toContain(message);
});

test.each([
  [
    "a pack",
    `lstg.LoadPack("z")`,
    { z: claiming(500, "abcdefghi") },
    "'z': it unpacks to more than the limit of 4096 MB",
  ],
  [
    "a shader",
    `lstg.LoadFX("f", "f")`,
    { f: `#include "g"\n`.repeat(9), g: " ".repeat(MEGABYTE / 8) },
    "g:1: a shader with all",
  ],
  [
    "the number of saves",
    `for i = 1, 10002 do lfs.mkdir(i) end`,
    {},
    "10001 was not changed, because a game's saves are limited to 10000",
  ],
  [
    "the size of saves",
    `local f = io.open("log", "wb") f:write(("x"):rep(2^26 + 1)) f:close()`,
    {},
    "log was not changed",
  ],
])("%s past the limit is logged once", (_, main, files, message) => {
  expect(bootGame("compiled", { "main.lua": main, ...files }).logged).toEqual([
    expect.stringContaining(message),
  ]);
});

test("a path has a greatest length", () => {
  const main = `for _, n in ipairs({ 260, 261, 1e5 }) do print(lstg.FileManager.CreateDirectory(("a/"):rep(n))) end`;
  expect(bootGame("compiled", { "main.lua": main }).printed).toEqual(["true", "false", "false"]);
});

test("a huge file is refused unread", () => {
  const folder = temporaryFolder({ "main.lua": `print(pcall(io.open, "huge"))`, huge: "" });
  truncateSync(join(folder, "huge"), 501 * MEGABYTE);
  expect(bootGame("compiled", {}, { files: new GameFiles(folder) }).printed).toEqual([
    expect.stringMatching(/^false.*huge is larger than the limit of 500 MB/),
  ]);
});

test("deleting a folder with links to itself comes to an end", () => {
  const files = { ...memoryFiles({}), list: () => ["a", "b"], stat: () => ({ kind: "directory" }) as const };
  const { game, printed } = createGame(
    "compiled",
    {},
    { files, evalSource: `print(lstg.FileManager.RemoveDirectory("a")) os.exit()` },
  );
  game.boot();
  expect([printed, game.saves]).toEqual([["false\tNo space left on device\t28"], []]);
});

test("JSON nested deeper than the stack is no game's settings, and no recording", () => {
  expect(new GameFiles(temporaryFolder({ "config.json": DEEP })).closedFolders).toEqual([]);
  expect(() => parseRecording(DEEP, "a")).toThrow("a is not a LuaSTG recording.");
});
