import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, it, vi } from "vitest";
import { DiskFiles } from "../../host/disk/diskFiles";
import { ProjectService } from "../../host/project/projectService";
import { FetchedFiles } from "../../webview/worker/fetchedFiles";
import { picture } from "../runtime/engine/harness";
import { holding, openSession, PROJECT, straightRun } from "../runtime/session/harness";
import { writeFiles } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const MAIN = `lstg.LoadPack("Data.zip", "password") lstg.DoFile("a.lua")`;
const CONTENTS = {
  "a.lua": strToU8(`
    lstg.LoadTexture("t", "art/t.png") lstg.LoadTexture("u", "art/u.png") lstg.LoadSound("s", "tone.ogg")
    print(lstg.GetTextureSize("t")) print(#lstg.LoadTextFile("large.dat"), io.open("data.zip/a.lua"))`),
  "art/t.png": picture(3, 2),
  "art/u.png": picture(1, 1),
  "tone.ogg": readFileSync("test/runtime/formats/sounds/tone.ogg"),
  // Stored, it makes the pack too large to be sent ahead.
  "large.dat": [new Uint8Array(300_000), { level: 0 }],
};
const zip = (changes = {}) => zipSync({ ...CONTENTS, ...changes });

async function start(pack: Uint8Array) {
  const folder = temporaryFolder({ "main.lua": MAIN, "data.zip": pack });
  const opened = await openSession(folder, { settings: PROJECT });
  await opened.session.step(holding());
  return { folder, ...opened };
}

it("runs from a pack as it does from disk, and neither holds the pack whole", async () => {
  const read = vi.spyOn(DiskFiles.prototype, "read");
  const { folder, seen, stateHash } = await start(zip());
  expect(seen.output).toMatch(/^3\t2\n300000\tnil\t/);
  expect(straightRun(folder, [holding()], PROJECT)).toMatchObject({
    output: seen.output,
    stateHash: await stateHash(),
  });
  expect(read.mock.calls.flat()).not.toContain("data.zip");
  read.mockRestore();

  expect(seen.assets[0].source).toEqual({ path: "data.zip/art/t.png", checksum: expect.any(Number) });
  const [bytes] = await new ProjectService(new DiskFiles(folder)).read(["data.zip/art/t.png"]);
  expect(bytes).toEqual(new Uint8Array(picture(3, 2)));
});

it("loads again only the pictures that a new pack has changed", async () => {
  const { folder, session, seen } = await start(zip());
  seen.assets.length = 0;
  writeFiles(folder, { "data.zip": zip({ "art/t.png": picture(5, 4) }) });
  await session.reload(["data.zip"]);
  expect(seen.output).toMatch(/^5\t4\n/);
  expect(seen.assets).toMatchObject([{ source: { path: "data.zip/art/t.png" }, width: 5 }]);
});

it("serves a file of a pack that has been written again", async () => {
  const folder = temporaryFolder({ "data.zip": zip() });
  const service = new ProjectService(new DiskFiles(folder));
  await service.indexPack("data.zip");
  writeFiles(folder, { "data.zip": zip({ "large.dat": strToU8("new") }) });
  expect(await service.read(["data.zip/large.dat", "data.zip/none"])).toEqual([strToU8("new"), null]);
});

it.each([
  ["a password", readFileSync("test/runtime/engine/packs/aes256.zip")],
  ["a damaged file", zip({ "a.lua": strToU8("print('never seen before')") }).with(40, 0)],
  ["no table of contents", zip().subarray(0, -30)],
])("leaves a pack with %s to the engine", async (_, pack) => {
  const folder = temporaryFolder({ "data.zip": pack });
  expect(await new ProjectService(new DiskFiles(folder)).indexPack("data.zip")).toBeNull();
});

it("says what is wrong with a large pack", async () => {
  const { seen } = await start(zip({ "a.lua": strToU8("print('damaged')") }).with(40, 0));
  expect(seen.status.error?.message).toContain("it is in 'Data.zip', but the pack is damaged");
});

it("fetches ahead what an earlier run had to be replayed for", async () => {
  const service = new ProjectService(new DiskFiles(temporaryFolder({ "data.zip": zip() })));
  const missed = { packs: new Set<string>(), files: new Set<string>() };
  const [first, second] = [new FetchedFiles(service, missed), new FetchedFiles(service, missed)];
  await first.fetchAhead(() => undefined);
  expect(() => first.packedFiles("data.zip")).toThrow("has not been fetched");
  expect(() => first.read("data.zip/large.dat")).toThrow("has not been fetched");
  await second.fetchAhead(() => undefined);
  expect(second.packedFiles("data.zip")?.size).toBe(5);
  expect(second.read("data.zip/large.dat")).toHaveLength(300_000);
});
