import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";

/** The `lstg` command, for Node to run. */
export const CLI = join(ROOT, "dist/cli.js");

export function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

export function outputOfNode(...args: string[]): string {
  return outputOf(process.execPath, args);
}
