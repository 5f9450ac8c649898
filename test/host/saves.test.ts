import { readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { savesSettled, SaveStore } from "../../host/disk/saveStore";
import { SaveLayer } from "../../runtime/engine/files/saveLayer";
import { WorkingDirectory } from "../../runtime/engine/files/workingDirectory";
import { saveChanges, type SaveEntry } from "../../runtime/files/saves";
import { SaveReporter } from "../../webview/worker/runReporter";
import { bootGame, memoryFiles } from "../runtime/engine/harness";
import { writeFiles } from "../support/files";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";

const PROJECT = memoryFiles({ "a/b": "stock", b: "stock" });

function contentsOf(disk: WorkingDirectory, path = "."): unknown {
  const file = disk.findFile(path);
  return file
    ? [...disk.read(file)]
    : disk.list(path).map((name) => [name, contentsOf(disk, `${path}/${name}`)]);
}

test("whatever a run does to its disk, the next finds it so", async () => {
  const path = fc
    .array(fc.constantFrom("a", "b", "A"), { minLength: 1, maxLength: 2 })
    .map((names) => names.join("/"));
  const action = fc.tuple(fc.constantFrom("write", "rename", "removeAll", "createDirectory"), path, path);
  const property = fc.asyncProperty(fc.array(fc.array(action), { maxLength: 3 }), async (runs) => {
    const store = new SaveStore(temporaryFolder({}));
    const open = (saves: SaveEntry[]) => new WorkingDirectory(new SaveLayer(PROJECT, saves));
    for (const actions of runs) {
      const before = store.load();
      const disk = open(before);
      for (const [name, first, second] of actions)
        disk[name](first, name === "write" ? `\xff${second}` : second);
      expect(await store.apply(saveChanges(before, disk.saveLayer.saves))).toEqual([]);
      expect(contentsOf(open(store.load()))).toEqual(contentsOf(disk));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['{"version": 2}', "newer version"],
  ['{"version": 1, "remov', "damaged"],
])("saves with the manifest %s are refused and left alone", async (manifest, message) => {
  const folder = temporaryFolder({ "saves.json": manifest, "files/score": "1" });
  const store = new SaveStore(folder);
  expect(() => store.load()).toThrow(message);
  await expect(store.apply([{ path: "score", kind: "removed" }])).rejects.toThrow(message);
  expect(readFileSync(join(folder, "files/score"), "utf8")).toBe("1");
  await store.reset();
  expect(store.load()).toEqual([]);
});

test.each(["../x", "/x", "a\\..\\..\\x", "C:x", ""])("a save called '%s' is refused", async (path) => {
  const folder = temporaryFolder({});
  await expect(
    new SaveStore(join(folder, "store")).apply([{ path, kind: "file", contents: "" }]),
  ).rejects.toThrow("cannot be");
  expect(readdirSync(folder, { recursive: true })).toEqual(["store"]);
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
  expect(reports).toMatchObject([log("1"), log("123")]);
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

describe("saves that someone else changes during a run", () => {
  const writing = (mode: string, text: string) =>
    `do local f = io.open("log", "${mode}") f:write("${text}") f:close() end `;

  /** Each call of the result is the same run, played from its start under some Lua, and stored as the panel does. */
  function startRun(folder: string, files = {}) {
    const store = new SaveStore(folder);
    const saves = store.load();
    let reported: readonly SaveEntry[] = saves;
    return (main: string) => {
      const before = reported;
      reported = bootGame("compiled", { ...files, "main.lua": main }, { saves }).game.saves;
      return store.apply(saveChanges(before, reported));
    };
  }

  const read = (folder: string, path = "files/log") => readFileSync(join(folder, path), "utf8");

  test.each([
    ["a new file", {}, {}, ""],
    ["a saved file", { "files/log": "0\n" }, {}, "0\n"],
    ["a file of the project", {}, { log: "0\n" }, "0\n"],
  ])("keep what both runs append to %s", async (_, saved, project, start) => {
    const folder = temporaryFolder(saved);
    const [first, second] = [startRun(folder, project), startRun(folder, project)];
    const [a, b] = [writing("a", "a"), writing("a", "b")];
    expect([await first(a), await second(a), await second(a + b), await first(a + a)].flat()).toEqual([]);
    expect(read(folder)).toBe(`${start}aaba`);
  });

  test("get all that a run has appended, after one of its writes was not stored", async () => {
    const folder = temporaryFolder({ "files/log": "0" });
    const run = startRun(folder);
    await run(writing("a", "a"));
    writeFiles(folder, { "files/log": "0" });
    await run(writing("a", "ab"));
    expect(read(folder)).toBe("0ab");
  });

  test("keep both versions of a file that both runs rewrite", async () => {
    const folder = temporaryFolder({});
    const [first, second] = [startRun(folder), startRun(folder)];
    await first(writing("w", "first"));
    expect(await second(writing("w", "second"))).toEqual([
      expect.stringContaining(join(folder, "replaced/1/log")),
    ]);
    expect([read(folder), read(folder, "replaced/1/log")]).toEqual(["second", "first"]);
  });

  test("lose only the run's own writes when it is taken over from an earlier frame", async () => {
    const folder = temporaryFolder({ "files/log": "0", "files/old": "old" });
    const [run, other] = [startRun(folder), startRun(folder)];
    await run(`${writing("a", "mine")} os.remove("old") lfs.mkdir("replays") lfs.mkdir("more") lfs.mkdir("more/deep")
      for _, name in ipairs({ "replays/a.rep", "more/deep/b.rep", "edited" }) do io.open(name, "w"):close() end`);
    await other(writing("a", "theirs"));
    writeFiles(folder, { "files/replays/other.rep": "other", "files/edited": "by hand" });
    expect(await run("")).toEqual([]);
    expect(new SaveStore(folder).load()).toEqual([
      { path: "edited", kind: "file", contents: "by hand" },
      { path: "log", kind: "file", contents: "0theirs" },
      { path: "old", kind: "file", contents: "old" },
      { path: "replays", kind: "directory" },
      { path: "replays/other.rep", kind: "file", contents: "other" },
    ]);
  });

  test("keep a folder that the run has a file in place of, and the other way round", async () => {
    const folder = temporaryFolder({});
    const run = startRun(folder);
    writeFiles(folder, { "files/log/note": "1", "files/more": "2" });
    expect(await run(`${writing("w", "")} lfs.mkdir("more")`)).toHaveLength(2);
    expect([read(folder, "replaced/1/log/note"), read(folder, "replaced/2/more")]).toEqual(["1", "2"]);
  });
});

test("what a killed run has left is cleared, and a living one's draft is not", async () => {
  const [dead, living] = [".99999999.part", `.${process.ppid}.part`];
  const folder = temporaryFolder({ [dead]: "", [living]: "", "notes.part": "", "saves.lock": "" });
  utimesSync(join(folder, "saves.lock"), 0, 0);
  await new SaveStore(folder).apply([{ path: "a", kind: "directory" }]);
  expect(readdirSync(folder)).toEqual([living, "files", "notes.part", "saves.json"]);
});

test("saves wait for another run's lock without blocking, and are then stored in order", async () => {
  const folder = temporaryFolder({ "saves.lock": "" });
  const score = (contents: string) => ({ path: "score", kind: "file", contents }) as const;
  const stored = [[score("1")], [{ ...score("2"), was: score("1") }]].map((changes) =>
    new SaveStore(folder).apply(changes),
  );
  setTimeout(() => rmSync(join(folder, "saves.lock")), 20);
  await savesSettled();
  expect(new SaveStore(folder).load()).toEqual([score("2")]);
  expect(await Promise.all(stored)).toEqual([[], []]);
});
