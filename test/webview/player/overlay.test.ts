import { expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { lstgPlay, messagesOf } from "../../support/browser/lstgPlay";
import { Picture } from "../../support/browser/pixels";
import { PlayerPage } from "../../support/browser/playerPage";
import { temporaryFolder } from "../../support/temporaryFolder";

const SKETCH = `
function main()
    local box, oval = New(object), New(object)
    box.x, box.y, box.a, box.b, box.rect, box.rot, box.group = -100, 100, 40, 10, true, 90, GROUP_PLAYER_BULLET
    oval.x, oval.y, oval.a, oval.b, oval.group = 100, 100, 30, 20, GROUP_ITEM
    while true do
        if GetMouseState(0) then print("click") end
        if GetKeyState(81) then print("q") end
        task.Wait()
    end
end`;

it("draws true hitboxes, and keeps the mouse from a game that is paused", async () => {
  const server = await lstgPlay(`${temporaryFolder({ "main.lua": SKETCH })}/main.lua`);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 384, height: 700 } });
  await page.goto(server.url);
  const player = new PlayerPage(page);
  await player.reaches("running");
  await page.locator("#toggle-pause").click();
  await player.reaches("paused");

  // The page is as wide as the field, so a unit is a pixel.
  const top = (await page.locator("#picture").boundingBox())?.y ?? NaN;
  const missedBy = async (color: [number, number, number], edges: number[]) => {
    const url = await page.locator("#overlay").evaluate((canvas) => canvas.toDataURL());
    const box = new Picture(Buffer.from(url.split(",")[1], "base64")).boxOf(color);
    const drawn = box ? [box.left - 192, box.right - 192, 224 + top - box.bottom, 224 + top - box.top] : [];
    return Math.max(...edges.map((edge, i) => Math.abs(edge - drawn[i])));
  };
  await page.getByRole("button", { name: "Hitboxes" }).click();
  await expect.poll(() => missedBy([0x3d, 0xb4, 0xff], [-110, -90, 60, 140])).toBeLessThanOrEqual(1.5);
  expect(await missedBy([0xe6, 0xcf, 0x2e], [70, 130, 80, 120])).toBeLessThanOrEqual(1.5);

  await page.mouse.click(192 + 120, top + 224 - 100);
  await expect.poll(() => page.locator("#name-tag").innerText()).toBe("object #4\nmain.lua:3");
  await page.keyboard.press("q");
  await page.keyboard.press("Period");
  await expect.poll(() => server.stdout).toBe("q\n");

  await page.locator("#toggle-pause").click();
  await player.reaches("running");
  await page.mouse.click(192 + 120, top + 224 - 100);
  await expect.poll(() => server.stdout).toContain("click");
  expect(await page.locator("#name-tag").isHidden()).toBe(true);

  // Nothing here can hit the player, so all that it can reach is one safe region.
  await page.getByRole("button", { name: "Can it be dodged?" }).click();
  await page.getByLabel("seconds").fill("1");
  await page.getByRole("button", { name: "Map Safe Spots" }).click();
  await page.getByText(/Places tried: 1\. Safe: \(/).waitFor();
  const outline = async () => {
    const url = await page.locator("#overlay").evaluate((canvas) => canvas.toDataURL());
    // A line of 1.5 pixels may cover only three quarters of each pixel, and its casing is dark.
    const box = new Picture(Buffer.from(url.split(",")[1], "base64")).boxOf([0x3d, 0xdc, 0x84], 64);
    // From the side of the cells at -181 to the spot in the corner at 180, whose circle is 6 pixels more.
    const { width } = await page.locator("#picture").boundingBox();
    return box && Math.abs(box.right - box.left - (361 * width) / 384 - 6);
  };
  await expect.poll(outline).toBeLessThanOrEqual(3);
});

it("outlines what a line has spawned, and covers none of the sprites, even where they overlap", async () => {
  const sketch = `function main()
    for x = -6, 6, 6 do New(bullet, "rice", "red", x, 100, 0, 0) end
    New(bullet, "rice", "blue", 100, 100, 0, 0)
    while true do task.Wait() end
end`;
  const server = await lstgPlay(`${temporaryFolder({ "main.lua": sketch })}/main.lua`);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 384, height: 700 } });
  await page.goto(server.url);
  const player = new PlayerPage(page);
  await expect.poll(() => player.frame()).toBeGreaterThan(30);
  // Only an editor has a cursor, so this answers the next event as one would.
  const json = messagesOf(({ notify }) => notify.overlay.lightUp({ file: "main.lua", line: 2 }));
  await page.route("**/rpc", (route) => route.fulfill({ json }));
  await page.locator("#toggle-pause").click();
  await player.reaches("paused");

  const overlay = async () => {
    const url = await page.locator("#overlay").evaluate((canvas) => canvas.toDataURL());
    return new Picture(Buffer.from(url.split(",")[1], "base64"));
  };
  const outline = async () => (await overlay()).boxOf([0xff, 0xe1, 0x4d]);
  await expect.poll(outline).toBeTruthy();
  const { left, right } = (await outline()) ?? { left: NaN, right: NaN };
  expect(Math.abs((left + right) / 2 - 192)).toBeLessThanOrEqual(1);

  const top = (await page.locator("#picture").boundingBox())?.y ?? NaN;
  const overSprites = await page
    .locator("#overlay")
    .evaluate(
      (canvas, y) => Math.max(...canvas.getContext("2d").getImageData(192 - 13, y - 4, 26, 8).data),
      top + 224 - 100,
    );
  expect(overSprites).toBe(0);
});
