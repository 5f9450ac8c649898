import { describe, expect, it } from "vitest";
import { createCompiledEngine } from "../../../../runtime/lua/backends/compiled";
import { ScriptError } from "../../../../runtime/lua/errors";

/** Starts a script whose lines ending in `--!` have breakpoints. */
function start(source: string) {
  const script = createCompiledEngine({ hasGoto: true, debuggable: true });
  const { debugger: controls } = script;
  if (!controls) throw new Error("no debugger");
  const lines = source.split("\n").flatMap((text, i) => (text.endsWith("--!") ? [i + 1] : []));
  controls.setBreakpoints("main.lua", lines);
  const builtin = script.loadBuiltin(
    "each = builtin.native(function(n, f) for i = 1, n do f(i) end end)",
    "each",
  );
  script.call(builtin);
  const work = controls.call(script.load(source, "@main.lua"));
  let results: unknown;

  /** The line of the next stop, or undefined at the end. */
  function go(target?: "in" | "over" | "out" | number) {
    controls?.stopAt(target);
    const step = work.next();
    results = step.value;
    return step.done ? undefined : controls?.stack()[0].line;
  }
  function locals(level = 0) {
    const variables = controls?.stack().at(level)?.locals() ?? [];
    return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  }
  return { controls, go, locals, results: () => results };
}

describe("breakpoints", () => {
  it.each([
    ["a metamethod", "return setmetatable({}, {__index = hit}).x"],
    ["a comparison", "local m = {__lt = hit} return setmetatable({}, m) < setmetatable({}, m) and 7"],
    ["an iterator", "for v in hit do return v end"],
    ["pcall", "return (select(2, pcall(hit)))"],
    ["a coroutine", "return (select(2, coroutine.resume(coroutine.create(hit))))"],
    ["nested coroutines", "return coroutine.wrap(function() return (coroutine.wrap(hit)()) end)()"],
    ["a callback of the engine", "local v each(1, function() v = hit() end) return v"],
  ])("stop inside %s, and the script goes on unharmed", (_, call) => {
    const run = start(`local function hit()\n  return 7 --!\nend\n${call}`);
    expect(run.go()).toBe(2);
    expect(run.controls.stack().at(-1)).toMatchObject({ file: "main.lua", line: 4, what: "main chunk" });
    expect(run.go()).toBeUndefined();
    expect(run.results()).toEqual([7]);
  });

  it("stop once for a line, and once for each turn of a loop", () => {
    const run = start("local n = 0 n = n + 1 --!\nfor i = 1, 2 do n = n + i end --!\nreturn n");
    expect([run.go(), run.go(), run.go(), run.go(), run.go()]).toEqual([1, 2, 2, 2, undefined]);
  });

  it("let a condition decide", () => {
    const run = start("for i = 1, 9 do\n  local square = i * i --!\nend");
    run.controls.onBreakpoint = (level) => level.evaluate("i % 4 == 0")[0] === true;
    const seen = [];
    while (run.go()) seen.push(run.locals().i);
    expect(seen).toEqual([4, 8]);
  });

  it("do not let a callback of the engine yield", () => {
    const run = start("return coroutine.resume(coroutine.create(function() each(1, coroutine.yield) end))");
    run.go();
    expect(run.results()).toEqual([false, "attempt to yield across C-call boundary"]);
  });
});

describe("stepping", () => {
  const source = `local function add(a, b)
      local sum = a + b
      return sum
    end
    local x = add(1, 2) --!
    if x == 0 then
    elseif x == 3 then
      x = add(x, 1)
    end`;

  it("goes in, over and out", () => {
    const run = start(source);
    const targets = [undefined, "in", "over", "over", "over", "over", "in", "out"] as const;
    expect(targets.map(run.go)).toEqual([5, 2, 3, 6, 7, 8, 2, 9]);
  });

  it("goes back, by running again to the number of an earlier statement", () => {
    const stopsBefore = (steps: readonly ("in" | "over")[]) => {
      const first = start(source);
      first.go();
      steps.forEach(first.go);
      const again = start(source.replace("--!", ""));
      return again.go(first.controls.previousStatement());
    };
    expect([stopsBefore(["over"]), stopsBefore(["in"]), stopsBefore(["in", "over"])]).toEqual([5, 5, 2]);
  });

  it("follows one task across its waits while others run", () => {
    const run = start(`local function wait(n) for _ = 1, n do coroutine.yield() end end
      local function body(name)
        wait(3) --!
        done = name
      end
      local a, b = coroutine.wrap(body), coroutine.wrap(body)
      frame = 0
      a("a") b("b")
      while frame < 3 do frame = frame + 1 b() a() end`);
    expect(run.go()).toBe(3);
    run.controls.setBreakpoints("main.lua", []);
    expect(run.go("over")).toBe(4);
    expect(run.controls.stack()[0].evaluate("name, frame, done")).toEqual(["a", 3, "b"]);
    expect([run.go("over"), run.go("over")]).toEqual([5, 9]);
  });
});

