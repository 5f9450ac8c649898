import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import { InputLog } from "../../../runtime/session/timeline/inputLog";
import { TEST_GAME } from "../../support/browser/testGame";
import { temporaryFolder } from "../../support/temporaryFolder";
import { holding, openSession, SKETCH, straightRun } from "./harness";

const [LEFT, RIGHT, Z] = [0x25, 0x27, 0x5a];

const sketch = (speed: number) => `function main()
  for wave = 1, INFINITE do
    print("wave", wave)
    local shot = New(bullet, "rice", wave, 0, 100, ${speed}, Angle(0, 100, player) + ran:Float(-9, 9))
    shot.wave = wave
    task.Wait(3)
  end
end`;

/** Changes keys every few frames. */
const inputAt = (frame: number) => holding(...[[LEFT], [RIGHT, Z], [], [Z]][Math.floor(frame / 5) % 4]);
const inputsTo = (frames: number) => Array.from({ length: frames }, (_, i) => inputAt(i + 1));

async function played(frames: number, source = sketch(2), options = {}) {
  const folder = temporaryFolder({ "main.lua": source, "notes.lua": "" });
  const opened = await openSession(folder, options);
  for (const input of inputsTo(frames)) await opened.session.step(input);
  const save = (text: string, path = "main.lua") => {
    writeFileSync(join(folder, path), text);
    return opened.session.reload([path]);
  };
  return { ...opened, folder, save };
}

describe("any way of getting to a frame", () => {
  const action = fc.oneof(
    fc.constantFrom("step", "step", "look").map((kind) => ({ kind, n: 0 })),
    fc.record({
      kind: fc.constantFrom("play", "back", "goTo", "breakAt"),
      n: fc.integer({ min: 1, max: 25 }),
    }),
  );

  it("gives the state, picture and output of a straight run", async () => {
    const folder = temporaryFolder({ "main.lua": sketch(2) });
    const history = fc.constantFrom(1, 20_000, 2 ** 22);
    const property = fc.asyncProperty(
      fc.array(action, { maxLength: 12 }),
      history,
      fc.boolean(),
      fc.constantFrom("compiled", "fengari"),
      async (actions, historyBytes, isDebugged, engine) => {
        let halts = 0;
        const onHalt = () =>
          queueMicrotask(() => {
            const { stop } = session.debugger;
            for (const { reference } of stop.scopes(0)) stop.variables(reference);
            session.debugger.resume((["over", undefined, "in", undefined] as const)[halts++ % 4]);
          });
        const { session, seen, stateHash } = await openSession(folder, {
          historyBytes,
          onHalt: isDebugged ? onHalt : undefined,
          engine: isDebugged ? "compiled" : engine,
        });
        const step = () => session.step(inputAt(session.timeline.position + 1));
        await step();
        for (const { kind, n } of actions) {
          if (kind === "step") await step();
          if (kind === "play") for (let i = 0; i < n; i++) await step();
          if (kind === "back") await session.goBack(n);
          if (kind === "goTo") await session.goTo(Math.min(n, session.timeline.length));
          if (kind === "look") await stateHash();
          if (kind === "breakAt") session.debugger?.setBreakpoints("main.lua", [{ line: 3 + (n % 4) }]);
        }
        const { frame, length } = seen.status;
        const straight = straightRun(folder, inputsTo(frame));
        expect([await stateHash(), seen.picture]).toEqual([straight.stateHash, straight.picture]);
        expect(seen.output).toBe(straightRun(folder, inputsTo(length)).output);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 12 });
  });
});

