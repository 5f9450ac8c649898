import { join } from "node:path";
import { serveFolder } from "../../support/browser/fileServer";
import { savePicture } from "../camera";
import { editor, open } from "../steps";

export const FILES = {};

export const SCENES = {
  async site() {
    await open("examples/first-sketch.lua");
    await editor.command("LuaSTG: Export for the Web");
    await editor.page.getByText("A folder for a web server").waitFor();
    await editor.page.keyboard.press("Enter");
    await editor.page.getByText(/^Publish 1 file/).waitFor();
    await editor.page.keyboard.press("Enter");
    await editor.page
      .getByText(/^Exported 1 file/)
      .first()
      .waitFor();

    const server = await serveFolder(join(editor.workspace, "first-sketch-web"));
    const phone = { viewport: { width: 760, height: 360 }, hasTouch: true, isMobile: true };
    const page = await editor.page.context().browser().newPage(phone);
    try {
      await page.goto(server.url);
      await page.locator("body[data-state=running]").waitFor();
      await page.waitForTimeout(1000);
      await savePicture(page, "site");
    } finally {
      await page.close();
      server.close();
    }
  },
};
