import { readdirSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { Editor } from "../support/browser/editor";
import { SHIP, SKY, TEST_GAME } from "../support/browser/testGame";
import { under, writeFiles } from "../support/files";

const { "main.lua": main, ...rest } = TEST_GAME;
const FILES = {
  ...TEST_GAME,
  ".vscode/settings.json": `{ "luastg.run.engine": "compiled" }`,
  "../private/note.txt": "",
  ...under("reaching", {
    ...rest,
    "core.lua": main,
    "config.json": JSON.stringify({
      ...JSON.parse(TEST_GAME["config.json"]),
      file_system: { resources: [{ path: "../../private" }] },
    }),
    launch: `assert(not lstg.FileManager.FileExistEx("note.txt"))`,
  }),
};

const OVERLAY_COMMANDS = [
  "luastg.toggleHitboxes",
  "luastg.toggleVelocities",
  "luastg.toggleBounds",
  "luastg.toggleGrid",
  "luastg.togglePath",
  "luastg.toggleSpawns",
];
const KEYBINDINGS = [
  { key: "f2", command: "runCommands", args: { commands: OVERLAY_COMMANDS } },
  { key: "f3", command: "luastg.faster" },
  { key: "f4", command: "luastg.slower" },
  { key: "f6", command: "luastg.groupObjects" },
  { key: "f8", command: "luastg.filterObjects" },
  { key: "f7", command: "luastg.clearObjectFilter" },
];

/** A held key repeats, which makes up for a press that is lost as the focus moves into the game. */
function holding<T>({ page }: Editor, key: string, look: () => Promise<T>) {
  return expect.poll(() => page.keyboard.down(key).then(look));
}

describe("the packaged extension in VS Code", () => {
  let editor: Editor;
  // The menu bar is Windows' default.
  const settings = { "window.menuBarVisibility": "classic" };
  beforeAll(async () => {
    editor = await Editor.open({ files: FILES, settings, keybindings: KEYBINDINGS, restricted: true });
  }, 300_000);
  afterEach(({ task }) => editor.captureFailure(task));
  afterAll(() => editor?.close());

  async function run() {
    await editor.openFile("main.lua");
    await editor.titleButton("Run").click();
    await editor.player.reaches("running");
    await editor.player.locator("#stage:focus").waitFor();
  }

  async function stop() {
    await editor.page.keyboard.press("Shift+F5");
    await editor.player.reaches("stopped");
  }

  /** Holds an arrow until the ship, as it appears on the screen, is at that edge of the sky. */
  async function flyToEdge(edge: "left" | "right") {
    const key = edge === "left" ? "ArrowLeft" : "ArrowRight";
    const gap = async () => {
      const screen = await editor.player.screenshot();
      return Math.abs(screen.boxOf(SHIP)[edge] - screen.boxOf(SKY, 2)[edge]);
    };
    await holding(editor, key, gap).toBeLessThanOrEqual(1);
    await editor.page.keyboard.up(key);
  }

  // This comes first and ends by trusting the workspace, which spares a second session.
  it("confines a game to fengari in Restricted Mode", { timeout: 180_000 }, async () => {
    const { page, player } = editor;
    await editor.openFile("core.lua");
    await editor.titleButton("Run").click();
    await player.reaches("running");
    expect(await player.locator("#engine").innerText()).toBe("fengari");
    const policy = await player.locator(`meta[http-equiv="Content-Security-Policy"]`).getAttribute("content");
    expect(policy).toMatch(/script-src (?!.*'unsafe-eval')/);

    await player.locator("#stage:focus").waitFor();
    await holding(editor, "ArrowLeft", () => player.boxOf(SHIP)).toMatchObject({ left: 0 });
    await page.keyboard.up("ArrowLeft");

    await editor.command("View: Close All Editors");
    await editor.command("Notifications: Show Notifications");
    await page.locator(".notifications-center", { hasText: "can read nothing outside its folder" }).waitFor();
    await editor.command("Notifications: Clear All Notifications");

    await page.locator('[id="status.workspaceTrust"]').click();
    await page
      .getByRole("button", { name: /^Trust\b/ })
      .first()
      .click();
    await page.locator('[id="status.workspaceTrust"]').waitFor({ state: "hidden" });
    await page.keyboard.press("Escape");
    await editor.command("View: Close All Editors");
  });

  it("plays the game beside its code when Run is pressed", async () => {
    await run();
    expect(await editor.player.locator("#engine").innerText()).not.toBe("fengari");
    expect(await editor.player.boxOf(SHIP)).toEqual({ left: 150, top: 110, right: 170, bottom: 130 });
    await flyToEdge("right");

    await editor.page.keyboard.press("ControlOrMeta+Shift+F5");
    await expect.poll(() => editor.player.boxOf(SHIP)).toMatchObject({ left: 150 });
    await flyToEdge("left");
    await stop();
  });

  it("loses neither a key-up nor the keyboard when editors are switched", async () => {
    const { page, player } = editor;
    await run();
    await holding(editor, "ArrowLeft", () => player.boxOf(SHIP)).toMatchObject({ left: 0 });
    await editor.clickOnCode();
    await page.keyboard.up("ArrowLeft");

    await page.keyboard.press("ControlOrMeta+2");
    await player.locator("#stage:focus").waitFor();
    // With Left stuck, the two would cancel out.
    await flyToEdge("right");
    await stop();
  });

  it("keeps the keyboard when Alt is released first, or Ctrl is held in play", async () => {
    const { page, player } = editor;
    await run();
    for (const state of ["paused", "running"] as const) {
      for (const key of ["Alt", "p"]) await page.keyboard.down(key);
      for (const key of ["Alt", "p"]) await page.keyboard.up(key);
      await player.reaches(state);
    }
    await page.keyboard.press("Control+Shift+X");
    await page.keyboard.down("z");
    await page.keyboard.press("Control+B");
    await page.keyboard.up("z");
    await flyToEdge("right");
    expect(await page.locator(".explorer-folders-view").isVisible()).toBe(true);
    await page.keyboard.press("ControlOrMeta+B");
    await page.locator(".explorer-folders-view").waitFor({ state: "hidden" });
    await page.keyboard.press("ControlOrMeta+B");
    await stop();
  });

  it("leaves the focus in a palette that is opened right after a click on the game", async () => {
    const { page, player } = editor;
    await run();
    await player.locator("#toggle-pause").click();
    for (let attempt = 0; attempt < 3; attempt++) {
      await editor.clickOnCode();
      await player.locator("#step").click();
      await page.keyboard.press("F1");
      await page.locator(".quick-input-box input").waitFor();
      // Longer than any handover of the focus takes.
      await page.waitForTimeout(600);
      expect(await page.locator(".quick-input-box input:focus").count()).toBe(1);
      await page.keyboard.press("Escape");
    }
    await editor.command("LuaSTG: Stop");
    await player.reaches("stopped");
  });

  it("obeys the commands for overlays, speed and the list of objects", async () => {
    const { page, player } = editor;
    await run();
    await player.locator("#toggle-pause").click();
    await editor.clickOnCode();
    const overlays = () =>
      player.locator("#layers [aria-pressed=true]").evaluateAll((buttons) => buttons.map(({ id }) => id));
    expect(await overlays()).toEqual(["layer-path", "layer-spawns"]);
    await page.keyboard.press("F2");
    await expect.poll(overlays).toEqual(["layer-hitboxes", "layer-velocities", "layer-bounds", "layer-grid"]);
    await page.keyboard.press("F2");

    for (const [key, speed] of [
      ["F3", "2"],
      ["F4", "1"],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(() => player.locator("#speed").inputValue()).toBe(speed);
    }

    const header = (text: string) => page.locator(".pane-header .description", { hasText: text }).waitFor();
    await editor.command("Focus on Objects View");
    await header("by class");
    await page.keyboard.press("F6");
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "Layer" }).click();
    await header("by layer");
    await page.keyboard.press("F8");
    await page.getByPlaceholder("A class, a group").fill("#1");
    await page.keyboard.press("Enter");
    await header("matching “#1”");
    await page.keyboard.press("F7");
    await header("by layer");
    await editor.command("View: Show Explorer");
    await editor.command("LuaSTG: Stop");
    await player.reaches("stopped");
  });

  it("loops through a reload, and returns to a bookmark in a later run, with its keys", async () => {
    const { page, player, workspace } = editor;
    const shows = (frame: number) => expect.poll(() => player.frame()).toBe(frame);
    async function goTo(frame: number) {
      await player.locator("#frame-field").fill(String(frame));
      await player.locator("#frame-field").press("Enter");
      await shows(frame);
    }
    await run();
    const files = readdirSync(workspace, { recursive: true });
    await flyToEdge("right");
    await goTo(2000);
    await page.keyboard.press("Alt+KeyI");
    await goTo(2020);
    await page.keyboard.press("Alt+KeyO");
    await player.locator("#loop-end").waitFor();
    await page.keyboard.press("Alt+KeyM");
    await page.getByPlaceholder("The bookmark's name").fill("at the edge");
    await page.keyboard.press("Enter");
    await player.locator("#bookmarks button").waitFor();
    await player.locator("#toggle-pause").click();

    await player.locator("#loading-label").evaluate((label) => {
      const note = () => (document.body.dataset.progress += label.textContent);
      new MutationObserver(note).observe(label, { childList: true });
    });
    // The replay takes long enough to show, and the ship comes out green.
    const slow = "local x = 0 for i = 1, 3e7 do x = x + math.sin(i) end";
    writeFiles(workspace, {
      "main.lua": `${TEST_GAME["main.lua"].replace("255, 255, 0, 0", "255, 0, 255, 0")} ${slow}`,
    });
    await expect.poll(() => player.boxOf([0, 255, 0])).toMatchObject({ right: 320 });
    expect(await player.locator("body").getAttribute("data-progress")).toContain("Reloading");
    let last = 0;
    const hasWrapped = async () => last > (last = await player.frame());
    await expect.poll(hasWrapped).toBe(true);
    expect(last).toBeGreaterThanOrEqual(2000);
    expect(last).toBeLessThanOrEqual(2020);
    await stop();

    writeFiles(workspace, TEST_GAME);
    await run();
    await player.locator("#go-to-bookmark").click();
    await page.locator(".quick-input-list .monaco-list-row", { hasText: "replaces the present run" }).click();
    await shows(2020);
    await player.reaches("paused");
    expect(await player.boxOf(SHIP)).toMatchObject({ right: 320 });
    expect(await player.locator("#loop-start").getAttribute("aria-valuenow")).toBe("2000");
    await player.locator("#bookmarks button").waitFor();
    await editor.answer("LuaSTG: Remove Bookmark", "The bookmark's name", "at the edge");
    await player.locator("#bookmarks button").waitFor({ state: "detached" });
    expect(readdirSync(workspace, { recursive: true })).toEqual(files);
    await editor.command("LuaSTG: Stop");
    await player.reaches("stopped");
  });

  it("leads from an error's traceback to its line", async () => {
    const { page, player } = editor;
    await run();
    await holding(editor, "e", () => player.locator("#failure").isVisible()).toBe(true);
    await page.keyboard.up("e");
    await player.locator("#failure button").getByText("trouble.lua:4").click();
    await page.locator(`.monaco-editor.focused[data-uri$="trouble.lua"] .squiggly-error`).first().waitFor();
    await expect.poll(() => editor.cursor.innerText()).toContain("Ln 4, Col 5");
    expect((await player.picture()).at(5, 5)).toEqual(SKY);
  });

  it("says that a panel's page has died, keeps held keys out of the script, and runs in a new one", async () => {
    const { page, player } = editor;
    await run();
    // A real crash would take code-server's tab with it. This page has no listeners left, and no refreshes.
    await player.locator("body").evaluate(() => {
      window.requestAnimationFrame = () => 0;
      document.open();
    });
    const notice = page.locator(".notification-toast", { hasText: "panel has crashed" });
    await holding(editor, "z", () => notice.isVisible()).toBe(true);
    await page.keyboard.down("z");
    await page.keyboard.up("z");
    expect(await page.locator(".tab.dirty, .monaco-editor.focused").count()).toBe(0);
    await editor.clickOnCode();
    await run();
  });

  it("tries a new panel after one that could not start", async () => {
    const { page, player } = editor;
    await editor.command("View: Close All Editors");
    let isOffline = true;
    await page.exposeFunction("isOffline", () => isOffline);
    await page.addInitScript(`{
      const realFetch = fetch;
      fetch = async (...args) =>
        /worker.js$/.test(args[0]) && (await isOffline()) ? Promise.reject(new Error("offline")) : realFetch(...args);
    }`);
    await editor.openFile("main.lua");
    await editor.titleButton("Run").click();
    await player.locator("#failure-message").getByText("offline").waitFor();
    isOffline = false;
    await editor.clickOnCode();
    await run();
  });
});
