import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLua } from "../../host/format/formatLua";
import { temporaryFolder } from "../support/temporaryFolder";

test("formats LuaJIT's syntax and Chinese names, and keeps CRLF", async () => {
  expect(await formatLua("if 速度>1LL then goto a end --Zq4e2d 弹\r\n::a::")).toBe(
    "if 速度 > 1LL then\r\n    goto a\r\nend --Zq4e2d 弹\r\n::a::\r\n",
  );
});

test("stylua.toml comes before the editor's indentation, and a range counts characters", async () => {
  const root = temporaryFolder({ ".stylua.toml": '\ufeffquote_style = "ForceSingle"\nindent_width = 2' });
  const text = '--中文中文中文\nx=1\ndo y="a" end\nz=3\n';
  const range = { start: text.indexOf("do"), end: text.indexOf("\nz") };
  const indent = { insertSpaces: true, tabSize: 8 };
  expect(await formatLua(text, { path: join(root, "a/b.lua"), indent, range })).toBe(
    "--中文中文中文\nx=1\ndo\n  y = 'a'\nend\nz=3\n",
  );
});

test("says why it cannot format", async () => {
  await expect(formatLua("x =")).rejects.toThrow(/cannot format.*1:3/);
  const path = join(temporaryFolder({ "stylua.toml": 'indent_type = "Tab"' }), "a.lua");
  await expect(formatLua("x = 1", { path })).rejects.toThrow(/stylua.toml: indent_type .* Tabs, Spaces/);
});
