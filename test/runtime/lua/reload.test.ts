import { describe, expect, it } from "vitest";
import { runThrough } from "../../../runtime/lua/scriptDebugger";
import { type Snapshot, Snapshotter } from "../../../runtime/state/snapshot";
import prelude from "./generator/prelude.lua";
import { generateProgram } from "./generator/program";
import { openLua, outputOfLuajit, type Variant, VARIANTS } from "./harness";

const FILE = "main.lua";

/** Loads a script in frame 0. Each later frame calls its global `frame`. */
function start(variant: Variant, source: string) {
  const { script, system, run } = openLua(variant);
  run(source, `@${FILE}`);
  let frame = 0;
  function playTo(last: number) {
    while (frame < last) {
      script.setFrame(++frame);
      const callback = script.globals.get("frame");
      if (script.debugger) runThrough(script.debugger.call(callback, frame));
      else script.call(callback, frame);
    }
    return system.captured;
  }
  const snapshots = new Map<number, [Snapshot, string]>();
  const save = () => snapshots.set(frame, [new Snapshotter().take(script), system.captured]);
  function restore(saved: number) {
    const [snapshot, output] = snapshots.get(saved) as [Snapshot, string];
    snapshot.restore(script);
    system.captured = output;
    script.setFrame((frame = saved));
  }
  return { script, playTo, save, restore };
}

const GAME = `local count = 0
local cards = {}
local function wait(n) for _ = 1, n do coroutine.yield() end end
cards[1] = function()
  wait(2)
end
cards[2] = function()
  local speed = 1
  wait(2)
  print(speed, select(2, pcall(function() return speed.x end)))
  wait(2)
end
cards[3] = function() print("third") wait(1) end
local stage = coroutine.wrap(function()
  for _, card in ipairs(cards) do
    count = count + 1
    card()
  end
  print(debug.traceback("done"))
  while true do wait(1) end
end)
function frame() stage() end
`;

const edit = (from: string, to: string) => GAME.replace(from, to);

