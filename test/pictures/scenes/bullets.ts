import { savePicture } from "../camera";
import { editor, open, selectAfter } from "../steps";

export const FILES = {
  "bullets/wave.lua": `function main()
    for angle = 10, 360, 10 do
        New(bullet, "ball", "red", 0, 120, 2, angle)
        New(bullet, "arrow", "teal", 0, 120, 3, angle)
        New(bullet, "butterfly", "purple", 0, 120, 1, angle)
    end
end
`,
};

export const SCENES = {
  async bullets() {
    await open("bullets/wave.lua");
    await editor.page.locator(".colorpicker-color-decoration").first().waitFor();
    await editor.command("LuaSTG: Insert Bullet");
    await editor.player.locator("section img").first().waitFor();
    await selectAfter("bullets/wave.lua", '"butt');
    await editor.command("Show or Focus Hover");
    await editor.page.locator(".monaco-hover img").waitFor();
    await savePicture(editor.page, "bullets");
  },
};
