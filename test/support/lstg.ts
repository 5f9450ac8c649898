import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";

export const CLI = join(ROOT, "dist/cli.js");

/** Runs the built `lstg` command to its end. */
export function lstg(args: string[], options: Pick<SpawnSyncOptions, "cwd" | "env" | "input"> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    ...options,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
