import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { locateGame, type LocatedGame } from "../../../host/project/locateGame";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import type { CreateScriptEngine, ScriptEngineName } from "../../../runtime/lua/scriptEngine";
import { detectFlavour } from "../../../runtime/project/flavour";
import { Snapshotter, SnapshotTooLarge } from "../../../runtime/state/snapshot";
import { wav } from "../formats/soundFiles";
import { VARIANTS } from "../lua/harness";
import { bootGame, ENGINE_NAMES, failureOf, picture } from "./harness";
import { play } from "./restoring";
import everything from "./snapshots.lua";

const [Z, X, LEFT] = [90, 88, 37];
const holding = (length: number, ...keys: number[]) => Array.from({ length }, () => ({ keys }));
const playAndHash = (...[run, inputs]: Parameters<typeof play>) => ({
  ...play(run, inputs),
  state: run.game.walkHash(),
});

function bootSketch(engine: ScriptEngineName, source: string) {
  const particles = new DataView(new ArrayBuffer(128));
  // Sixty a second, for ever, each with a life of a second at most.
  particles.setInt32(4, 60, true);
  particles.setFloat32(8, -1, true);
  particles.setFloat32(16, 1, true);
  const files = {
    "main.lua": source,
    "atlas.png": picture(8, 8),
    "tone.wav": wav(0.5),
    "sparks.psi": new Uint8Array(particles.buffer),
    "lines.txt": "one two three\nfour five\n".repeat(3),
  };
  return bootGame(engine, files, { sketch: "main.lua" });
}

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  test.each([
    "examples/first-sketch.lua",
    "examples/bricks.lua",
    "examples/columns",
    "examples/level",
    "examples/luna",
    ...["flag", "label", "lights", "solids"].map((name) => `examples/x/${name}.lua`),
    "templates/sketch",
    "templates/sub",
  ])("%s plays on from a snapshot as a straight run does", (path) => {
    const { files, sketch } = locateGame(path) as LocatedGame;
    const run = bootGame(engine, {}, { files, sketch, flavour: detectFlavour(files, sketch).flavour });
    play(run, [...holding(5), ...holding(10, Z)]);
    const snapshot = run.game.snapshot();
    const straight = playAndHash(run, holding(8, Z));
    run.game.restore(snapshot);
    play(run, holding(8, LEFT, X));
    run.game.restore(snapshot);
    expect(playAndHash(run, holding(8, Z))).toEqual(straight);
    const hidden = /Weak(Map|Set|Ref)|Generator|Iterator|Promise/;
    expect(
      [...snapshot.objects()].filter((each) => hidden.test(Object.prototype.toString.call(each))),
    ).toEqual([]);
  });

  test("any path through restores, other futures and errors ends as the straight run of its input does", () => {
    const move = fc.record({
      from: fc.nat(),
      frames: fc.integer({ min: 1, max: 30 }),
      isKeyDown: fc.boolean(),
      fails: fc.boolean(),
    });
    const property = fc.property(fc.array(move, { minLength: 6, maxLength: 10 }), (moves) => {
      const run = bootSketch(engine, everything);
      const known = [{ snapshot: run.game.snapshot(), inputs: holding(0) }];
      for (const { from, frames, isKeyDown, fails } of moves) {
        const { snapshot, inputs } = known[known.length - 1 - (from % Math.min(known.length, 3))];
        const more = isKeyDown ? holding(frames, Z) : holding(frames);
        run.game.restore(snapshot);
        for (const input of more) run.step(input);
        known.push({ snapshot: run.game.snapshot(snapshot), inputs: [...inputs, ...more] });
        if (fails) expect(failureOf(() => run.step({ keys: [X] })).message).toContain("the run fails here");
      }
      for (const { snapshot, inputs } of known.slice(-1)) {
        const straight = bootSketch(engine, everything);
        run.game.restore(snapshot);
        expect(playAndHash(run, []).state).toBe(playAndHash(straight, inputs).state);
        expect(playAndHash(run, holding(65))).toEqual(playAndHash(straight, holding(65)));
      }
    });
    fc.assert(property, { seed: 16, numRuns: 2, endOnFailure: true });
  });
});

