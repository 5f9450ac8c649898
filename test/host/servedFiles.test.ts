import { rmSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { DiskFiles } from "../../host/disk/diskFiles";
import { ProjectService } from "../../host/project/projectService";
import { ServedFiles } from "../../host/project/servedFiles";
import { writeFiles } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const zipOf = (text: string) => zipSync({ "a.lua": strToU8(text) }, { level: 0 });

function project() {
  const folder = temporaryFolder({ "main.lua": "x = 1", "art/notes.txt": "one", "pack.zip": zipOf("y = 1") });
  const served = new ServedFiles(new ProjectService(new DiskFiles(folder)));
  const start = () =>
    Promise.all([served.index(""), served.read(["main.lua"]), served.indexPack("pack.zip")]);
  const save = (files) => (writeFiles(folder, files), served.takeChanged(Object.keys(files)));
  return { folder, served, start, save };
}

test("a save from before the run is no change, however late it is heard of", async () => {
  const { served, start, save } = project();
  expect(await save({ "main.lua": "x = 2" })).toEqual([]);
  void start();
  expect(await served.takeChanged(["main.lua", "art/notes.txt", "art", "pack.zip", "gone.tmp"])).toEqual([]);
});

test("a change of the same size, right after the start, is reported once, and so is its undoing", async () => {
  const { start, save } = project();
  await start();
  const changes = { "main.lua": "x = 2", "pack.zip": zipOf("y = 2") };
  expect(await save(changes)).toEqual(["main.lua", "pack.zip"]);
  expect(await save(changes)).toEqual([]);
  expect(await save({ "main.lua": "x = 1" })).toEqual(["main.lua"]);
});

test("a file that the run has not read counts by its entry in the index", async () => {
  const { folder, served, start, save } = project();
  await start();
  expect(await save({ "art/notes.txt": "two", "new/b.lua": "" })).toEqual(["new/b.lua"]);
  expect(await save({ "art/notes.txt": "three" })).toEqual(["art/notes.txt"]);
  rmSync(join(folder, "art/notes.txt"));
  expect(await served.takeChanged(["art/notes.txt"])).toEqual(["art/notes.txt"]);
});

test("a run that has read both versions of a file is out of date", async () => {
  const { folder, served, start } = project();
  await start();
  writeFiles(folder, { "main.lua": "x = 2" });
  await served.read(["main.lua"]);
  expect(await served.takeChanged(["main.lua"])).toEqual(["main.lua"]);
});
