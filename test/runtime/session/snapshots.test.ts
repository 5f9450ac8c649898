import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { InputState } from "../../../runtime/engine/input/inputState";
import { requestsOf } from "../../../runtime/session/requests";
import { SnapshotStore } from "../../../runtime/session/timeline/snapshotStore";
import { TEST_GAME } from "../../support/browser/testGame";
import { writeFiles } from "../../support/files";
import { temporaryFolder } from "../../support/temporaryFolder";
import { wav } from "../formats/soundFiles";
import { holding, openSession, straightRun } from "./harness";

const [LEFT, RIGHT] = [0x25, 0x27];

const MAIN = `LoadTexture("white", "art/white.png") LoadImage("dot", "white", 0, 0, 2, 2)
LoadPS("sparks", "sparks.psi", "dot") LoadSound("hit", "hit.wav") LoadMusic("song", "song.wav", 1.5, 1)
DoFile("cards.lua")
local function textOf(path)
  local file = io.open(path)
  return file and file:read("*a"), file and file:close()
end
local function at(frame, work) task.New(player, function() task.Wait(frame) work() end) end
function main()
  PlayMusic("song")
  at(120, function() print(#textOf("large.bin")) end)
  at(140, function() print(textOf("data.txt")) end)
  at(150, function() print(require("late")) end)
  at(170, function() print(textOf("extra/optional.txt")) end)
  at(250, function() for name in lfs.dir("extra") do print(name) end end)
  at(270, function() print(#textOf("late.lua")) end)
  local log = io.open("log.txt", "w")
  for _, card in ipairs(cards) do
    for wave = 1, 10 do
      log:write(tostring({}), " ", player.x, "\\n") log:flush()
      card(wave)
      task.Wait(6)
    end
  end
end`;

const cardsOf = (speeds: readonly number[], blankLines = 0) => `${"\n".repeat(blankLines)}cards = {}
local function shoot(speed) return New(bullet, "rice", 1, 0, 100, speed, Angle(0, 100, player) + ran:Float(-9, 9)) end
local numbers = coroutine.wrap(function()
  local inner = coroutine.wrap(function()
    for i = 1, math.huge do pcall(function() coroutine.yield(i + math.random()) error({}) end) end
  end)
  while true do coroutine.yield(inner()) end
end)
cards[1] = function(wave) shoot(${speeds[0]}).img = "sparks" end
cards[2] = function(wave) PlaySound("hit", 0.5) shoot(${speeds[1]} + numbers() % 1) end
cards[3] = function(wave)
  local shot = shoot(1)
  task.New(shot, function() pcall(function() task.Wait(9) shot.vx = ${speeds[2]} + numbers() % 1 end) end)
end
cards[4] = function(wave) LoadImage("dot" .. wave, "white", 0, 0, 1, 1) shoot(${speeds[3]}).img = "dot" .. wave end
cards[5] = function(wave) print(pcall(function() error("card " .. ${speeds[4]}) end)) end`;

/** Sixty particles a second for ever, each living half a second. */
function sparks() {
  const bytes = Buffer.alloc(128);
  bytes.writeInt32LE(60, 4);
  [-1, 0.4, 0.5, 0, 6, 0, 10, 50].forEach((value, i) => bytes.writeFloatLE(value, 8 + 4 * i));
  return bytes;
}

const FILES = {
  "main.lua": MAIN,
  "cards.lua": cardsOf([1, 1, 1, 1, 1]),
  "late.lua": "return 1",
  "data.txt": "one",
  // Too large to be fetched ahead.
  "large.bin": Buffer.alloc(2 ** 19),
  "extra/first.txt": "",
  "art/white.png": TEST_GAME["art/white.png"],
  "sparks.psi": sparks(),
  "hit.wav": wav(0.2),
  "song.wav": wav(2),
};

