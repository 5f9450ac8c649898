import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { lstgPlay } from "../../support/browser/lstgPlay";
import { encodePng } from "../../support/browser/pixels";
import { PlayerPage } from "../../support/browser/playerPage";
import { SHIP, TEST_GAME } from "../../support/browser/testGame";
import { temporaryFolder } from "../../support/temporaryFolder";

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** Paused soon after the start. The tests go on from frame 2000, which is well past that. */
async function paused(files = {}) {
  const server = await lstgPlay(temporaryFolder({ ...TEST_GAME, ...files }));
  const page = await browser.newPage({ viewport: { width: 700, height: 420 } });
  onTestFinished(() => page.close());
  await page.goto(server.url);
  const player = new PlayerPage(page);
  const shows = (frame: number) => expect.poll(() => player.frame()).toBe(frame);
  async function goTo(frame: number) {
    await page.locator("#frame-field").fill(String(frame));
    await page.keyboard.press("Enter");
    await shows(frame);
    await page.locator("#stage").focus();
  }
  await player.reaches("running");
  await page.keyboard.press("Alt+KeyP");
  await player.reaches("paused");
  return { page, player, shows, goTo };
}

it("steps with the keys that are held, rewinds, replays them, and takes over", async () => {
  const { page, player, shows, goTo } = await paused();
  const shipLeft = async () => (await player.boxOf(SHIP))?.left;
  await goTo(2000);
  await page.keyboard.down("ArrowRight");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Period");
  await shows(2003);
  await page.keyboard.up("ArrowRight");
  expect(await shipLeft()).toBe(162);

  await page.keyboard.press("Comma");
  await page.locator("#step-back").click();
  await shows(2001);
  expect(await shipLeft()).toBe(154);
  await page.locator("#step").click();
  await shows(2002);
  expect(await shipLeft()).toBe(158);

  await page.keyboard.press("BracketRight");
  await expect.poll(() => page.locator("#name-tag").innerText()).toMatch(/ #0/);
  await page.keyboard.press("BracketLeft");
  await expect.poll(() => page.locator("#name-tag").innerText()).toContain(" #2002");

  await page.keyboard.press("Tab");
  await page.locator("#take-over:focus").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => player.frame()).toBeGreaterThan(2003);
  expect(await shipLeft()).toBe(158);
});

it("keeps the frame field true while it has the focus, and takes only a whole number from it", async () => {
  const { page, shows, goTo } = await paused();
  const field = page.locator("#frame-field");
  await goTo(2000);
  await field.click();
  await page.keyboard.press("Alt+Period");
  await expect.poll(() => field.inputValue()).toBe("2001");

  await page.keyboard.type("1,5");
  await page.keyboard.press("Enter");
  expect([await field.inputValue(), await field.getAttribute("aria-invalid")]).toEqual(["1,5", "true"]);
  await field.fill("19");
  await page.locator("#stage").focus();
  expect(await field.inputValue()).toBe("2001");

  await field.fill("1,990");
  await page.keyboard.press("Enter");
  await shows(1990);
  await page.keyboard.press("ArrowUp");
  await shows(1991);
});

it("cuts off no control or figure, at any width", async () => {
  const { page, player, goTo } = await paused();
  await goTo(2000);
  await page.locator("#toggle-pause").click();
  await player.reaches("running");
  const parts = page.locator(
    ":is(nav, footer) :is(button, select, #frame-field, #state, #engine, #objects, #rate):not(#event[hidden] *)",
  );
  for (const width of [240, 300, 379, 466, 640, 740]) {
    await page.setViewportSize({ width, height: 500 });
    const hidden = await parts.evaluateAll((all) =>
      all.flatMap((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const isSeen = [left + 2, right - 2].every((x) =>
          part.contains(document.elementFromPoint(x, (top + bottom) / 2)),
        );
        return isSeen && bottom <= innerHeight
          ? []
          : `${part.id} "${part.textContent}" from ${left} to ${right}`;
      }),
    );
    expect(hidden, `${width} px`).toEqual([]);
  }
});

