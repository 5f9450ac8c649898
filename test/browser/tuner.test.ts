import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { formatPattern, parsePattern } from "../../webview/tuner/pattern/pattern";
import { fromPreset } from "../../webview/tuner/pattern/presets";
import { Editor } from "./editor";

const RINGS = formatPattern(fromPreset("Rings"));
const BROKEN = RINGS.replace("range_before", "range_befor");

describe("the pattern tuner in VS Code", () => {
  let editor: Editor;
  beforeAll(async () => {
    const files = { "rings.pattern.json": RINGS, "broken.pattern.json": BROKEN, "new.pattern.json": "" };
    editor = await Editor.open({ files });
  });
  afterAll(() => editor?.close());

  const onDisk = (name: string) => readFileSync(join(editor.workspace, name), "utf8");

  async function open(name: string) {
    const tuner = editor.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    if (await editor.page.locator(".tab").count()) await editor.command("View: Close All Editors");
    await editor.page.locator("iframe.webview").waitFor({ state: "detached" });
    await editor.page.getByRole("treeitem", { name }).dblclick();
    await tuner.locator("#picture").waitFor({ state: "attached" });
    return tuner;
  }

  async function save(name: string) {
    await editor.page.locator(".tab.dirty").waitFor();
    await editor.page.keyboard.press("ControlOrMeta+S");
    await editor.page.locator(".tab.dirty").waitFor({ state: "detached" });
    return parsePattern(onDisk(name));
  }

  it("goes from an edit to a changed picture and a saved file, and back by undo", async () => {
    const { mouse, keyboard } = editor.page;
    // This is so early that VS Code may not yet know of the tuner.
    const tuner = await open("rings.pattern.json");
    const picture = () => tuner.locator("#picture").evaluate((canvas) => canvas.toDataURL());
    const shows = (bullets: number) => tuner.getByText(`${bullets} bullets`, { exact: true }).waitFor();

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
    await tuner.getByLabel("Move column 2 outwards").click();
    await tuner.getByLabel("Remove color").click();
    await tuner.getByLabel("Master").press("ArrowLeft");
    const saved = await save("rings.pattern.json");
    expect(saved).toMatchObject({ columns: ["ring", "waves"], preview: { master: [-4, 100] } });
    expect(saved.rows.map(({ name }) => name)).not.toContain("color");
  });

  it("shows the error of an invalid file, and offers no way to write over it", async () => {
    const tuner = await open("broken.pattern.json");
    await tuner.getByText("Row a: there is no script called range_befor").waitFor();
    expect(await tuner.locator(":is(button, input, select):visible").allInnerTexts()).toEqual([
      "Open as Text",
    ]);
    expect(onDisk("broken.pattern.json")).toBe(BROKEN);
  });

  it("fills an empty file from a preset, and exports it", async () => {
    const tuner = await open("new.pattern.json");
    await tuner.getByRole("button", { name: "Rose" }).click();
    expect((await save("new.pattern.json")).columns).toEqual(fromPreset("Rose").columns);
    await tuner.getByText("Export as Lua").click();
    await editor.page.locator(".monaco-editor .view-line", { hasText: "columns.matrix" }).waitFor();
  });
});
