import { isIn } from "../catalog/flavours";
import { GLOBAL_CALLBACKS } from "../catalog/lstg";
import type { ResourceKind } from "../catalog/types";
import type { SaveEntry } from "../files/saves";
import { ScriptError } from "../lua/errors";
import type { Libraries } from "../lua/library";
import { callPausably, type Pausable, runThrough } from "../lua/scriptDebugger";
import type { ScriptEngine } from "../lua/scriptEngine";
import { isTruthy, type LuaValue } from "../lua/values/values";
import { hashOf } from "../state/hash";
import { defineFields } from "../state/layouts";
import { type Snapshot, Snapshotter } from "../state/snapshot";
import { ExitRequest } from "./bindings/system/gameSystem";
import { ReplayPlayback } from "./boot/replayPlayback";
import { runEval, startProject, startSketch } from "./boot/startup";
import type { FlavourProfile } from "./flavourProfile";
import { profileOf } from "./flavours";
import type { Frame, GameHost, RunSettings } from "./gameTypes";
import { type InputState, NO_INPUT } from "./input/inputState";
import type { MissingCode } from "./missing";
import { openEngine } from "./openEngine";
import { PlayMonitor } from "./playtest/playMonitor";
import { hashState } from "./stateHash";
import { Watchdog } from "./watchdog";
import { World } from "./world";

const FOCUS_EVENT = 1;
/** A collection walks the whole state, so it comes seldom, even if a script asks for one in every frame. */
const FRAMES_PER_COLLECTION = 600;
const FRAMES_PER_REQUESTED_COLLECTION = 60;

/** One run of a project or sketch. `boot`, `step` and `close` throw a script's failure as a `ScriptError`. */
export class Game {
  /** These three are for the tools that look into a game. */
  readonly world: World;
  readonly script: ScriptEngine;
  readonly monitor: PlayMonitor;
  /** Present from the boot, if the settings have a THlib replay. */
  replayPlayback: ReplayPlayback | undefined;
  private readonly profile: FlavourProfile;
  private readonly watchdog: Watchdog;
  private focused = true;
  /** Present while `GameExit` is still due. */
  private libraries: Libraries | undefined;
  private missingCode: MissingCode | undefined;
  private hasExited = false;
  private lastCollectionAt = -FRAMES_PER_REQUESTED_COLLECTION;
  private readonly snapshotter = new Snapshotter();

  constructor(
    private readonly settings: RunSettings,
    private readonly host: GameHost,
  ) {
    this.profile = profileOf(settings.flavour);
    this.watchdog = new Watchdog(host);
    this.world = new World(settings, host);
    // A large game may load for longer than the limit, but it has only so many files.
    this.world.files.onNewFile = () => this.restartWatchdog();
    this.script = host.createScriptEngine({
      hasGoto: this.profile.traits.hasGoto,
      fileOfChunk: (name, source) => this.world.files.directory.recentReads.fileOfChunk(name, source),
      watchdog: (bytesTaken) => this.watchdog.ask(bytesTaken),
      whileCompiling: (compile) => this.watchdog.whileCompiling(compile),
      onWatchedCall: (self, other) => this.monitor.onCollision(self, other),
    });
    this.monitor = new PlayMonitor(this.script, this.world);
  }

  /** The number of steps begun. */
  get frame(): number {
    return this.world.clock.frame;
  }

  get objectCount(): number {
    return this.world.pool.count;
  }

  get peakObjects(): number {
    return this.world.pool.peakCount;
  }

  /** Whether the last step ended with a collection, which takes time that the real engine would not. */
  get hasCollected(): boolean {
    return this.lastCollectionAt === this.frame;
  }

  /** The steps a second that the game asks for. */
  get frameRate(): number {
    return this.world.clock.frameRate;
  }

  /** Absent until the game gives itself one. */
  get title(): string | undefined {
    return this.world.display.title;
  }

  /** The starting saves and all that has been written since. It is the same list until that changes. */
  get saves(): readonly SaveEntry[] {
    return this.world.files.directory.saveLayer.saves;
  }

  /** The functions called so far that do nothing here. */
  get unsupported(): string[] {
    return [...this.world.reporter.inertCalls].sort();
  }

  /** Runs everything up to and including `GameInit`. */
  boot(): void {
    runThrough(this.bootPausably());
  }

  step(input: InputState): Frame {
    return runThrough(this.stepPausably(input));
  }

  /** The forms of `boot` and `step` that a debugger can stop in. */
  *bootPausably(): Pausable<void> {
    const { script, profile, world } = this;
    const engine = script.keepingNewTables(() => openEngine(script, profile, world));
    ({ libraries: this.libraries, missingCode: this.missingCode } = engine);
    yield* this.runScripts(this.bootScripts());
  }

  *stepPausably(input: InputState): Pausable<Frame> {
    const { clock, fontRenderer, mixer, painter, pool, resources } = this.world;
    clock.tick();
    pool.startFrame();
    this.world.testedLasers.clear();
    this.monitor.beforeFrame();
    const quit = isTruthy(yield* this.runScripts(this.frameScripts(input)));
    this.monitor.afterFrame();
    if (this.isCollectionDue()) yield* this.runScripts(this.collectGarbage());
    resources.releaseUnused(pool.images(), fontRenderer.font);
    const assets = resources.takeEvents();
    for (const { kind, id } of assets) if (kind === "release") painter.forgetSampling(id);
    return {
      drawList: painter.finishFrame(),
      assets,
      voices: mixer.finishFrame(clock.frameRate),
      wantsText: this.world.input.wantsText || undefined,
      quit: quit || this.hasExited,
    };
  }

