import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import type { Breakpoint } from "../../../runtime/session/debugger/breakpoints";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession } from "./harness";
import { inspected } from "./inspectionHarness";

/** A session that notes the value of `watch` at each stop, and then does the next of `actions` or goes on. */
async function debugged(files, file: string, breakpoints: Breakpoint[], watch: string, actions = []) {
  const folder = temporaryFolder(files);
  const stops: string[] = [];
  const onHalt = () =>
    queueMicrotask(() => {
      stops.push(session.debugger.stop.evaluate(watch, 0, true).text);
      (actions.shift() ?? (() => session.debugger.resume()))(session);
    });
  const { session, seen } = await openSession(folder, { onHalt });
  session.debugger.setBreakpoints(file, breakpoints);
  /** The stops on the way. */
  const play = async (frames: number) => (await session.step(NO_INPUT, frames), stops.splice(0));
  return { folder, session, seen, play };
}

describe("a script is known by its file when it is loaded by", () => {
  const WAVE = `local count = 1\r
New(bullet, "rice", "red", 0, 0, 0, 0)\r
function fail() error("no") end\r
`;
  const TEXT = `lstg.LoadTextFile("parts/波 wave.lua")`;
  const LOADERS = [
    String.raw`dofile("parts\\波 wave.lua")`,
    `loadfile("./parts/../PARTS//波 Wave.lua")()`,
    `dofile(lfs.currentdir() .. "/parts/波 wave.lua")`,
    `lfs.chdir("parts") dofile("波 wave.lua") lfs.chdir("..")`,
    String.raw`package.path = ".\\?.lua" require("parts.波 wave")`,
    `lstg.FileManager.AddSearchPath("parts/") lstg.DoFile("波 wave.lua")`,
    `loadstring(${TEXT})()`,
    `loadstring(${TEXT}, "=anything")()`,
    String.raw`loadstring("local more; " .. ${TEXT}, "parts\\波 wave.lua")()`,
    `loadstring(io.open("parts/波 wave.lua"):read("*a"), "wave")()`,
  ];
  const file = "parts/波 wave.lua";

  it.each(LOADERS)("%s", async (loader) => {
    const files = {
      "main.lua": `function main() ${loader} task.Wait(2) fail() end`,
      [file]: WAVE,
      "波 wave.lua": "",
    };
    const { folder, session, seen, play } = await debugged(files, file, [{ line: 2 }], "count");
    session.debugger.stopsAtErrors = false;
    expect(await play(5)).toEqual(["1"]);
    expect(seen.status.error.position).toEqual({ file, line: 3 });
    writeFileSync(join(folder, file), `${WAVE}print("saved")`);
    await session.reload([file]);
    expect(seen.output).toBe("saved\n");

    const { report } = await inspected(files, 1, { engine: "fengari" });
    expect((await report("bullet")).spawnStack[0]).toMatchObject({ file, line: 2 });
  });

  it("the same name as another", async () => {
    const { seen, session, play } = await debugged(
      {
        "main.lua": `lfs.chdir("a") dofile("x.lua") lfs.chdir("../b") dofile("x.lua") fail()`,
        "a/x.lua": `function fail() error("no") end`,
        "b/x.lua": "local other",
      },
      "main.lua",
      [],
      "",
    );
    session.debugger.stopsAtErrors = false;
    await play(1);
    // The message is LuaJIT's, which has the name as the script wrote it.
    expect(seen.status.error).toMatchObject({
      message: "x.lua:1: no",
      position: { file: "a/x.lua", line: 1 },
    });
  });
});

describe("a hit count", () => {
  /** Line 3 runs once a frame, with `n` as the frame's number. */
  const MAIN = "function main()\n  for n = 1, INFINITE do\n    task.Wait(1)\n  end\nend";
  const counting = (breakpoint: object, actions = []) =>
    debugged({ "main.lua": MAIN }, "main.lua", [{ line: 3, ...breakpoint }], "n", actions);

  it("rewinds with the game, and counts what a jump passes over", async () => {
    const { session, play } = await counting({ condition: "n % 2 == 0", hitCondition: "% 5" });
    expect(await play(25)).toEqual(["10", "20"]);
    await session.goTo(13);
    expect(await play(10)).toEqual(["20"]);
    await session.goTo(95);
    expect(await play(10)).toEqual(["100"]);
    await session.goTo(3);
    await session.takeOver();
    expect(await play(10)).toEqual(["10"]);
  });

  it.each([20, 25])("counts a jump to frame %i when it was set while rewound", async (frame) => {
    const { session, play } = await counting({ condition: "false" });
    await play(20);
    await session.goTo(5);
    session.debugger.setBreakpoints("main.lua", [{ line: 3, hitCondition: "23" }]);
    await session.goTo(frame);
    expect(await play(30)).toEqual(["28"]);
  });

  it("starts earlier in all games once the user plays from before its start", async () => {
    const { session, seen, play } = await counting({ condition: "false" });
    await play(10);
    session.debugger.setBreakpoints("main.lua", [{ line: 3, hitCondition: "23" }]);
    await play(10);
    expect(seen.games).toBe(1);
    await session.goTo(5);
    await play(1);
    await session.goTo(20);
    expect(await play(30)).toEqual(["28"]);
  });

  it("goes back with a step", async () => {
    const { session, play } = await counting({ hitCondition: "5" }, [
      (session) => session.stepBack("statement"),
    ]);
    const stops = await play(9);
    await session.look(() => undefined);
    expect([...stops, ...(await play(9))].slice(2)).toEqual(["5"]);
  });

  it("outlasts a reload that moves its line", async () => {
    const { folder, session, play } = await counting({ hitCondition: "8" });
    await play(5);
    writeFileSync(join(folder, "main.lua"), `local added\n${MAIN}`);
    session.debugger.setBreakpoints("main.lua", [{ line: 4, hitCondition: "8" }]);
    await session.reload(["main.lua"]);
    expect(await play(20)).toEqual(["8"]);
  });

  it("starts where its breakpoint was set, in replays too", async () => {
    const { session, play } = await counting({ condition: "false" });
    await play(10);
    session.debugger.setBreakpoints("main.lua", [{ line: 3, hitCondition: "3" }]);
    expect(await play(10)).toEqual(["13"]);
    await session.goTo(11);
    expect(await play(10)).toEqual(["13"]);
  });
});

it("a frame that has to wait for a file stops and logs once, and keeps its step", async () => {
  const files = {
    "main.lua": `local place = "before"\nlocal text = lstg.LoadTextFile("large.txt")\nplace = "after"\nplace = "end"`,
    "large.txt": "x".repeat(300_000),
  };
  const breakpoints = [{ line: 1, logMessage: "once" }, { line: 2 }];
  const { seen, play } = await debugged(files, "main.lua", breakpoints, "text ~= nil", [
    (session) => session.debugger.resume("over"),
  ]);
  expect(await play(1)).toEqual(["false", "true"]);
  expect(seen).toMatchObject({ output: "once\n", games: 2 });
});
