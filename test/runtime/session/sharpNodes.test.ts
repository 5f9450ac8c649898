import { expect, test } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { compileMod, scriptToRun } from "../../../runtime/formats/editorSharp/mod";
import { code, sharpFile } from "../../support/sharpFiles";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession } from "./harness";
import { inspected } from "./inspectionHarness";

const file = "a.lstges";
const SOURCE = sharpFile([
  code("_editor_class = {}\ntask._Wait = task.Wait"),
  [
    "Bullet.BulletDefine",
    { Name: "dart" },
    [
      "Bullet.BulletInit",
      { Style: '"rice"', Color: '"red"', "Stay on create": "0", Destroyable: "0" },
      ["Task.TaskNode", {}, ["Task.TaskWait", { Time: "50" }]],
    ],
  ],
  [
    "Data.Function",
    { Name: "main", Localized: "false" },
    code("local a = 1\nlocal b = 2"),
    ["!General.Code", { Code: "never()" }],
    ["Bullet.CreateBullet", { Name: '"dart"', Position: "0, 0" }],
    ["Task.TaskWait", { Time: "50" }],
  ],
]);
const [CLASS, TASK, WAIT, CODE, CREATE, LAST] = [4, 6, 7, 9, 11, 12];

const mod = compileMod(file, { readText: () => SOURCE, resolve: () => undefined });
const FILES = { "main.lua": `dofile("${file}")`, [file]: scriptToRun(mod, mod.scripts[0]) };

test("the inspector and the profile name nodes", async () => {
  const { ask } = await inspected(FILES, 3);
  const { position, name } = (await ask.profile()).rows.find((row) => row.name.includes("dart"));
  expect(position).toEqual({ file, line: CLASS });
  const [{ serial }] = await ask.objectsOfBranch({ grouping: "class", filter: "" }, name, 0, 1);
  expect((await ask.inspect(serial, [])).object).toMatchObject({
    spawnStack: [{ file, line: CREATE }],
    tasks: [{ start: { file, line: TASK }, stack: [{ file, line: WAIT }] }],
  });
});

test("a step goes from node to node", async () => {
  const stops: number[] = [];
  const onHalt = () =>
    queueMicrotask(() => {
      stops.push(session.debugger.stop.stack()[0].line);
      session.debugger.resume(stops.length < 3 ? "over" : undefined);
    });
  const { session } = await openSession(temporaryFolder(FILES), { onHalt });
  session.debugger.setBreakpoints(file, [{ line: CODE }]);
  await session.step(NO_INPUT, 3);
  expect(stops).toEqual([CODE, CREATE, LAST]);
});