it("plays a loop, marked with the mouse or the keyboard, at a chosen speed", async () => {
  const { page, player, goTo } = await paused();
  await goTo(2000);
  const handles = page.locator("#loop-start:visible, #loop-end:visible");
  const ends = () => handles.evaluateAll((all) => all.map((handle) => Number(handle.ariaValueNow)));
  const { x, y, width } = await page.locator("#track").boundingBox();
  async function drag(from: number, to: number) {
    await page.mouse.move(x + from * width, y + 15);
    await page.mouse.down();
    await page.mouse.move(x + to * width, y + 15);
    await page.mouse.up();
  }
  const near = (frame: number) => expect.closeTo(frame, -1.5);
  await page.keyboard.down("Shift");
  await drag(0.5, 0.25);
  await page.keyboard.up("Shift");
  await expect.poll(ends).toEqual([near(500), near(1000)]);
  await drag(0.5, 1.2);
  await expect.poll(ends).toEqual([near(500), 2000]);
  await page.keyboard.press("Alt+KeyL");
  await expect.poll(ends).toEqual([]);
  await page.locator("#loop").click();
  await expect.poll(ends).toEqual([1820, 2000]);
  await page.locator("#loop-start").press("Shift+ArrowRight");
  await expect.poll(ends).toEqual([1830, 2000]);
  await page.locator("#speed").selectOption("4");
  await page.locator("#toggle-pause").click();
  const seen = new Set<number>();
  await expect.poll(async () => seen.add(await player.frame()).size).toBeGreaterThan(5);
  expect([...seen].filter((frame) => frame < 1830 || frame > 2000)).toEqual([]);
});

it("shows a past frame with a texture that has since been replaced", async () => {
  const swap = `
    local frameFunc, frame = FrameFunc, 0
    function FrameFunc()
      frame = frame + 1
      if frame == 1990 then
        lstg.RemoveResource("global")
        lstg.LoadTexture("green", "green.png")
        lstg.LoadImage("other", "green", 0, 0, 1, 1)
        for _, object in lstg.ObjList(0) do if object.img then object.img = "other" end end
      end
      frameFunc()
    end`;
  const { player, goTo } = await paused({
    "main.lua": TEST_GAME["main.lua"] + swap,
    "green.png": encodePng([[[0, 255, 0, 255]]]),
  });
  for (const [frame, color] of [
    [2000, [0, 255, 0]],
    [1980, SHIP],
    [2010, [0, 255, 0]],
    [5, SHIP],
  ] as const) {
    await goTo(frame);
    expect((await player.boxOf(color))?.top).toBeLessThan(120);
  }
});

it("shows a render target as it was at each frame, after a step back or a jump", async () => {
  const paint = `
    local frame = 0
    function FrameFunc() frame = frame + 1 end
    function RenderFunc()
      if frame == 1 then lstg.CreateRenderTarget("paint", 320, 240) lstg.LoadImage("paint", "paint", 0, 0, 320, 240) end
      local function view() lstg.SetViewport(0, 320, 0, 240) lstg.SetScissorRect(0, 320, 0, 240) lstg.SetOrtho(0, 320, 0, 240) end
      lstg.BeginScene()
      if frame > 2000 then
        lstg.PushRenderTarget("paint") view()
        lstg.RenderRect("ship", frame - 2001, frame - 2000, 100, 140)
        lstg.PopRenderTarget()
      end
      view()
      lstg.RenderRect("paint", 0, 320, 0, 240)
      lstg.EndScene()
    end`;
  const { player, goTo } = await paused({ "main.lua": TEST_GAME["main.lua"] + paint });
  for (const width of [200, 199, 30, 120]) {
    await goTo(2000 + width);
    expect(await player.boxOf(SHIP)).toEqual({ left: 0, top: 100, right: width, bottom: 140 });
  }
});
