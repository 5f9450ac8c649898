// Runs `main.ts`. A thread of its own loads StyLua only when it is needed, keeps a long file from blocking the
// editor, and gives back the memory, which WebAssembly never does.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { t } from "../../l10n";
import { decodeText } from "../../runtime/files/text";
import type { FormatJob, FormatResult } from "./main";

export interface FormatOptions {
  /** Where the script is or will be saved. The nearest `stylua.toml` above it sets the style. */
  path?: string;
  /** For what that file does not set. The default is four spaces. */
  indent?: { insertSpaces: boolean; tabSize: number };
  /** Offsets in the text. Only the statements that lie wholly between them change. */
  range?: { start: number; end: number };
  signal?: AbortSignal;
}

const CONFIG_NAMES = ["stylua.toml", ".stylua.toml"];
const TIME_LIMIT_S = 120;

declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };
/** The threads share it, so that only the first pays for compiling StyLua. */
let stylua: Promise<object> | undefined;

/** Formats Lua with StyLua, and keeps its kind of line break. It rejects, with the reason, what it cannot format. */
export async function formatLua(text: string, options: FormatOptions = {}): Promise<string> {
  const { path, indent = { insertSpaces: true, tabSize: 4 }, range, signal } = options;
  const configPath = path === undefined ? undefined : findConfig(dirname(resolve(path)));
  const config = configPath ? decodeText(readFileSync(configPath)) : "";
  stylua ??= WebAssembly.compile(readFileSync(resolve(__dirname, "stylua.wasm")));
  const workerData: FormatJob = { module: await stylua, text, config, indent, range };
  const worker = new Worker(resolve(__dirname, "stylua.js"), { workerData });
  const timeout = AbortSignal.timeout(TIME_LIMIT_S * 1000);
  try {
    const [result] = (await once(worker, "message", {
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    })) as [FormatResult];
    if ("text" in result) return result.text;
    throw new Error(
      "badConfig" in result
        ? `${configPath}: ${result.badConfig}`
        : t`StyLua cannot format this code: ${result.failure}`,
    );
  } catch (error) {
    throw timeout.aborted ? new Error(t`StyLua did not finish within ${TIME_LIMIT_S} seconds.`) : error;
  } finally {
    await worker.terminate();
  }
}

function findConfig(folder: string): string | undefined {
  const found = CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
  return found ?? (dirname(folder) === folder ? undefined : findConfig(dirname(folder)));
}
