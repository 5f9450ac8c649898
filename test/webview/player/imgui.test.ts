import { expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { lstgPlay } from "../../support/browser/lstgPlay";
import { PlayerPage } from "../../support/browser/playerPage";
import { temporaryFolder } from "../../support/temporaryFolder";

/** F3 opens a text field that has the focus. It prints when it is ready, and each change. */
const MAIN = `local ImGui, buffer = imgui.ImGui, imgui.ImGuiTextBuffer()
  lstg.ChangeVideoMode(160, 120, true, true)
  function FrameFunc()
    imgui.backend.NewFrame() ImGui.NewFrame()
    age = (age or lstg.GetKeyState(114) and 0) and (age or 0) + 1
    if age then
      ImGui.Begin("Console")
      if age == 1 then ImGui.SetKeyboardFocusHere() elseif age == 20 then print("ready") end
      if ImGui.InputText("Name", buffer, 64) then print("[" .. buffer:c_str() .. "]") end
      ImGui.End()
    end
    ImGui.EndFrame()
  end
  function RenderFunc() ImGui.Render() imgui.backend.RenderDrawData() end`;

it("fetches Dear ImGui for the first window, without eval, and types, composes and pastes in it", async () => {
  const folder = temporaryFolder({ "main.lua": MAIN });
  const [server, browser] = await Promise.all([lstgPlay(folder, "--engine", "fengari"), launchChromium()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 400, height: 300 },
    permissions: ["clipboard-write"],
  });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const prints = (text: string) => expect.poll(() => server.stdout).toContain(text);

  await page.goto(server.url);
  const player = new PlayerPage(page);
  await player.reaches("running");
  await player.locator("#picture").click();
  expect(fetched.join()).not.toContain("imgui");
  await page.keyboard.press("F3");
  await prints("ready");

  await page.keyboard.type("Zun!");
  await prints("[Zun!]");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "fuka", selectionStart: 4, selectionEnd: 4 });
  await devTools.send("Input.insertText", { text: "符卡" });
  await prints("[Zun!符卡]");
  await page.evaluate(() => navigator.clipboard.writeText(" 2"));
  // One frame sees Ctrl alone, and both keys are up again before the next.
  await page.keyboard.down("Control");
  const frame = await player.frame();
  await expect.poll(() => player.frame()).toBeGreaterThan(frame + 2);
  await Promise.all([page.keyboard.down("v"), page.keyboard.up("v"), page.keyboard.up("Control")]);
  await prints("[Zun!符卡 2]");
});
