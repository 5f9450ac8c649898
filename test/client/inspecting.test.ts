import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { Editor } from "../support/browser/editor";

const SKETCH = `local RADIUS = 100

function main()
    for angle = 0, 270, 90 do
        New(bullet, "rice", "red", RADIUS * cos(angle), RADIUS * sin(angle), 0, angle)
    end
    local beat = 0
    while true do
        beat = beat + 1
        task.Wait(10)
    end
end
`;
const [SPAWN_LINE, TASK_LINE] = [5, 9];

/** Without a GPU, drawing a sketch at its full size leaves the editor little time. */
const SMALL_CANVAS = "lstg.ChangeVideoMode(48, 56, true, false)";

const KEYS_SKETCH = `function main()
    local shots = 0
    while true do
        if KeyIsPressed("shoot") then
            print("shot")
            shots = shots + 1
        end
        if KeyIsDown("spell") then error("no bombs") end
        task.Wait(1)
    end
end
${SMALL_CANVAS}
`;
const SHOT_LINE = 6;

const FORK_SKETCH = `function main()
    lstg.OnlyInAFork()
    while not KeyIsDown("spell") do task.Wait(1) end
    loadstring("local made = 'at run time'\\nerror(made)")()
end
${SMALL_CANVAS}
`;

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.open({
    files: { "main.lua": SKETCH, "keys.lua": KEYS_SKETCH, "fork.lua": FORK_SKETCH, "notes/a.txt": "" },
    settings: { "files.simpleDialog.enable": true },
  });
}, 300_000);
afterEach(({ task }) => editor.captureFailure(task));
afterAll(() => editor?.close());

const variable = (text: RegExp) =>
  editor.page.locator(".debug-variables .monaco-list-row", { hasText: text });
/** VS Code leaves Locals closed if a stop comes while it is filling the view. A user would open it. */
async function showsLocal(text: RegExp) {
  const closed = variable(/^Locals$/).and(editor.page.locator('[aria-expanded="false"]'));
  await expect
    .poll(
      async () => {
        await closed.evaluateAll((rows) => rows.forEach((row) => row.click()));
        return variable(text).count();
      },
      { interval: 500 },
    )
    .toBe(1);
}
const stackRow = (text: string) =>
  editor.page.locator(".debug-call-stack .monaco-list-row", { hasText: text }).first();
const debugButton = (name: string) =>
  editor.page.locator(`.debug-toolbar .action-label[aria-label^="${name}"]`);

