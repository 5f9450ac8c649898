import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "../../../../runtime/lua/syntax/parser";
import { KEYWORDS, SYMBOLS } from "../../../../runtime/lua/syntax/tokens";

const toHex = (bytes) => Buffer.from(bytes, "latin1").toString("hex");

/** Evaluates `answer`, an expression of `source`, in LuaJIT for each source. */
function askLuajit(answer, sources) {
  const script = `for line in io.lines() do
    local source = line:gsub("..", function(pair) return string.char(tonumber(pair, 16)) end)
    print(((${answer}):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)))
  end`;
  const input = sources.map((source) => `${toHex(source)}\n`).join("");
  const output = execFileSync("luajit", ["-e", script], { input, encoding: "latin1", maxBuffer: 1 << 26 });
  return output.split("\n", sources.length).map((line) => Buffer.from(line, "hex").toString("latin1"));
}

const parseBytes = (source) => parse(source, { hasGoto: true, encoding: "bytes" });

function expectSameVerdicts(sources) {
  const verdicts = askLuajit(`select(2, loadstring(source, "=c")) or "accepted"`, sources);
  sources.forEach((source, index) => {
    const [error] = parseBytes(source).errors;
    expect(error ? `c:${error.line}: ${error.message}` : "accepted", JSON.stringify(source)).toBe(
      verdicts[index],
    );
  });
}

const names = (count, prefix = "v") => Array.from({ length: count }, (_, index) => prefix + index).join(",");

const PROGRAM = `local a , b = 1 , { x = 2 , [ 3 ] = 4 ; f ( ) , "s" } \n function t . u : m ( p , ... ) \n
  if p then return ... elseif not a then b = - a ^ 2 else goto done end \n :: done :: end \n
  for i = 1 , 2 , 3 do while i < 2 do break end end \n for k , v in pairs ( t ) do t [ k ] : m "x" end \n
  repeat local z = function ( ) end until z .. [[ \n ]] \n local function g ( ) return ( a ) ; end`.split(
  / +/,
);

describe("acceptance and the first error are LuaJIT's", () => {
  test("in chosen cases", () => {
    // prettier-ignore
    expectSameVerdicts([
      "", ";", "x=1;;", "x", "x.", "x:y", "f() = 1", "(a) = 1", "a, f() = 1", "x = }", "x = {a b}", "x = {\n1\n2}",
      "if x then\n\nfoo()", "return 1 x()", "while 1 do break x=1 end", "break", "do\nbreak\nend\n", "f\n(x)", "x = {f\n(x)}",
      "f--[[\n]](x)", "x=[[\n]]\n(x)", "function f() return ... end", "function f(a,) end", "function f(...,a) end", "for a b",
      "x = function\n(\n)", "local function\nf\n(\n)", "while 1 do local f = function() break end end",
      "goto a", "goto goto", "local goto = 1 goto = goto", "goto\n(1)", "::a:: ::a::", "::a:: do ::a:: goto a end",
      "goto a local x ::a::", "goto a local x ::a:: ::b::", "goto a local x ::a:: x()", "goto a local x ::a::;", "goto a do ::a:: end",
      "repeat goto a local x ::a:: until x", "do local y goto a end local x ::a:: x()", "::a:: local function f() goto a end",
      "\xef\xbb\xbfx=1", "#!lua\nx", "\xef\xbb\xbf#!lua\r\n\n\rx", "\xe5\xbc\xb9 = 1", "x=\x01", "x=\0", "x=~1", "x = a != b",
      "x='a", "x='a\n'", "x='a\\", "x='\\q'", "x='a\\256'", "x='\\xg'", "x='\\u{d800}'", "x='\\u{110000}'", "x='\\z\n\n\\u{}'",
      "x=[=a", "x=[==[\n]=]", "--[[\n", "--[=a\nx=1", "local 'a\\0b'", "local [=[\r\na]=]",
      "x=1e", "x=1..2", "x=0x", "x=1.5LL", "x=1llu", "x=1ul", "x=0x1.8p1i", "x=18446744073709551616ULL", "x=0xe+1", "x=1_0",
    ]);
  });

  test("at its limits", () => {
    const around = (limit, make) => [-4, -3, -2, -1, 0, 1].map((step) => make(limit + step));
    expectSameVerdicts([
      ...around(200, (count) => `local ${names(count)}`),
      ...around(200, (count) => `\nfunction f(${names(count)}) end`),
      ...around(200, (count) => `local ${names(count)} for i = 1, 2 do end`),
      ...around(200, (count) => `${names(count)} = 1`),
      ...around(200, (count) => `x = ${"(".repeat(count)}1${")".repeat(count)}`),
      ...around(200, (count) => `${"do ".repeat(count)}${"end ".repeat(count)}`),
      ...around(
        60,
        (count) => `local ${names(count)} function f()\nreturn function() return ${names(count)} end end`,
      ),
    ]);
  });

  test("in a program with a few tokens changed", () => {
    const token = fc.constantFrom(
      ...KEYWORDS,
      ...SYMBOLS,
      "",
      "",
      "",
      "",
      "\n",
      "a",
      "goto",
      "done",
      "1",
      "'s'",
    );
    const edits = fc.array(fc.tuple(fc.nat(PROGRAM.length - 1), token, fc.boolean()), { maxLength: 3 });
    const sources = fc.sample(edits, { seed: 1, numRuns: 5000, unbiased: true }).map((changes) => {
      const tokens = [...PROGRAM];
      for (const [index, text, inserts] of changes) tokens.splice(index, inserts ? 0 : 1, text);
      return tokens.join(" ");
    });
    expectSameVerdicts(sources);
  });

  test("in scrambled literals", () => {
    const text = fc.string({
      unit: fc.constantFrom(..."019abefilpuxzLU.+-'\"\\[]={} \r\n\xe9"),
      maxLength: 8,
    });
    const source = fc.tuple(fc.constantFrom("x=", "x=0", "x=0x", "x='", "x='\\", "x=[", "--["), text);
    expectSameVerdicts(fc.sample(source, { seed: 2, numRuns: 5000 }).map((parts) => parts.join("")));
  });
});

describe("literals have LuaJIT's values", () => {
  const valueOf = (literal) => parseBytes(`return ${literal}`).chunk.body.statements[0].values[0].value;

  test("strings", () => {
    // prettier-ignore
    const literals = [
      String.raw`"\a\b\f\n\r\t\v\\\"\'"`, String.raw`'\0\65\0651\255\x7f\xFf'`, String.raw`"\u{41}\u{e9}\u{5F39}\u{1F600}"`,
      "'a\\z  \r\n  b'", "'a\\\r\nb\\\n\rc'", "[[\r\na\r\nb\rc\n\nd]]", "[==[]]]=]]==]", "'\xff\xfe'",
    ];
    expect(literals.map(valueOf)).toEqual(askLuajit(`loadstring("return " .. source)()`, literals));
  });

  test("numbers", () => {
    const literals = [
      "3",
      ".5",
      "5.",
      "1e-3",
      "1E+2",
      "0xFFFFFFFF",
      "0x.8p1",
      "0b101",
      "010",
      "12LL",
      "0xffffffffffffffffLL",
      "7ULL",
    ];
    const values = askLuajit(`("%.17g"):format(tonumber(loadstring("return " .. source)()))`, literals);
    expect(literals.map(valueOf)).toEqual(values.map(Number));
  });
});
