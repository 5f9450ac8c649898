import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { connect } from "../../../protocol/rpc";
import { CLI } from "../lstg";

/** Runs `lstg play` for the current test. */
export async function lstgPlay(path: string, ...options: string[]) {
  const child = spawn(process.execPath, [CLI, "play", path, ...options]);
  onTestFinished(() => void child.kill());
  const served = { url: "", stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (served.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (served.stderr += text));

  await Promise.race([once(child.stderr, "data"), once(child, "close")]);
  served.url = /http:\S+/.exec(served.stderr)?.[0] ?? "";
  if (!served.url) throw new Error(`lstg play did not start: ${served.stderr}`);
  return served;
}

/** The messages that some calls and notifications make, as a batch of `lstg play`'s `/rpc`. */
export function messagesOf(send: (connection) => void) {
  const messages: object[] = [];
  send(connect((message) => messages.push(message), {}));
  return messages;
}
