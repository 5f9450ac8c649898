import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { SHIP, SKY, TEST_GAME } from "../../support/browser/testGame";
import { usePlayer } from "../../support/browser/usePlayer";
import { temporaryFolder } from "../../support/temporaryFolder";

const play = usePlayer();

async function playing() {
  const game = await play();
  await game.player.reaches("running");
  return game;
}

it("plays a project and answers its keys, to the end", async () => {
  const { server, page, player } = await playing();
  expect(await player.boxOf(SHIP)).toEqual({ left: 150, top: 110, right: 170, bottom: 130 });
  await page.keyboard.down("ArrowRight");
  await expect.poll(() => player.boxOf(SHIP)).toMatchObject({ right: 320 });
  await page.keyboard.up("ArrowRight");
  await expect.poll(() => server.stdout).toContain("Right up");

  // Over in less than a step.
  await page.keyboard.press("Escape");
  await player.reaches("finished");
  await expect.poll(() => server.stdout).toBe("ready, 你好\nRight down\nRight up\nbye\n");
});

it("shows nothing of the run before, when a new one has no picture", async () => {
  const { folder, player } = await playing();
  writeFileSync(join(folder, "main.lua"), "function GameInit() error('early') end");
  await player.locator("#restart").click();
  await player.reaches("failed");
  expect(await player.locator("#picture").isHidden()).toBe(true);
  await expect.poll(() => player.locator("#frame-field").inputValue()).toBe("");
});

it("lets go of the keys when it loses the focus", async () => {
  const { server, page, player } = await playing();
  await page.keyboard.down("ShiftLeft");
  await expect.poll(() => server.stdout).toContain("LeftShift down");
  await player.locator("#stop").focus();
  await expect.poll(() => server.stdout).toContain("LeftShift up");
});

it("keeps the game's shape at any size", async () => {
  const { page, player } = await playing();
  for (const [width, height] of [
    [1000, 331],
    [200, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const stage = await player.locator("#stage").boundingBox();
    const picture = await player.locator("#picture").boundingBox();
    expect(picture.width).toBeCloseTo(Math.min(stage.width, (stage.height * 4) / 3), 0);
    expect(picture.height).toBeCloseTo((picture.width * 3) / 4, 0);
  }
});

it("gives the mouse in the canvas's pixels", async () => {
  const mouse = `function FrameFunc() if lstg.GetMouseState(0) then print(("%.0f %.0f"):format(lstg.GetMousePosition())) return true end end`;
  const { server, page, player } = await play({ "main.lua": mouse });
  await player.reaches("running");
  await page.setViewportSize({ width: 640, height: 900 });
  await player.locator("#picture").click({ position: { x: 100, y: 40 } });
  await expect.poll(() => server.stdout).toMatch(/^50 2(20|19)\n$/);
});

it("fetches a file that was not sent ahead, and goes on as if it had been", async () => {
  const { server, page, player } = await playing();
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => player.boxOf(SHIP)).toMatchObject({ left: 0 });
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.down("r");
  await expect.poll(() => server.stdout).toBe("ready, 你好\nLeft down\nLeft up\nR down\nread 1000000\n");
  expect(await player.boxOf(SHIP)).toMatchObject({ left: 0 });
});

it("shows progress, and holds the game, until a picture arrives", async () => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const { player } = await play({}, (page) =>
    page.route(/white\.png/, (route) => delivered.then(() => route.continue())),
  );
  await expect.poll(() => player.locator("#loading-label").textContent()).toBe("Loading textures and fonts");
  expect(await player.locator("#picture").isHidden()).toBe(true);
  deliver();
  await player.reaches("running");
  expect(await player.locator("#loading").isHidden()).toBe(true);
});

it("stops on the last picture at an error, and restarts with the files as they are then", async () => {
  const { folder, server, page, player } = await playing();
  await page.keyboard.press("e");
  await player.reaches("failed");
  expect(await player.locator("#failure-message").textContent()).toContain("attempt to index local 'boss'");
  expect(await player.locator("#failure li").allTextContents()).toEqual([
    expect.stringMatching(/^trouble\.lua:4 in /),
    expect.stringMatching(/^main\.lua:26 in /),
  ]);
  expect((await player.picture()).at(5, 5)).toEqual(SKY);
  await expect.poll(() => server.stderr).toContain("stack traceback:");

  writeFileSync(join(folder, "trouble.lua"), `error("<i>text</i>", 0)`);
  await player.locator("#restart").click();
  await expect.poll(() => player.locator("#failure-message").textContent()).toContain("<i>text</i>");
});

