import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Launch, Outcome } from "../../protocol/player";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import type { SaveChange } from "../../runtime/files/saves";
import { writeMedia } from "../disk/mediaFiles";
import { ProjectService } from "../project/projectService";
import { CHROMIUM_ADVICE, CHROMIUM_FLAGS, findChromium } from "./chromium";
import { startPlayServer } from "./playServer";

interface Ending {
  outcome: Outcome;
  screenshot?: string;
}

const START_TIMEOUT_MS = 60_000;

/** Plays the launch's inputs in a headless browser, and saves the last frame as a PNG. */
export async function saveScreenshot(file: string, launch: Launch, files: ProjectFiles): Promise<void> {
  const { outcome, screenshot } = await playInBrowser(launch, files);
  if (outcome.reason === "failed") throw new Error(outcome.failure.message);
  if (!screenshot) throw new Error("No frame was drawn.");
  await writeMedia(file, "png", screenshot);
}

/** Plays the launch's inputs in a headless browser, and gives what the game saves there, pictures included. */
export async function savesInBrowser(launch: Launch, files: ProjectFiles): Promise<SaveChange[]> {
  const latest = new Map<string, SaveChange>();
  await playInBrowser(launch, files, (change) => latest.set(change.path, change));
  return [...latest.values()];
}

async function playInBrowser(
  launch: Launch,
  files: ProjectFiles,
  onSave?: (change: SaveChange) => void,
): Promise<Ending> {
  const executable = findChromium();
  if (!executable) throw new Error(`Drawing needs a browser. ${CHROMIUM_ADVICE}`);

  let end: (ending: Ending) => void;
  let fail: (error: Error) => void;
  const ended = new Promise<Ending>((resolve, reject) => ([end, fail] = [resolve, reject]));
  const timer = setTimeout(() => fail(new Error(`${executable} did not open the player.`)), START_TIMEOUT_MS);
  const server = await startPlayServer({
    launch,
    files: new ProjectService(files),
    port: 0,
    listener: {
      state: () => clearTimeout(timer),
      saved: (changes) => changes.forEach((change) => onSave?.(change)),
      ended: (outcome, screenshot) => end({ outcome, screenshot }),
    },
  });

  const profile = await mkdtemp(join(tmpdir(), "lstg-"));
  // Chromium's sandbox refuses to start as root.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--headless", `--user-data-dir=${profile}`, ...CHROMIUM_FLAGS, ...sandbox, server.url];
  const browser = spawn(executable, args, { stdio: "ignore" }).on("error", (error) => fail(error));
  const closed = new Promise((resolve) => browser.on("close", resolve));
  void closed.then(() => fail(new Error(`${executable} ended before the game did.`)));
  try {
    return await ended;
  } finally {
    clearTimeout(timer);
    server.close();
    browser.kill();
    await closed;
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
