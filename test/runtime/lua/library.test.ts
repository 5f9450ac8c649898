import { describe, expect, it } from "vitest";
import { LUA_CONSTANTS, LUA_FUNCTIONS, LUA_MODULES } from "../../../runtime/catalog/lua";
import { FFI } from "../../../runtime/catalog/lua/ffi";
import { openSubExtensions } from "../../../runtime/lua/library";
import { openLua, VARIANTS } from "./harness";

// What LuaJIT cannot be the judge of. The rest of the library is in cases/.

describe.each(VARIANTS)("the %s engine", (variant) => {
  function withSubExtensions() {
    const lua = openLua(variant);
    openSubExtensions(lua.script);
    return lua;
  }

  it("has exactly what the catalog declares", () => {
    const found = withSubExtensions().run(`
      require "table.new" require "table.clear"
      local names = {}
      local function visit(prefix, library)
        for key, value in pairs(library) do
          local name = prefix .. key
          local isLibrary = package.loaded[name] == value and type(value) == "table" and name ~= "_G"
          if isLibrary then visit(name .. ".", value) elseif key ~= "__index" then names[#names + 1] = name end
        end
      end
      visit("", _G) visit("io.File:", getmetatable(io.stdout)) visit("ffi.", require "ffi")
      return unpack(names)`);
    const declared = Object.keys({ ...LUA_FUNCTIONS, ...LUA_CONSTANTS, ...FFI });
    expect(found.sort()).toEqual([...declared, "ffi.C", "ffi.arch", "ffi.os"].sort());
  });

  it.each(Object.entries(LUA_MODULES))("has what the catalog declares for %s", (module, entries) => {
    const found = openLua(variant).run(`
      local names = {}
      for key in pairs(require "${module}") do names[#names + 1] = "${module}." .. key end
      return unpack(names)`);
    const declared = Object.keys(entries).filter((name) => !name.includes(":"));
    expect(found.sort()).toEqual(declared.sort());
  });

  it("reports a profiler and bytecode that are not there", () => {
    const { run, inertCalls } = openLua(variant);
    run(`require("jit.profile").start("l", print) require("jit.util").funcbc(function() end, 1)`);
    expect(inertCalls).toEqual(["jit.profile.start", "jit.util.funcbc"]);
  });

  it("reports calls that do nothing, and says that the compiler is off", () => {
    const { run, inertCalls } = openLua(variant);
    expect(run(`os.execute("true") jit.off() debug.sethook() return jit.status()`)).toEqual([false]);
    expect(inertCalls).toEqual(["os.execute", "debug.sethook"]);
  });

  it("refuses bytecode and native code with errors that scripts can catch", () => {
    const { run } = openLua(variant);
    expect(run(`return loadstring("\\27LJ\\2\\0", "@boss.luac")`)).toEqual([
      undefined,
      "boss.luac: bytecode cannot run here; use the Lua source that it was compiled from",
    ]);
    for (const use of [`ffi.load("user32")`, `ffi.cdef "int Beep(int, int);" ffi.C.Beep(1, 2)`]) {
      expect(run(`local ffi = require "ffi" return pcall(function() ${use} end)`)).toEqual([
        false,
        expect.stringMatching(/^main.lua:1: .*native code cannot run here$/),
      ]);
    }
  });

  it.each([
    "local _ = list[4]",
    "list[-1] = 0",
    "list[0 / 0] = 0",
    "local _ = (list + 3)[1]",
    `ffi.copy(list, ("x"):rep(16))`,
    "ffi.fill(list, 17)",
    "ffi.string(list, 17)",
    "ffi.fill(list, 16, 1) ffi.string(list)",
    `ffi.cast("double *", list)[2] = 0`,
  ])("checks the bounds of C data in `%s`", (use) => {
    const source = `local ffi = require "ffi" local list = ffi.new("int[4]") ${use}`;
    expect(() => openLua(variant).run(source)).toThrow(/^main.lua:1: out of bounds/);
  });

  it("packs as Lua 5.4's manual says", () => {
    const { run } = withSubExtensions();
    expect(run(`return string.pack("<f>i2Bs1zc3", 1, -2, 255, "ab", "c", "d")`)).toEqual([
      "\0\0\x80\x3f\xff\xfe\xff\x02abc\0d\0\0",
    ]);
    expect(
      run(`return string.unpack("<i3 >I2 d s2 z", string.pack("<i3 >I2 d s2 z", -5, 513, 0.1, "x", "y"))`),
    ).toEqual([-5, 513, 0.1, "x", "y", 19]);
    expect(
      run(`return string.packsize("!8 b d"), string.packsize("!4 b Xi8"), string.packsize("bxj")`),
    ).toEqual([16, 4, 10]);
    expect(() => run(`string.pack("b", 128)`)).toThrow("bad argument #2 to 'pack' (integer overflow)");
    expect(() => run(`string.unpack("i4", "abc")`)).toThrow("data string too short");
    expect(() => run(`string.packsize("s")`)).toThrow("variable-length format");
  });

  it("reads UTF-8 as Lua 5.4's manual says", () => {
    const run = (source: string) =>
      withSubExtensions().run(`local text = "a\\u{E9}\\u{5F39}\\u{1F600}" ${source}`);
    expect(run("return utf8.len(text), utf8.codepoint(text, 1, -1)")).toEqual([
      4, 0x61, 0xe9, 0x5f39, 0x1f600,
    ]);
    expect(run("return utf8.char(0x61, 0xE9, 0x5F39, 0x1F600) == text")).toEqual([true]);
    expect(
      run(
        "return utf8.offset(text, 3), utf8.offset(text, -1), utf8.offset(text, 0, 5), utf8.offset(text, 6)",
      ),
    ).toEqual([4, 7, 4, undefined]);
    expect(run(`local at = "" for i in utf8.codes(text) do at = at .. i end return at`)).toEqual(["1247"]);
    expect(run(`return select(2, text:gsub(utf8.charpattern, "")), utf8.len("a\\192\\128")`)).toEqual([
      4,
      undefined,
      2,
    ]);
    expect(() => run("utf8.codepoint(text, 3)")).toThrow("invalid UTF-8 code");
  });
});

it.each(["compiled", "debuggable"] as const)("shows locals to debug.getlocal on the %s engine", (variant) => {
  const source = `local a, b = 1, 2 debug.setlocal(1, 2, "set") return b, debug.getlocal(1, 3), debug.getlocal(1, 1)`;
  expect(openLua(variant).run(source)).toEqual(["set", undefined, "a", 1]);
});

it("traverses tables in one order on every engine", () => {
  const source = `
    local t = { 1, 2, z = 1, gone = nil, [10] = 1, ["3"] = 1 }
    local u = { later = nil, first = 1 }
    t.absent = nil t.a = 1 t.absent = 1 t[true] = 1 t.z = nil t.z = 2 u.later = 1
    local keys = {}
    for _, each in ipairs { t, u } do for key in pairs(each) do keys[#keys + 1] = tostring(key) end end
    return unpack(keys)`;
  const [compiled, ...others] = VARIANTS.map((variant) => openLua(variant).run(source));
  expect(compiled).toHaveLength(10);
  for (const keys of others) expect(keys).toEqual(compiled);
});
