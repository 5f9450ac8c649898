import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../scripts/bundles";
import { code, sharpFile, type Tree } from "../../support/sharpFiles";
import { GAME_FOLDER } from "../../thlib/testGame";
import { Animation, savePicture } from "../camera";
import {
  closePanel,
  displayed,
  editor,
  goToFrame,
  inspect,
  narrowPanel,
  open,
  parkMouse,
  pauseAt,
  pointAt,
  run,
  runTo,
  saveAndReload,
  selectAfter,
  SMALL_WINDOW,
  WIDE_WINDOW,
} from "../steps";

const [RING, SEEKERS, BOSS] = [
  ...readFileSync(join(ROOT, "docs/guide/tutorial.md"), "utf8").matchAll(/^```lua\n([^]*?)^```/gm),
].map(([, code]) => code);

const ADVANCED = "Advanced.AdvancedRepeat";
const SHARP_RING: Tree = [
  `${ADVANCED}.AdvancedRepeat`,
  { Times: "36" },
  [`${ADVANCED}.VariableCollection`, {}, [`${ADVANCED}.LinearVariable`, { Name: "a", From: "0", To: "360" }]],
  ["Bullet.CreateSimpleBullet", { Angle: "a + turn" }],
];
const SHARP_TASK: Tree = [
  "Task.TaskNode",
  {},
  ["Task.TaskMoveTo", { Destination: "0, 120", Frame: "60", Mode: "MOVE_DECEL" }],
  [
    "General.Repeat",
    {
      Times: "_infinite",
      "Number of Var": "1",
      "Var 1 name": "turn",
      "Var 1 init value": "0",
      "Var 1 increment": "7",
    },
    ["Audio.PlaySE"],
    SHARP_RING,
    ["!Stage.ShakeScreen"],
    code("self.rot = turn"),
    ["Task.TaskWait", { Time: "20" }],
  ],
];

export const FILES = {
  "project/luna.lstges": sharpFile([
    [
      "Boss.BossDefine",
      { Name: "Luna" },
      ["Boss.BossInit"],
      ["Boss.BossSpellCard", { Name: "Moon Sign" }, ["Boss.BossSCStart", {}, SHARP_TASK]],
    ],
  ]),
  "game/from-a-tester.rep": makeReplay(),
  "tutorial/1/main.lua": RING,
  "tutorial/3/main.lua": SEEKERS,
  "tutorial/4/main.lua": BOSS,
  "typing/seeker.lua": SEEKERS.replace("task.Wait(90)", "task.Wiat(90)"),
  "incomplete/portrait.lua": `function main()
    New(enemy, "luna", 0, 120, 300)
    task.Wait(30)
    LoadTexture("portrait", "art/portrait.png")
end
`,
  "chart/styles.lua": `local STYLES = "dot rice kunai shard arrow card star ball ring butterfly heart orb big_star big_ball bubble"
local COLORS = "red orange yellow lime green teal cyan blue indigo purple magenta pink white"
local chart = Class(object)
function chart:render()
    local y = 208
    for style in STYLES:gmatch("%S+") do
        RenderLabel(style, -186, y, 10, 0xFFFFFFFF, "left")
        local x = -112
        for color in COLORS:gmatch("%S+") do
            Render(style .. "_" .. color, x, y, 90, style == "bubble" and 0.5 or 0.8)
            x = x + 23.8
        end
        y = y - 29.5
    end
end
function main()
    Del(player)
    New(chart)
end
`,
};

/** The THlib-shaped test game saves a replay if Z is pressed again and again. */
function makeReplay() {
  const saves = mkdtempSync(join(tmpdir(), "lstg-"));
  const keys = Array.from({ length: 400 }, (_, i) => `Z@${2 + 2 * i}`).join();
  const args = ["run", join(GAME_FOLDER, "mod/garden"), "--frames", "800", "--keys", keys, "--saves", saves];
  execFileSync(process.execPath, [join(ROOT, "dist/cli.js"), ...args]);
  const replay = readFileSync(join(saves, "files/userdata/replay/garden/slot1.rep"));
  rmSync(saves, { recursive: true });
  return replay;
}

