import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { describe, expect, it, onTestFinished } from "vitest";
import { LuaStgAdapter } from "../../client/debug/adapter";
import type { DebugTarget } from "../../client/debug/debugTarget";
import { DiskFiles } from "../../client/project/diskFiles";
import { GameFiles } from "../../client/project/gameFiles";
import { ProjectFolder } from "../../client/project/projectFolder";
import { ProjectService } from "../../client/project/projectService";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { Caller } from "../../webview/calls";
import { GameRunner } from "../../webview/worker/gameRunner";
import { temporaryFolder } from "../temporaryFolder";
import { SKETCH } from "./harness";

/** The panel's worker, with no page: it plays as fast as it can, and passes everything through JSON. */
function workerTarget(folder: string): DebugTarget {
  let listener;
  let isRunning = true;
  const step = () => isRunning && runner.obey({ type: "step", input: NO_INPUT, count: 1 });
  const caller = new Caller((call) => runner.obey(JSON.parse(JSON.stringify(call))));
  const runner = new GameRunner({
    files: new ProjectService(new DiskFiles(folder)),
    keepsakes: { missedFiles: { packs: new Set(), files: new Set() } },
    breathe: nextTurn,
    post(message) {
      if (message.type === "stepped") setImmediate(step);
      else if (message.type === "reply") caller.receive(JSON.parse(JSON.stringify(message)));
      else listener(message);
    },
  });
  const stop = () => void (isRunning = false);
  onTestFinished(stop);
  return {
    async run(_path, adjust, given) {
      listener = given;
      runner.obey({
        type: "start",
        launch: adjust(
          { name: "test", engine: "compiled", settings: SKETCH },
          new ProjectFolder(new GameFiles(folder), folder),
        ),
      });
      step();
      return true;
    },
    ask: (name, ...args) => caller.call(name, args),
    play: () => undefined,
    stop,
  };
}

/** Debugs a sketch over the wire format, which has the same framing as the language server's. */
async function debug(source: string, breakpoints: object[], configuration = {}) {
  const folder = temporaryFolder({ "main.lua": source });
  const [toAdapter, fromAdapter] = [new PassThrough(), new PassThrough()];
  new LuaStgAdapter(workerTarget(folder)).start(toAdapter, fromAdapter);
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
  const setBreakpoints = (list) =>
    request("setBreakpoints", { source: { path: join(folder, "main.lua") }, breakpoints: list });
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
  return { folder, placed, request, setBreakpoints, stack, evaluate, list, scope, stop, output };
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
