import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it, onTestFinished } from "vitest";
import { StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { LuaStgAdapter } from "../../client/debug/adapter";
import type { DebugTarget } from "../../client/debug/debugTarget";
import { DiskFiles } from "../../host/disk/diskFiles";
import { GameFiles } from "../../host/project/gameFiles";
import { ProjectFolder } from "../../host/project/projectFolder";
import { ProjectService } from "../../host/project/projectService";
import { translation } from "../../l10n";
import { connect, Listeners } from "../../protocol/rpc";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { GameRunner } from "../../webview/worker/gameRunner";
import { SKETCH } from "../runtime/session/harness";
import { temporaryFolder } from "../support/temporaryFolder";

/** The panel's worker, with the least of a page: it plays as fast as it can, and passes everything through JSON. */
function workerTarget(folder: string): DebugTarget & { goTo(frame: number): Promise<void> } {
  const events = new Listeners();
  let [isRunning, isPaused, isBusy] = [true, false, false];
  let timeline = { frame: 0, length: 0, failure: undefined };
  function step() {
    if (!isRunning || isPaused || isBusy || timeline.failure) return;
    isBusy = true;
    void runner.step(NO_INPUT, 1).then(() => setImmediate(() => ((isBusy = false), step())));
  }
  function report() {
    const { frame, length, failure } = timeline;
    if (failure) events.emit.failure(failure);
    events.emit.state(failure ? "failed" : isPaused ? "paused" : "running");
    events.emit.moved(frame, length);
  }
  events.add({ timeline: (given) => report((timeline = given)) });
  const runner = new GameRunner({
    events: events.emit,
    files: new ProjectService(new DiskFiles(folder)),
    workerCache: { missedFiles: { packs: new Set(), files: new Set() } },
    yieldToEventLoop: nextTurn,
    sendFrame: () => undefined,
  });
  const asJson = (message) => JSON.parse(JSON.stringify(message));
  const page = connect((message) => worker.receive(asJson(message)), {});
  const worker = connect((message) => page.receive(asJson(message)), { game: runner.requests });
  const stop = () => void (isRunning = false);
  onTestFinished(stop);
  return {
    async run(_path, adjust, listener) {
      events.add(listener);
      const launch = { name: "test", engine: "compiled", settings: SKETCH };
      runner.start(adjust(launch, new ProjectFolder(new GameFiles(folder), folder)), translation());
      step();
      return true;
    },
    game: page.call.game,
    play() {
      if (isPaused) report((isPaused = false));
      setImmediate(step);
    },
    pause: () => report((isPaused = true)),
    goTo: (frame) => ((isPaused = true), page.call.game.goTo(frame)),
    stop,
  };
}

/** Debugs a sketch over the wire format, which has the same framing as the language server's. */
async function debug(source: string, breakpoints: object[], configuration = {}, files = {}) {
  const folder = temporaryFolder({ "main.lua": source, ...files });
  const panel = workerTarget(folder);
  const [toAdapter, fromAdapter] = [new PassThrough(), new PassThrough()];
  new LuaStgAdapter(panel).start(toAdapter, fromAdapter);
  const messages = [];
  new StreamMessageReader(fromAdapter).listen((message) => messages.push(message));
  const writer = new StreamMessageWriter(toAdapter);
  let seq = 0;

  async function take(matches) {
    await expect.poll(() => messages.some(matches), { interval: 5 }).toBe(true);
    return messages.splice(messages.findIndex(matches), 1)[0];
  }
  async function request(command: string, args = {}) {
    const mine = ++seq;
    await writer.write({ seq: mine, type: "request", command, arguments: args });
    const response = await take((message) => message.request_seq === mine);
    if (!response.success) throw new Error(response.message);
    return response.body;
  }
  const event = async (name: string) => (await take((message) => message.event === name)).body;
  const setBreakpoints = (list, path = join(folder, "main.lua")) =>
    request("setBreakpoints", { source: { path }, breakpoints: list });
  const stack = async () => (await request("stackTrace")).stackFrames;
  const evaluate = async (expression: string, frameId = 1) =>
    (await request("evaluate", { expression, frameId })).result;
  const list = async (variablesReference) => (await request("variables", { variablesReference })).variables;
  const scope = async (name: string) =>
    (await request("scopes", { frameId: 1 })).scopes.find((each) => each.name === name).variablesReference;

  /** Where and why it next stops, after an optional request. */
  async function stop(command?: string) {
    if (command) await request(command, { threadId: 1 });
    const { reason, text } = await event("stopped");
    return { reason, text, line: (await stack())[0].line };
  }

  await request("initialize", { adapterID: "luastg" });
  const launched = request("launch", { path: folder, ...configuration });
  await event("initialized");
  const { breakpoints: placed } = await setBreakpoints(breakpoints);
  await request("configurationDone");
  await launched;
  const output = () =>
    messages.flatMap((message) => (message.event === "output" ? message.body.output : [])).join("");
  return {
    folder,
    panel,
    event,
    placed,
    request,
    setBreakpoints,
    stack,
    evaluate,
    list,
    scope,
    stop,
    output,
  };
}

const GAME = `local speed = 2

shot = Class(object)
function shot:init(n)
  self.n, self.group = n, GROUP_ENEMY_BULLET
  self.y, self.vy = 0, -speed
end
function shot:del()
  gone = self.n
end

function main()
  for wave = 1, 100 do
    local made = New(shot, wave)
    task.Wait(5)
    made.vx = 1
  end
end`;

describe("breakpoints", () => {
  it("move to a line with code, or say why they cannot be set", async () => {
    const { placed } = await debug(`${GAME}\n\n-- the end`, [
      { line: 2 },
      { line: 20 },
      { line: 5, hitCondition: "often" },
    ]);
    expect(placed).toMatchObject([
      { verified: true, line: 3 },
      { verified: false },
      { verified: false, message: expect.stringContaining("% 5") },
    ]);
  });

  it("inside a statement of several lines stop before it runs", async () => {
    const source = `local function aim(n) print(n) return n end
      local angles = {
        aim(1),
        -- a comment
        frame = function(self)

          return self
        end,
        last = aim(2) + (function()
          return 1 end)() +
          aim(3),
      }
      if angles[1] == 0 or
        aim(4) == 0 then
      elseif angles[1] == 0 or
        aim(5) == 0 then
      else
        for i = 1,
          aim(6) do end
      end
      repeat until aim(7) and
        aim(8)
      print(angles[1],
        aim(9))`;
    const moves = {
      3: 2,
      4: 2,
      5: 7,
      6: 7,
      8: 7,
      9: 2,
      11: 2,
      12: 2,
      14: 13,
      16: 15,
      17: 18,
      19: 18,
      22: 21,
      24: 23,
    };
    const session = await debug(
      source,
      Object.keys(moves).map((line) => ({ line: Number(line) })),
    );
    expect(session.placed.map(({ line }) => line)).toEqual(Object.values(moves));
    await session.stop();
    expect(session.output()).toBe("");
    const lines = [];
    for (let i = 0; i < 5; i++) lines.push((await session.stop("continue")).line);
    expect(lines).toEqual([13, 15, 18, 18, 18]);
  });

  it("work in a file that the editor has opened through a link", async () => {
    const session = await debug(GAME, [{ line: 1 }]);
    await session.stop();
    const link = join(temporaryFolder({}), "link");
    symlinkSync(session.folder, link, "junction");
    await session.setBreakpoints([{ line: 9 }], join(link, "main.lua"));
    expect((await session.stop("continue")).line).toBe(9);
  });

  it.each([
    ["{({5,6})[n]}", "6"],
    ["{#{1, {2}, 3}} and {'}' .. \"{\"}", "3 and }{"],
    ["{ n: {n} } {} {", "{ n: 2 } {} {"],
    ["{n, nil}", "2, nil"],
    ["{n n}!", "<expression:1: '=' expected near 'n'>!"],
  ])("log %s", async (logMessage, expected) => {
    const session = await debug("local n = 2\nn = 3\nn = 4", [{ line: 2, logMessage }, { line: 3 }]);
    await session.stop();
    expect(session.output()).toBe(`${expected}\n`);
  });

  it("stop at load time, in a callback under a task, and in one that the engine starts", async () => {
    const session = await debug(GAME, [{ line: 1 }, { line: 5 }]);
    expect(await session.stop()).toMatchObject({ reason: "breakpoint", line: 1 });
    await session.stop("continue");
    const source = { name: "main.lua", path: join(session.folder, "main.lua") };
    expect(await session.stack()).toMatchObject([
      { name: "shot:init", line: 5, source },
      { name: "main", line: 14, source },
    ]);
    expect([await session.evaluate("n, speed"), await session.evaluate("wave", 2)]).toEqual(["1, 2", "1"]);
    await session.setBreakpoints([{ line: 9 }]);
    expect(await session.stop("continue")).toMatchObject({ line: 9 });
    expect(await session.evaluate("self.status")).toBe('"del"');
  });

  it("have conditions, hit counts and log messages", async () => {
    const session = await debug(GAME, [
      { line: 14, logMessage: "wave {wave} of {'a' .. 1}, {nothing.x}" },
      { line: 15, condition: "wave % 2 == 0", hitCondition: "2" },
    ]);
    await session.stop();
    expect(await session.evaluate("wave")).toBe("4");
    expect(session.output()).toContain(
      "wave 3 of a1, <expression:1: attempt to index global 'nothing' (a nil value)>\nwave 4",
    );
  });

  it("stop in the handler of an xpcall, with the function that failed still on the stack", async () => {
    const source = `local function fail(hp) error("no") end
      print(xpcall(fail, function(message)
        return message .. "!"
      end, 7))
      print(xpcall(fail, coroutine.yield))
      done = true`;
    const session = await debug(source, [{ line: 3 }, { line: 6 }]);
    expect((await session.stop()).line).toBe(3);
    expect(await session.evaluate("hp", 2)).toBe("7");
    expect((await session.stop("continue")).line).toBe(6);
    expect(session.output()).toBe("false\tmain.lua:1: no!\nfalse\terror in error handling\n");
  });

  it("are off in a launch without debugging", async () => {
    const session = await debug("local a = 1\nprint(lstg.args[#lstg.args])", [{ line: 1 }], {
      noDebug: true,
      args: ["given"],
    });
    await expect.poll(session.output).toBe("given\n");
  });
});

describe("stepping", () => {
  it("goes in and out, and over a wait to the task's next line, frames later", async () => {
    const session = await debug(GAME, [{ line: 14, hitCondition: "1" }]);
    await session.stop();
    const lines = [];
    for (const command of ["stepIn", "next", "stepOut", "next"])
      lines.push((await session.stop(command)).line);
    expect(lines).toEqual([5, 6, 15, 16]);
    expect(await session.evaluate("made.timer")).toBe("5");
  });

  it("goes back by a statement, across a wait too, and to the stop before", async () => {
    const session = await debug(GAME, [{ line: 16, condition: "wave >= 3" }]);
    await session.stop();
    expect(await session.stop("stepBack")).toMatchObject({ reason: "step", line: 15 });
    expect(await session.evaluate("wave, made.timer")).toBe("3, 0");
    await session.stop("continue");
    await session.stop("continue");
    expect(await session.evaluate("wave")).toBe("4");
    expect(await session.stop("reverseContinue")).toMatchObject({ line: 16 });
    expect(await session.evaluate("wave, made.vx")).toBe("3, 0");
  });

  it("pauses a running game", async () => {
    const session = await debug("function main() while true do task.Wait(1) end end", []);
    expect(await session.stop("pause")).toMatchObject({ reason: "pause", line: 1 });
  });
});

describe("the debugger follows the panel", () => {
  it("to a frame in the past, whose values can be read, and on from there", async () => {
    const session = await debug(GAME.replace("made.vx = 1", "done = wave"), [
      { line: 14, condition: "wave == 5" },
    ]);
    await session.stop();
    await session.panel.goTo(12);
    await session.event("continued");
    expect(await session.stop()).toMatchObject({ reason: "pause" });
    const [{ id, name, presentationHint }] = await session.stack();
    expect(presentationHint).toBe("label");
    expect([name, await session.evaluate("done", id)]).toEqual(["End of frame 12", "2"]);
    const { scopes } = await session.request("scopes", { frameId: id });
    expect(await session.list(scopes[0].variablesReference)).toContainEqual(
      expect.objectContaining({ name: "done", value: "2" }),
    );
    await expect(session.evaluate("done = 0", id)).rejects.toThrow("can only be read");
  });

  it.each([
    ["next", 16, "3"],
    ["stepBack", 15, "3"],
    ["reverseContinue", 14, "2"],
    ["continue", 14, "4"],
  ])("and takes %s from between frames", async (command, line, wave) => {
    const session = await debug(GAME.replace("-speed", "0"), [{ line: 14, hitCondition: "% 2" }]);
    await session.stop();
    await session.panel.goTo(13);
    await session.stop();
    // The page reports its state and its move apart.
    await session.stop();
    expect(await session.stop(command)).toMatchObject({ line });
    expect(await session.evaluate("wave")).toBe(wave);
  });

  it("to an error, which it does not claim to run past", async () => {
    const session = await debug("function main() task.Wait(3) error('no') end", []);
    await session.stop();
    expect(await session.stop("continue")).toMatchObject({
      reason: "exception",
      text: expect.stringContaining("no"),
    });
    await expect(session.request("continue")).rejects.toThrow("cannot go past its error");
  });

  it("in a game without breakpoints", async () => {
    const session = await debug(GAME, [], { engine: "fengari" });
    expect(await session.stop("pause")).toMatchObject({ reason: "pause" });
    await session.request("continue");
    await session.event("continued");
  });
});

describe("variables", () => {
  it("show an object's properties and members, and can be set", async () => {
    const session = await debug(GAME, [{ line: 15 }]);
    await session.stop();
    const locals = await session.scope("Locals");
    const [wave, made] = await session.list(locals);
    expect(wave).toMatchObject({ name: "wave", value: "1", variablesReference: 0 });
    expect(await session.list(made.variablesReference)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: "vy", value: "-2" }),
        expect.objectContaining({ name: "n", value: "1" }),
      ]),
    );
    const set = (variablesReference, name, value) =>
      session.request("setVariable", { variablesReference, name, value });
    await set(locals, "wave", "wave + 6");
    expect(await set(made.variablesReference, "x", "wave * 2")).toMatchObject({ value: "14" });
    await expect(set(made.variablesReference, "dx", "1")).rejects.toThrow("property 'dx' is readonly");
    expect(await session.list(await session.scope("Objects"))).toContainEqual(
      expect.objectContaining({ value: made.value }),
    );
  });

  it("are set from the variables of their own call", async () => {
    const session = await debug(GAME, [{ line: 5 }]);
    await session.stop();
    const { scopes } = await session.request("scopes", { frameId: 2 });
    const { variablesReference } = scopes[0];
    const set = await session.request("setVariable", { variablesReference, name: "wave", value: "wave + 6" });
    expect(set.value).toBe("7");
  });

  it("are alive at an uncaught error", async () => {
    const session = await debug(
      "function main()\n  local hp, boss = 30\n  task.Wait(3)\n  boss.hp = hp\nend",
      [],
    );
    expect(await session.stop()).toEqual({
      reason: "exception",
      line: 4,
      text: expect.stringContaining("main.lua:4: attempt to index local 'boss'"),
    });
    expect(await session.evaluate("hp")).toBe("30");
  });

  it.each(["Del(made)", "Del[[]]", "made.x=1"])(
    "are never found by running %s under the mouse",
    async (expression) => {
      const session = await debug(GAME, [{ line: 15 }]);
      await session.stop();
      await expect(session.request("evaluate", { expression, frameId: 1, context: "hover" })).rejects.toThrow(
        "Not a variable",
      );
      expect(await session.evaluate("made.status, made.x")).toBe('"normal", 0');
    },
  );
});

