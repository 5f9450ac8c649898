import fs from "node:fs";
import { createRequire } from "node:module";
import { vi } from "vitest";
import { CLI } from "../support/lstg";

/**
 * Runs the built `lstg` command in this process, which spares it its start-up. Run one at a time.
 * It is not for `lua`, or for a server or watcher, which end the process or outlast the test.
 */
export async function lstgInProcess(args: string[], { cwd = process.cwd() } = {}) {
  const { runCommand } = createRequire(CLI)("./cliAll.js");
  const [before, { log, error }, { writeSync }] = [process.cwd(), console, fs];
  const written = { 1: "", 2: "" };
  const spy = vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, ...rest) => {
    if (!(descriptor in written)) return writeSync(descriptor, bytes, ...rest);
    written[descriptor] += bytes.toString();
    return bytes.length;
  });
  process.chdir(cwd);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, stdout: written[1], stderr: written[2] };
  } finally {
    process.exitCode = undefined;
    process.chdir(before);
    Object.assign(console, { log, error });
    spy.mockRestore();
  }
}
