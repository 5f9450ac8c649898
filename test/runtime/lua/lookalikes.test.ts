import { describe, expect, it } from "vitest";
import { fromText } from "../../../runtime/files/bytes";
import { diagnose } from "../../../server/diagnostics/diagnose";
import { codeActions } from "../../../server/features/codeActions";
import { ALWAYS, fixed } from "../../server/checks";
import { applyEdits, open } from "../../server/fixture";
import { lstg } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openLua, outputOf, outputOfLuajit, VARIANTS } from "./harness";

const diagnosticsOf = (source: string) => diagnose(open(source, ALWAYS).script);
const [ERROR, WARNING] = [1, 2];

function failureOf(bytes: string, variant = VARIANTS[0]) {
  const { run } = openLua(variant);
  return () => run(`assert(loadstring([==[${bytes}]==], "@a.lua"))()`, "=test");
}

describe.each([
  ['do\n\u3000print("a")\nend', 'do\n print("a")\nend', "full-width space U+3000", WARNING],
  ["do\u00a0print(1)\u00a0end", "do print(1) end", "no-break space U+00A0", ERROR],
  ["print\u200b(1)", "print(1)", "zero-width space U+200B", WARNING],
  ["print(1)\n\ufeffprint(2)", "print(1)\nprint(2)", "zero-width space U+FEFF", WARNING],
  ["math\u200e.abs(1)", "math.abs(1)", "invisible character U+200E", WARNING],
  ['do\nprint（"a，b"）\nend', 'do\nprint("a，b")\nend', "full-width character '（' U+FF08", ERROR],
  ["print(1，2)", "print(1,2)", "full-width character '，' U+FF0C", ERROR],
  ["print(１２ + 1)", "print(12 + 1)", "full-width character '１' U+FF11", WARNING],
  ["print(#“你好，世界。”)", 'print(#"你好，世界。")', "quotation mark '“' U+201C", WARNING],
  ["print(‘a b’)", "print('a b')", "quotation mark '’' U+2019", ERROR],
  ['print("a”)', 'print("a")', "quotation mark '”' U+201D", ERROR],
  ["print(math。pi + 1)", "print(math.pi + 1)", "symbol '。' U+3002", WARNING],
  ["function 攻击（速度）\nend", "function 攻击(速度)\nend", "full-width character '）' U+FF09", ERROR],
  [
    "function\u3000f()\nprint(1)\nprint(2)\nend",
    "function f()\nprint(1)\nprint(2)\nend",
    "full-width space U+3000",
    ERROR,
  ],
])("%j", (source, meant, name, severity) => {
  it.each(VARIANTS)("is named when it fails on the %s engine", (variant) => {
    expect(failureOf(fromText(source), variant)).toThrow(`the ${name}`);
  });

  it("is named in the editor, and has a fix", () => {
    expect(diagnosticsOf(source)).toMatchObject([
      { code: "lookalike-character", severity, message: expect.stringContaining(name) },
    ]);
    expect(fixed(source)).toBe(meant);
  });
});

it("keeps LuaJIT's message, and names the line and the character once, also in GBK", () => {
  const message =
    "a.lua:3: '=' expected near 'end' (line 2 has the full-width character '；' U+FF1B in place of ';')";
  for (const semicolon of [fromText("；"), "\xa3\xbb"])
    expect(failureOf(`do\nprint()${semicolon}\nend`)).toThrow(
      expect.objectContaining({ message: `test:1: ${message}` }),
    );
});

it("accepts what LuaJIT accepts, and shows a script LuaJIT's errors", () => {
  const source = `local 速度（快）, 弾幕１ = 1, 2 -- 注释，（）
    符卡「梦想」 = { 博丽·灵梦 = "“a”，\u3000" }
    print(速度（快） + 弾幕１, 符卡「梦想」.博丽·灵梦, [[（）]])`;
  expect(diagnosticsOf(source)).toEqual([]);
  const failing = fromText(`${source}\nprint(pcall(function()\n\u3000print()\nend))`);
  expect(outputOf("compiled", failing)).toBe(outputOfLuajit(failing));
});

it("leaves another syntax error as it is", () => {
  expect(diagnosticsOf("弾幕１ = 1\nprint(0)\n弾幕１ = = 2")).toMatchObject([{ code: "syntax-error" }]);
});

it("fixes a whole file at once", () => {
  const { script } = open("do\n\u00a0\u00a0print(1)\n\u00a0\u00a0print（2）\nend", ALWAYS);
  const [, { edit }] = codeActions(script, diagnose(script).slice(0, 1));
  expect(applyEdits(script.file.text, edit?.changes?.[script.file.uri])).toBe(
    "do\n  print(1)\n  print(2)\nend",
  );
});

it("names them in a file saved as GBK, outside its strings and comments", () => {
  const cwd = temporaryFolder({
    "a.lua": Buffer.from(
      '-- \xb5\xaf\xa3\xa8\ndo\n\xa1\xa1print("\xa3\xac")\nprint\xa3\xa81\xa3\xa9\nend',
      "latin1",
    ),
  });
  expect(JSON.parse(lstg(["check", "a.lua", "--json"], { cwd }).stdout)).toMatchObject([
    { line: 3, column: 1, message: expect.stringContaining("full-width space U+3000") },
    { line: 4, column: 6, message: expect.stringContaining("'（' U+FF08") },
  ]);
});
