// One round of the benchmarks in player.ts, which must wait for a browser. Its last line is the figures.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { buildBundle } from "../../scripts/bundles";
import { launchChromium } from "../../scripts/editor/codeServer";
import { runScript } from "../../scripts/tools/commands";
import { Editor } from "../support/browser/editor";
import { serveFolder } from "../support/browser/fileServer";
import { PlayerPage } from "../support/browser/playerPage";
import { CLI } from "../support/lstg";
import { median, timed } from "./comparison";
import { outputOfNode } from "./processes";

const SPRITES = 30_000;
const [WARM_UP_FRAMES, FRAMES] = [30, 60];
const PLACEHOLDERS = ["--missing-assets", "placeholder"];
/** For the browser or the editor to finish starting, and for a game's other pictures to load. */
const SETTLING_MS = 5000;
const MAX_START_MS = 180_000;

const PROBES = { sprites: drawSprites, browser: startInBrowser, panel: startInPanel, site: startInSite };
runScript(async () => console.log(JSON.stringify(await PROBES[process.argv[2]](process.argv[3]))));

async function drawSprites(textures: string) {
  const crowd = { count: SPRITES, colors: Array.from({ length: Number(textures) }, (_, i) => [i, 0, 0]) };
  const entryPoints = ["test/webview/pages/spritesPage.ts"];
  const { outputFiles } = await buildBundle({ entryPoints, write: false, sourcemap: false });
  const browser = await launchChromium();
  async function measure(setUp: string) {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate(`${setUp}(${JSON.stringify(crowd)})`);
    const { times } = await page.evaluate(`drawCrowd(${WARM_UP_FRAMES + FRAMES})`);
    await page.close();
    return median(times.slice(WARM_UP_FRAMES));
  }
  try {
    return { peer: await measure("setUpPixi"), ours: await measure("setUpOurs") };
  } finally {
    await browser.close();
  }
}

async function startInBrowser(path: string) {
  const peer = timeHeadless(path);
  const server = spawn(process.execPath, [CLI, "play", path, ...PLACEHOLDERS]);
  const browser = await launchChromium();
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stderr, "data")));
    server.stdout.resume();
    const page = await browser.newPage();
    await sleep(SETTLING_MS);
    async function open() {
      const startedAt = Date.now();
      await page.goto(url, { waitUntil: "commit" });
      return startedAt;
    }
    return { peer, ...(await timeStarts(new PlayerPage(page), open)) };
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Each side has a browser of its own, so that neither finds the other's shaders compiled. */
async function startInSite(path: string) {
  async function time(url: string) {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await sleep(SETTLING_MS);
      const startedAt = Date.now();
      await page.goto(url, { waitUntil: "domcontentloaded" });
      return (await page.locator("body").evaluate(timeOfFirstFrame)) - startedAt;
    } finally {
      await browser.close();
    }
  }
  const folder = mkdtempSync(join(tmpdir(), "lstg-"));
  outputOfNode(CLI, "export", path, "-o", folder);
  const site = await serveFolder(folder);
  const server = spawn(process.execPath, [CLI, "play", path]);
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stderr, "data")));
    return { peer: await time(url), ours: await time(site.url) };
  } finally {
    server.kill();
    site.close();
    rmSync(folder, { recursive: true });
  }
}

async function startInPanel(path: string) {
  const peer = timeHeadless(path);
  const files = statSync(path).isFile()
    ? { "opened.lua": readFileSync(path) }
    : { ...filesUnder(path), "opened.lua": "" };
  const editor = await Editor.open({ files, settings: { "luastg.run.missingAssets": "placeholder" } });
  try {
    await editor.openFile("opened.lua");
    const button = editor.titleButton("Run");
    await button.waitFor();
    await sleep(SETTLING_MS);
    return { peer, ...(await timeStarts(editor.player, () => press(button))) };
  } finally {
    await editor.close();
  }
}

/**
 * The game is paused before its restart, as drawing in software would take the whole machine.
 * @param run gives the time at which it started the game
 */
async function timeStarts(player: PlayerPage, run: () => Promise<number>) {
  const body = player.locator("body[data-state]");
  async function time(start: () => Promise<number>) {
    const startedAt = await start();
    // Playwright's own waiting looks only twice a second.
    while (!(await body.count().catch(() => 0))) {
      if (Date.now() - startedAt > MAX_START_MS) throw new Error("The player did not open.");
      await sleep(20);
    }
    return (await body.evaluate(timeOfFirstFrame)) - startedAt;
  }
  const cold = await time(run);
  await press(player.locator("#toggle-pause"));
  await player.reaches("paused");
  await sleep(SETTLING_MS);
  return { cold, warm: await time(() => press(player.locator("#restart"))) };
}

/** Gives the time of the click. Playwright's own would first wait for the button to lie still. */
function press(button: Locator) {
  return button.evaluate((element) => {
    const pressedAt = Date.now();
    element.click();
    return pressedAt;
  });
}

/** Runs in the page, which turns to `running` as it draws a run's first frame. */
async function timeOfFirstFrame(body: HTMLElement) {
  while (body.dataset.state !== "running") {
    if (body.dataset.state === "failed") throw new Error(body.innerText);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return Date.now();
}

function timeHeadless(path: string) {
  return timed(() => outputOfNode(CLI, "run", path, "--frames", "1", ...PLACEHOLDERS));
}

function filesUnder(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}
