import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver/node";
import { lstgPlay } from "../support/browser/lstgPlay";
import { temporaryFolder } from "../support/temporaryFolder";

const SKETCH = "a = Class(object)\nfunction a:init() self.dx = 1 end";

test("the language server speaks its client's language", async () => {
  const uri = pathToFileURL(join(temporaryFolder({ "a.lua": SKETCH }), "a.lua")).href;
  const child = spawn(process.execPath, ["dist/languageServer.js", "--stdio"]);
  onTestFinished(() => void child.kill());
  const server = createProtocolConnection(child.stdout, child.stdin);
  const published = new Promise((resolve) =>
    server.onNotification("textDocument/publishDiagnostics", resolve),
  );
  server.listen();
  await server.sendRequest("initialize", { processId: null, locale: "zh-cn", capabilities: {} });
  await server.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "lua", version: 1, text: SKETCH },
  });

  const { diagnostics } = await published;
  expect(diagnostics).toMatchObject([
    { code: "read-only-property", message: "属性 'dx' 是只读的。是否想写 'vx'？" },
  ]);
  const [textDocument, [{ range }]] = [{ uri }, diagnostics];
  const actions = await server.sendRequest("textDocument/codeAction", {
    textDocument,
    range,
    context: { diagnostics },
  });
  expect(actions.map(({ title }) => title)).toEqual(["改为 'vx'", "在此行忽略 read-only-property"]);
  const hover = await server.sendRequest("textDocument/hover", { textDocument, position: range.start });
  expect(hover.contents.value).toContain("**只读**");
});

test("lstg play answers each browser in its own language", async () => {
  const { url } = await lstgPlay(temporaryFolder({ "main.lua": SKETCH }));
  const pageFor = async (languages: string) =>
    (await fetch(url, { headers: { "Accept-Language": languages } })).text();
  expect(await pageFor("zh-CN,en;q=0.8")).toMatch(/<html lang="zh-cn">.*aria-label="重新开始"/s);
  expect(await pageFor("fr,zh;q=0.8")).toMatch(/<html lang="en">.*aria-label="Restart"/s);
});
