// typist.ts FOLDER FILE SERVER [ARG…] types in a script through a language server, and prints the 95th
// percentile of the milliseconds from a keystroke to its completions.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver/node";

/** Members, a name and a string. Completion is asked for after each key that is no space or operator. */
const TYPED = `self.hscale = LAYER_TOP self.img = "ima`;
const START_UP_LIMIT_MS = 20_000;
const PLACES = 4;
const KEY_INTERVAL_MS = 120;

async function main(folder: string, file: string, command: string, ...args: string[]) {
  const server = spawn(command, args, { stdio: ["pipe", "pipe", "ignore"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const checked = new Promise((resolve) =>
    connection.onNotification("textDocument/publishDiagnostics", resolve),
  );
  connection.onRequest(() => null);
  connection.listen();

  const text = readFileSync(file, "utf8").replace(/^\ufeff/, "");
  const uri = pathToFileURL(file).href;
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities: {},
  });
  await connection.sendNotification("initialized", {});
  await connection.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "lua", version: 0, text },
  });
  // A server may publish nothing for a file without faults.
  await Promise.race([checked, delay(START_UP_LIMIT_MS, undefined, { ref: false })]);

  let version = 0;
  const edit = (start, end, text) =>
    connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version: ++version },
      contentChanges: [{ range: { start, end }, text }],
    });
  const inits = text
    .split("\n")
    .flatMap((content, line) => (/\.init\s*=\s*function\(self/.test(content) ? line + 1 : []));
  const times: number[] = [];
  for (let place = 0; place < PLACES; place++) {
    const line = inits[Math.floor((place * inits.length) / PLACES)];
    const at = (character) => ({ line, character });
    await edit(at(0), at(0), "\n");
    for (const [column, key] of [...TYPED].entries()) {
      await delay(KEY_INTERVAL_MS);
      const start = performance.now();
      await edit(at(column), at(column), key);
      if (" =".includes(key)) continue;
      await connection.sendRequest("textDocument/completion", {
        textDocument: { uri },
        position: at(column + 1),
      });
      times.push(performance.now() - start);
    }
    await edit(at(0), { line: line + 1, character: 0 }, "");
  }
  server.kill();
  connection.dispose();
  times.sort((a, b) => a - b);
  console.log(times[Math.floor(times.length * 0.95)]);
}

void main(...(process.argv.slice(2) as [string, string, string]));
