import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession, straightRun } from "./harness";

/** `change` stands on the line of the breakpoint, so a straight run of it is what a change there must equal. */
const sketch = (change = "") => `local settings = { spread = 9 }
function main()
  local speed = 1
  for wave = 1, INFINITE do
    local shot = New(bullet, "rice", "red", 0, 100, speed, ran:Float(0, settings.spread))
    if wave == 3 then ${change} end task.Wait(3)
  end
end`;
const AT_THIRD_WAVE = { line: 6, condition: "wave == 3" };

const expected = (change: string, frames: number) =>
  straightRun(temporaryFolder({ "main.lua": sketch(change) }), Array(frames).fill(NO_INPUT)).stateHash;

/** Plays 20 frames, doing the next of `atStops` at each stop. */
async function debugged(atStops, breakpoint: object = AT_THIRD_WAVE) {
  const folder = temporaryFolder({ "main.lua": sketch() });
  const onHalt = () =>
    queueMicrotask(() => {
      if (atStops.shift()?.(opened.session.debugger.stop, opened.session) !== "stay")
        opened.session.debugger.resume();
    });
  const opened = await openSession(folder, { onHalt });
  opened.session.debugger.setBreakpoints("main.lua", [breakpoint]);
  await opened.session.step(NO_INPUT, 20);
  const replayed = async (frame: number) => {
    await opened.session.goTo(frame);
    return opened.stateHash();
  };
  return { ...opened, folder, replayed };
}

const scope = (stop, name: string) => stop.scopes(0).find((each) => each.name === name).reference;
const setSpeed = (speed: number) => (stop) => stop.setVariable(scope(stop, "Locals"), "speed", `${speed}`);

describe("a change in the debugger", () => {
  it.each([
    ["speed = 5", setSpeed(5)],
    [
      "settings.spread = 90",
      (stop) => stop.setVariable(stop.variables(scope(stop, "Upvalues"))[0].reference, "spread", "90"),
    ],
    ["shot.vx = 4", (stop) => stop.setVariable(stop.evaluate("shot", 0, true).reference, "vx", "4")],
    ["ran:Int(1, 9) Del(shot)", (stop) => [stop.evaluate("ran:Int(1, 9)", 0), stop.evaluate("Del(shot)", 0)]],
    ["speed = 2", (stop) => expect(() => stop.evaluate("speed = 2 error('no')", 0)).toThrow("no")],
  ])("is made again by replays: %s", async (change, act) => {
    const { seen, stateHash, replayed } = await debugged([act]);
    expect(await stateHash()).toBe(expected(change, 20));
    expect(await replayed(15)).toBe(expected(change, 15));
    expect(await replayed(5)).toBe(expected("", 5));
    expect(seen).toMatchObject({ games: 1, output: "" });
  });

  it("in the past replaces the frames after it", async () => {
    const { session, replayed } = await debugged([() => undefined, setSpeed(5)]);
    await session.goTo(4);
    await session.step(NO_INPUT, 4);
    expect(await replayed(20)).toBe(expected("speed = 5", 20));
  });

  it("is still there after a step back to it", async () => {
    const speeds = [];
    const { session } = await debugged([
      (stop, { debugger: controls }) => (setSpeed(5)(stop), controls.resume("over"), "stay"),
      (_, session) => (void session.stepBack("stop"), "stay"),
      (stop) => speeds.push(stop.evaluate("speed", 0).text),
    ]);
    await nextTurn();
    expect([speeds, session.timeline.position]).toEqual([["5"], 7]);
  });

  it("is dropped by a reload or an earlier take-over, which say so", async () => {
    const saved = await debugged([setSpeed(5)]);
    writeFileSync(join(saved.folder, "main.lua"), sketch("speed = 3"));
    await saved.session.reload(["main.lua"]);
    expect(await saved.stateHash()).toBe(expected("speed = 3", 20));
    expect(saved.seen.output).toMatch(/debugger at frame 7 no longer apply, because the files changed/);

    const { session, seen, replayed } = await debugged([setSpeed(5)]);
    await session.goTo(4);
    await session.takeOver();
    expect(await replayed(20)).toBe(expected("", 20));
    expect(seen.output).toMatch(/because the run changed at frame 4/);
  });
});

describe("a replay warns that it differs", () => {
  it.each([
    ["a watch", [(stop) => stop.evaluate("ran:Int(1, 9)", 0, true)], AT_THIRD_WAVE],
    ["a condition", [], { line: 6, condition: "wave == 3 and Del(shot)" }],
  ])("if %s changed the game", async (_, atStops, breakpoint) => {
    const { seen, replayed } = await debugged(atStops, breakpoint);
    await replayed(15);
    expect(seen.output).toMatch(/^The replay differs from the run from frame 7 on[^.]*\.$/);
  });

  it("only then", async () => {
    const { seen, replayed } = await debugged([], { line: 6, condition: "Dist(shot, player) < 0" });
    expect([await replayed(15), seen.output]).toEqual([expected("", 15), ""]);
  });
});
