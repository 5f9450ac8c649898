import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOf } from "../../../host/project/launch";
import { locateGame } from "../../../host/project/locateGame";
import { Site } from "../../../host/site/site";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { wav } from "../../runtime/formats/soundFiles";
import { serveFolder } from "../../support/browser/fileServer";
import { encodePng, Picture } from "../../support/browser/pixels";
import { under } from "../../support/files";
import { lstg } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";

const GAME = {
  "config.json": `{ "graphics_system": { "width": 64, "height": 48 } }`,
  "userdata/setting.json": "the author's",
  "Art #1.zip": zipSync({ "红 色.png": encodePng([[[255, 0, 0, 255]]]) }),
  "large.dat": randomBytes(300_000),
  "tune.wav": wav(1, { level: (time) => Math.sin(time * 2000) }),
  "main.lua": `
    hasSettings = io.open("userdata/setting.json") ~= nil
    local file = io.open("userdata/runs.txt")
    runs = (file and tonumber(file:read("*a")) or 0) + 1
    file = io.open("userdata/runs.txt", "w") file:write(runs) file:close()
    lstg.LoadPack("art #1.zip") lstg.LoadTexture("t", "红 色.png") lstg.LoadImage("red", "t", 0, 0, 1, 1)
    lstg.LoadMusic("tune", "tune.wav", 1, 1) lstg.PlayMusic("tune")
    print("run", runs, hasSettings)
    function FrameFunc()
      level = lstg.GetMusicFFT("tune")[20]
      random = math.random() frame = (frame or 0) + 1 if frame == 20 then print("playing") end
      if lstg.GetLastKey() == 76 then print("read", #lstg.LoadTextFile("large.dat")) end
      if lstg.GetKeyState(88) then error("<b>boom</b>") end
    end
    function RenderFunc()
      lstg.BeginScene() lstg.SetViewport(0, 64, 0, 48) lstg.SetOrtho(0, 64, 0, 48)
      lstg.RenderRect("red", 0, 64, 0, 48) lstg.EndScene()
    end`,
};

const SKETCH = `
  local last = ""
  function main()
    print("start", require("lstg.kit.vec") ~= nil)
    while true do
      local held = ""
      for _, name in ipairs({ "Left", "Up", "Z", "X", "Shift" }) do
        if GetKeyState(lstg.Input.Keyboard[name]) then held = held .. " " .. name end
      end
      if held ~= last then print("held" .. held) end
      last = held
      task.Wait(1)
    end
  end`;

let browser: Browser;
beforeAll(
  async () => void (browser = await launchChromium(["--autoplay-policy=document-user-activation-required"])),
);
afterAll(() => browser.close());

async function visit(folder: string, options: BrowserContextOptions) {
  const server = await serveFolder(folder);
  const page = await browser.newPage(options);
  onTestFinished(async () => (await page.close(), server.close()));
  const printed: string[] = [];
  page
    .on("console", (message) => printed.push(message.text()))
    .on("pageerror", (error) => printed.push(`${error}`));
  await page.addInitScript(`const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) { console.log("sound"); start.apply(this, args); };`);
  await page.goto(server.url);
  return { server, page, printed };
}

const stateOf = (page: Page) => page.locator("body").getAttribute("data-state");

