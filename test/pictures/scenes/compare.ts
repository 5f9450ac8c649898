import { savePicture } from "../camera";
import { editor, open, parkMouse } from "../steps";

export const FILES = {
  "compare/fireworks.lua": `function main()
    while true do
        local x, y, color = ran:Float(-140, 140), ran:Float(40, 180), ran:Int(1, 12)
        for angle = 10, 360, 10 do
            New(bullet, "rice", color, x, y, 1.5, angle)
        end
        task.Wait(30)
    end
end
`,
};

export const SCENES = {
  async compare() {
    await open("compare/fireworks.lua");
    await editor.command("LuaSTG: Compare Difficulties or Seeds");
    await editor.page.getByText("Which seeds?").waitFor();
    await editor.page.keyboard.press("Enter");
    const { player } = editor;
    await player.reaches("running");
    await player.locator("#toggle-pause").click();
    await player.locator("#frame-field").fill("330");
    await editor.page.keyboard.press("Enter");
    await player.locator('#scrubber[max="330"]').waitFor();
    await parkMouse();
    await savePicture(editor.page, "compare");
  },
};
