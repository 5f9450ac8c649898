import { expect, it, onTestFinished } from "vitest";
import { buildBundle } from "../../../scripts/bundles";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { tone, wav } from "../../runtime/formats/soundFiles";
import { lstgPlay } from "../../support/browser/lstgPlay";
import { PlayerPage } from "../../support/browser/playerPage";
import { useScriptPage } from "../../support/browser/scriptPage";
import { temporaryFolder } from "../../support/temporaryFolder";

/** Its level tells the position. The right channel is the left one upside down. */
const RAMP = wav(1, { rate: 48000, channels: 2, level: (time, channel) => (channel ? -time : time) });

const opened = useScriptPage("test/webview/pages/soundPage.ts");

const voice = (changes = {}) => [{ sound: 1, take: 1, position: 0, speed: 1, left: 1, right: 1, ...changes }];
const render = (file: Uint8Array, frames) =>
  opened.page.evaluate(([file, frames]) => window.renderSound(file, frames), [[...file], frames]);

/** The level of an ear in the middle of each tenth of a second. */
async function levels(frames, ear = 0) {
  const { ears } = await render(RAMP, frames);
  return frames.map((_, i) => Math.round(ears[ear][i * 4800 + 2400] * 100) / 100 + 0);
}

it("starts a voice at its position, and leaves it to run until it jumps", async () => {
  const frames = [
    voice({ position: 0.3 }),
    voice({ position: 0.31 }),
    voice({ take: 2, position: 0.02 }),
    [],
  ];
  expect(await levels(frames)).toEqual([0.35, 0.45, 0.05, 0]);
});

it("places a voice anew after silence", async () => {
  expect(await levels([voice(), null, voice({ position: 0.7 })])).toEqual([0.05, 0, 0.75]);
});

it("follows loops, speed and each ear's gain", async () => {
  const looping = voice({ position: 0.4, loop: { start: 0.2, end: 0.5 } });
  expect(await levels([looping, looping, voice({ speed: 2 })])).toEqual([0.45, 0.25, 0.4]);
  expect(await levels([voice({ position: 0.35, right: 0.5 }), voice({ left: 0 })], 1)).toEqual([-0.2, -0.5]);
});

it.each(["ogg", "flac", "mp3"] as const)("plays a mono %s in both ears", async (format) => {
  const { ears } = await render(tone(format), [voice({ position: 0.2, right: 0.5 })]);
  expect(ears.map((ear) => Math.max(...ear))).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.25, 1)]);
});

it("names a file that it cannot decode", async () => {
  const { warnings } = await render(Buffer.from(tone("ogg")).fill(0, 100), [voice()]);
  expect(warnings).toEqual([expect.stringContaining("'a.snd'")]);
});

it("is silent while a game is paused, and resumes in the right place", async () => {
  const main = `function GameInit() lstg.LoadMusic("m", "m.wav", 0, 0) lstg.PlayMusic("m", 1, 10) end`;
  const server = await lstgPlay(
    temporaryFolder({ "main.lua": main, "config.json": "{}", "m.wav": wav(120) }),
  );
  const game = await opened.browser.newPage();
  onTestFinished(() => game.close());
  await game.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    Object.assign(AudioBufferSourceNode.prototype, {
      start(when, offset) {
        window.startedAt = offset;
        start.call(this, when, offset);
      },
      stop() {
        window.startedAt = undefined;
        stop.call(this);
      },
    });
  });
  await game.goto(server.url);
  const player = new PlayerPage(game);
  const startedAt = () => game.evaluate(() => window.startedAt);
  await player.reaches("running");
  await player.locator("#stage").click();
  await expect.poll(startedAt).toBeGreaterThanOrEqual(10);
  await expect.poll(() => player.frame()).toBeGreaterThan(60);

  await player.locator("#toggle-pause").click();
  await player.reaches("paused");
  await expect.poll(startedAt).toBeUndefined();
  const frame = await player.frame();
  await player.locator("#toggle-pause").click();
  await expect.poll(startedAt).toBeGreaterThanOrEqual(10 + (frame - 1) / 60);
});

it("under desktop VS Code's policy, asks for a click, unless there was one long before the first sound", async () => {
  const entryPoints = ["test/webview/pages/audioOutputPage.ts"];
  const { outputFiles } = await buildBundle({ entryPoints, write: false, sourcemap: false });
  const inner = encodeURIComponent(`<p id="sound-hint" hidden></p><script>${outputFiles[0].text}</script>`);
  const browser = await launchChromium(["--autoplay-policy=user-gesture-required"]);
  onTestFinished(() => browser.close());

  for (const [start, before] of [
    ["at once", "silence, hint"],
    ["long after a click", "silence"],
  ]) {
    const page = await browser.newPage();
    // Playwright's queries count as gestures, so the page reports by itself.
    let report = "";
    page.on("console", (message) => message.type() === "log" && (report = message.text()));
    // The policy applies to a frame of another origin, as a webview is.
    const outer = `<iframe name="${start}" allow="autoplay" src="data:text/html,${inner}"></iframe>`;
    await page.goto(`data:text/html,${encodeURIComponent(outer)}`);
    await expect.poll(() => report).toBe(before);
    await page.mouse.click(50, 50);
    await expect.poll(() => report).toBe("sound");
  }
});
