import { afterEach, describe, expect, it, vi } from "vitest";
import { openLua, VARIANTS } from "./harness";

// A script's names, keys, strings and chunk names must mean nothing to JavaScript.

const NAMES = [
  ...Object.getOwnPropertyNames(Object.prototype),
  ..."prototype length push globalThis process window eval arguments this undefined NaN Function".split(" "),
  ..."F C U V r0 k0 machine globals results Table metatable hash native".split(" "),
];
const TEXTS = [
  ...NAMES,
  ..."$items $fields $run $native $isPlain 0 -1".split(" "),
  `"+(globalThis.leaked=1)+"`,
  "'+(globalThis.leaked=1)+'",
  "${globalThis.leaked=1}`",
  "*/globalThis.leaked=1/*",
  "\n;globalThis.leaked=1;//",
  "\\",
  "\xe2\x80\xa8",
];

const quote = (text: string) => `"${[...text].map((character) => `\\${character.charCodeAt(0)}`).join("")}"`;

const hostState = () =>
  [globalThis, Object.prototype, Array.prototype, Function.prototype, String.prototype].map((object) =>
    Reflect.ownKeys(object),
  );

afterEach(() => vi.unstubAllGlobals());

describe.each(VARIANTS)("on the %s engine", (variant) => {
  it("any name is an ordinary global, local, field, method and label", () => {
    const before = hostState();
    for (const name of NAMES) {
      const results = openLua(variant).run(`
        local unset = { ${name}, ({}).${name}, ("").${name}, ({ 1, other = 1 }).${name} }
        ${name} = { ${name} = 1 }
        local function f(${name}) goto ${name} ::${name}:: return ${name}.${name} end
        local object = {} function object:${name}() return 2 end
        return next(unset), f(_G.${name}), object:${name}(), (next(${name}))`);
      expect(results).toEqual([undefined, 1, 2, name]);
    }
    expect(hostState()).toEqual(before);
  });

  it("any text is an ordinary string, key and chunk name", () => {
    const before = hostState();
    const { run } = openLua(variant);
    for (const text of TEXTS) {
      const literal = quote(text);
      const results = run(
        `local text, t = ${literal}, { [${literal}] = {} }
        t[${literal}].leaked = 1
        local function reads(value) return (pcall(function() assert(value[${literal}] == nil and value[text] == nil) end)) end
        return text, next(t), reads({}), reads(io.stdout), reads(print), reads(coroutine.create(reads)), reads(1),
          debug.getinfo(1, "S").source`,
        text,
      );
      expect(results).toEqual([text, text, true, true, false, false, false, text]);
    }
    expect(hostState()).toEqual(before);
  });

  it("the library takes no option, format or C name from a prototype", () => {
    const { run } = openLua(variant);
    for (const name of Object.getOwnPropertyNames(Object.prototype)) {
      const results = run(`local ffi, name = require "ffi", "${name}"
        return os.getenv(name), package.loaded[name], (pcall(collectgarbage, name)), (pcall(ffi.new, name)),
          (pcall(ffi.new, "int[1 " .. name .. " 1]")), (pcall(function() return ffi.new("struct { int x; }")[name] end))`);
      expect(results).toEqual([undefined, undefined, false, false, false, false]);
    }
  });
});

it("the fengari engine never turns text into JavaScript", () => {
  vi.stubGlobal("eval", undefined);
  vi.stubGlobal("Function", undefined);
  const source = `local point = { x = 1, y = require("ffi").sizeof("int") }
    return coroutine.wrap(function() return loadstring("return ...")(("%d"):format(point.x + point.y)) end)()`;
  expect(openLua("fengari").run(source)).toEqual(["5"]);
  expect(() => openLua("compiled")).toThrow(TypeError);
});
