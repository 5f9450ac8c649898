import { savePicture } from "../camera";
import { editor, goToFrame, parkMouse, runTo } from "../steps";

export const FILES = {
  "dodging/main.lua": `-- Does this pattern have a safe spot?

function main()
    local lantern = New(enemy, "lantern", 0, 110, INFINITE)
    for wave = 1, INFINITE do
        for angle = 0, 359, 12 do
            local a = angle + wave * 2.3
            -- Meant to leave a gap for a moment, but it never closes.
            if abs((a % 360) - 305) > 4 then
                New(bullet, "rice", "cyan", lantern.x, lantern.y, 2.5, a)
            end
        end
        task.Wait(10)
    end
end
`,
};

export const SCENES = {
  async dodging() {
    const { player } = await runTo("dodging/main.lua", 1).then(() => editor);
    await player.locator("#toggle-dodge").click();
    await player.locator("#dodge").getByLabel("seconds").fill("10");
    await editor.command("LuaSTG: Map Safe Spots");
    await player.locator("#dodge fieldset:enabled + p", { hasText: "Places tried" }).waitFor();
    await editor.command("LuaSTG: Find a Way Through");
    await player.locator("#dodge p", { hasText: "Found a way" }).waitFor();
    await goToFrame(600);
    await goToFrame(420);
    await parkMouse();
    await savePicture(editor.page, "dodging");
  },
};
