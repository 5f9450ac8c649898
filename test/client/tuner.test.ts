import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { formatPattern, parsePattern } from "../../webview/tuner/pattern/pattern";
import { fromPreset } from "../../webview/tuner/pattern/presets";
import { Editor } from "../support/browser/editor";

const RINGS = formatPattern(fromPreset("Rings"));
/** As another editor might save it: with a BOM, CRLF and tabs, and without the optional preview. */
const BY_HAND = `\ufeff${JSON.stringify({ ...fromPreset("Rings"), preview: undefined }, undefined, "\t")}`
  .replace("1.8", "1.80")
  .replaceAll("\n", "\r\n");
const BROKEN = RINGS.replace("range_before", "range_befor");
const RECORDING = JSON.stringify({
  format: "luastg-recording",
  version: 2,
  game: "gone",
  identity: { name: "moved" },
  settings: { flavour: "sub", seed: 1, args: [], missingAssets: "error" },
  frames: 1,
  inputs: [],
  edits: [],
  checks: {},
});

describe("the pattern tuner in VS Code", () => {
  let editor: Editor;
  beforeAll(async () => {
    const files = {
      "main.lua": "",
      "rings.pattern.json": RINGS,
      "other/sketch.lua": "",
      "other/patterns/mine.pattern.json": BY_HAND,
      "broken.pattern.json": BROKEN,
      "new.pattern.json": "",
      "moved/main.lua": "function FrameFunc() end",
      "moved/its.pattern.json": RINGS,
      "left.lstgrec": RECORDING,
    };
    editor = await Editor.open({ files });
    // In its first window with an extension, VS Code does not wait to learn of its editors.
    await editor.page.locator('.activitybar a[aria-label^="LuaSTG"]').waitFor();
  });
  afterEach(({ task }) => editor.captureFailure(task));
  afterAll(() => editor?.close());

  const onDisk = (name: string) => readFileSync(join(editor.workspace, name), "utf8");

  async function open(name: string) {
    const tuner = editor.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    const tabs = editor.page.locator(".tab");
    for (let count = await tabs.count(); count > 0; count--) {
      await tabs.last().click({ button: "middle" });
      await expect.poll(() => tabs.count()).toBe(count - 1);
    }
    await expect.poll(() => editor.page.locator("iframe.webview").count()).toBe(0);
    await editor.quickOpen(name);
    await tuner.locator("#tuner > *").waitFor();
    return tuner;
  }

  /** Without a GPU, a preview that plays takes a whole core. */
  const pause = (tuner: FrameLocator) => tuner.getByRole("button", { name: "Pause" }).click();

  async function save(name: string) {
    await editor.page.locator(".tab.dirty").waitFor();
    await editor.page.keyboard.press("ControlOrMeta+S");
    await editor.page.locator(".tab.dirty").waitFor({ state: "detached" });
    return parsePattern(onDisk(name));
  }

  it("goes from an edit to a changed picture and a saved file, and back by undo", async () => {
    const { mouse, keyboard } = editor.page;
    const tuner = await open("rings.pattern.json");
    const picture = () => tuner.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const shows = (bullets: number) => tuner.getByText(`${bullets} bullets`, { exact: true }).waitFor();

    // It plays by itself, until the slider is moved.
    await tuner.locator("#frame", { hasText: /^[1-9]/ }).waitFor();
    await tuner.getByLabel("Frame", { exact: true }).fill("41");
    await tuner.locator("#frame", { hasText: /^41$/ }).waitFor();
    await shows(3 * 36);
    const before = await picture();

    const count = tuner.getByLabel("s_n in column 2");
    await count.fill("10");
    await shows(3 * 10);
    expect(await picture()).not.toBe(before);
    await count.press("Enter");

    const box = await count.boundingBox();
    await mouse.move(box.x + 12, box.y + 10);
    await mouse.down();
    await mouse.move(box.x + 12 + 30, box.y + 10, { steps: 5 });
    await mouse.up();
    await shows(3 * 20);
    expect((await save("rings.pattern.json")).rows[0].cells).toEqual(["INFINITE", 20]);

    await keyboard.press("ControlOrMeta+Z");
    await shows(3 * 10);
    await keyboard.press("ControlOrMeta+Z");
    await shows(3 * 36);
    expect(await picture()).toBe(before);

    await count.fill("range(");
    await tuner.getByText('"range(" is not a number').waitFor();
    // The focus follows a column that has moved, and goes to the neighbour of a row that is gone.
    const focused = () => tuner.locator(":focus").getAttribute("aria-label");
    await tuner.getByLabel("Move or remove column 2").press("Enter");
    await tuner.getByText("Move Left").waitFor();
    for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
    expect(await focused()).toBe("Move or remove column 1");
    await tuner.getByLabel("Move or remove color").click();
    await tuner.getByText("Remove", { exact: true }).click();
    expect(await focused()).toBe("Move or remove s_script");
    await tuner.getByLabel("Master").press("ArrowLeft");
    const saved = await save("rings.pattern.json");
    expect(saved).toMatchObject({ columns: ["ring", "waves"], preview: { master: [-4, 100] } });
    expect(saved.rows.map(({ name }) => name)).not.toContain("color");
  });

  it("commits a field whole or not at all, changes nothing else in the file, and adds a library beside it", async () => {
    const { keyboard } = editor.page;
    const name = "other/patterns/mine.pattern.json";
    const tuner = await open(name);
    await pause(tuner);
    async function type(label: string, text: string) {
      await tuner.getByLabel(label, { exact: true }).click();
      await keyboard.press("ControlOrMeta+A");
      await keyboard.type(text, { delay: 30 });
    }
    async function saves(text: string) {
      await keyboard.press("ControlOrMeta+S");
      await expect.poll(() => onDisk(name)).toBe(text);
      await editor.page.locator(".tab.dirty").waitFor({ state: "detached" });
    }

    // Ctrl+S takes the name that is being typed, though the document has no change yet.
    await type("Name of row color", "tint");
    const renamed = BY_HAND.replace("color", "tint");
    await saves(renamed);
    expect(await tuner.locator(":focus").getAttribute("aria-label")).toBe("Name of row tint");

    await type("Initial a", "123");
    await type("s_n in column 2", "7o");
    await tuner.getByText('s_n in column 2: "7o" is not a number').waitFor();
    await saves(renamed.replace("-90", "123"));
    await type("Initial v", "1,5");
    await keyboard.press("Enter");
    await tuner.getByText("Write a decimal point, as in 1.5").waitFor();

    // The first undo takes back the unfinished edit, and the second the whole of "123".
    await keyboard.press("ControlOrMeta+Z");
    expect(await tuner.getByLabel("Initial v").inputValue()).toBe("1.8");
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => tuner.getByLabel("Initial a").inputValue()).toBe("-90");
    await saves(renamed);

    // A key that is held down is one edit too.
    await tuner.getByLabel("Initial a").focus();
    for (let repeat = 0; repeat < 4; repeat++) await keyboard.down("ArrowUp");
    await keyboard.up("ArrowUp");
    await saves(renamed.replace("-90", "-88"));
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => tuner.getByLabel("Initial a").inputValue()).toBe("-90");
    await saves(renamed);

    // A library goes to the project of the pattern that is open.
    await editor.command("LuaSTG: Add Library to Project");
    await editor.page.locator(".quick-input-list").getByText("lstg.columns", { exact: true }).click();
    await editor.page.locator(".notification-list-item", { hasText: "Added the library" }).waitFor();
    const copies = ["other", "."].map((folder) =>
      existsSync(join(editor.workspace, folder, "lstg/columns.lua")),
    );
    expect(copies).toEqual([true, false]);
  });

  it("shows the error of an invalid file, and offers no way to write over it", async () => {
    const tuner = await open("broken.pattern.json");
    await tuner.getByText("Row a: there is no script called range_befor").waitFor();
    expect(await tuner.locator(":is(button, vscode-button, input):visible").allInnerTexts()).toEqual([
      "Open as Text",
    ]);
    expect(onDisk("broken.pattern.json")).toBe(BROKEN);
  });

  it("plays a recording whose game has moved, in the game of the pattern that is open", async () => {
    await pause(await open("moved/its.pattern.json"));
    await editor.quickOpen("left.lstgrec");
    await expect.poll(() => editor.page.locator("iframe.webview.ready").count()).toBe(2);
    const recording = editor.page.locator("iframe.webview.ready").last().contentFrame();
    await recording.frameLocator("#active-frame").locator('a[href*="playOpenRecording"]').click();
    await expect.poll(() => editor.page.locator(".tab .label-name").allInnerTexts()).toContain("moved");
  });

  // Last, as it leaves an unsaved editor.
  it("fills an empty file from a preset, and exports it", async () => {
    const tuner = await open("new.pattern.json");
    await tuner.getByRole("button", { name: "Rose" }).click();
    expect((await save("new.pattern.json")).columns).toEqual(fromPreset("Rose").columns);
    await tuner.getByText("Export as Lua").click();
    await editor.page.locator(".monaco-editor .view-line", { hasText: "columns.matrix" }).waitFor();
  });
});
