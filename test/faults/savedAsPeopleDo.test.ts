import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readRecording } from "../../host/project/recordingFiles";
import { findTarget } from "../../runtime/project/target";
import { formatPattern } from "../../webview/tuner/pattern/pattern";
import { fromPreset, PRESETS } from "../../webview/tuner/pattern/presets";
import { bootGame, failureOf, memoryFiles, picture } from "../runtime/engine/harness";
import { FANCY2D_FONT, HGE_FONT } from "../runtime/formats/fontFiles";
import type { Files } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const FORMS = {
  CRLF: (text: string) => Buffer.from(text.replace(/\r?\n/g, "\r\n")),
  BOM: (text: string) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
/** 中 in GBK, and 表 in Shift-JIS, whose second byte is a backslash. */
const [GBK, SHIFT_JIS] = ["\xd6\xd0", "\x95\x5c"];
const raw = (text: string) => Buffer.from(text, "latin1");

/** What a script prints and logs, or its error. */
function outcome(main: string | Buffer, files: Files) {
  const boot = () => bootGame("compiled", { "main.lua": main, "letters.png": picture(64, 32), ...files });
  try {
    const { printed, logged } = boot();
    return [...logged, ...printed].join("\n");
  } catch {
    return failureOf(boot).message;
  }
}

const config = (path: string) => `{\n"file_system": { "resources": [{ "path": "${path}" }] }\n}`;
const SHADER = "// a comment\n#define ONE 1\nfloat4 main() : SV_Target { return ONE; }";

describe.each(Object.entries(FORMS))("with %s", (form, save) => {
  const unlessWide = (complaint: string) =>
    form.startsWith("UTF-16") ? expect.stringContaining(complaint) : "ok";

  test("config.json", () => {
    const files = { "config.json": save(config("我的 data\\\\a")), "我的 data/a/b.lua": "print('ok')" };
    expect(outcome("require('b')", files)).toEqual(unlessWide("config.json:1: the file is saved as UTF-16"));
    expect(findTarget(memoryFiles(files), "我的 data/a/b.lua")).toEqual({ root: "" });
  });

  test("a pattern file", () => {
    const files = { "a.json": save(formatPattern(fromPreset(Object.keys(PRESETS)[0]))) };
    expect(outcome("require('lstg.columns').load('a.json') print('ok')", files)).toEqual(
      unlessWide("a.json: the file is saved as UTF-16"),
    );
  });

  test("a recording", () => {
    const clean = "test/cli/recordings/version1.lstgrec";
    const folder = temporaryFolder({ "录像 1.lstgrec": save(readFileSync(clean, "utf8")) });
    expect(readRecording(join(folder, "录像 1.lstgrec"))).toEqual(readRecording(clean));
  });

  test("a shader", () =>
    expect(outcome("lstg.LoadFX('fx', 'a') print('ok')", { a: save(SHADER) })).toBe("ok"));

  test("bitmap fonts", () => {
    expect(
      outcome("lstg.LoadFont('f', 'a', 'letters.png') print('ok')", { a: save(FANCY2D_FONT.slice(1)) }),
    ).toBe("ok");
    expect(outcome("lstg.LoadFont('f', 'a') print('ok')", { a: save(HGE_FONT) })).toEqual(
      form === "CRLF" ? "ok" : expect.stringContaining("'a': it starts with a byte order mark"),
    );
  });
});

test.each([GBK, SHIFT_JIS])("a shader's comment in a code page hides no code", (comment) => {
  const files = { a: raw(SHADER.replace("a comment", comment)) };
  expect(outcome("lstg.LoadFX('fx', 'a') print('ok')", files)).toBe("ok");
});

test.each([
  [
    "",
    { "config.json": raw(config(GBK)) },
    "config.json:2: file_system.resources[0].path is wrong: the name is not in UTF-8",
  ],
  [
    "",
    { "config.json": config("data\\new") },
    "path is wrong: a backslash in the name was read as an escape",
  ],
  [
    "",
    { "config.json": config("data\\scripts") },
    "config.json:2: invalid JSON: invalid escape character; in a path",
  ],
  [
    "",
    { "config.json": "// mine\n{}" },
    "config.json:1: invalid JSON: invalid comment token; LuaSTG allows no",
  ],
  ["", { "config.json": `{ "a"：1 }` }, "punctuation must not be full-width"],
  ["", { "config.json": `{ "a": 1, }` }, "no comma may follow the last member"],
  [raw(`lstg.DoFile("${GBK}.lua")`), { "中.lua": "" }, "the name is not in UTF-8"],
  [`lstg.LoadTexture("t", "art\\ball.png")`, { "art/ball.png": picture(1, 1) }, "a backslash in the name"],
  [
    `lstg.LoadFont("f", "a")`,
    { a: raw(`${HGE_FONT}\nChar="${GBK}",0,0,1,1,0,0`) },
    "a has characters that are not in UTF-8",
  ],
  [
    `lstg.LoadPack("a.zip")`,
    {
      "a.zip": raw(
        Buffer.from(zipSync({ "XX.lua": new Uint8Array() }))
          .toString("latin1")
          .replaceAll("XX.lua", `${GBK}.lua`),
      ),
    },
    "a.zip has names that are not in UTF-8",
  ],
])("slip %# in writing a file is explained", (main, files, cause) => {
  expect(outcome(main, files)).toContain(cause);
});
