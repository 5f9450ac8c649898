import type { Browser } from "playwright-core";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { viewPage } from "../../../host/pages/page";
import type { ViewName, ViewPage, ViewState } from "../../../protocol/inspector";
import { connect } from "../../../protocol/rpc";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { inspected } from "../../runtime/session/inspectionHarness";

const SKETCH = `LoadTexture("white", "white.png")
for i = 1, 300 do LoadImage("square" .. i, "white", 0, 0, 8, 8, 3, 3) end
SetImageState("square1", "", Color(255, 255, 128, 0))
wisp = Class(object)
function wisp:init() self.look = { name = "<b>pale</b>" } end
function wisp:frame() end
function main()
    task.Wait(2)
    New(wisp)
end`;
const WHITE = PNG.sync.write(
  Object.assign(new PNG({ width: 8, height: 8 }), { data: Buffer.alloc(256, 255) }),
);

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** A view's page on a game at frame 10, with this test in the place of the extension. */
async function open(name: ViewName) {
  const game = await inspected({ "main.lua": SKETCH, "white.png": WHITE as never }, 10);
  const [{ serial }] = await game.objectsOf("wisp");
  const page = await browser.newPage({ viewport: { width: 300, height: 700 } });
  const state = {
    isVisible: true,
    isRunning: true,
    isPlaying: false,
    frame: 10,
    length: 10,
    load: 1,
    resourceChanges: 0,
    selection: serial,
  };
  const show = (changes: Partial<ViewState> = {}) => view.notify.view.show(Object.assign(state, changes));
  const thenShow =
    (change: (...args: never[]) => Promise<void>) =>
    (...args: never[]) =>
      change(...args).then(() => show());
  const timing: boolean[] = [];
  const view = connect<ViewPage>(
    (message) => page.evaluate((data) => postMessage(data), message).catch(() => undefined),
    {
      game: {
        ...game.ask,
        assign: thenShow(game.ask.assign),
        removeEdit: thenShow(game.ask.removeEdit),
        profileLive: (isOn: boolean) => timing.push(isOn) && game.ask.profileLive(isOn),
      },
      editor: { ready: show, readAsset: () => [...WHITE] },
    },
  );
  await page.exposeFunction("toExtension", view.receive);
  await page.addInitScript("window.acquireVsCodeApi = () => ({ postMessage: toExtension })");
  await page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const body = viewPage(name, { bundles: "/dist", policySource: "'self'" });
    return route.fulfill(path ? { path } : { contentType: "text/html", body });
  });
  await page.goto("http://localhost/");
  const focused = () => page.locator(":focus").last().innerText();
  return { ...game, page, show, focused, timing };
}

test("a value is edited by keyboard, whole or not at all, while the game goes on", async () => {
  const { page, ask, step, show, focused } = await open("inspector");
  const { keyboard } = page;
  const value = (path: string) => page.locator(`[data-path="self.${path}"] .value`);
  async function type(text: string) {
    await value("vx").getByRole("button").press("Enter");
    await page.locator("input:focus").waitFor();
    await keyboard.type(text);
  }

  await type("7");
  await keyboard.press("Tab");
  await type("1,5");
  await keyboard.press("Enter");
  await page.getByRole("alert").getByText("Type one Lua value").waitFor();
  await keyboard.press("Escape");
  expect([await focused(), await page.getByRole("alert").count(), ask.edits()]).toEqual(["0", 0, []]);

  await type("-2");
  await step();
  show({ frame: 11, length: 11 });
  await page.locator('[data-path="self.timer"] .changed').waitFor();
  await keyboard.type(" * 3");
  await Promise.all([keyboard.press("Enter"), keyboard.press("Enter")]);
  await expect.poll(() => value("vx").innerText()).toBe("-6");
  expect(await page.locator(".edit code").allInnerTexts()).toEqual(["self.vx = -2 * 3"]);
  expect(await value("vx").getAttribute("title")).toBe("-6, was 0");

  await page.getByRole("button", { name: "Remove this edit" }).click();
  await expect.poll(() => value("vx").innerText()).toBe("0");
  await page.getByRole("button", { name: "look" }).click();
  expect(await value("look.name").innerText()).toBe('"<b>pale</b>"');
});

test("a section stays folded through frames at which the object does not exist", async () => {
  const { page, ask, show } = await open("inspector");
  const section = page.getByRole("button", { name: "Properties" });
  await section.press("ArrowLeft");
  await ask.goTo(1);
  show({ frame: 1 });
  await page.getByText(/^wisp #\d is not spawned until frame \d/).waitFor();
  await ask.goTo(10);
  show({ frame: 10 });
  expect(await section.getAttribute("aria-expanded")).toBe("false");
  await section.press("Space");
  await page.locator('[data-path="self.x"]').waitFor();
});

test("resources are previewed in their tint once in view, filtered, and walked by the arrows", async () => {
  const { page, focused } = await open("resources");
  const tile = (name: string) => page.locator(`figure[title^="${name}\\a "]`);
  await page.getByRole("searchbox").fill("SQUARE");
  await expect.poll(() => page.locator("figure").count()).toBe(300);
  const middle = (canvas: HTMLCanvasElement) => [...canvas.getContext("2d").getImageData(32, 32, 1, 1).data];
  await expect.poll(() => tile("square1").locator("canvas").evaluate(middle)).toEqual([255, 128, 0, 255]);
  expect(await tile("square300").locator("canvas").count()).toBe(0);

  for (const key of ["Tab", "Tab", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await expect.poll(focused).toContain("square299");
  await expect.poll(() => page.locator(".details:visible").innerText()).toContain("a = 3, b = 3");
  await expect.poll(() => tile("square300").locator("canvas").evaluate(middle)).toEqual([255, 255, 255, 255]);
});

test("the profile lists callbacks by class, and times a playing game only while it is in view", async () => {
  const { page, show, timing } = await open("profile");
  await page.getByText(/a frame, in frames \d+ to 10/).waitFor();
  expect(await page.locator("details", { hasText: "wisp" }).textContent()).toMatch(/frame ×0\.\d/);
  show({ isPlaying: true });
  await expect.poll(() => timing).toEqual([true]);
  show({ isVisible: false });
  await expect.poll(() => timing).toEqual([true, false]);
});
