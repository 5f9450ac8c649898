import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SWARM, SWARM_TOTALS } from "../bench/swarm";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { lstgInProcess } from "./inProcess";

function linesOf({ status, stdout, stderr }) {
  const lines = stdout.trimEnd().split("\n");
  return { status, lines, stderr, summary: () => JSON.parse(lines[lines.length - 1]) };
}

const spawnRun = (...args: string[]) => linesOf(lstg(["run", ...args]));
const run = (...args: string[]) => lstgInProcess(["run", ...args]).then(linesOf);

const project = (main: string) => temporaryFolder({ "main.lua": main, "config.json": "{}" });

test("prints to standard output, logs to standard error, and ends with the summary", () => {
  const folder = project(`print(X, unpack(lstg.args, 2)) lstg.Log(3, "careful") lstg.SetVsync(true)
    lstg.New({ is_class = true, default_function = 126 }) function GameExit() io.write("no line end") end`);
  const result = spawnRun(folder, "--frames", "3", "--eval", "X = 1", "--arg", "a", "--arg", "b", "--json");
  expect([result.status, ...result.lines.slice(0, -1)]).toEqual([0, "1\ta\tb", "no line end"]);
  expect(result.stderr).toContain("warning: careful");
  expect(result.summary()).toEqual({
    frames: 3,
    objects: 1,
    peakObjects: 1,
    stateHash: expect.stringMatching(/^[\da-f]{16}$/),
    hits: [],
    events: [],
    gameOver: null,
    frameMs: { median: expect.any(Number), p99: expect.any(Number) },
    unsupported: ["lstg.SetVsync"],
    flavour: "sub@0.21.129",
    error: null,
  });
});

test("holds keys over frames, and stops when the game quits", async () => {
  const folder = project(`local function down(key) return lstg.GetKeyState(lstg.Input.Keyboard[key]) end
    function FrameFunc() print(down("Z"), down("Shift")) return down("D1") end`);
  expect((await run(folder, "--frames", "99", "--keys", "z@2-3,LeftShift@3,1@4")).lines).toEqual([
    "false\tfalse",
    "true\tfalse",
    "true\ttrue",
    "false\tfalse",
  ]);
});

test("a script error gives status 1, a traceback and a position", () => {
  const result = spawnRun(
    project("function FrameFunc()\n  local boss\n  boss.hp = 0\nend"),
    "--frames",
    "3",
    "--json",
  );
  const message = "main.lua:3: attempt to index local 'boss' (a nil value)";
  expect([result.status, result.summary().error]).toEqual([1, { message, file: "main.lua", line: 3 }]);
  expect(result.stderr).toContain(`${message}\nstack traceback:`);
});

test("a missing picture is an error, unless placeholders are asked for", async () => {
  const args = [project("lstg.LoadTexture('t', 'none.png')"), "--frames", "1"];
  expect([
    (await run(...args)).status,
    (await run(...args, "--missing-assets", "placeholder")).status,
  ]).toEqual([1, 0]);
});

test("a fork's function is named, and a recording keeps that the run went without it", async () => {
  const folder = project("lstg.Sparkle()");
  expect((await run(folder, "--frames", "1")).stderr).toContain("`--without lstg.Sparkle`");
  const recording = join(folder, "run.lstgrec");
  const result = await run(
    folder,
    "--frames",
    "2",
    "--without",
    "lstg.Sparkle",
    "--record",
    recording,
    "--json",
  );
  expect([result.status, result.summary().unsupported]).toEqual([0, ["lstg.Sparkle"]]);
  expect((await run(folder, "--replay", recording)).status).toBe(0);
});

test("what a game writes stays out of its folder", async () => {
  const folder = project("io.open('save', 'w'):close() os.remove('main.lua')");
  expect([(await run(folder, "--frames", "1")).status, readdirSync(folder)]).toEqual([
    0,
    ["config.json", "main.lua"],
  ]);
});

test("the same seed and keys give the same hash", async () => {
  const folder = project(
    "local r = lstg.Rand() function FrameFunc() if lstg.GetKeyState(90) then r:Sign() end end",
  );
  const hash = async (seed: string, keys: string) =>
    (await run(folder, "--frames", "9", "--seed", seed, "--keys", keys, "--json")).summary().stateHash;
  expect(
    new Set([
      await hash("1", "Z@1"),
      await hash("1", "Z@1"),
      await hash("2", "Z@1"),
      await hash("1", "Z@1-2"),
    ]).size,
  ).toBe(3);
});

test.each([
  [[SWARM], "--frames"],
  [[SWARM, "--frames", "many"], "whole number"],
  [[SWARM, "--frames", "1", "--keys", "Jump@1"], "Jump"],
  [[SWARM, "--frames", "1", "--keys", "Z@5-1"], "ends before"],
  [[SWARM, "--frames", "1", "--engine", "v8"], "compiled"],
  [[join(SWARM, "none"), "--frames", "1"], "none"],
])("wrong usage gives status 2: %#", async (args, complaint) => {
  expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(complaint) });
});

test.each([500, 5000])("the swarm of %i has the native engine's totals", async (bullets) => {
  expect((await run(SWARM, "--frames", "600", "--eval", `BULLETS=${bullets}`)).lines).toEqual([
    SWARM_TOTALS[bullets],
  ]);
});

test("says when the saves cannot be stored, and still sums up the run", async () => {
  const folder = project(
    `local file = io.open("score", "w") file:write("7") file:close() function FrameFunc() end`,
  );
  const result = await run(folder, "--frames", "2", "--json", "--saves", join(folder, "main.lua"));
  expect([result.status, result.summary().frames]).toEqual([1, 2]);
  expect(result.stderr).toMatch(/^error: .*main\.lua was not saved\./);
});

test.each([
  ["in a loop", "local l = {} for i = 1, 2e4 do l[i] = { i } end kept[#kept + 1] = l"],
  ["with no loop", "kept[#kept + 1] = ('x'):rep(4e6):upper()"],
])("a leak over many frames, %s, ends in an error before Node's heap is full", (_, frame) => {
  const folder = project(`local kept = {} function FrameFunc() ${frame} end`);
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=200" };
  const { status, stderr } = lstg(["run", folder, "--frames", "500"], { env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/not enough memory \(scripts may hold \d+ MB/)]);
});

test("runs a main.lua with no main loop as a sketch, from its folder as from its file", async () => {
  const folder = temporaryFolder({ "main.lua": `dofile("a.lua")`, "a.lua": "print(type(task.Wait))" });
  for (const path of [folder, join(folder, "main.lua")])
    expect(await run(path, "--frames", "1")).toMatchObject({ status: 0, lines: ["function"] });
  expect((await lstgInProcess(["check", folder])).stdout).toBe("No problems found.\n");
});
