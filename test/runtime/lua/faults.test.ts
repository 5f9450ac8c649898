import { describe, expect, it } from "vitest";
import { fromText } from "../../../runtime/files/bytes";
import { openLua, VARIANTS } from "./harness";

const at = (line: number, message: unknown) =>
  expect.objectContaining({ message, position: { file: "main.lua", line } });

describe.each(VARIANTS)("a script that runs away (%s)", (variant) => {
  it.each([
    ["a loop", "while true do end"],
    ["a goto", "::again:: goto again"],
    ["a tail call", "local function again() return again() end again()"],
    ["a loop in a coroutine", "coroutine.wrap(function() repeat until false end)()"],
    ["a loop that catches errors", "while true do pcall(function() while true do end end) end"],
    ["a loop in a comparison", "table.sort({ 1, 2, 3 }, function() while true do end end)"],
    ["a loop in an error handler", "xpcall(error, function() while true do end end)"],
    ["a pattern", `string.find(("a"):rep(60), ("a*"):rep(20) .. "b")`],
    ["a move", "table.move({}, 1, 2e9, 2)"],
  ])("is ended at the line of %s, through pcall", (_, endless) => {
    let questions = 0;
    const { run } = openLua(variant, { watchdog: () => (++questions > 2 ? "took too long" : undefined) });
    expect(() => run(`pcall(function()\n${endless}\nend)`)).toThrow(at(2, "main.lua:2: took too long"));
  });

  it.each([
    "text:upper()",
    "text:reverse()",
    "text:rep(2)",
    "text:find('y', 1, true)",
    "table.concat({ text, text })",
    "loadstring(text)",
    "local _ = text .. 'y'",
  ])("does not get far with a slow step such as %s", (step) => {
    const { run, script } = openLua(variant, { watchdog: () => "took too long" });
    script.globals.set("text", "x".repeat(1e6));
    expect(() => run(`for turn = 1, 100 do turns = turn ${step} end`)).toThrow("main.lua:1: took too long");
    expect(script.globals.get("turns")).toBe(1);
  });

  it.each([
    ["strings", "kept[i] = ('x'):rep(8e4)"],
    ["lists", "kept[i] = {} for j = 1, 1e4 do kept[i][j] = j end"],
    ["C data", "kept[i] = require('ffi').new('double[?]', 1e4)"],
  ])("has the watchdog told of the memory in its %s", (_, step) => {
    let total = 0;
    const { run } = openLua(variant, { watchdog: (bytes) => void (total += bytes) });
    run(`local kept = {} for i = 1, 20 do ${step} end for _ = 1, 3000 do end`);
    expect(total / (20 * 8e4)).toBeCloseTo(1, 1);
  });

  it("has a joined string counted only once it is too long to be built up piece by piece", () => {
    let total = 0;
    const { run, script } = openLua(variant, { watchdog: (bytes) => void (total += bytes) });
    run("local s = '' for i = 1, 5000 do s = s .. 'a line of text' end");
    expect(total).toBe(0);
    script.globals.set("text", "x".repeat(2e6));
    run("for i = 1, 4 do local _ = text .. 'y' end");
    expect(total).toBeGreaterThan(6e6);
  });

  it("is told where a string grew too long", () => {
    expect(() => openLua(variant).run("local s = 'x'\nwhile true do s = s .. s end")).toThrow(
      at(2, "main.lua:2: not enough memory (a string is limited to 512 MB)"),
    );
  });

  it.each([
    ["gsub", "local function f() return (('x'):gsub('.', f)) end f()"],
    ["sort", "local function f() table.sort({ 1, 2, 3 }, f) end f()"],
    ["coroutines", "local function f() coroutine.wrap(f)() end f()"],
    ["__index", "return setmetatable({}, { __index = function(t, k) return t[k + 1] + 1 end })[1]"],
    ["__call", "setmetatable({}, { __call = function(t) return t() + 1 end })()"],
    ["ever more arguments", "local function f(...) return 1 + f(1, 2, 3, 4, 5, 6, 7, 8, ...) end f()"],
  ])("is told where it recursed through %s", (_, endless) => {
    expect(() => openLua(variant).run(`\n${endless}`)).toThrow(
      at(2, expect.stringMatching(/^(main.lua:2: )+stack overflow$/)),
    );
  });
});

describe.each(["compiled", "fengari"] as const)("a script's text (%s)", (variant) => {
  const run = (source: string) => openLua(variant).run(source);
  const CLEAN = "-- NOTE\nlocal text = [[a\nb]] --[[ NOTE ]]\nreturn text, debug.getinfo(1).currentline\n";

  it.each([
    ["a byte order mark", `\xef\xbb\xbf${CLEAN}`],
    ["CR LF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["comments in UTF-8", CLEAN.replaceAll("NOTE", fromText("弹幕"))],
    ["comments in GBK", CLEAN.replaceAll("NOTE", "\xb5\xaf\xc4\xbb")],
    ["comments in Shift-JIS that end in a backslash", CLEAN.replaceAll("NOTE", "\x92\x65\x95\x5c")],
  ])("means the same with %s", (_, source) => {
    expect(run(source)).toEqual(["a\nb", 4]);
  });

  it("is refused in UTF-16, by that name", () => {
    for (const text of [`\ufeff${CLEAN}`, CLEAN])
      for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
        expect(() => run(bytes.toString("latin1"))).toThrow("main.lua:1: the file is saved as UTF-16");
  });

  it("has Shift-JIS named where half a character breaks a string or a comment", () => {
    expect(() => run(`\nprint("\x95\x5c")\n`)).toThrow(/^main.lua:2: unfinished string .*Shift-JIS/);
    expect(() => run(`\n--[[\x83\x5d]]\n`)).toThrow(/^main.lua:2: unexpected symbol .*Shift-JIS/);
    expect(() => run(fromText(`print("表\\")\n`))).toThrow(/^main.lua:1: unfinished string near '[^']*'$/);
  });

  it.each([
    [" ".repeat(11 << 20), "the script has 11 MB, and the limit is 10 MB"],
    [`x = ${"{".repeat(300)}`, "chunk has too many syntax levels"],
    [
      `function t${".a".repeat(301)}() end`,
      "expression has more than 300 fields, indexes and calls in a row",
    ],
    [`x = t${".a".repeat(301)}`, "expression has more than 300 fields, indexes and calls in a row"],
    [`f(${"1,".repeat(5000)}1)`, "function or expression too complex"],
  ])("is refused past limit %#", (source, message) => {
    expect(() => run(source)).toThrow(`main.lua:1: ${message}`);
  });

  it("runs at the limit of a chain, and names the function if chains within chains are too much", () => {
    const links = ".a".repeat(300);
    expect(run(`local t = {} t.a = t return t${links} == t`)).toEqual([true]);
    expect(() =>
      run(`\nlocal function f(t) return ${"(".repeat(90)}t${`${links})`.repeat(90)} end f()`),
    ).toThrow("main.lua:2: stack overflow while compiling this function");
  });
});
