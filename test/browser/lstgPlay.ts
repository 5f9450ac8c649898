import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Files, writeFiles } from "../files";

/** A folder that lasts for the current test. */
export function temporaryFolder(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), "lstg-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, files);
  return folder;
}

/** Runs `lstg play` for the current test. */
export async function lstgPlay(path: string, ...options: string[]) {
  const child = spawn(process.execPath, ["dist/cli.js", "play", path, ...options]);
  onTestFinished(() => void child.kill());
  const served = { url: "", stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (served.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (served.stderr += text));

  await Promise.race([once(child.stderr, "data"), once(child, "close")]);
  served.url = /http:\S+/.exec(served.stderr)?.[0] ?? "";
  if (!served.url) throw new Error(`lstg play did not start: ${served.stderr}`);
  return served;
}