describe("variables", () => {
  const source = `local outer = 1
    local function f(a)
      do local gone = 0 end
      local a, b = a + outer, "b"
      return a, outer --!
    end
    local result, up = f(10)
    return result, up`;

  it("are those in reach at each level", () => {
    const run = start(source);
    run.go();
    expect(run.locals()).toEqual({ a: 11, b: "b" });
    expect(Object.keys(run.locals(1))).toEqual(["outer", "f"]);
    expect(run.controls.stack()[0].upvalues()).toMatchObject([{ name: "outer", value: 1 }]);
  });

  it("can be set, directly or by a statement", () => {
    const run = start(source);
    run.go();
    const [level] = run.controls.stack();
    level.locals()[0].value = 5;
    level.evaluate("outer = a * 2");
    run.go();
    expect(run.results()).toEqual([5, 10]);
  });

  it("include outer locals that the function does not capture, each of its own turn of a loop", () => {
    const run = start(`local limit, hidden, made = 666, 1, {}
      for i = 1, 2 do
        local hidden = i * 10
        made[i] = function(middle) return function()
          return --!
        end end
      end
      local later = 3
      limit = limit + 1
      made[1]("m")()
      return limit, hidden, _G`);
    run.go();
    const [level] = run.controls.stack();
    expect(level.evaluate("limit, i, hidden, middle, later")).toEqual([667, 1, 10, "m", undefined]);
    expect(level.outerLocals().map(({ name }) => name)).toEqual(["limit", "made", "i", "hidden", "middle"]);
    level.evaluate("limit, hidden = 5, 6");
    expect(run.controls.evaluate("limit, hidden")).toEqual([undefined, undefined]);
    run.go();
    expect(run.results().slice(0, 2)).toEqual([5, 1]);
  });

  it("include the varargs of each call", () => {
    const run = start(`local function plain()
        return --!
      end
      local function relay(...)
        plain()
        return ...
      end
      return relay(7, nil, 9)`);
    run.go();
    const [plain, relay] = run.controls.stack();
    expect(relay.evaluate("select('#', ...), ...")).toEqual([3, 7, undefined, 9]);
    expect(run.locals(1)).toStrictEqual({ "...[1]": 7, "...[2]": undefined, "...[3]": 9 });
    expect(() => plain.evaluate("...")).toThrow("cannot use '...' outside a vararg function");
    relay.locals()[1].value = 8;
    run.go();
    expect(run.results()).toEqual([7, 8, 9]);
  });

  it("outlive a bad expression", () => {
    const run = start(source);
    run.go();
    const [level] = run.controls.stack();
    expect(() => level.evaluate("a = = 1")).toThrow("expression:1: unexpected symbol near '='");
    expect(() => level.evaluate("b.c.d")).toThrow("attempt to index upvalue 'b' (a string value)");
    expect(level.evaluate("a")).toEqual([11]);
  });

  it("are alive after an error, in the task that raised it", () => {
    const run = start(`local task = coroutine.create(function(hp)
        local boss
        return boss.hp - hp
      end)
      local ok, message = coroutine.resume(task, 30)
      error(message)`);
    expect(run.go).toThrow(ScriptError);
    expect(run.controls.stack().map((level) => level.line)).toEqual([3, 6]);
    expect(run.locals()).toEqual({ hp: 30, boss: undefined });
  });
});