it("names a picture that cannot be decoded", async () => {
  const { player } = await play({ "art/white.png": TEST_GAME["art/white.png"].subarray(0, 44) });
  await player.reaches("failed");
  expect(await player.locator("#failure-message").textContent()).toContain(
    "'art/white.png': it is cut short",
  );
});

it("ends an endless loop at its line", async () => {
  const { page, player } = await playing();
  await page.keyboard.press("l");
  await player.reaches("failed");
  expect(await player.locator("#failure li").first().textContent()).toMatch(/^trouble\.lua:7 /);
});

it("can be stopped and restarted while the worker is busy", async () => {
  const { player } = await play({}, (page) =>
    page.route(/worker\.js/, (route) => route.fulfill({ body: "for (;;);" })),
  );
  await player.locator("#loading").waitFor();
  await player.locator("#stop").click();
  await player.reaches("stopped");
  await player.locator("#restart").click();
  await player.locator("#loading").waitFor();
});

it.each([
  ["crashes", `throw new Error("out of luck")`, 0, "out of luck"],
  ["hangs", "for (;;);", 5000, "did not respond for 15 seconds"],
])("reports a worker that %s", async (_, body, skippedMs, message) => {
  const { page, player } = await play({}, async (page) => {
    await page.clock.install();
    await page.route(/worker\.js/, (route) => route.fulfill({ body }));
  });
  await expect
    .poll(async () => {
      await page.clock.runFor(skippedMs);
      return player.locator("#failure-message").textContent();
    })
    .toContain(message);
});

it("cuts short a flood of output", async () => {
  const { server } = await play({
    "main.lua": "function FrameFunc() for i = 1, 1e5 do print(i) end return true end",
  });
  await expect.poll(() => server.stderr).toContain("Some output is left out");
  await expect.poll(() => server.stdout).toMatch(/^1\n[^]*\n5000\n$/);
});

it("goes on past a missing picture at one click, and again after a restart", async () => {
  const { player, server } = await play({
    "main.lua": `local frame = 0
      function FrameFunc()
        frame = frame + 1
        if frame == 3 then lstg.LoadTexture("t", "gone.png") print("loaded") end
      end`,
  });
  await player.reaches("failed");
  await player.locator("#use-placeholders").click();
  await expect.poll(() => server.stdout).toBe("loaded\n");
  await player.locator("#restart").click();
  await expect.poll(() => server.stdout).toBe("loaded\nloaded\n");
});

it("goes on without a fork's function, and then a library, at a click each", async () => {
  const { player, server } = await play({
    "main.lua": `function GameInit() lstg.Sparkle() print(require("ffi").load("<b>helper") ~= nil) end`,
  });
  for (const name of ["lstg.Sparkle", "<b>helper"]) {
    await expect.poll(() => player.locator("#failure-advice").textContent()).toContain(name);
    await player.locator("#go-without").click();
  }
  await expect.poll(() => server.stdout).toBe("true\n");
});

it("gives the game a gamepad", async () => {
  const main = `function FrameFunc()
    xinput.refresh()
    if xinput.getKeyState(xinput.B) then print(xinput.getLeftThumbY(), xinput.getLeftThumbX()) return true end
  end`;
  const { player, server } = await play({ "main.lua": main }, (page) =>
    page.addInitScript(`navigator.getGamepads = () =>
      [null, { id: "Pad", mapping: "standard", buttons: [{ value: 0 }, { value: 1 }], axes: [0.02, -1] }]`),
  );
  await player.reaches("finished");
  await expect.poll(() => server.stdout).toBe("1\t0\n");
});

it("says how to allow a folder that the game first reaches as it runs", async () => {
  const outside = temporaryFolder({ "a.txt": "" });
  const main = `function FrameFunc() print(io.open(".." .. "/${basename(outside)}/a.txt") ~= nil) return true end`;
  const { server } = await play({ "main.lua": main });
  await expect.poll(() => server.stdout, { timeout: 30_000 }).toBe("false\n");
  await expect.poll(() => server.stderr).toContain(`--allow-read "${outside}"`);
});