it("goes from a bullet to its line, a change to it, and a breakpoint", { timeout: 600_000 }, async () => {
  const { page, player } = editor;

  // Run from the Explorer, pause, step and step back.
  await editor.openFile("main.lua");
  await editor.titleButton("Run").waitFor();
  await page.getByRole("treeitem", { name: "notes" }).click();
  await page.keyboard.press("Control+F5");
  await player.reaches("running");
  await player.locator("#toggle-pause").click();
  await player.reaches("paused");
  await player.locator("#frame-field").fill("60");
  await page.keyboard.press("Enter");
  await expect.poll(() => player.frame()).toBe(60);
  await player.locator("#step").click();
  await expect.poll(() => player.frame()).toBe(61);
  await player.locator("#step-back").click();
  await expect.poll(() => player.frame()).toBe(60);

  // Point at the bullet at (100, 0) of the 384×448 field, and click it.
  const box = await player.locator("#picture").boundingBox();
  if (!box) throw new Error("The picture is not on screen.");
  await page.mouse.move(box.x + (box.width * (192 + 100)) / 384, box.y + box.height / 2);
  await expect.poll(() => player.locator("#name-tag").innerText()).toBe(`bullet #3\nmain.lua:${SPAWN_LINE}`);
  await page.mouse.down();
  await page.mouse.up();
  const inspector = await editor.sideView("inspector");
  const value = (name: string) => inspector.locator(`[data-path="self.${name}"] .value`);
  await expect.poll(() => inspector.locator("h1").innerText()).toBe("bullet #3");
  expect([await value("x").innerText(), await value("timer").innerText()]).toEqual(["100", "60"]);
  await page.locator('.monaco-list-row[aria-selected="true"]', { hasText: "bullet #3" }).waitFor();

  // Follow the line that spawned it.
  await inspector.locator("#spawn").getByText(`main.lua:${SPAWN_LINE}`).click();
  await expect.poll(() => editor.cursor.innerText()).toContain(`Ln ${SPAWN_LINE},`);

  // Edit the code and save: the same bullet at the same frame is somewhere else.
  await editor.goToLine(1);
  await page.keyboard.press("End");
  await page.keyboard.type(" + 20");
  await page.keyboard.press("ControlOrMeta+S");
  await expect.poll(() => value("x").innerText()).toBe("120");
  expect(await player.frame()).toBe(60);

  // Edit the bullet itself.
  await value("vx").click();
  await inspector.locator("input").fill("-2 * 3");
  await inspector.locator("input").press("Enter");
  await expect.poll(() => value("vx").innerText()).toBe("-6");
  await player.locator("#step").click();
  await expect.poll(() => value("x").innerText()).toBe("114");

  // Remove that edit.
  expect(await inspector.locator(".edit code").allInnerTexts()).toEqual(["self.vx = -2 * 3"]);
  await inspector.getByRole("button", { name: "Remove this edit" }).click();
  await expect.poll(() => value("x").innerText()).toBe("120");

  // Filter the tree, and delete what is left from its menu.
  await editor.answer("Filter Objects", "A class, a group", "#4");
  await page.locator(".pane-header", { hasText: "1 matching" }).waitFor();
  await page.getByRole("treeitem", { name: "bullet #4" }).click();
  await expect.poll(() => inspector.locator("h1").innerText()).toBe("bullet #4");
  await page.keyboard.press("Shift+F10");
  await page.getByRole("menuitem", { name: "Delete Object" }).waitFor();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect.poll(() => inspector.locator(".badge").innerText()).toBe("deleted");

  // Stop, save the run, and play it from the Explorer.
  await player.locator("#stop").click();
  await player.reaches("stopped");
  await editor.command("LuaSTG: Save Recording");
  await page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await editor.command("View: Show Explorer");
  await page.getByRole("treeitem", { name: "run.lstgrec" }).waitFor();
  await editor.command("View: Close All Editors");
  await page.getByRole("treeitem", { name: "run.lstgrec" }).click();
  await (await editor.sideView("replay")).getByText("lstg.Del(self)").waitFor();
  await page.getByRole("tab", { name: "main.lua" }).waitFor();

  // The walkthrough has kept up, though it was never open.
  await editor.command("View: Close All Editors");
  await editor.command("Welcome: Open Walkthrough");
  await page.locator(".quick-input-list .monaco-list-row", { hasText: "LuaSTG" }).click();
  await expect.poll(() => page.locator(".getting-started-step > .codicon.complete").count()).toBe(4);
  await editor.command("View: Close All Editors");
  await editor.openFile("main.lua");

  // Stop at a breakpoint inside the task, and again ten frames later.
  await editor.goToLine(TASK_LINE);
  await page.keyboard.press("F9");
  await page.keyboard.press("F5");
  await showsLocal(/beat\s*[=:]\s*0/);
  await stackRow(`${TASK_LINE}:`).waitFor();
  await page.keyboard.press("F5");
  await showsLocal(/beat\s*[=:]\s*1/);
  await expect.poll(() => player.frame()).toBe(10);
  await page.keyboard.press("Shift+F5");
  await debugButton("Continue").waitFor({ state: "hidden" });
});

