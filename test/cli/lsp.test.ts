import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver/node";
import { applyEdits } from "../server/fixture";
import { CLI } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";

const LINES = [
  "function main()",
  "  task.Wait( 1 )",
  '  Render("rice_red",0,0)',
  "end",
  "a = Class(object)",
  "function a:init() self.gems = 1 end",
  "function hurt(x) x.gems = 0 end",
  "function a:",
];

test("lstg lsp serves an editor that has nothing but the standard's minimum", async () => {
  const text = LINES.slice(0, -1).join("\r\n");
  const textDocument = { uri: pathToFileURL(join(temporaryFolder({ "弹 幕.lua": text }), "弹 幕.lua")).href };
  const child = spawn(process.execPath, [CLI, "lsp", "--stdio"], {
    env: { ...process.env, XDG_CACHE_HOME: temporaryFolder({}) },
  });
  onTestFinished(() => void child.kill());
  const server = createProtocolConnection(child.stdout, child.stdin);
  server.listen();
  const ask = (method, params) => server.sendRequest(`textDocument/${method}`, { textDocument, ...params });
  const at = (line, character) => ({ position: { line, character } });
  const { capabilities } = await server.sendRequest("initialize", { processId: null, capabilities: {} });
  expect(capabilities.documentFormattingProvider).toBe(true);
  await server.sendNotification("initialized", {});
  await server.sendNotification("textDocument/didOpen", {
    textDocument: { ...textDocument, languageId: "lua", version: 1, text },
  });

  const copy = fileURLToPath((await ask("definition", at(1, 8)))[0].uri);
  expect(readFileSync(copy, "utf8")).toContain("function task.Wait");
  expect((await ask("hover", at(2, 12))).contents.value).toMatch(/^sprite[^!]*$/);
  await expect(ask("rename", { ...at(5, 24), newName: "life" })).rejects.toThrow("cannot ask");
  expect((await ask("rename", { ...at(6, 14), newName: "y" })).changes).toBeDefined();
  const options = { insertSpaces: true, tabSize: 2 };
  const range = { start: at(2, 5).position, end: at(2, 6).position };
  expect(applyEdits(text, await ask("rangeFormatting", { options, range }))).toBe(
    text.replace(",0,0", ", 0, 0"),
  );

  await server.sendNotification("textDocument/didChange", {
    textDocument: { ...textDocument, version: 2 },
    contentChanges: [{ text: LINES.join("\n") }],
  });
  expect(await ask("formatting", { options })).toBeNull();
  expect((await ask("completion", at(7, 11))).items.map(({ insertText }) => insertText)).toContain(
    "frame()\n\t\nend",
  );

  await server.sendRequest("shutdown");
  await server.sendNotification("exit");
  expect(await once(child, "exit")).toEqual([0, null]);
});