describe("the past", () => {
  it("comes from the history, with no replay", async () => {
    const { session, seen, folder } = await played(40);
    await session.goTo(7);
    await session.step(NO_INPUT, 3);
    expect(seen).toMatchObject({ games: 1, status: { frame: 10, length: 40 } });
    expect(seen.picture).toBe(straightRun(folder, inputsTo(10)).picture);
  });

  it("adds up quick steps back", async () => {
    const { session, seen } = await played(20);
    await Promise.all([1, 1, 1].map((count) => session.goBack(count)));
    expect(seen.status.frame).toBe(17);
  });

  it("can be taken over", async () => {
    const { session, seen, folder, stateHash } = await played(30);
    await session.goTo(10);
    await session.takeOver();
    await session.step(holding(RIGHT), 5);
    expect(seen.status).toMatchObject({ frame: 15, length: 15 });
    expect(await stateHash()).toBe(
      straightRun(folder, [...inputsTo(10), ...Array(5).fill(holding(RIGHT))]).stateHash,
    );
  });

  it("repeats in a loop", async () => {
    const { session, seen } = await played(9);
    session.setLoop({ from: 4, to: 6 });
    const frames = [];
    for (let i = 0; i < 5; i++) frames.push((await session.step(NO_INPUT), seen.status.frame));
    expect(frames).toEqual([4, 5, 6, 4, 5]);
  });

  it("stays where it was if a replay is cancelled", async () => {
    let clock = 0;
    const progress: number[] = [];
    const showProgress = (fraction) => progress.push(fraction) === 3 && void session.cancel();
    const { session, seen } = await played(60, sketch(2), {
      historyBytes: 1,
      host: { now: () => (clock += 10), showProgress },
    });
    await session.goTo(50);
    expect(progress).toEqual([1 / 50, 2 / 50, 3 / 50, undefined]);
    await session.step(NO_INPUT);
    expect(seen).toMatchObject({ games: 1, status: { frame: 61 } });
  });

  it.each([
    ["a jump is cancelled", (session) => session.goTo(5000), (session) => session.cancel(), 10],
    [
      "a long step is cancelled",
      (session) => session.step(holding(Z), 5000),
      (session) => session.cancel(),
      10,
    ],
    ["a shorter jump follows", (session) => session.goTo(5000), (session) => session.goTo(14), 14],
  ])("keeps no frame that was never shown when %s", async (_, begin, interrupt, length) => {
    let [clock, reports, interruption] = [0, 0, undefined];
    const showProgress = () => void (++reports === 20 && (interruption = interrupt(session)));
    const { session, seen, folder, stateHash } = await played(10, sketch(2), {
      host: { now: () => (clock += 10), showProgress },
    });
    await begin(session);
    await interruption;
    expect(seen.status).toMatchObject({ frame: length, length });

    seen.output = "";
    await session.step(holding(LEFT), 6);
    const before = [...inputsTo(10), ...Array(length - 10).fill(NO_INPUT)];
    const expected = straightRun(folder, [...before, ...Array(6).fill(holding(LEFT))]);
    expect(await stateHash()).toBe(expected.stateHash);
    expect(straightRun(folder, before).output + seen.output).toBe(expected.output);
  });
});

describe.each(Object.keys(SCRIPT_ENGINES))("a save, on the %s engine,", (engine) => {
  it("shows the same frame as a fresh run of the new code", async () => {
    const { session, seen, folder, save, stateHash } = await played(40, sketch(2), { engine });
    await session.goTo(30);
    await save(sketch(3));
    const { picture, output, stateHash: expected } = straightRun(folder, inputsTo(30));
    expect(seen).toMatchObject({ picture, output, status: { frame: 30, length: 40 } });
    expect(await stateHash()).toBe(expected);
  });
});

describe("a save", () => {
  it("with a syntax error leaves the game as it was, replays too", async () => {
    const { session, seen, save, stateHash } = await played(20);
    await session.goTo(10);
    const before = await stateHash();
    await session.goTo(20);
    expect(await save("function main(\n\n1")).toMatchObject({ position: { file: "main.lua", line: 3 } });
    await session.goTo(5);
    await stateHash();
    await session.goTo(10);
    expect([await stateHash(), seen.games]).toEqual([before, 1]);
  });

  it("as UTF-16 is refused by that name", async () => {
    const { save } = await played(1);
    const error = await save(Buffer.from(`\ufeff${sketch(1)}`, "utf16le"));
    expect(error.message).toMatch(/^main.lua:1: the file is saved as UTF-16/);
  });

  it("that fails on the way stops before the error, and the fix goes on to the frame that was wanted", async () => {
    const { seen, save } = await played(30);
    await save(sketch(2).replace("shot.wave = wave", "assert(wave < 4, 'too many')"));
    expect(seen.status).toMatchObject({ frame: 9, error: { position: { line: 5 } } });
    await save(sketch(1));
    expect(seen.status).toEqual({ frame: 30, length: 30 });
  });

  it("mends a game that failed while loading", async () => {
    const { seen, save } = await played(1, "error('no')");
    expect(seen.status).toMatchObject({ frame: 0, error: { message: "main.lua:1: no" } });
    await save(sketch(1));
    expect(seen.status).toEqual({ frame: 1, length: 1 });
  });

  it("of a file that the game never used does nothing, even with a syntax error", async () => {
    const { seen, save } = await played(5);
    expect([await save("not lua", "notes.lua"), seen.games]).toEqual([undefined, 1]);
  });

  it("loads again only the pictures that changed", async () => {
    const folder = temporaryFolder({ ...TEST_GAME, "sketch.lua": "LoadTexture('a', 'art/white.png')" });
    const { session, seen } = await openSession(folder, { settings: { ...SKETCH, sketch: "sketch.lua" } });
    await session.step(NO_INPUT);
    seen.assets.length = 0;
    await session.reload(["sketch.lua"]);
    expect(seen.assets).toEqual([]);
    await session.reload(["art/white.png"]);
    expect(seen.assets).toMatchObject([{ kind: "texture", source: { path: "art/white.png" } }]);
  });
});

