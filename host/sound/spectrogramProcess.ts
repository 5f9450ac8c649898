// Runs `main.ts`. A process of its own lets a headless game wait for asynchronous decoders, keeps them from blocking
// the editor, and is not started for a game that never asks.

import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const OPTIONS = {
  encoding: "buffer",
  // The process limits its own output.
  maxBuffer: Infinity,
  // Only against a decoder that hangs: an hour of sound takes much less.
  timeout: 300_000,
  windowsHide: true,
} as const;

export function spectrogramOfSync(sound: Uint8Array): Uint8Array {
  return execFileSync(process.execPath, [script()], { ...OPTIONS, input: sound, stdio: "pipe" });
}

export async function spectrogramOf(sound: Uint8Array): Promise<Uint8Array> {
  // In the extension host, the program is VS Code itself.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  const running = promisify(execFile)(process.execPath, [script()], { ...OPTIONS, env });
  // If the pipe breaks, `running` fails with the cause.
  running.child.stdin?.on("error", () => undefined).end(sound);
  // A copy, because VS Code would send a Buffer as JSON.
  return new Uint8Array((await running).stdout);
}

/** This code runs from dist/, beside it. */
function script(): string {
  return join(__dirname, "spectrogram.js");
}
