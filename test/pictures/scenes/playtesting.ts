import { savePicture } from "../camera";
import { closePanel, editor, narrowPanel, open, parkMouse, run, WIDE_WINDOW } from "../steps";

export const FILES = {
  "aimed/main.lua": `function main()
    local boss = New(enemy, "luna", 0, 130, 9999)
    for wave = 1, 99 do
        for i = 1, 30 do
            New(bullet, "rice", "blue", boss.x, boss.y, 2, i * 12 + 3)
        end
        task.Wait(50)
        if wave % 3 == 0 then
            local angle = Angle(boss, player)
            New(bullet, "rice", "red", boss.x, boss.y, 3, angle)
        end
    end
end
`,
};

export const SCENES = {
  async hits() {
    await run("aimed/main.lua");
    await editor.player.reaches("running");
    await editor.player.locator("#toggle-pause").click();
    await editor.player.locator("#frame-field").fill("800");
    await editor.page.keyboard.press("Enter");
    await editor.player.locator("#events button").nth(2).click();
    await editor.player.locator("#event").getByText("main.lua:10").click();
    await narrowPanel();
    await savePicture(editor.page, "hits");
  },

  /** The second stage of the test game fails without its menus. */
  async testing() {
    await editor.page.setViewportSize(WIDE_WINDOW);
    await open("game/mod/garden/stages.lua");
    await editor.command("LuaSTG: Test Every Card and Stage");
    await editor.page
      .getByText(/^1[23]\/1[56]$/)
      .first()
      .waitFor({ timeout: 90_000 });
    await editor.page
      .locator(".test-explorer .monaco-list-row", { hasText: "garden" })
      .locator(".monaco-tl-twistie")
      .click();
    await editor.page
      .locator(".test-explorer .monaco-list-row", { hasText: "Stages" })
      .locator(".monaco-tl-twistie")
      .click();
    await closePanel();
    await parkMouse();
    await savePicture(editor.page, "testing");
  },
};
