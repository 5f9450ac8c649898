// One measurement of the timeline, in a process of its own: node timelineProbe.js NAME [RECORDING] prints a number.
// The game is the swarm, or the run of a THlib mod that was recorded, with no keys held.

import { strictEqual } from "node:assert";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { DiskFiles } from "../../host/disk/diskFiles";
import { locateGame } from "../../host/project/locateGame";
import { readRecording, recordedSource } from "../../host/project/recordingFiles";
import { Game } from "../../runtime/engine/game";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { appendChecks, findDesync } from "../../runtime/session/recording/checks";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { Session } from "../../runtime/session/session";
import { median } from "./comparison";

const FRAMES = 600;
const WARM_UP_FRAMES = 120;
/** Enough to fill the history, after which it only reuses memory. */
const LONG_RUN = 2400;
const TWO_MINUTES = 2 * 60 * 60;
const HISTORY_BYTES = 256 * 2 ** 20;
/** In the bullets' `del`, so its condition is evaluated a dozen times a frame. */
const NEVER_TRUE = { line: 79, condition: "removed < 0" };

const [, , probeName, recordingFile] = process.argv;
const recording = recordingFile === undefined ? undefined : readRecording(recordingFile);
const settings = recording?.settings ?? {
  flavour: "sub",
  seed: 0,
  args: [],
  missingAssets: "error",
  evalSource: "BULLETS=2500",
};
/** As the worker has. */
const chunkCache = new ChunkCache();
const nothing = () => undefined;
const disk = recording
  ? locateGame(recordedSource(recordingFile, recording)).files
  : new DiskFiles("test/bench/swarm");
const EDITED = recording ? `mod/${settings.mod}/root.lua` : "main.lua";
const SCRIPT = disk.read(EDITED);
/** Has a function that first runs five seconds before the two minutes are over. */
const lateCode = (value: number) => `
local early, count = FrameFunc, 0
local function late() edited = ${value} end
function FrameFunc()
  count = count + 1
  if count > ${TWO_MINUTES - 300} then late() end
  return early()
end`;
/** As in LuaSTG Sub's example: some 10,000 bullets that only fly, so that a frame is as cheap as it can be. */
const PLAIN_BULLETS = `
local plain = class({ init = function(self) self.img = "ball1" end })
function FrameFunc()
  for i = 1, frame % 4 == 0 and 240 or 0 do lstg.SetV(lstg.New(plain), 1.5, i * 1.5, true) end
  frame = frame + 1
  lstg.ObjFrame() lstg.BoundCheck() lstg.UpdateXY() lstg.AfterFrame()
end`;
let addedCode = "";
const files = Object.assign(Object.create(disk), {
  read: (path) => (path === EDITED ? Buffer.concat([SCRIPT, Buffer.from(addedCode)]) : disk.read(path)),
});
const host = {
  files,
  createScriptEngine: (options) => SCRIPT_ENGINES.compiled({ ...options, chunkCache }),
  print: nothing,
  log: nothing,
  now: () => performance.now(),
};

function open({ historyBytes = HISTORY_BYTES, isDebugged = false } = {}) {
  const debugListener = isDebugged ? { stopped: nothing, resumed: nothing, log: nothing } : undefined;
  const fetchChanges = async () => ({
    scripts: new Map([[EDITED, host.files.read(EDITED)]]),
    apply: nothing,
  });
  const sessionHost = {
    ...host,
    yieldToEventLoop,
    debugListener,
    fetchChanges,
    showProgress: nothing,
    show: nothing,
    reloading: nothing,
  };
  return new Session(runInputsOf(settings), sessionHost, historyBytes);
}

async function played(frames: number, options = {}) {
  const session = open(options);
  for (let i = 0; i < frames; i++) await session.step(NO_INPUT);
  return session;
}

/** In CPU time, which other programs disturb less. It includes the threads of V8's collector and compiler. */
async function timed(work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Sorted. */
async function frameTimes(frames: number, step: () => unknown) {
  const times = [];
  for (let i = 0; i < frames; i++) times.push(await timed(step));
  return times.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
}

const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
const p99 = (times: number[]) => times[Math.floor(times.length * 0.99)];

function booted() {
  const game = new Game(settings, host);
  game.boot();
  return game;
}

function bareFrames() {
  const game = booted();
  return frameTimes(LONG_RUN, () => game.step(NO_INPUT));
}

function sessionFrames() {
  const session = open();
  return frameTimes(LONG_RUN, () => session.step(NO_INPUT));
}

function plainRun(frames: number, afterFrame: (game: Game) => unknown = nothing) {
  return timed(() => {
    const game = booted();
    while (game.frame < frames) afterFrame((game.step(NO_INPUT), game));
  });
}

function bulletRun(afterFrame?: (game: Game) => unknown) {
  if (!recording) addedCode = PLAIN_BULLETS;
  return plainRun(LONG_RUN, afterFrame);
}

async function heldAfter(minutes: number) {
  const before = heldBytes();
  const session = await played(minutes * 60 * 60);
  const after = heldBytes();
  await session.close();
  return (after - before) / 2 ** 20;
}

function heldBytes() {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const PROBES = {
  bareFrame: async () => mean(await bareFrames()),
  frame: async () => mean(await sessionFrames()),
  frameP99: async () => p99(await sessionFrames()),
  /** The median real time that one takes, which is what the next frame must wait for. */
  snapshot() {
    const game = booted();
    const times = [];
    for (let last; game.frame < LONG_RUN;) {
      game.step(NO_INPUT);
      if (game.frame % 120 !== 0) continue;
      const start = performance.now();
      last = game.snapshot(last);
      times.push(performance.now() - start);
    }
    return Promise.resolve(median(times));
  },
  async debuggedFrame() {
    const session = open({ isDebugged: true });
    session.debugger?.setBreakpoints("main.lua", [NEVER_TRUE]);
    return median(await frameTimes(FRAMES, () => session.step(NO_INPUT)));
  },
  replay: () => plainRun(TWO_MINUTES),
  /** The mean of frames that are spread over the run, and over the gaps between its snapshots. */
  async seek() {
    const session = await played(TWO_MINUTES);
    const times = [];
    for (let i = 1; i <= 20; i++)
      times.push(await timed(() => session.goTo((i * 2777) % TWO_MINUTES).then(() => session.look(nothing))));
    return mean(times);
  },
  async save() {
    addedCode = lateCode(0.1);
    const session = await played(TWO_MINUTES);
    addedCode = lateCode(0.2);
    const time = await timed(() => session.reload([EDITED]));
    strictEqual(await session.look(({ script }) => script.globals.get("edited")), 0.2);
    return time;
  },
  unrecorded: () => bulletRun(),
  record() {
    const checks = {};
    return bulletRun((game) => appendChecks(checks, game));
  },
  async verify() {
    const checks = {};
    await bulletRun((game) => appendChecks(checks, game));
    return bulletRun((game) => strictEqual(findDesync(checks, game), undefined));
  },
  /** In megabytes. Run these with --expose-gc. */
  tenMinutes: () => heldAfter(10),
  hour: () => heldAfter(60),
};

void PROBES[probeName]().then(console.log);
