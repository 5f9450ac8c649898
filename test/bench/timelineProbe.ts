// One measurement of the timeline, in a process of its own: node timelineProbe.js NAME prints a number.

import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { DiskFiles } from "../../host/disk/diskFiles";
import { Game } from "../../runtime/engine/game";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { Session } from "../../runtime/session/session";
import { median } from "./comparison";

const FRAMES = 600;
const WARM_UP_FRAMES = 120;
/** Enough to fill the history, after which it only reuses memory. */
const LONG_RUN = 2400;
const HISTORY_BYTES = 256 * 2 ** 20;
/** In the bullets' `del`, so its condition is evaluated a dozen times a frame. */
const NEVER_TRUE = { line: 79, condition: "removed < 0" };

const settings = {
  flavour: "sub",
  seed: 0,
  args: [],
  missingAssets: "error",
  evalSource: "BULLETS=2000",
} as const;
/** As the worker has. */
const chunkCache = new ChunkCache();
const nothing = () => undefined;
const host = {
  files: new DiskFiles("test/bench/swarm"),
  createScriptEngine: (options) => SCRIPT_ENGINES.compiled({ ...options, chunkCache }),
  print: nothing,
  log: nothing,
  now: () => performance.now(),
};

function open({ historyBytes = HISTORY_BYTES, isDebugged = false } = {}) {
  const debugListener = isDebugged ? { stopped: nothing, resumed: nothing, log: nothing } : undefined;
  const fetchChanges = async () => ({
    scripts: new Map([["main.lua", host.files.read("main.lua")]]),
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

async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function medianFrame(frames: number, step: () => unknown) {
  const times = [];
  for (let i = 0; i < frames; i++) times.push(await timed(step));
  return median(times.slice(WARM_UP_FRAMES));
}

async function stepBack(historyBytes: number, frames: number) {
  const session = await played(frames, { historyBytes });
  return timed(() => session.goBack(1));
}

function heldBytes() {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const PROBES = {
  bareFrame() {
    const game = new Game(settings, host);
    game.boot();
    return medianFrame(LONG_RUN, () => game.step(NO_INPUT));
  },
  frame() {
    const session = open();
    return medianFrame(LONG_RUN, () => session.step(NO_INPUT));
  },
  debuggedFrame() {
    const session = open({ isDebugged: true });
    session.debugger?.setBreakpoints("main.lua", [NEVER_TRUE]);
    return medianFrame(FRAMES, () => session.step(NO_INPUT));
  },
  stepBack: () => stepBack(HISTORY_BYTES, FRAMES),
  replay: () => stepBack(0, FRAMES),
  longReplay: () => stepBack(0, LONG_RUN),
  async save() {
    const session = await played(FRAMES);
    return timed(() => session.reload(["main.lua"]));
  },
  freshRun: () => timed(() => played(FRAMES)),
  /** The megabytes that an hour of play holds beyond what the game itself needs. Run with --expose-gc. */
  async hour() {
    const bare = await played(FRAMES, { historyBytes: 0 });
    const before = heldBytes();
    await bare.close();
    const session = await played(60 * 60 * 60);
    const after = heldBytes();
    await session.close();
    return (after - before) / 2 ** 20;
  },
};

void PROBES[process.argv[2]]().then(console.log);
