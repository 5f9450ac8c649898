// What scenes do in the window.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Editor } from "../support/browser/editor";
import type { Files } from "../support/files";

const WINDOW = { width: 1100, height: 620 };
export const SMALL_WINDOW = { width: 1040, height: 480 };
export const WIDE_WINDOW = { width: 1280, height: 720 };

const PANEL_WIDTH = 400;

const SETTINGS = {
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.layoutControl.enabled": false,
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  "window.commandCenter": false,
  "window.title": "${activeEditorShort}",
  "breadcrumbs.enabled": false,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.cursorBlinking": "solid",
  "editor.fontSize": 12,
  "editor.lineNumbersMinChars": 3,
  "editor.occurrencesHighlight": "off",
  "editor.selectionHighlight": false,
  "editor.lightbulb.enabled": "off",
  "debug.internalConsoleOptions": "neverOpen",
  "debug.toolBarLocation": "docked",
  "luastg.intellisense.inlayHints": false,
  "luastg.thlib.invincible": true,
};

export let editor: Editor;

export async function openEditor(files: Files) {
  editor = await Editor.open({ files, settings: SETTINGS });
}

export async function open(path: string) {
  await editor.page.keyboard.press("F1");
  await editor.page.locator(".quick-input-box input").fill(path);
  const name = path.slice(path.lastIndexOf("/") + 1);
  await editor.page
    .locator(".quick-input-list .monaco-list-row:has(.highlight)", { hasText: name })
    .first()
    .click();
  await editor.page.locator(".tab.active", { hasText: name }).waitFor();
}

export async function goToFrame(frame: number) {
  await editor.player.locator("#frame-field").fill(String(frame));
  await editor.page.keyboard.press("Enter");
  await displayed(frame);
}

export function displayed(frame: number) {
  return editor.player
    .locator("#frame")
    .getByText(frame.toLocaleString("en"), { exact: true })
    .waitFor({ state: "attached" });
}

/** Drags the border between the editors, so that long lines of code fit. */
export async function narrowPanel() {
  const { mouse } = editor.page;
  const box = await editor.page.locator(".editor-group-container").last().boundingBox();
  if (!box) throw new Error("The game panel is not on screen.");
  await mouse.move(box.x, box.y + 10);
  await mouse.down();
  await mouse.move(box.x + box.width - PANEL_WIDTH, box.y + 10, { steps: 2 });
  await mouse.up();
  await parkMouse();
}

/** Moves the mouse to an empty part of the status bar, where it causes no tooltip. */
export function parkMouse() {
  return editor.page.mouse.move(330, editor.page.viewportSize().height - 10);
}

export async function run(path: string) {
  await open(path);
  await editor.titleButton("Run").click();
  await parkMouse();
}

export async function pauseAt(frame: number) {
  await editor.player.reaches("running");
  await editor.player.locator("#toggle-pause").click();
  await editor.player.reaches("paused");
  await narrowPanel();
  await goToFrame(frame);
}

export async function runTo(path: string, frame: number) {
  await run(path);
  await pauseAt(frame);
}

/** Moves the mouse to a point of a sketch's 384×448 field. */
export async function pointAt(x: number, y: number) {
  const box = await editor.player.locator("#picture").boundingBox();
  if (!box) throw new Error("The game is not on screen.");
  await editor.page.mouse.move(box.x + (box.width * (192 + x)) / 384, box.y + (box.height * (224 - y)) / 448);
}

export async function inspect(x: number, y: number) {
  await pointAt(x, y);
  await editor.player.locator("#name-tag").waitFor();
  await editor.page.mouse.down();
  await editor.page.mouse.up();
  const inspector = await editor.sideView("inspector");
  await inspector.getByText(/#\d+/).first().waitFor();
  // The side bar has taken some of the panel's width.
  await narrowPanel();
  return inspector;
}

/** Selects the one character that follows `prefix` in a script, which must be open. */
export async function selectAfter(path: string, prefix: string) {
  const before = readFileSync(join(editor.workspace, path), "utf8")
    .split(prefix)[0]
    .concat(prefix)
    .split("\n");
  await editor.clickOnCode();
  await editor.page.keyboard.press("Control+G");
  await editor.page
    .locator(".quick-input-box input")
    .fill(`:${before.length}:${before[before.length - 1].length + 1}`);
  await editor.page.keyboard.press("Enter");
  await editor.page.keyboard.press("Shift+ArrowRight");
}

/** Saves the script, and waits for the reload to change the frame. */
export async function saveAndReload() {
  const pixels = () =>
    editor.player.locator("#picture").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const before = await pixels();
  await editor.page.keyboard.press("ControlOrMeta+S");
  for (let tries = 0; (await pixels()) === before; tries++) {
    if (tries === 300) throw new Error("The game did not reload.");
    await editor.page.waitForTimeout(200);
  }
  await editor.player.locator("#loading").waitFor({ state: "hidden" });
}

/** Closes the Output view, which a game's first message opens. */
export async function closePanel() {
  if (await editor.page.locator(".part.panel").isVisible())
    await editor.command("View: Toggle Panel Visibility");
}

export async function clearWindow() {
  await editor.page.keyboard.press("Escape");
  await editor.page.setViewportSize(WINDOW);
  await editor.command("View: Close All Editors");
  await editor.page.locator("iframe.webview:not([src*=webviewView])").waitFor({ state: "detached" });
  await closePanel();
  if (await editor.page.locator(".part.sidebar").isVisible()) {
    await editor.command("View: Toggle Primary Side Bar Visibility");
  }
  if (await editor.page.locator(".notification-toast").count()) {
    await editor.command("Notifications: Clear All Notifications");
  }
}
