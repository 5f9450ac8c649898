import type { ResourceKind } from "../api/types";
import { ScriptError } from "../lua/errors";
import type { ScriptEngine } from "../lua/scriptEngine";
import { isTruthy, type LuaValue } from "../lua/values";
import { unsupportedFlavourMessage } from "../project/flavour";
import { openEngine } from "./bindings";
import { runEval, startProject } from "./boot/startup";
import { startSketch } from "./boot/sketch";
import { ExitRequest } from "./framework/gameSystem";
import type { Frame, GameHost, RunSettings } from "./gameTypes";
import type { InputState } from "./input/inputState";
import { type Profile, PROFILES } from "./profile";
import { hashState } from "./stateHash";
import { Subsystems } from "./subsystems";

const TIME_LIMIT_SECONDS = 4;
const FOCUS_EVENT = 1;

/** One run of a project or sketch. `boot`, `step` and `close` throw a script's failure as a `ScriptError`. */
export class Game {
  private readonly engine: Subsystems;
  private readonly script: ScriptEngine;
  private readonly profile: Profile | undefined;
  private deadline = Infinity;
  private focused = true;
  /** Whether `GameExit` is still due. */
  private isOpen = false;
  private hasExited = false;

  constructor(
    private readonly settings: RunSettings,
    private readonly host: GameHost,
  ) {
    this.profile = PROFILES[settings.flavour];
    this.engine = new Subsystems(settings, host);
    this.script = host.createScriptEngine({
      hasGoto: this.profile?.hasGoto ?? false,
      watchdog: () =>
        host.now() > this.deadline
          ? `the script ran for ${TIME_LIMIT_SECONDS} seconds without finishing the frame; is this an endless loop?`
          : undefined,
    });
  }

  /** The number of steps begun. */
  get frame(): number {
    return this.engine.clock.frame;
  }

  get objectCount(): number {
    return this.engine.pool.count;
  }

  get peakObjects(): number {
    return this.engine.pool.peakCount;
  }

  /** The steps a second that the game asks for. */
  get frameRate(): number {
    return this.engine.clock.frameRate;
  }

  /** Absent until the game gives itself one. */
  get title(): string | undefined {
    return this.engine.display.title;
  }

  /** The functions called so far that do nothing here. */
  get unsupported(): string[] {
    return [...this.engine.reporter.inertCalls].sort();
  }

  /** Runs everything up to and including `GameInit`. */
  boot(): void {
    const { script, profile, engine, settings } = this;
    if (!profile) throw new ScriptError(unsupportedFlavourMessage(settings.flavour), [], undefined);
    openEngine(script, profile, engine);
    this.isOpen = true;
    this.runScripts(() => {
      if (settings.evalSource !== undefined) runEval(script, settings.evalSource);
      if (settings.sketch === undefined) startProject(script, profile, engine);
      else startSketch(script, engine, settings.sketch, settings.seed);
      this.callGlobal("GameInit");
    });
  }

  step(input: InputState): Frame {
    const { clock, painter, pool, resources } = this.engine;
    let quit = false;
    clock.tick();
    this.runScripts(() => {
      this.setFocus(input.focused);
      this.engine.input.update(input);
      quit = isTruthy(this.callGlobal("FrameFunc"));
      painter.startFrame();
      this.callGlobal("RenderFunc");
    });
    resources.releaseUnused(pool.images());
    return { drawList: painter.finishFrame(), assets: resources.takeEvents(), quit: quit || this.hasExited };
  }

  /** Calls `GameExit`, once, as the real engine does even after an error. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.runScripts(() => this.callGlobal("GameExit"));
  }

  /** The same for the same run on any host and script engine, and almost surely not once runs diverge. */
  stateHash(): string {
    return hashState(this.engine, this.script.globals);
  }

  resourceNames(): { kind: ResourceKind; name: string }[] {
    return this.engine.resources.names();
  }

  private runScripts(run: () => void): void {
    if (this.hasExited) return;
    this.deadline = this.host.now() + TIME_LIMIT_SECONDS * 1000;
    try {
      run();
    } catch (error) {
      if (!(error instanceof ExitRequest)) throw error;
      this.hasExited = true;
    }
  }

  private setFocus(focused: boolean): void {
    if (focused === this.focused) return;
    this.focused = focused;
    try {
      this.callGlobal("EventFunc", FOCUS_EVENT, focused);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.host.log("error", error.message);
    }
    this.callGlobal(focused ? "FocusGainFunc" : "FocusLoseFunc");
  }

  private callGlobal(name: string, ...args: LuaValue[]): LuaValue {
    const callback = this.script.globals.get(name);
    if (callback === undefined)
      throw new ScriptError(`attempt to call global '${name}' (a nil value)`, [], undefined);
    return this.script.call(callback, ...args)[0];
  }
}
