import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Files, writeFiles } from "./files";

/** A folder that lasts for the current test. */
export function temporaryFolder(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), "lstg-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, files);
  return folder;
}
