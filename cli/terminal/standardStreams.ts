// Scripts run without returning to the event loop, so Node's own streams would queue all that a slow reader has not taken.

import { readSync, writeSync } from "node:fs";
import { isatty } from "node:tty";
import { format } from "node:util";

const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;
/** What a shell reports for a program that SIGPIPE has ended. */
const BROKEN_PIPE_STATUS = 141;

/** The last is Windows'. */
const CLOSED_BY_READER = ["EPIPE", "ECONNRESET", "EOF"];
const MAX_PAUSE_MS = 50;

type Output = typeof STDOUT | typeof STDERR;

const terminals = new Set([STDOUT, STDERR].filter((descriptor) => isatty(descriptor)));
const closed = new Set<Output>();

/** Aborted once an output takes no more, or a signal is caught. Its reason is the status to exit with. */
export const earlyExit = new AbortController();

/** Has `console` write as `writeText` does. */
export function redirectConsole(): void {
  console.log = (...values: unknown[]) => writeText(STDOUT, `${format(...values)}\n`);
  console.error = (...values: unknown[]) => writeText(STDERR, `${format(...values)}\n`);
}

export function writeText(output: Output, text: string): void {
  // A Windows console takes bytes to be in its code page, and Node's stream writes Unicode to it.
  if (terminals.has(output)) (output === STDOUT ? process.stdout : process.stderr).write(text);
  else writeBytes(output, Buffer.from(text));
}

/** Returns when the reader has taken them all, or has left. */
export function writeBytes(output: Output, bytes: Uint8Array): void {
  if (closed.has(output)) return;
  try {
    for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(output, bytes, done));
  } catch (error) {
    closed.add(output);
    const { code = "" } = error as NodeJS.ErrnoException;
    if (CLOSED_BY_READER.includes(code)) return earlyExit.abort(BROKEN_PIPE_STATUS);
    writeText(STDERR, `error: The output cannot be written (${code}).\n`);
    process.once("exit", () => (process.exitCode ||= 1));
    earlyExit.abort(1);
  }
}

/** The number of bytes read, which is 0 at the end of the input. */
export function readInput(buffer: Uint8Array): number {
  try {
    return whenReady(() => readSync(STDIN, buffer));
  } catch {
    return 0;
  }
}

/** Waits for a pipe that another program has made non-blocking. */
function whenReady(transfer: () => number): number {
  for (let pause = 1; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