test("both script engines collect the same values at the same frames", () => {
  const [compiled, fengari] = ENGINE_NAMES.map((engine) =>
    play(bootSketch(engine, everything), holding(130)),
  );
  expect(compiled.printed.filter((line) => line.startsWith("finalised")).length).toBeGreaterThan(10);
  expect(compiled).toEqual(fengari);
});

test("a snapshot takes room only for what has changed", () => {
  const source =
    "big = {} for i = 1, 20000 do big[i] = { i } end function main() task.Wait(9) big[1][1] = 0 end";
  const { game, step } = bootSketch("compiled", source);
  step();
  const first = game.snapshot();
  for (let i = 0; i < 10; i++) step();
  const second = game.snapshot(first);
  expect(first.bytes).toBe(first.totalBytes);
  expect(second.bytes).toBe(second.bytesBeyond(first));
  expect(second.bytes).toBeLessThan(first.bytes / 10);
  expect(() => bootSketch("compiled", source).game.restore(first)).toThrow("another game");
});

test("a state that is too large is refused, and earlier snapshots stay good", () => {
  const [snapshotter, root] = [new Snapshotter(1e4), [{ n: 1 }]];
  const small = snapshotter.take(root);
  while (root.length < 100) root.push({ n: root[0].n++ });
  expect(() => snapshotter.take(root, small)).toThrow(SnapshotTooLarge);
  small.restore(root);
  expect(root).toEqual([{ n: 1 }]);
  expect(snapshotter.take(root, small).bytes).toBeLessThan(small.bytes / 10);
});

describe.each(VARIANTS)("the collector, on the %s engine", (variant) => {
  const debuggable = variant === "debuggable";
  const engine = debuggable ? "compiled" : variant;
  const createScriptEngine: CreateScriptEngine = (options) =>
    SCRIPT_ENGINES[engine]({ ...options, debuggable });
  /** Prints the names in `weak` whenever they change. */
  const WATCH = `
    weak = setmetatable({}, { __mode = "v" })
    local function watched(name) weak[name] = {} return weak[name] end
    local frame, last = 0
    function RenderFunc()
      local names = {}
      for name in pairs(weak) do names[#names + 1] = name end
      table.sort(names)
      frame = frame + 1
      if last ~= table.concat(names, " ") then last = table.concat(names, " ") print(frame .. ": " .. last) end
    end`;
  const playWatched = (source: string, frames: number) =>
    play(bootGame(engine, { "main.lua": `${WATCH}\n${source}` }, { createScriptEngine }), holding(frames));

  test("runs at every 600th frame, and leaves what a coroutine or the engine holds", () => {
    const source = `
      local nothing = function() end
      task = coroutine.wrap(function(...)
        local unused = watched "local"
        do local gone = watched "outOfScope" end
        for _ in pairs { watched "iterated" } do print(watched "argument", pcall(coroutine.yield)) end
      end)
      task(watched "vararg")
      lstg.New({ nothing, nothing, nothing, nothing, nothing, nothing, is_class = true }).held = watched "member"
      local set = {}
      holder, set[watched "removedKey"] = set, true
      set[weak.removedKey] = nil
      watched "dropped"`;
    expect(playWatched(source, 601).printed).toEqual([
      "1: argument dropped iterated local member outOfScope removedKey vararg",
      "601: argument iterated local member vararg",
    ]);
  });

  test("runs after a frame that asks for it, but once in 60 frames at most", () => {
    const source = `function FrameFunc() if not weak.a then watched "a" end collectgarbage() end
      getmetatable(newproxy(true)).__gc = function(self) error("late") end
      local function renew() getmetatable(newproxy(true)).__gc = function() print(frame) renew() end end
      renew()`;
    const { printed, logged } = playWatched(source, 130);
    expect(printed).toEqual(["1: a", "1", "61", "121"]);
    expect(logged).toEqual([expect.stringMatching(/^error: error in a finaliser: main.lua:\d+: late/)]);
  });

  test("can be stopped", () => {
    expect(playWatched(`watched "a" collectgarbage "stop"`, 601).printed).toEqual(["1: a"]);
  });
});