async function played(frames: number, options = {}) {
  const folder = temporaryFolder(FILES);
  const opened = await openSession(folder, options);
  const { session, seen } = opened;
  const { timeline } = session;
  await session.step(holding(LEFT), frames);
  /** With no contents, it deletes the file. */
  const save = (path: string, contents?: string) => {
    if (contents === undefined) rmSync(join(folder, path), { force: true });
    else writeFiles(folder, { [path]: contents });
    return session.reload([path]);
  };
  const framesRunBy = async (work: () => Promise<unknown>) => {
    const before = timeline.framesRun;
    await work();
    return timeline.framesRun - before;
  };
  const expectFreshRun = async () => {
    const inputsTo = (length: number): InputState[] =>
      Array.from({ length }, (_, i) => timeline.runInputs.inputs.at(i + 1));
    const fresh = straightRun(folder, inputsTo(timeline.position), undefined, options["engine"]);
    expect(seen.status.error).toBeUndefined();
    expect([seen.picture, seen.voices]).toEqual([fresh.picture, fresh.voices]);
    const stateOf = (game) => ({ state: game.stateHash(), saves: game.saves, walk: game.walkHash() });
    expect(await session.look(stateOf)).toEqual(stateOf(fresh.game));
    if (timeline.position === timeline.statistics.length) expect(seen.output).toBe(fresh.output);
  };
  return { ...opened, save, framesRunBy, expectFreshRun };
}

describe("any mix of seeks, saves and take-overs", () => {
  const kinds = [
    "seek",
    "seek",
    "play",
    "takeOver",
    "fill",
    "predict",
    "profile",
    "edit",
    "card",
    "card",
    "lines",
    "data",
    "late",
    "optional",
  ];
  const action = fc.record({
    kind: fc.constantFrom(...kinds),
    n: fc.noBias(fc.integer({ min: 1, max: 300 })),
  });

  it.each([
    ["compiled", 3],
    ["fengari", 1],
  ])("equals a fresh run, on the %s engine", async (engine, numRuns) => {
    const actions = fc.array(action, { minLength: 10, maxLength: 14 });
    const property = fc.asyncProperty(actions, fc.constantFrom(1, 2 ** 26), async (steps, historyBytes) => {
      const { session, save, expectFreshRun } = await played(300, { engine, historyBytes });
      const { timeline, inspection } = session;
      const newest = () => session.look((game) => game.world.pool.all.last.serial);
      const speeds = [1, 1, 1, 1, 1];
      let blankLines = 0;
      for (const { kind, n } of steps) {
        if (kind === "seek") await session.goTo(n);
        if (kind === "play") await session.step(holding(n % 2 ? LEFT : RIGHT), n % 50);
        if (kind === "takeOver") await session.takeOver().then(() => session.step(holding(RIGHT), n));
        if (kind === "fill") await session.fillSnapshots();
        if (kind === "profile") await inspection.profile();
        if (kind === "predict") {
          await inspection.setFocus({ selection: await newest(), showsPath: true, isAlwaysShown: false });
          await inspection.predictPath();
          await inspection.setFocus({ showsPath: false, isAlwaysShown: false });
        }
        if (kind === "edit")
          await expect(session.edit(await newest(), "self.x = 5 cards = nil error()")).rejects.toThrow();
        if (kind === "card") speeds[n % 5] += 0.5;
        if (kind === "lines") blankLines = n % 3;
        if (kind === "card" || kind === "lines") await save("cards.lua", cardsOf(speeds, blankLines));
        if (kind === "data") await save("data.txt", `${n}`);
        if (kind === "late") await save("late.lua", `return ${n}`);
        if (kind === "optional") await save("extra/optional.txt", n % 3 ? `${n}` : undefined);
      }
      await expectFreshRun();
      await session.goTo(timeline.length);
      await expectFreshRun();
    });
    await fc.assert(property, { seed: 16, numRuns, endOnFailure: true });
  });
});