  /** Calls `GameExit`, once, as the real engine does even after an error. */
  close(): void {
    const { libraries } = this;
    if (!libraries) return;
    this.libraries = undefined;
    runThrough(this.runScripts(this.callGlobal("GameExit")));
    libraries.flushFiles();
  }

  /** The same for the same run on any host and script engine, and almost surely not once runs diverge. */
  stateHash(): string {
    return hashState(this.world, this.script.globals);
  }

  /** Covers all that a snapshot has. Unlike `stateHash`, it depends on the release and on the script engine. */
  walkHash(): string {
    return hashOf(this);
  }

  /**
   * Saves the whole state. Call it only between steps.
   * @param previous a snapshot of this game, with which the new one shares whatever has not changed
   * @throws SnapshotTooLarge
   */
  snapshot(previous?: Snapshot): Snapshot {
    return this.snapshotter.take(this, previous);
  }

  /** Goes back or forward to a snapshot of this game, even from a step that failed or was left at a stop. */
  restore(snapshot: Snapshot): void {
    snapshot.restore(this);
  }

  resourceNames(): { kind: ResourceKind; name: string }[] {
    return this.world.resources.names();
  }

  /** For a tool that is about to run Lua of its own, between steps or at a stop. */
  restartWatchdog(): void {
    this.watchdog.restart();
  }

  private *bootScripts(): Pausable<void> {
    const { script, profile, world, settings } = this;
    if (settings.gameReplay) this.replayPlayback = new ReplayPlayback(script, world, settings.gameReplay);
    if (this.missingCode) yield* this.missingCode.runStandIns();
    if (settings.evalSource !== undefined) yield* runEval(script, settings.evalSource);
    if (settings.sketch === undefined) yield* startProject(script, profile, world);
    else yield* startSketch(script, profile, world, settings.sketch);
    yield* this.callGlobal("GameInit");
  }

  /** Gives what `FrameFunc` returned. */
  private *frameScripts(given: InputState): Pausable<LuaValue> {
    const playback = this.replayPlayback?.isOver === false ? this.replayPlayback : undefined;
    // A key could open the game's pause menu, and leave the replay.
    const input = playback ? NO_INPUT : given;
    yield* this.setFocus(input.focused);
    this.world.input.update(input);
    if (this.world.mainLoop) return yield* this.runMainLoop();
    const quit = yield* this.callGlobal("FrameFunc");
    if (playback) yield* playback.finishFrame();
    this.world.mixer.carryOutCommands();
    this.world.painter.startFrame();
    // The last frame stays displayed.
    if (isTruthy(quit)) this.world.painter.isUnseen = false;
    yield* this.callGlobal("RenderFunc");
    return quit;
  }

  private isCollectionDue(): boolean {
    const { isRequested, isRunning } = this.script.collector;
    if (isRequested && this.frame - this.lastCollectionAt >= FRAMES_PER_REQUESTED_COLLECTION) return true;
    return isRunning && this.frame % FRAMES_PER_COLLECTION === 0;
  }

  /** As in LuaJIT, an error in a finaliser is only reported. */
  private *collectGarbage(): Pausable<void> {
    this.lastCollectionAt = this.frame;
    const finalisers = this.script.collect(this, this.settings.keepsWeakEntries);
    this.world.resources.noteRemoval();
    this.restartWatchdog();
    for (const { callback, value } of finalisers) {
      try {
        yield* callPausably(this.script, callback, value);
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        this.host.log("error", `error in a finaliser: ${error.message}`);
      }
    }
  }

  /** It draws as it goes, so the frame is open from its start. */
  private *runMainLoop(): Pausable<LuaValue> {
    const { mainLoop, mixer, painter } = this.world;
    painter.startFrame();
    const [quit] = yield* callPausably(this.script, mainLoop);
    mixer.carryOutCommands();
    return quit;
  }

  /** Gives scripts their time limit, afresh after each stop, and takes note of `os.exit`. */
  private *runScripts<Result>(work: Pausable<Result>): Pausable<Result | undefined> {
    try {
      for (; !this.hasExited; yield) {
        this.restartWatchdog();
        const step = work.next();
        if (step.done) return step.value;
      }
    } catch (error) {
      if (error instanceof ScriptError) error.advice ??= this.missingCode?.adviceFor(error);
      if (!(error instanceof ExitRequest)) throw error;
      this.hasExited = true;
    }
    return undefined;
  }

  private *setFocus(focused: boolean): Pausable<void> {
    if (focused === this.focused) return;
    this.focused = focused;
    try {
      yield* this.callGlobal("EventFunc", FOCUS_EVENT, focused);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.host.log("error", error.message);
    }
    yield* this.callGlobal(focused ? "FocusGainFunc" : "FocusLoseFunc");
  }

  private *callGlobal(name: keyof typeof GLOBAL_CALLBACKS, ...args: LuaValue[]): Pausable<LuaValue> {
    if (!isIn(this.settings.flavour, GLOBAL_CALLBACKS[name])) return undefined;
    const callback = this.script.globals.get(name);
    if (callback === undefined) throw new ScriptError(`attempt to call global '${name}' (a nil value)`);
    return (yield* callPausably(this.script, callback, ...args))[0];
  }
}

defineFields(Game, { skipped: ["settings", "host", "profile", "watchdog", "snapshotter"] });
