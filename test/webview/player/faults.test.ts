import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { encodePng } from "../../support/browser/pixels";
import { SHIP, TEST_GAME } from "../../support/browser/testGame";
import { usePlayer } from "../../support/browser/usePlayer";
import { writeFiles } from "../../support/files";

const play = usePlayer();
const PICTURE = "art/white.png";
const OVERSIZED = encodePng([Array(40_000).fill([0, 0, 0, 0])]);

it("names each fault of a file or the worker, and runs again once it is mended", async () => {
  const { folder, page, player } = await play();
  await player.reaches("running");
  const restart = () => player.locator("#restart").click();
  const message = () => player.locator("#failure-message").textContent();
  /** After the index has listed the files, and before one of them is read. */
  const inMidLoad = (request: RegExp, fault: () => void) =>
    page.route(request, (route) => (fault(), route.continue()), { times: 1 }).then(restart);

  const faults: [() => Promise<unknown>, RegExp][] = [
    [
      () => inMidLoad(/\/files$/, () => rmSync(join(folder, "trouble.lua"))),
      /'trouble\.lua' cannot be read\. Was it moved/,
    ],
    [() => inMidLoad(/white\.png/, () => rmSync(join(folder, PICTURE))), /'art\/white\.png' cannot be read/],
    [
      () =>
        inMidLoad(/white\.png/, () => writeFiles(folder, { [PICTURE]: TEST_GAME[PICTURE].subarray(0, 50) })),
      /'art\/white\.png' cannot be used: it is cut short/,
    ],
    [
      () => inMidLoad(/\/files$/, () => writeFiles(folder, { "trouble.lua": "return {\n  E = func" })),
      /trouble\.lua:2: '}' expected/,
    ],
    [() => (writeFiles(folder, { [PICTURE]: OVERSIZED }), restart()), /'art\/white\.png'.* 40000×1\b/],
    [
      () => page.workers()[0].evaluate(`setTimeout(() => { throw new Error("out of luck") })`),
      /The engine crashed: .*out of luck/,
    ],
  ];
  for (const [cause, expected] of faults) {
    await cause();
    await player.reaches("failed");
    expect(await message()).toMatch(expected);
    writeFiles(folder, TEST_GAME);
    await restart();
    await player.reaches("running");
    expect(await player.boxOf(SHIP)).toMatchObject({ left: 150 });
  }
});

it("shows a picture that has changed, though it keeps the others from run to run", async () => {
  const { folder, player } = await play();
  await player.reaches("running");
  const grey = [128, 128, 128, 255];
  writeFiles(folder, { [PICTURE]: encodePng(Array(2).fill([grey, grey])) });
  await player.locator("#restart").click();
  await expect.poll(async () => (await player.picture()).at(160, 120)).toEqual([128, 0, 0]);
});

it("restarts in a new worker while the old one is in an endless loop", async () => {
  const { server, page, player } = await play();
  await player.reaches("running");
  const [first] = page.workers();
  await first.evaluate("setTimeout(() => { for (;;); })");
  await player.locator("#restart").click();
  await expect.poll(() => server.stdout.match(/ready/g)).toHaveLength(2);
  await expect.poll(() => page.workers().map((worker) => worker === first)).toEqual([false]);
});

it.each([
  ["in a loop", "for i = 1, 2 do keep() end", /^main\.lua:3: not enough memory/],
  ["with no loop", "keep()", /^not enough memory/],
])("ends a game that leaks %s, and runs again", async (_, frame, message) => {
  // C data that is never touched costs the machine little.
  const main = `local kept, ffi = {}, require("ffi")
    local function keep() kept[#kept + 1] = ffi.new("char[8000000]") end
    function FrameFunc() ${frame} return #kept >= 1000 end`;
  const { folder, player } = await play({ "main.lua": main });
  await player
    .locator('body:is([data-state="failed"], [data-state="finished"])')
    .waitFor({ timeout: 90_000 });
  expect(await player.locator("#failure-message").textContent()).toMatch(message);
  writeFiles(folder, TEST_GAME);
  await player.locator("#restart").click();
  await player.reaches("running");
});

it("lets a game make more garbage than it may hold", async () => {
  const main = `local kept, frames, ffi = {}, 0, require("ffi")
    function FrameFunc()
      frames = frames + 1
      kept[frames % 10] = ffi.new("char[50000000]")
      return frames == 50
    end`;
  const { player } = await play({ "main.lua": main });
  await player
    .locator('body:is([data-state="failed"], [data-state="finished"])')
    .waitFor({ timeout: 110_000 });
  expect(await player.locator("#state").textContent()).toBe("Finished");
});
