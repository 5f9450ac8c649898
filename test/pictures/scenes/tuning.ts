import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { ROOT } from "../../../scripts/bundles";
import { savePicture } from "../camera";
import { editor, goToFrame, open, parkMouse, run, selectAfter } from "../steps";

export const FILES = {
  "tuning/sweep.lua": `function main()
    local moth = New(enemy, "moth", -140, 170, INFINITE)
    task.New(moth, function()
        task.CRMoveTo(180, MOVE_NORMAL,
            -90, 40, 10, 130, 130, 20, 0, -40)
    end)
    for shot = 1, 30 do
        New(bullet, "kunai", "teal", moth.x, moth.y, 1.2, -90)
        task.Wait(6)
    end
end
`,
  "tuning/atlas.png": readFileSync(join(ROOT, "runtime/scripts/core/atlas.png")),
  "tuning/sprites.lua": `LoadTexture("atlas", "atlas.png")
LoadImage("moth", "atlas", 0, 364, 96, 76, 20, 14)
LoadAnimation("burst", "atlas", 0, 446, 48, 48, 4, 1, 3, 9, 9)

function main() end
`,
};

/** Leaves the button down. */
async function drag(target: Locator, dx: number, dy: number) {
  const box = await target.boundingBox();
  if (!box) throw new Error("There is nothing to drag.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await editor.page.mouse.move(x, y);
  await editor.page.mouse.down();
  await editor.page.mouse.move(x + dx, y + dy, { steps: 4 });
}

/** With the panel at its default width. */
async function pauseAfter(path: string, frame: number, prefix: string) {
  await run(path);
  await editor.player.reaches("running");
  await editor.player.locator("#toggle-pause").click();
  await editor.player.reaches("paused");
  await goToFrame(frame);
  await selectAfter(path, prefix);
  await editor.page.keyboard.press("ArrowLeft");
}

export const SCENES: Record<string, () => Promise<void>> = {
  async "tuning-number"() {
    await pauseAfter("examples/first-sketch.lua", 30, "1.6 + ");
    await editor.player.locator("#tuning .chosen").getByText("0.5").waitFor();
    await drag(editor.player.locator("#tuning-slider"), 16, 0);
    await savePicture(editor.page, "tuning-number");
    await editor.page.keyboard.press("Escape");
    await editor.page.mouse.up();
  },

  async "tuning-move"() {
    await pauseAfter("tuning/sweep.lua", 110, "task.CR");
    await drag(editor.player.locator("#move-handles div").nth(1), 14, -26);
    await savePicture(editor.page, "tuning-move");
    await editor.page.keyboard.press("Escape");
    await editor.page.mouse.up();
  },

  async "tuning-sheet"() {
    await open("tuning/sprites.lua");
    await editor.goToLine(3);
    await editor.command("LuaSTG: Slice Sprite Sheet");
    await (await editor.sideView("sheet")).locator("#board").waitFor();
    await parkMouse();
    await savePicture(editor.page, "tuning-sheet");
  },
};