test("a game plays from a plain server, keeps its saves, and gives a recording of its crash that replays", async () => {
  const folder = temporaryFolder(under("game", GAME));
  const exported = lstg(["export", "game", "-o", "site"], { cwd: folder });
  expect(exported).toMatchObject({ status: 0, stderr: "" });
  expect(exported.stdout).toMatch(
    /Art #1\.zip\/红 色\.png[^]*userdata\/setting\.json {2}\(a save[^]*THlib's stock art/,
  );

  const { server, page, printed } = await visit(join(folder, "site"), {
    viewport: { width: 240, height: 180 },
  });
  await expect.poll(() => printed).toContain("run\t1\tfalse");
  // Until here, nothing may touch the page: Playwright's look at it counts as a click.
  await expect.poll(() => printed).toContain("playing");
  expect(printed).not.toContain("sound");
  await page.mouse.click(20, 60);
  await expect.poll(() => printed).toContain("sound");
  expect(new Picture(await page.screenshot()).at(20, 60)).toEqual([255, 0, 0]);

  await page.reload();
  await expect.poll(() => printed).toContain("run\t2\tfalse");
  await page.locator("#fullScreen").click();
  await expect.poll(() => page.evaluate("document.fullscreenElement !== null")).toBe(true);

  // The large file comes only now, and the game outlasts a server that is down.
  const { bytesSent } = server;
  server.isDown = true;
  await page.keyboard.press("l");
  await page.getByText("Waiting for the network").waitFor();
  server.isDown = false;
  await expect.poll(() => printed).toContain("read\t300000");
  expect(server.bytesSent - bytesSent).toBeGreaterThanOrEqual(300_000);

  await page.keyboard.press("x");
  await expect.poll(() => page.locator("#failure").textContent()).toContain("main.lua:13: <b>boom</b>");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#ending-recording").click(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  const replayed = lstg(["run", "game", "--replay", file, "--json"], { cwd: folder });
  expect(replayed.stderr).toMatch(/^error: main\.lua:13: <b>boom/m);
  expect(replayed.stdout).toContain("run\t2\tfalse\n");
  expect(JSON.parse(replayed.stdout.trim().split("\n").at(-1)).frames).toBe(
    JSON.parse(readFileSync(file, "utf8")).frames - 1,
  );

  await page.locator("#play-again").click();
  await expect.poll(() => printed).toContain("run\t3\tfalse");
});

test("on a phone, in its language, touches and a gamepad press a sketch's keys", async () => {
  const folder = temporaryFolder({ "keys.lua": SKETCH });
  const game = locateGame(join(folder, "keys.lua"));
  const destination = join(folder, "site");
  await (
    await Site.prepare(game, { destination, bundles: "dist", settings: launchOf(game).settings })
  ).write();
  const phone = { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true, locale: "zh-TW" };
  const { page, printed } = await visit(destination, phone);
  const holds = (keys: string) => expect.poll(() => printed.at(-1)).toBe(`held ${keys}`.trim());
  await expect.poll(() => stateOf(page)).toBe("running");
  expect(await page.locator("#touch-z").textContent()).toBe("Z射击");

  const pointIn = async (id: string, share: number) => {
    const { x, y, width, height } = await page.locator(id).boundingBox();
    return { x: x + width * share, y: y + height * share };
  };
  const session = await page.context().newCDPSession(page);
  const touchPoints = [
    { id: 0, ...(await pointIn("#touch-stick", 0.25)) },
    { id: 1, ...(await pointIn("#touch-z", 0.5)) },
  ];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await holds("Left Up Z");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await holds("");

  await page.evaluate(() => {
    const buttons = [0, 1, 0, 0, 1].map((value) => ({ value }));
    navigator.getGamepads = () => [{ id: "pad", mapping: "standard", buttons, axes: [-1, 0.1] }];
  });
  await holds("Left X Shift");

  // `npm run atlas` makes both, and only a browser reads the second.
  const atlases = ["png", "webp"].map((kind) =>
    readFileSync(`runtime/scripts/core/atlas.${kind}`).toString("base64"),
  );
  const [png, webp] = await page.evaluate(
    (files) =>
      Promise.all(
        files.map(async (file) => {
          const bitmap = await createImageBitmap(await (await fetch(`data:;base64,${file}`)).blob(), {
            premultiplyAlpha: "none",
          });
          const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
          context.drawImage(bitmap, 0, 0);
          const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
          return new Uint32Array(await crypto.subtle.digest("SHA-1", data)).join();
        }),
      ),
    atlases,
  );
  expect(webp).toBe(png);
});
