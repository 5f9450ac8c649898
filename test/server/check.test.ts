import { resolve } from "node:path";
import { expect, test } from "vitest";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";

function check(files, ...args) {
  const cwd = temporaryFolder(files);
  return lstg(["check", ...args], { cwd });
}

const SKETCH = { "my game/a.lua": "\ufeffa = Class(object)\r\nfunction a:init() self.dx = falser end" };

test("names the encoding of a script in UTF-16, and follows a config.json in it", () => {
  const wide = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const files = {
    "config.json": wide(`{ "file_system": { "resources": [{ "path": "我的 lib\\\\a" }] } }`),
    "我的 lib/a/b.lua": "",
    "main.lua": `require("b")`,
    "wide.lua": wide("local a = 1\nprint(a)"),
  };
  expect(JSON.parse(check(files, ".", "--json").stdout)).toMatchObject([
    { file: "wide.lua", line: 1, message: expect.stringContaining("saved as UTF-16") },
  ]);
});

test("prints JSON with positions from 1, and fails on an error", () => {
  const { status, stdout } = check(SKETCH, "my game", "--json");
  const at = { file: "my game/a.lua", line: 2 };
  expect(JSON.parse(stdout)).toEqual([
    {
      ...at,
      column: 24,
      severity: "error",
      code: "read-only-property",
      message: expect.stringContaining("'dx'"),
    },
    {
      ...at,
      column: 29,
      severity: "warning",
      code: "undefined-global",
      message: expect.stringContaining("'false'"),
    },
  ]);
  expect(status).toBe(1);
});

test("follows the editor's settings, and passes with warnings", () => {
  const settings = `{ /* ours */ "luastg.diagnostics.severity": { "read-only-property": "off" } }`;
  const { status, stdout } = check({ ...SKETCH, ".vscode/settings.json": settings }, "my game/a.lua");
  expect(stdout).toBe(
    "my game/a.lua:2:29: warning: 'falser' is not defined. Did you mean 'false'? [undefined-global]\n1 warning\n",
  );
  expect(status).toBe(0);
});

test("refuses a folder of other Lua, and a path that is not there", () => {
  expect(check({ "tool.lua": "love.run(nothing)" }, ".")).toEqual({
    status: 2,
    stdout: "",
    stderr: "error: Nothing was checked, because . has no LuaSTG scripts.\n",
  });
  expect(check({}, "nowhere")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nowhere does not exist"),
  });
});

test("checks the folder of a sketch that run would start", () => {
  const sketch = "function main()\n  local spark = New(object)\n  spark.dx = 1\nend";
  expect(check({ "main.lua": sketch }, ".")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^main.lua:3:.*read-only-property/),
  });
});

test("finds nothing wrong with the examples", () => {
  expect(check({}, resolve("examples")).stdout).toBe("No problems found.\n");
});