describe("a save at frame 300 replays from the snapshot before", () => {
  it.each([
    ["the first call of the fifth card", "cards.lua", cardsOf([1, 1, 1, 1, 2]), 60],
    ["the first call of the third", "cards.lua", cardsOf([1, 1, 2, 1, 1]), 180],
    ["an error's line is first seen", "cards.lua", cardsOf([1, 1, 1, 1, 1], 2), 60],
    ["a script is loaded", "late.lua", "return 2", 180],
    ["a script is read as data", "late.lua", "return 1 -- longer", 60],
    ["a file is read", "data.txt", "two", 180],
    // Frame 171 stops to fetch the file, and is played again.
    ["a file is looked for", "extra/optional.txt", "here", 180 + 51],
    ["a folder is listed", "extra/second.txt", "", 60],
    ["nothing, for a comment", "main.lua", `${MAIN} -- the end`, 0],
    ["nothing, for a new file", "notes.txt", "", 0],
  ])("%s", async (_, path, contents, replayed) => {
    const { save, seen, framesRunBy, expectFreshRun } = await played(300, { historyBytes: 2 ** 26 });
    expect(await framesRunBy(() => save(path, contents))).toBeLessThanOrEqual(replayed);
    expect(seen.games).toBe(1);
    await expectFreshRun();
  });
});

it("finds a file that was made before any script looked for it", async () => {
  const { session, save, expectFreshRun, seen } = await played(20);
  await save("late.lua");
  await save("late/init.lua", "return 'moved'");
  await session.step(holding(), 140);
  expect(seen.output).toContain("moved");
  await expectFreshRun();
});

it("moves the line of a warning from a frame that the edit would not otherwise replay", async () => {
  const main = "function main() New(bullet, 'dot', 'red', 0, 0, 0 / 0, 0) end";
  const folder = temporaryFolder({ "main.lua": main });
  const { session, seen } = await openSession(folder);
  await session.step(holding(), 5);
  expect(seen.output).toMatch(/^main\.lua:1: the position/);
  writeFiles(folder, { "main.lua": `\n\n${main}` });
  await session.reload(["main.lua"]);
  expect(seen.output).toMatch(/^main\.lua:3: the position/);
});

it("lets a newer save supersede one that is replaying", async () => {
  let [clock, reports, newer] = [0, -Infinity, undefined];
  const showProgress = () => void (++reports === 20 && (newer = save("cards.lua", cardsOf([1, 1, 1, 1, 3]))));
  const yieldToEventLoop = () => new Promise((resolve) => setTimeout(resolve, reports === 20 ? 50 : 0));
  const host = { now: () => (clock += reports < 0 ? 0 : 3), showProgress, yieldToEventLoop };
  const { save, framesRunBy, expectFreshRun } = await played(300, { host });
  reports = 0;
  const frames = await framesRunBy(() => save("cards.lua", cardsOf([2, 1, 1, 1, 1])).then(() => newer));
  expect(frames).toBeLessThan(600);
  await expectFreshRun();
});

it("seeks from a snapshot, and from a nearer one after a pause", async () => {
  const { session, framesRunBy, stateHash } = await played(340, { historyBytes: 2 ** 27 });
  expect(await framesRunBy(() => session.goTo(130))).toBeLessThanOrEqual(10);
  await session.goTo(339);
  await session.fillSnapshots();
  expect(await framesRunBy(() => session.goTo(330).then(stateHash))).toBeLessThanOrEqual(12);
  expect(await framesRunBy(() => session.goTo(340).then(stateHash))).toBe(0);
});

it("keeps the debugger's view of a frame while it looks at others", async () => {
  const { session } = await played(200, { historyBytes: 2 ** 27, onHalt: () => undefined });
  const requests = requestsOf(session);
  const { reference } = await requests.evaluate("player", null, false);
  const before = await requests.variables(reference);
  await requests.profile();
  await session.fillSnapshots();
  const texts = (variables) => variables.map(({ name, text }) => `${name} ${text}`);
  expect(texts(await requests.variables(reference))).toEqual(texts(before));
});

it("keeps snapshots within their budget, and closest together at the playhead", () => {
  const store = new SnapshotStore(100, () => 1);
  for (let frame = 0; frame <= 216_000; frame++)
    if (store.isDue(frame)) store.add({ frame, bytes: 1, totalBytes: 1 }, frame);
  const worstReplay = (from: number, to: number) =>
    Math.max(...Array.from({ length: to - from }, (_, i) => from + i - store.latest(from + i).frame));
  expect(store.bytes).toBe(100);
  expect(worstReplay(215_000, 216_000)).toBeLessThan(worstReplay(0, 10_000) / 2);
  expect(worstReplay(0, 100_000)).toBeLessThan(3 * (216_000 / 100));
});