describe("a watched object", () => {
  async function watching(source: string, property?: string) {
    const session = await debug(source, [{ line: 15, hitCondition: "1" }]);
    await session.stop();
    const locals = await session.scope("Locals");
    const variablesReference = property ? (await session.list(locals))[1].variablesReference : locals;
    const { dataId } = await session.request("dataBreakpointInfo", {
      variablesReference,
      name: property ?? "made",
    });
    await session.request("setDataBreakpoints", { breakpoints: [{ dataId }] });
    return session.stop("continue");
  }

  it.each([
    ["has vx written", GAME, "vx", 13],
    ["collides", GAME.replace("made.vx = 1", "made.a, made.b = 9, 9"), undefined, undefined],
    ["is deleted", GAME.replace("self.y, self.vy = 0, -speed", "self.vy = 50"), undefined, 9],
    ["is killed", GAME.replace("made.vx = 1", "Kill(made)"), undefined, 13],
  ])("stops the game when it %s", async (what, source, property, line) => {
    expect(await watching(source, property)).toMatchObject({
      reason: "data breakpoint",
      text: expect.stringContaining(what),
      ...(line && { line }),
    });
  });
});

it("answers a request that it does not know", async () => {
  await expect((await debug(GAME, [])).request("disassemble")).rejects.toThrow(
    "'disassemble' is not supported",
  );
});

it("serves the text of scripts that are no files on disk", async () => {
  const chunk = "-- 弹幕\nerror('no')";
  const zipped = `local run = loadstring([[${chunk}]])\nrun()\nreturn 1`;
  const session = await debug(
    `function main() lstg.LoadPack("a.zip") lstg.DoFile("lib/zipped.lua") end`,
    [],
    {},
    { "a.zip": zipSync({ "lib/zipped.lua": strToU8(zipped) }) },
  );
  expect(await session.stop()).toMatchObject({ reason: "exception", line: 2 });
  const [inString, inZip, onDisk] = (await session.stack()).map(({ source }) => source);
  const textOf = async (source) =>
    (await session.request("source", { source, sourceReference: source.sourceReference })).content;
  expect([await textOf(inString), await textOf(inZip)]).toEqual([chunk, zipped]);
  expect(inZip.name).toBe("zipped.lua");
  expect(onDisk).toEqual({ name: "main.lua", path: join(session.folder, "main.lua") });
  expect(await session.request("setBreakpoints", { source: inZip, breakpoints: [{ line: 1 }] })).toEqual({
    breakpoints: [{ verified: false, message: "A breakpoint needs a script that is a file on disk." }],
  });
});
