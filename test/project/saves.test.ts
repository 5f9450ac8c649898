import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { SaveStore } from "../../client/saves/saveStore";
import { Overlay } from "../../runtime/engine/files/overlay";
import { saveChanges, type SaveEntry } from "../../runtime/engine/files/saves";
import { WorkingDirectory } from "../../runtime/engine/files/workingDirectory";
import { SaveReporter } from "../../webview/worker/saveReporter";
import { memoryFiles } from "../engine/harness";
import { lstg } from "../lstg";
import { temporaryFolder } from "../temporaryFolder";

const PROJECT = memoryFiles({ "a/b": "stock", b: "stock" });

function contentsOf(disk: WorkingDirectory, path = "."): unknown {
  const file = disk.findFile(path);
  return file
    ? [...disk.read(file)]
    : disk.list(path).map((name) => [name, contentsOf(disk, `${path}/${name}`)]);
}

test("whatever a run does to its disk, the next finds it so", () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "A"), { minLength: 1, maxLength: 2 })
    .map((names) => names.join("/"));
  const action = fc.tuple(fc.constantFrom("write", "rename", "removeAll", "createDirectory"), path, path);
  const property = fc.property(fc.array(fc.array(action), { maxLength: 3 }), (runs) => {
    const store = new SaveStore(temporaryFolder({}));
    const open = (saves: SaveEntry[]) => new WorkingDirectory(new Overlay(PROJECT, saves));
    for (const actions of runs) {
      const before = store.load();
      const disk = open(before);
      for (const [name, first, second] of actions)
        disk[name](first, name === "write" ? `\xff${second}` : second);
      store.apply(saveChanges(before, disk.overlay.saves));
      expect(contentsOf(open(store.load()))).toEqual(contentsOf(disk));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['{"version": 2}', "newer version"],
  ['{"version": 1, "remov', "damaged"],
])("saves with the manifest %s are refused and left alone", (manifest, message) => {
  const folder = temporaryFolder({ "saves.json": manifest, "files/score": "1" });
  const store = new SaveStore(folder);
  expect(() => store.load()).toThrow(message);
  expect(() => store.apply([{ path: "score", kind: "removed" }])).toThrow(message);
  expect(readFileSync(join(folder, "files/score"), "utf8")).toBe("1");
  store.reset();
  expect(store.load()).toEqual([]);
});

test.each(["../x", "/x", "a\\..\\..\\x", "C:x", ""])("a save called '%s' is refused", (path) => {
  const folder = temporaryFolder({});
  expect(() => new SaveStore(join(folder, "store")).apply([{ path, kind: "file", contents: "" }])).toThrow(
    "cannot be",
  );
  expect(readdirSync(folder)).toEqual([]);
});

test("a replay reports nothing, and a stream of writes is reported in batches", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const log = (contents: string): SaveEntry[] => [{ path: "log", kind: "file", contents }];
  const reports = [];
  const reporter = new SaveReporter([], (changes) => reports.push(changes));
  for (const contents of ["1", "12", "123"]) reporter.note(log(contents));
  vi.runAllTimers();
  reporter.note(log("123"));
  vi.runAllTimers();
  expect(reports).toEqual([log("1"), log("123")]);
});

test("lstg run keeps saves only in --saves, never in the project", () => {
  const project = temporaryFolder({
    "main.lua": `function FrameFunc() end
      function GameExit() io.open("runs", "a"):write("x") print(io.open("runs"):read()) end`,
  });
  const run = (...args: string[]) => lstg(["run", project, "--frames", "1", ...args]).stdout;
  const saves = ["--saves", temporaryFolder({})];
  expect([run(...saves), run(...saves), run()]).toEqual(["x\n", "xx\n", "x\n"]);
  expect(readdirSync(project)).toEqual(["main.lua"]);
});
