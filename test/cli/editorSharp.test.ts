import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { BreakpointStore } from "../../client/debug/breakpointStore";
import { buildSharpOutput, writeSharpOutput } from "../../host/authoring/sharpOutput";
import { installMod, locateGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { type Files, under } from "../support/files";
import { lstg } from "../support/lstg";
import { code, SHARP_X, sharpFile, type Tree } from "../support/sharpFiles";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME_WITHOUT_MODS } from "../thlib/testGame";
import { lstgInProcess } from "./inProcess";

const stage = (...nodes: Tree[]): Tree[] => [
  ["ProjSettings", { "Output Name": "rose" }],
  [
    "Stage.StageGroup",
    { Name: "Normal" },
    ["Stage.Stage", { Name: "One" }, ["Task.TaskNode", {}, ...nodes, code("task.Wait(99)")]],
  ],
];
/** The line of the first node in a stage's task. */
const FIRST = 7;

const withGame = (files: Files) =>
  temporaryFolder({ ...under("game", GAME_WITHOUT_MODS), ...under("project", files) });
const play = (folder: string, file = "project/a.lstges") =>
  lstgInProcess(["run", join(folder, file), "--stage", "One@Normal", "--frames", "10"]);

const READS_NOTE: Tree[] = [
  ["Advanced.ArchiveSpaceIndicator", { Name: "数据\\" }],
  ["General.AddFile", { Path: "DATA\\Note.TXT" }],
];

test("a project runs in the game beside it, with its resources, though the editor has left its zip there", async () => {
  const text = sharpFile([...stage(code("print(lstg.LoadTextFile('数据/Note.TXT'))")), ...READS_NOTE]);
  const folder = withGame({
    "a.lstges": `\ufeff${text}`,
    "data/note.txt": "packed",
    "../game/mod/rose.zip": "stale",
  });
  const { status, stdout, stderr } = await play(folder);
  expect(stderr).not.toMatch(/error|may not/);
  expect([status, stdout]).toEqual([0, expect.stringContaining("packed")]);
  expect(readdirSync(join(folder, "project")).sort()).toEqual(["a.lstges", "data"]);
});

test.each([
  ["an error", code("local a = 1\r\nlocal b = 2\r\nmissing()"), "attempt to call global 'missing'"],
  ["a syntax error", ["Task.TaskWait", { Time: "1 +" }] as Tree, "unexpected symbol near ')'"],
  ["an unknown node", ["Fancy.Sparkle"] as Tree, "the node type 'Fancy.Sparkle' is unknown"],
])("%s names the node's line", async (_, node, cause) => {
  const { status, stderr } = await play(
    withGame({ "a.lstges": sharpFile(stage(code("-- one\n-- two\n"), node)) }),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining(`a.lstges:${FIRST + 1}: ${cause}`)]);
});

test("a file of a .lstgproj runs as that project, and its errors name the file", async () => {
  const include = (Path: string): Tree => ["Project.ProjectFile", { Path }];
  const folder = withGame({
    "all.lstgproj": sharpFile(
      [include("parts\\lib.lstges"), include("a.lstges")],
      SHARP_X,
      "Project.ProjectRoot",
    ),
    "parts/lib.lstges": sharpFile([code("function Fail() error('no') end")]),
    "a.lstges": sharpFile(stage(code("Fail()"))),
  });
  const { stderr } = await play(folder);
  expect(stderr).toContain("lib.lstges:3: no");
  expect(stderr).toContain(`a.lstges:${FIRST}`);
});

test("the editor's files and breakpoints are those of the game, as the project is edited", () => {
  const nodes = stage(["!Task.TaskWait", { Time: "1" }], code("a()\nb()"));
  const folder = withGame({
    "a.lstges": sharpFile([...nodes, ...READS_NOTE]),
    "data/note.txt": "",
    "other.txt": "",
  });
  const file = join(folder, "project/a.lstges");
  const { files } = installMod(locateGame(file), join(folder, "game"));
  const paths = new ProjectFolder(files, file);
  const inProject = (name: string) => paths.pathOf(join(folder, "project", name));
  expect(["a.lstges", "data/note.txt", "other.txt"].map(inProject)).toEqual([
    "mod/rose/a.lstges",
    "mod/rose/数据/Note.TXT",
    undefined,
  ]);
  expect(paths.fileOf("mod/rose/a.lstges")).toBe(file);
  expect(new BreakpointStore().set(file, [{ line: FIRST }])).toEqual([{ verified: true, line: FIRST + 1 }]);

  writeFileSync(file, sharpFile(stage(code("edited()"))));
  expect(Buffer.from(files.read("mod/rose/a.lstges")).toString()).toContain("edited()");
  expect(files.stat("mod/rose/数据")).toBeUndefined();
});

