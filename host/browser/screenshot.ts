import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Launch, PlayerEvent } from "../../protocol/player";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import type { SaveChange } from "../../runtime/files/saves";
import { writeMedia } from "../disk/mediaFiles";
import { ProjectService } from "../project/projectService";
import { CHROMIUM_ADVICE, CHROMIUM_FLAGS, findChromium } from "./chromium";
import { startPlayServer } from "./playServer";

type Ending = Extract<PlayerEvent, { type: "ended" }>;

const START_TIMEOUT_MS = 60_000;

/** Plays the launch's inputs in a headless browser, and saves the last picture as a PNG. */
export async function saveScreenshot(file: string, launch: Launch, files: ProjectFiles): Promise<void> {
  const { outcome, picture } = await playInBrowser(launch, files);
  if (outcome.reason === "failed") throw new Error(outcome.failure.message);
  if (!picture) throw new Error("No frame was drawn.");
  writeMedia(file, "png", picture);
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
    onEvent(event) {
      clearTimeout(timer);
      if (event.type === "saved" && onSave) event.changes.forEach(onSave);
      if (event.type === "ended") end(event);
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
