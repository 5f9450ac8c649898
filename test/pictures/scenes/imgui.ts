import { savePicture } from "../camera";
import { closePanel, editor, run } from "../steps";

export const FILES = {
  "panel/main.lua": `local ImGui = imgui.ImGui
local name, heights = imgui.ImGuiTextBuffer(), {}
local speed, color = 2, { 0.4, 0.7, 1 }
lstg.ChangeVideoMode(320, 320, true, true)

function FrameFunc()
    imgui.backend.NewFrame()
    ImGui.NewFrame()
    ImGui.SetNextWindowPos(imgui.ImVec2(20, 20))
    ImGui.SetNextWindowSize(imgui.ImVec2(280, 240))
    ImGui.Begin("Tuning")
    ImGui.InputText("符卡名", name, 64)
    _, speed = ImGui.SliderFloat("Speed", speed, 0, 8)
    _, cheat = ImGui.Checkbox("Invincible", cheat)
    ImGui.ColorEdit3("Colour", color)
    for i = 1, 90 do
        heights[i] = math.sin(i * speed / 20)
    end
    ImGui.PlotLines("Wave", heights, nil, 0, nil, -1, 1, imgui.ImVec2(0, 80))
    ImGui.End()
    ImGui.EndFrame()
end

function RenderFunc()
    lstg.BeginScene()
    lstg.RenderClear(lstg.Color(255, 60 * color[1], 60 * color[2], 90 * color[3]))
    ImGui.Render()
    imgui.backend.RenderDrawData()
    lstg.EndScene()
end
`,
};

export const SCENES = {
  async imgui() {
    const { page, player } = await run("panel/main.lua").then(() => editor);
    await player.reaches("running");
    await closePanel();
    const click = async (x: number, y: number) => {
      const box = await player.locator("#picture").boundingBox();
      if (!box) throw new Error("The game is not on screen.");
      await page.mouse.click(box.x + (box.width * x) / 320, box.y + (box.height * y) / 320, { delay: 300 });
      await page.waitForTimeout(1500);
    };
    await click(38, 113);
    await click(140, 87);
    await click(100, 61);
    await page.mouse.move(300, 560);
    await page.keyboard.insertText("月符");
    await page.keyboard.type(" Moonlight", { delay: 50 });
    await page.waitForTimeout(1500);
    await savePicture(page, "imgui");
  },
};