test("compile and pack write a mod that runs without its source", async () => {
  const text = sharpFile([...stage(code("print(lstg.LoadTextFile('数据/Note.TXT'))")), ...READS_NOTE]);
  const folder = withGame({ "a.lstges": text, "data/note.txt": "packed" });
  const [source, mod] = [join(folder, "project/a.lstges"), join(folder, "game/mod/rose")];
  expect((await lstgInProcess(["compile", source, "-o", mod])).status).toBe(0);
  expect((await play(folder, "game/mod/rose")).stdout).toContain("packed");

  expect(lstg(["pack", source]).status).toBe(0);
  const zip = unzipSync(readFileSync(join(folder, "project/rose.zip")));
  expect(Object.keys(zip).sort()).toEqual(["_editor_output.lua", "root.lua", "数据/", "数据/Note.TXT"]);
  expect(Buffer.from(zip["_editor_output.lua"])).toEqual(readFileSync(join(mod, "_editor_output.lua")));
});

test("compile lists each problem with its node, copies nothing from outside, and writes nothing", () => {
  const folder = temporaryFolder({
    "secret.txt": "",
    "project/a.lstges": sharpFile([
      ["General.AddFile", { Path: "gone.png|..\\secret.txt" }],
      ["Task.TaskWait", { Time: "1 1" }],
    ]),
  });
  const { status, stderr } = lstg(["compile", "a.lstges", "-o", "out"], { cwd: join(folder, "project") });
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([
    "error: a.lstges:4: Time: ')' expected near '1'",
    "error: a.lstges:3: Path: there is no file 'gone.png'",
    "error: a.lstges:3: Path: '..\\secret.txt' is outside the project's folder, and you have not allowed it to be read",
  ]);
  expect(existsSync(join(folder, "project/out"))).toBe(false);
});

test("compile replaces only an earlier output", async () => {
  const folder = temporaryFolder({ "a.lstges": sharpFile([]), "mine/root.lua": "mine" });
  const compile = () =>
    writeSharpOutput(buildSharpOutput(join(folder, "a.lstges"), {}), join(folder, "mine"));
  await expect(compile()).rejects.toThrow("mine is not empty");
  writeFileSync(join(folder, "mine/_editor_output.lua"), "earlier");
  await compile();
  const read = (name: string) => readFileSync(join(folder, "mine", name), "utf8");
  expect([read("root.lua"), read("_editor_output.lua")]).toEqual([
    "mine",
    expect.stringContaining("Generated"),
  ]);
});

test("check names the node, the attribute and its line, and knows the game's scripts and the patched ones", async () => {
  const folder = withGame({
    "a.lstges": sharpFile([
      ...stage(code("Patched()\r\nPatchde()"), [
        "Task.TaskNode",
        {},
        ["General.IfNode", { Condition: "1 == ture" }],
      ]),
      ["General.Patch", { Path: "lib\\Extra.lua" }],
      ["General.AddFile", { Path: "gone.png" }],
    ]),
    "lib/extra.lua": "function Patched() end",
    "../game/mod/rose/_editor_output.lua": "function Patchde() end",
  });
  const { stdout } = await lstgInProcess(["check", "project", "--json"], { cwd: folder });
  const ofAttributes = JSON.parse(stdout).filter(({ attribute }) => attribute);
  expect(ofAttributes.map(({ file, line, attribute, message }) => [file, line, attribute, message])).toEqual([
    ["project/a.lstges", FIRST, "Code", "Code:2: 'Patchde' is not defined. Did you mean 'Patched'?"],
    ["project/a.lstges", FIRST + 2, "Condition", "Condition: 'ture' is not defined. Did you mean 'true'?"],
    ["project/a.lstges", FIRST + 5, "Path", "Path: there is no file 'gone.png'"],
  ]);
});

test("convert writes a formatted mod that plays without its source, and only into an empty folder", async () => {
  const text = sharpFile([
    code("local note='数据/Note.TXT'"),
    ...stage(code("print(lstg.LoadTextFile(note))")),
    ...READS_NOTE,
  ]);
  const folder = withGame({ "a.lstges": text, "data/note.txt": "packed" });
  const convert = ["convert", "project/a.lstges", "-o"];
  expect(await lstgInProcess([...convert, "project"], { cwd: folder })).toMatchObject({
    status: 1,
    stderr: "error: project is not empty.\n",
  });
  expect(lstg([...convert, "game/mod/rose"], { cwd: folder }).status).toBe(0);
  expect(readFileSync(join(folder, "game/mod/rose/stages/Normal_One.lua"), "utf8")).toContain(
    "\n        print(lstg.LoadTextFile(mod_locals.note))\n",
  );
  expect((await play(folder, "game/mod/rose")).stdout).toContain("packed");
});
