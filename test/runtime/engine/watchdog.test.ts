import { describe, expect, test } from "vitest";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import type { ScriptEngineOptions } from "../../../runtime/lua/scriptEngine";
import { bootGame, ENGINE_NAMES, failureOf } from "./harness";

const TIME_SLICE_MS = 3;

/** A simulated machine, on which the game gets one time slice in `load`. */
class Machine {
  realTime = 0;
  cpuTime = 0;

  constructor(private readonly load: number) {}

  work(ms: number) {
    const slices = Math.floor((this.cpuTime + ms) / TIME_SLICE_MS) - Math.floor(this.cpuTime / TIME_SLICE_MS);
    this.cpuTime += ms;
    this.realTime += ms + slices * TIME_SLICE_MS * (this.load - 1);
  }
}

describe.each(ENGINE_NAMES)("the watchdog on the %s engine", (engine) => {
  describe.each([
    ["with a CPU clock", true],
    ["in a browser", false],
  ])("%s", (_, hasCpuClock) => {
    /** A script prints how many milliseconds it works, or "sleep". */
    function boot(main: string, machine: Machine, compilingMs = 0) {
      const createScriptEngine = (options: ScriptEngineOptions) =>
        SCRIPT_ENGINES[engine]({
          ...options,
          whileCompiling: (compile) =>
            options.whileCompiling?.(() => (machine.work(compilingMs), compile())) ?? compile(),
        });
      bootGame(
        engine,
        { "main.lua": `function turn() for i = 1, 2500 do end end\n${main}`, "other.lua": "print(10)" },
        {
          createScriptEngine,
          now: () => (machine.work(0.01), machine.realTime),
          cpuTime: hasCpuClock ? () => machine.cpuTime : undefined,
          print: (text) => (text === "sleep\n" ? (machine.realTime += 60_000) : machine.work(Number(text))),
        },
      );
    }

    test.each([
      ["suspension", "for i = 1, 2 do print(500) turn() print('sleep') turn() end", 1, 0],
      ["other programs", "for i = 1, 300 do print(10) turn() end", 10, 0],
      ["compiling", "for i = 1, 5 do loadstring('turn()', '@' .. i)() end", 1, 3000],
    ])("does not count %s", (_, main, load, compilingMs) => {
      const machine = new Machine(load);
      boot(main, machine, compilingMs);
      expect(machine.realTime).toBeGreaterThan(25_000);
    });

    test.each([
      ["on an idle machine", "while true do print(10) turn() end", 1, 5500],
      ["on a busy machine", "while true do print(10) turn() end", 10, 7000],
      ["of slow calls", "while true do print(2) end", 1, 8500],
      ["that loads a file", "while true do lstg.DoFile('other.lua') turn() end", 1, 5500],
    ])("ends an endless loop %s", (_, main, load, latest) => {
      const machine = new Machine(load);
      expect(failureOf(() => boot(main, machine)).message).toContain("endless loop");
      expect(machine.cpuTime).toBeGreaterThan(3500);
      expect(machine.cpuTime).toBeLessThan(latest);
    });
  });

  test("counts the compiling of what is loaded again and again", () => {
    let untimed = 0;
    const script = SCRIPT_ENGINES[engine]({
      hasGoto: true,
      whileCompiling: (compile) => (untimed++, compile()),
    });
    const untimedSteps = (name: string) => {
      untimed = 0;
      script.call(script.load("return 1", name));
      return untimed;
    };
    expect(["@a.lua", "@a.lua", "return 1"].map(untimedSteps)).toEqual([2, 0, 0]);
  });
});