it(
  "keeps held keys out of the script, and shows the panel's state in the debugger",
  { timeout: 600_000 },
  async () => {
    const { page, player } = editor;
    const script = page.locator('.monaco-editor[data-uri$="keys.lua"]:focus-within');
    async function gameHasFocus() {
      await player.reaches("running");
      await player.locator("#stage:focus").waitFor();
      await debugButton("Pause").waitFor();
    }
    /** Holds a key, which repeats as on a keyboard, until the debugger has shown its stop and a while longer. */
    async function holdUntilStop(key: string) {
      for (let repeats = 0; repeats < 30; await page.waitForTimeout(30)) {
        await page.keyboard.down(key);
        if (await debugButton("Continue").isVisible()) repeats++;
      }
      await page.keyboard.up(key);
      await script.waitFor();
      expect(await page.locator(".tab.dirty").count()).toBe(0);
    }

    await editor.clickOnCode();
    await editor.openFile("keys.lua");
    await editor.goToLine(SHOT_LINE);
    await page.keyboard.press("F9");
    await page.keyboard.press("F5");
    await gameHasFocus();
    await holdUntilStop("z");
    await showsLocal(/shots\s*[=:]\s*0/);

    await page.keyboard.press("F5");
    await gameHasFocus();
    await holdUntilStop("z");
    await showsLocal(/shots\s*[=:]\s*1/);
    // What the game prints has not put the Output view in place of the Debug Console.
    await page.locator(".repl .monaco-list-row", { hasText: "shot" }).first().waitFor();

    // A rewind from the breakpoint is a stop between frames, and so is a pause.
    await player.locator("#frame-field").fill("2");
    await page.keyboard.press("Enter");
    await stackRow("End of frame 2").waitFor();
    expect(await stackRow("End of frame 2").innerText()).not.toContain("Unknown Source");
    await variable(/shots/).waitFor({ state: "hidden" });
    await editor.command("Remove All Breakpoints");
    await debugButton("Continue").click();
    await gameHasFocus();
    await player.locator("#toggle-pause").click();
    await debugButton("Continue").waitFor();
    await player.locator("#toggle-pause").click();
    await gameHasFocus();

    await holdUntilStop("x");
    await page.locator(".exception-widget", { hasText: "no bombs" }).waitFor();
    await page.keyboard.press("ControlOrMeta+Shift+F5");
    await gameHasFocus();
    expect(readFileSync(join(editor.workspace, "keys.lua"), "utf8")).toBe(KEYS_SKETCH);
    await page.keyboard.press("Shift+F5");
    await debugButton("Pause").waitFor({ state: "hidden" });
    await editor.clickOnCode();
  },
);

it("keeps held keys out of a file that a notification opens, and shows a script that has no file", async () => {
  const { page, player } = editor;
  await editor.openFile("fork.lua");
  await editor.titleButton("Run").click();
  await player.locator("#go-without").click();
  await player.reaches("running");
  // In the list, a notification does not time out.
  await page.locator('[id="status.notifications"]').click();
  await player.locator("#stage").click({ position: { x: 8, y: 8 } });
  await player.locator("#stage:focus").waitFor();
  await page.keyboard.down("z");
  await page.locator(".notifications-center .monaco-button", { hasText: "Open stand-ins.lua" }).click();
  for (let repeats = 0; repeats < 40; repeats++) {
    await page.keyboard.down("z");
    await page.waitForTimeout(30);
  }
  await page.keyboard.up("z");
  await page.locator('.monaco-editor.focused[data-uri$="stand-ins.lua"]').waitFor();
  expect(await page.locator(".tab.dirty").count()).toBe(0);

  await page.locator(".tab", { hasText: "fork.lua" }).first().click();
  await editor.clickOnCode();
  await page.keyboard.press("F5");
  await debugButton("Pause").waitFor();
  await expect.poll(() => page.keyboard.down("x").then(() => debugButton("Continue").isVisible())).toBe(true);
  await page.keyboard.up("x");
  await page.locator(".exception-widget", { hasText: "at run time" }).waitFor();
  await page.locator('.monaco-editor[data-uri^="debug:"] .view-line', { hasText: "error(made)" }).waitFor();
  expect(await page.locator(".tab", { hasText: "[string" }).count()).toBe(1);
  expect(await player.locator("#stage").isVisible()).toBe(true);
});
