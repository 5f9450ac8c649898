import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { inputAt, parseKeyScript } from "../../../cli/options/keyScript";
import { connect, Listeners } from "../../../protocol/rpc";
import { launchChromium } from "../../../scripts/editor/codeServer";
import { tone } from "../../runtime/formats/soundFiles";
import { lstgPlay } from "../../support/browser/lstgPlay";
import { Picture } from "../../support/browser/pixels";
import { SHIP, SKY, TEST_GAME } from "../../support/browser/testGame";
import { CLI } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";

const FRAMES = 300;
const KEYS = "Z@5-250,Right@1-10,R@100,Left@200-203";

function lstgRun(path: string, options: string[], env = {}) {
  const args = [CLI, "run", path, "--frames", String(FRAMES), ...options];
  return promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });
}

async function hashInNode(path: string, seed: string) {
  const { stdout } = await lstgRun(path, ["--seed", seed, "--keys", KEYS, "--json"]);
  return JSON.parse(stdout.trim().split("\n").at(-1)).stateHash;
}

async function outcomeInBrowser(path: string, seed: string) {
  const [{ url }, browser] = await Promise.all([lstgPlay(path, "--seed", seed), launchChromium()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const inputs = Array.from({ length: FRAMES }, (_, i) => inputAt(parseKeyScript(KEYS), i + 1));
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  const listeners = new Listeners();
  listeners.add({ ended: end });
  const host = connect(() => undefined, { events: listeners.emit });
  await page.route("**/rpc", async (route) => {
    route.request().postDataJSON().forEach(host.receive);
    // The launch is the one answer that has settings.
    const addInputs = (_, value) => (value?.settings ? { ...value, inputs } : value);
    await route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), addInputs) });
  });
  await page.goto(url);
  const outcome = await ended;
  await page.unrouteAll({ behavior: "ignoreErrors" });
  return outcome;
}

/** Its state holds the levels of the music, and it fails if they are silent. */
const MUSICAL_GAME = {
  ...TEST_GAME,
  "tone.mp3": tone("mp3"),
  "main.lua": `${TEST_GAME["main.lua"]}
    local step, meter = FrameFunc
    function FrameFunc()
      if not meter then
        lstg.LoadMusic("tone", "tone.mp3", 0, 0) lstg.PlayMusic("tone", 1, 0.1)
        meter = lstg.GetMusicFFT("tone")
        assert(meter[11] > 0.1, "the music is silent")
      end
      return step()
    end`,
};

it.each([
  ["a project", () => temporaryFolder(MUSICAL_GAME)],
  ["the example game", () => "examples/luna/main.lua"],
])("brings %s to the same state in a browser as in Node, for the same seed and keys", async (_, locate) => {
  const path = locate();
  const stateHash = await hashInNode(path, "7");
  expect(await outcomeInBrowser(path, "7")).toEqual({ reason: "finished", frame: FRAMES, stateHash });
  expect(await hashInNode(path, "8")).not.toBe(stateHash);
});

describe("lstg run --screenshot", () => {
  it("saves the last frame, and prints only once", async () => {
    const folder = temporaryFolder(TEST_GAME);
    const file = join(folder, "last.png");
    const { stdout } = await lstgRun(folder, ["--keys", "Left@291-300", "--screenshot", file]);
    expect(stdout).toBe("ready, 你好\nLeft down\nbye\n");
    const picture = new Picture(readFileSync(file));
    expect(picture.boxOf(SKY)).toEqual({ left: 0, top: 0, right: 320, bottom: 240 });
    expect(picture.boxOf(SHIP)).toEqual({ left: 110, top: 110, right: 130, bottom: 130 });
  });

  it("saves the frame before an error", async () => {
    const folder = temporaryFolder(TEST_GAME);
    const file = join(folder, "last.png");
    const run = lstgRun(folder, ["--keys", "Left@1-300,E@6", "--screenshot", file]);
    await expect(run).rejects.toMatchObject({ code: 1, stderr: expect.not.stringContaining("not saved") });
    expect(new Picture(readFileSync(file)).boxOf(SHIP)).toMatchObject({ left: 130 });
  });

  it("says what to install when there is no browser", async () => {
    const folder = temporaryFolder(TEST_GAME);
    const run = lstgRun(folder, ["--screenshot", join(folder, "a.png")], {
      LUASTG_BROWSER: join(folder, "none"),
    });
    await expect(run).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("Install Chromium") });
  });
});