describe("the stand-ins file", () => {
  it("gets a failed run going when it is made, and stops it again when its line is deleted", async () => {
    const source = `function main() task.Wait(3) lstg.Sparkle() print("went on") end`;
    const { session, seen, save } = await played(8, source);
    expect(seen.status.error?.advice?.missingName).toBe("lstg.Sparkle");
    await save("---@without lstg.Sparkle", "stand-ins.lua");
    await session.goTo(8);
    expect([seen.status.error, seen.output]).toEqual([undefined, "lstg.Sparkle does nothing here.went on\n"]);
    await save("", "stand-ins.lua");
    expect(seen.status.error?.advice?.missingName).toBe("lstg.Sparkle");
  });

  it("stops at a breakpoint", async () => {
    const folder = temporaryFolder({
      "main.lua": "function main() end",
      "stand-ins.lua": "local a = 1\nA = a",
    });
    const stops = [];
    const { session } = await openSession(folder, {
      onHalt() {
        stops.push(session.debugger.stop.stack()[0]);
        queueMicrotask(() => session.debugger.resume(undefined));
      },
    });
    session.debugger.setBreakpoints("stand-ins.lua", [{ line: 2 }]);
    await session.step(holding());
    expect(stops).toMatchObject([{ file: "stand-ins.lua", line: 2 }]);
  });
});

describe("an edit", () => {
  const newest = (session) => session.look((game) => game.world.pool.all.last.serial);

  it("is made again by replays, and changes what follows", async () => {
    const { session, folder, stateHash } = await played(20, sketch(2), { historyBytes: 1 });
    await session.goTo(10);
    await session.edit(await newest(session), "self.vx = 9");
    await session.goTo(15);
    const edited = await stateHash();
    expect(edited).not.toBe(straightRun(folder, inputsTo(15)).stateHash);
    await session.goTo(5);
    expect(await stateHash()).toBe(straightRun(folder, inputsTo(5)).stateHash);
    await session.goTo(15);
    expect(await stateHash()).toBe(edited);
  });

  it("that fails halfway leaves no trace", async () => {
    const { session, folder, stateHash } = await played(10);
    await expect(session.edit(await newest(session), "self.x = 5 self.dx = 1")).rejects.toThrow(
      "property 'dx' is readonly",
    );
    expect(await stateHash()).toBe(straightRun(folder, inputsTo(10)).stateHash);
  });
});

it("gets back from the log every input that went in", () => {
  const bit = fc.constantFrom(0, 1);
  const input = fc.record({
    keys: fc.subarray([1, 2]),
    mouseX: bit,
    mouseY: bit,
    wheel: bit,
    focused: fc.boolean(),
  });
  const property = fc.property(fc.array(input, { size: "medium" }), fc.nat(), (inputs, cut) => {
    const log = new InputLog();
    for (const each of inputs) log.append(each);
    const length = cut % (inputs.length + 1);
    log.truncate(length);
    for (const each of inputs.slice(length)) log.append(each);
    expect(inputs.map((_, i) => log.at(i + 1))).toEqual(inputs);
  });
  fc.assert(property, { seed: 1 });
});
