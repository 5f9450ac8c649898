import { describe, expect, it } from "vitest";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";

const RUNNERS = Object.entries(SCRIPT_ENGINES).map(([name, create]) => {
  function run(source: string) {
    const script = create({ hasGoto: true });
    return script.call(script.load(source, "@main.lua"));
  }
  return [name, run] as const;
});

const range = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

describe.each(RUNNERS)("what would overflow JavaScript's stack (%s)", (_, run) => {
  it("takes a million tail calls", () => {
    expect(
      run("local function f(n) if n == 0 then return 'end' end return f(n - 1) end return f(1e6)"),
    ).toEqual(["end"]);
  });

  it("recurses 15,000 deep, and turns endless recursion into an error", () => {
    const depth = "local function depth(n) if n == 0 then return 0 end return 1 + depth(n - 1) end";
    expect(run(`${depth} return depth(15000), pcall(depth, -1)`)).toEqual([
      15000,
      false,
      "main.lua:1: stack overflow",
    ]);
  });

  it("nests 200 coroutines, but not 300", () => {
    const nest = "local function nest(n) return n == 0 and 0 or coroutine.wrap(nest)(n - 1) + 1 end";
    expect(run(`${nest} return nest(200), pcall(nest, 300)`)).toEqual([
      200,
      false,
      expect.stringContaining("stack overflow"),
    ]);
  });

  it("survives endless recursion through metamethods and coroutines", () => {
    const index = "local t = setmetatable({}, {__index = function(t, k) return t[k + 1] end})";
    expect(run(`${index} return pcall(function() return t[1] end)`)).toEqual([
      false,
      expect.stringContaining("stack overflow"),
    ]);
    const nest = "local function nest() return coroutine.wrap(nest)() end";
    expect(run(`${nest} return pcall(nest)`)).toEqual([false, expect.stringContaining("stack overflow")]);
  });
});

describe.each(RUNNERS)("generated code of unusual size (%s)", (_, run) => {
  it("nests functions 60 deep, in both forms", () => {
    const nested = `${"(function() return ".repeat(60)}x${" end)()".repeat(60)}`;
    expect(
      run(`local x = 7 local function f() return ${nested} end return f(), coroutine.wrap(f)()`),
    ).toEqual([7, 7]);
  });

  it("adds 3,000 terms", () => {
    expect(
      run(
        `local x = 1 return ${range(3000)
          .map(() => "x")
          .join(" + ")}`,
      ),
    ).toEqual([3000]);
  });

  it("chooses among 1,000 branches", () => {
    const branches = range(1000).map((n) => `x == ${n} then return ${-n}`);
    expect(run(`local x = 999 if ${branches.join(" elseif ")} end`)).toEqual([-999]);
  });

  it("loads 10 MB of a node editor's output", () => {
    const classes = range(48_000).map(
      (n) => `classes["c${n}"] = Class(bullet)
classes["c${n}"].init = function(self, x, y)
  for i = 1, 3 do x = x + i end
  if x > 100 then self.vy = -1 else self.vy = math.cos(y * ${n}) * 0.5 end
  return x + ${n}
end`,
    );
    const source = `classes = {} function Class() return {} end ${classes.join("\n")} return classes.c48000.init({}, 100)`;
    expect(source.length).toBeGreaterThan(10e6);
    expect(run(source)).toEqual([48_106]);
  });

  it("builds tables of 20,000 entries", () => {
    const fields = range(20000).map((n) => `k${n} = ${n}`);
    expect(run(`local a, b = {${range(20000)}}, {${fields}, 5} return #a, b.k20000, b[1]`)).toEqual([
      20000, 20000, 5,
    ]);
  });
});
