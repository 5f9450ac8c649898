import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Frame } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { Editor } from "../support/browser/editor";
import { under } from "../support/files";
import { code, sharpFile, type Tree } from "../support/sharpFiles";
import { GAME_WITHOUT_MODS } from "../thlib/testGame";

const MARKUP = "<img src=x onerror=alert(1)>";
const TASK: Tree = [
  "Task.TaskNode",
  {},
  ["General.Folder", { Name: MARKUP }, code("task._Wait = task.Wait")],
  code("error('early')"),
  ["Task.TaskWait", { Time: "2" }],
  code("error('late')"),
];
const [EARLY, WAIT, LATE] = [9, 10, 11];
const SOURCE = `\ufeff${sharpFile([
  ["ProjSettings", { "Output Name": "rose" }],
  ["Stage.StageGroup", { Name: "Normal" }, ["Stage.Stage", { Name: "One" }, TASK]],
  code("local atLoad = 1"),
  [
    "Boss.BossDefine",
    { Name: "Luna" },
    code("_sc_table = {} table.insert(_editor_class.Luna.cards, boss.card.New('', 1, 1, 9, 9, {}))"),
    ["Boss.BossInit"],
    ["Boss.BossSpellCard", { Name: "" }, ["Boss.BossSCStart", {}, code("error('nonspell')")]],
  ],
  ["General.Patch", { Path: "Extra.lua" }],
  ...Array.from({ length: 500 }, () => code("")),
])}`;

describe("an Editor Sharp file in VS Code", () => {
  let editor: Editor;
  let tree: Frame;
  const path = () => join(editor.workspace, "rose.lstges");
  const onDisk = () => expect.poll(() => readFileSync(path(), "utf8"));
  const row = (line: number) => tree.locator(`#line-${line}`);
  const selected = () => expect.poll(() => tree.locator("[aria-selected=true]").getAttribute("id"));
  const press = (key: string) => editor.page.keyboard.press(key);

  async function frameWith(selector: string) {
    for (; ; await editor.page.waitForTimeout(100))
      for (const frame of editor.page.frames())
        if (
          await frame
            .locator(selector)
            .count()
            .catch(() => 0)
        )
          return frame;
  }
  async function save() {
    await editor.page.locator(".tab.dirty").first().waitFor();
    await press("Control+s");
    await expect.poll(() => editor.page.locator(".tab.dirty").count()).toBe(0);
  }

  beforeAll(async () => {
    const files = {
      ...under("game", GAME_WITHOUT_MODS),
      "rose.lstges": SOURCE,
      "extra.lua": "-- patched in",
      "rose/_editor_output.lua": "",
    };
    editor = await Editor.open({ files, settings: { "files.autoSave": "off" } });
    await editor.page.locator('.activitybar a[aria-label^="LuaSTG"]').waitFor();
    await editor.openFile("_editor_output.lua");
    await editor.page.getByRole("button", { name: "Open the Source" }).click();
    tree = await frameWith("#tree [role=treeitem]");
  });
  afterEach(({ task }) => editor.captureFailure(task));
  afterAll(() => editor?.close());

  it("is a tree whose edits change one line, show their problems and can be undone", async () => {
    expect(await row(7).innerText()).toContain(MARKUP);
    expect(await tree.getByRole("treeitem").count()).toBeLessThan(60);
    await row(WAIT).click();
    await tree.getByLabel("Time", { exact: true }).fill("2 +");
    await press("Enter");
    await tree.getByText("unexpected symbol").waitFor();
    await save();
    await onDisk().toBe(SOURCE.replace('"2"', '"2 +"'));
    await press("Control+z");
    await save();
    await onDisk().toBe(SOURCE);
  });

  it("runs a stage from a node, reloads when either editor saves, and selects the node of an error", async () => {
    await row(WAIT).click();
    await press("Control+F5");
    const game = await frameWith("#failure");
    await game.locator("#name", { hasText: "rose" }).waitFor({ state: "attached" });
    await tree.getByText("Run from this node").click();
    const failure = () => expect.poll(() => game.locator("#failure-message").innerText());
    await failure().toContain(`rose.lstges:${LATE}: late`);
    await game.locator("#failure-stack").getByText(`rose.lstges:${LATE}`).first().click();
    await selected().toBe(`line-${LATE}`);

    await row(LATE).dblclick();
    await editor.page.locator('.monaco-editor.focused[data-uri^="luastg-node"]').waitFor();
    await press("Control+a");
    await editor.page.keyboard.insertText("error('edited')");
    await save();
    await onDisk().toBe(SOURCE.replace("'late'", "'edited'"));
    await press("Control+w");
    await failure().toContain(`rose.lstges:${LATE}: edited`);

    writeFileSync(
      path(),
      SOURCE.split("\r\n")
        .toSpliced(EARLY, 0, SOURCE.split("\r\n")[EARLY - 1])
        .join("\r\n"),
    );
    await failure().toContain(`rose.lstges:${LATE + 1}: late`);
    await expect.poll(() => row(LATE + 1).innerText()).toContain("late");
  });

  it("stops at a node's breakpoint", async () => {
    const atLoad = tree.getByRole("treeitem").filter({ hasText: "atLoad" });
    const line = Number(await atLoad.locator(".number").innerText());
    await row(line).click();
    await press("F9");
    await row(line).locator(".breakpoint").waitFor();
    await row(line - 1).click();
    await press("F5");
    await tree.locator(`#line-${line}.stopped`).waitFor();
    await selected().toBe(`line-${line}`);
  });

  it("runs a card with no name after one that a Code node adds, and opens a patched script", async () => {
    const find = async (text: string) => {
      await tree.locator("#search input").fill(text);
      await tree.getByRole("treeitem", { selected: true }).filter({ hasText: text }).click();
    };
    await press("Shift+F5");
    await tree.locator(".stopped").waitFor({ state: "detached" });
    await editor.command("Remove All Breakpoints");
    await find("nonspell");
    await tree.getByText("Run this card").click();
    await (await frameWith("#failure")).locator("#failure-message", { hasText: "nonspell" }).waitFor();
    await find("Extra.lua");
    await press("Enter");
    await editor.page.locator(".view-line", { hasText: "patched" }).waitFor();
  });
});