describe.each(VARIANTS)("on the %s engine", (variant) => {
  it.each([
    ["nothing", GAME, Infinity],
    ["a comment at the end of a line", edit("wait(2)", "wait(2) -- rest"), Infinity],
    ["the spelling of a number", edit("wait(2)", "wait(0x2)"), Infinity],
    ["the top level", edit("count = 0", "count = 1"), 0],
    ["the first card", edit("wait(2)", "wait(3)"), 1],
    ["the second card", edit("speed = 1", "speed = 2"), 3],
    ["a function within the second card", edit("speed.x", "speed.y"), 5],
    ["the upvalues of that function", edit("speed.x", "wait.x"), 3],
    ["the upvalues of a card", edit('print("third")', "print(count)"), 0],
    ["a function added to a card", edit('print("third")', "pcall(function() end)"), 7],
    ["a function added to the top level", `${GAME}function other() end`, 0],
    ["a line that an error message showed", `-- title\n${GAME}`, 5],
    ["a line that a traceback showed", edit("cards[3]", "\ncards[3]"), 8],
    ["a syntax error", edit("speed = 1", "speed = ="), 0],
  ])("finds the first frame that a change of %s affects", (_, source, frame) => {
    const game = start(variant, GAME);
    game.playTo(10);
    expect(game.script.compareChunk(FILE, source)).toBe(frame);
    expect(game.script.compareChunk("other.lua", source)).toBe(Infinity);
  });

  it("goes on from within a suspended task as a fresh run of the new code does", () => {
    const first = `-- title\n\n${edit("speed = 1", "speed = 2\n  wait(1)")}`;
    const second = first.replace('print("third")', '\nprint("last")\n');
    const game = start(variant, GAME);
    for (const [frame, source] of [
      [1, first],
      [2, second],
    ] as const) {
      game.playTo(frame);
      expect(game.script.compareChunk(FILE, source)).toBe(Infinity);
      game.script.replaceChunk(FILE, source);
    }
    expect(game.script.sources.get(FILE)).toBe(second);
    expect(game.playTo(12)).toBe(start(variant, second).playTo(12));
    expect(game.playTo(12)).toContain("main.lua:13: attempt to index upvalue 'speed'");
  });

  it("keeps the new code when earlier snapshots are restored", () => {
    const source = `\n${edit("speed = 1", "speed = 2\n  wait(1)")}`;
    const game = start(variant, GAME);
    for (const frame of [0, 1, 2]) {
      game.playTo(frame);
      game.save();
    }
    game.playTo(12);
    expect(game.script.compareChunk(FILE, source)).toBe(3);
    game.restore(2);
    game.script.replaceChunk(FILE, source);
    const expected = start(variant, source).playTo(12);
    for (const frame of [2, 0, 1]) {
      game.restore(frame);
      expect(game.playTo(12)).toBe(expected);
      expect(game.script.sources.get(FILE)).toBe(source);
    }
  });

  it("notes a call that comes earlier on another timeline", () => {
    const source = `local function old() return 1 end
      function frame(n) if n == bomb then old() local new = function() return 2 end new() end end`;
    const game = start(variant, source);
    game.save();
    for (const frame of [8, 3]) {
      game.restore(0);
      game.script.globals.set("bomb", frame);
      game.playTo(10);
      for (const result of ["1", "2"])
        expect(game.script.compareChunk(FILE, source.replace(`return ${result}`, "return 0"))).toBe(frame);
    }
  });

  it("moves the lines of traces", () => {
    const source = "function frame()\n  spawn()\nend";
    const { script, playTo } = start(variant, source);
    const traces: number[] = [];
    const call = () => traces.push(script.trace());
    script.globals.set(
      "spawn",
      script.createFunction({ name: "spawn", parameters: [], results: "none", reentrant: true, call }),
    );
    playTo(1);
    script.replaceChunk(FILE, `\n\n${source}`);
    playTo(2);
    expect(traces[1]).toBe(traces[0]);
    expect(script.traces[traces[0]]).toMatchObject([{ file: FILE, line: 4 }]);
  });

  it("gives generated programs that have run the lines that LuaJIT finds in their new layout", () => {
    const programs = Array.from({ length: 15 }, (_, seed) => generateProgram(seed));
    const spread = (program: string) => `-- title\n${program.replaceAll("\n", "\n\n")}`;
    const runAll = (sources: string[]) =>
      sources.map((source, i) => `run([====[${source}]====], "@${i}.lua")`).join("\n");
    const { script, system, run } = openLua(variant);
    run(`${prelude}\n_G.run = run`, "=prelude");
    run(runAll(programs), "=programs");
    const moved = programs.map(spread);
    moved.forEach((source, i) => script.replaceChunk(`${i}.lua`, source));
    // They were taken for unchanged, so they still count as having run.
    expect(moved.map((_, i) => script.compareChunk(`${i}.lua`, "return"))).toEqual(moved.map(() => 0));
    system.captured = "";
    run(runAll(moved), "=programs");
    const ofPrograms = (output: string) => output.replace(/(stdin|prelude):\d+/g, "");
    expect(ofPrograms(system.captured)).toBe(ofPrograms(outputOfLuajit(`${prelude}\n${runAll(moved)}`)));
  });
});

it("stops at a breakpoint on the new line of a suspended function", () => {
  const { script, playTo } = start("debuggable", GAME);
  playTo(1);
  script.replaceChunk(FILE, `\n\n${GAME}`);
  playTo(2);
  script.debugger?.setBreakpoints(FILE, [18]);
  script.debugger?.call(script.globals.get("frame")).next();
  expect(script.debugger?.stack()[0]).toMatchObject({ line: 18, chunkText: `\n\n${GAME}` });
});

it("compiles a debuggable function again when its statements come to share a line", () => {
  const joined = edit("speed = 1\n  wait(2)", "speed = 1 wait(2)\n");
  const frames = VARIANTS.map((variant) => {
    const game = start(variant, GAME);
    game.playTo(10);
    return game.script.compareChunk(FILE, joined);
  });
  expect(frames).toEqual([Infinity, 3, Infinity]);
});

it("does not let a comment decide whether locals can be read", () => {
  const read = "return debug['get' .. 'local'](1, 1)";
  const results = [`local a = 1 ${read}`, `local a = 1 ${read} -- getlocal`].map((source) =>
    openLua("compiled").run(`${source.replace("return", "local name =")}\nreturn name`),
  );
  expect(results[1]).toEqual(results[0]);
});