export const SCENES: Record<string, () => Promise<void>> = {
  async rewind() {
    const { page, player } = editor;
    const path = "examples/first-sketch.lua";
    await page.setViewportSize(SMALL_WINDOW);
    await runTo(path, 150);
    await page.waitForTimeout(2000);
    const animation = new Animation(page);
    await animation.add(900);
    for (let frame = 144; frame >= 66; frame -= 6) {
      await player.locator("#scrubber").fill(String(frame));
      await displayed(frame);
      await animation.add(frame === 66 ? 700 : 80);
    }
    for (const petals of ["3", "8"]) {
      await selectAfter(path, "cos(");
      await animation.add(600);
      await page.keyboard.type(petals);
      await page.keyboard.press("Escape");
      await animation.add(500);
      await saveAndReload();
      await animation.add(1400);
    }
    for (let frame = 72; frame <= 120; frame += 6) {
      await goToFrame(frame);
      await animation.add(frame === 120 ? 1200 : 100);
    }
    animation.save("rewind");
  },

  async newProject() {
    await editor.command("LuaSTG: New Project");
    await editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "THlib" }).first().waitFor();
    await savePicture(editor.page, "new-project", editor.page.locator(".quick-input-widget"));
    await editor.page.keyboard.press("Escape");
  },

  async ring() {
    const path = "tutorial/1/main.lua";
    await editor.page.setViewportSize(SMALL_WINDOW);
    await runTo(path, 130);
    await savePicture(editor.page, "tutorial-ring");
    await selectAfter(path, "wave * ");
    await editor.page.keyboard.type("2");
    await editor.page.keyboard.press("Escape");
    await saveAndReload();
    // The fifth ring is about 100 units out, and one of its bullets flies at 5 * 2 - 90 degrees.
    await pointAt(17, 3);
    await editor.player.locator("#name-tag").waitFor();
    await savePicture(editor.page, "tutorial-reload");
  },

  async boss() {
    await runTo("tutorial/4/main.lua", 200);
    await editor.goToLine(24);
    await savePicture(editor.page, "tutorial-boss");
    await editor.page.setViewportSize(SMALL_WINDOW);

    await editor.command("LuaSTG: Export GIF or WebM");
    await editor.page.locator(".quick-input-message").waitFor();
    await savePicture(editor.page, "export");
    await editor.page.keyboard.press("Escape");
  },

  async running() {
    await runTo("examples/columns/main.lua", 330);
    await savePicture(editor.page, "running");
  },

  async bullets() {
    await editor.page.setViewportSize(WIDE_WINDOW);
    await run("chart/styles.lua");
    await editor.player.reaches("running");
    await savePicture(editor.page, "bullets", editor.player.locator("#picture"));
  },

  async intellisense() {
    const { page } = editor;
    await page.setViewportSize({ width: 860, height: 480 });
    await open("typing/seeker.lua");
    await page.locator(".squiggly-warning").first().waitFor();
    await editor.goToLine(4);
    await page.keyboard.press("End");
    await page.keyboard.type("\nself.v", { delay: 200 });
    await page.locator(".suggest-widget .monaco-list-row", { hasText: "vscale" }).waitFor();
    await page.keyboard.press("Control+Space");
    await savePicture(page, "intellisense");
    await page.keyboard.press("Escape");
    await editor.command("File: Revert File");
  },

  async missing() {
    await editor.page.setViewportSize(SMALL_WINDOW);
    await run("incomplete/portrait.lua");
    await editor.player.locator("#offers button").first().waitFor();
    await closePanel();
    await savePicture(editor.page, "missing");
  },

  async thlib() {
    await open("game/mod/garden/bosses.lua");
    const lens = editor.page.locator(".codelens-decoration a", { hasText: "Run this card" }).first();
    await editor.goToLine(50);
    await lens.click();
    await pauseAt(130);
    await closePanel();
    await savePicture(editor.page, "thlib");
  },

  async replay() {
    await open("from-a-tester.rep");
    // The page is loaded anew when the verdict comes.
    const hasVerdict = async () => (await editor.sideView("replay")).locator("#verdict").count();
    while (!(await hasVerdict().catch(() => 0))) await editor.page.waitForTimeout(200);
    await closePanel();
    await savePicture(editor.page, "replay");
  },

  async "editor-sharp"() {
    await editor.page.setViewportSize(WIDE_WINDOW);
    await open("project/luna.lstges");
    const tree = editor.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    await tree.locator("#line-8").click();
    await tree.getByTitle("Show the generated Lua").click();
    await editor.page.locator(".view-line", { hasText: "task.MoveTo" }).waitFor();
    await parkMouse();
    await savePicture(editor.page, "editor-sharp");
  },

  async tuner() {
    await open("examples/columns/rose.pattern.json");
    const tuner = editor.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    await tuner.locator('input[type="range"]').fill("230");
    await tuner.getByText(/\d{3} bullets/).waitFor();
    await savePicture(editor.page, "tuner");
  },

  async inspector() {
    await editor.page.setViewportSize(WIDE_WINDOW);
    await runTo("tutorial/4/main.lua", 100);
    await editor.player.locator("#layer-hitboxes").click();
    await inspect(0, 120);
    await pointAt(0, 120);
    await savePicture(editor.page, "inspector");
    await editor.player.locator("#layer-hitboxes").click();
  },

  async libraries() {
    await editor.page.setViewportSize(WIDE_WINDOW);
    await runTo("examples/bricks.lua", 60);
    await editor.goToLine(50);
    const inspector = await inspect(60, 60);
    await inspector.getByText("alarmed").first().scrollIntoViewIfNeeded();
    await savePicture(editor.page, "libraries");
  },

  async debugging() {
    const { page } = editor;
    await page.setViewportSize({ width: 1280, height: 620 });
    await open("tutorial/3/main.lua");
    await editor.goToLine(SEEKERS.split("\n").findIndex((line) => line.includes("bullet.restyle")) + 1);
    await page.keyboard.press("F9");
    await page.keyboard.press("F5");
    const variables = page.locator(".debug-variables .monaco-list-row");
    await variables.getByText("Upvalues").click();
    await variables.getByText(/^self/).waitFor();
    await narrowPanel();
    await savePicture(page, "debugging");
    await editor.command("Remove All Breakpoints");
    await page.keyboard.press("Shift+F5");
  },
};
