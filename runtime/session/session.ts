import { t } from "../../l10n";
import type { AssetEvent } from "../engine/assets";
import type { Game } from "../engine/game";
import type { FallbackSettings, GameHost } from "../engine/gameTypes";
import type { InputState } from "../engine/input/inputState";
import type { ScriptError } from "../lua/errors";
import { DebuggerEdits } from "./debugger/debuggerEdits";
import { unlessCancelled } from "./errors";
import { AssetSync } from "./frames/assetSet";
import type { FrameRecord } from "./frames/frameRecord";
import { TargetSync } from "./frames/targetSync";
import { type DebuggerListener, GameDebugger } from "./gameDebugger";
import { Inspection } from "./inspector/inspection";
import type { OverlayData } from "./inspector/overlayData";
import { record } from "./recording/checks";
import type { Recording } from "./recording/recording";
import { type ReloadHost, Reloader } from "./reload/reloader";
import { capturePreset } from "./thlib/presetCapture";
import type { Edit } from "./timeline/edits";
import type { RunInputs } from "./timeline/gameInstance";
import { MoveQueue, type QueueHost } from "./timeline/moveQueue";
import { type FrameRange, type Scan, Timeline, type YieldPoint } from "./timeline/timeline";

/** For the history and the snapshots together. */
export const DEFAULT_TIMELINE_MEGABYTES = 256;

export interface SessionHost extends GameHost, QueueHost, ReloadHost {
  /** Present to run under the debugger. */
  debugListener?: DebuggerListener;
  /** Called after each move. `picture` is absent when there is no new one. */
  show(status: TimelineStatus, picture?: ShownFrame): void;
}

export interface ShownFrame {
  frameRecord: FrameRecord;
  assets: AssetEvent[];
  scene: OverlayData | undefined;
}

export interface TimelineStatus {
  frame: number;
  /** The last frame that has been played. */
  length: number;
  loop?: FrameRange;
  /** What the next frame fails with. */
  error?: ScriptError;
  /** What the user should be told, once. */
  notices?: string[];
  /** Present when a reload has given the selected object another serial, or with none, has lost it. */
  reselected?: { serial?: number };
}

/** One run, with everything that a user can do to it. Calls may come at any time; they take effect in order. */
export class Session {
  readonly timeline: Timeline;
  readonly debugger: GameDebugger | undefined;
  readonly inspection: Inspection;
  private readonly queue: MoveQueue;
  private readonly assets = new AssetSync();
  private readonly targets: TargetSync;
  private readonly reloader: Reloader;
  /** Where the last jump was to, while it is under way or an error keeps the run from getting there. */
  private destination: number | undefined;
  /** Whether the picture displayed came of files that have since changed. */
  private isOutdated = false;
  /** The run's length before a move that was cancelled on its way, until the next move cuts it back. */
  private lengthBeforeCancel: number | undefined;
  private hasQuit = false;

  constructor(
    runInputs: RunInputs,
    private readonly host: SessionHost,
    maxBytes: number,
  ) {
    const warn = (message: string): void => host.log("warning", message);
    if (host.debugListener) {
      runInputs.debuggerEdits = new DebuggerEdits(warn);
      this.debugger = new GameDebugger(host.debugListener, runInputs.debuggerEdits, () => this.timeline);
      runInputs.breakpoints = this.debugger.breakpoints;
    }
    this.targets = new TargetSync(warn);
    this.queue = new MoveQueue(host);
    const debuggable = this.debugger !== undefined;
    const gameHost: GameHost = {
      ...host,
      createScriptEngine: (options) => host.createScriptEngine({ ...options, debuggable }),
    };
    this.timeline = new Timeline(runInputs, gameHost, maxBytes);
    this.reloader = new Reloader(this.timeline, host);
    this.inspection = new Inspection(this, () => host.now());
  }

  requireDebugger(): GameDebugger {
    if (!this.debugger) throw new Error(t`The game is not being debugged.`);
    return this.debugger;
  }

  /** Plays on: with the input that those frames had, or past the end with this. */
  step(input: InputState, count = 1): Promise<void> {
    return this.move(async (yieldPoint) => {
      if (this.hasQuit) return undefined;
      const { failure, position } = this.timeline;
      if (failure?.after !== position) this.destination = undefined;
      return this.timeline.advance(count, { yieldPoint, input, stopHandler: this.debugger });
    });
  }

  /** Jumps, passing over breakpoints. Frames past the end are played with no keys held. */
  goTo(frame: number): Promise<void> {
    this.interrupt();
    const goal = (this.destination = Math.max(1, Math.floor(frame)));
    return this.move(async (yieldPoint) => {
      const frameRecord = await this.timeline.goTo(goal, { yieldPoint });
      if (this.destination === goal && this.timeline.position === goal) this.destination = undefined;
      return frameRecord;
    }, goal);
  }

  /** Counts from where any jump under way will end, so that quick presses of a key add up. */
  goBack(count: number): Promise<void> {
    const { position, failure } = this.timeline;
    return this.goTo(Math.min(this.destination ?? position, failure?.after ?? Infinity) - count);
  }

  /** Ends a replay. The run stays where it was or, if that frame is out of date, where the replay got to. */
  cancel(): Promise<void> {
    this.interrupt();
    this.destination = undefined;
    return this.move(async (yieldPoint) => {
      const { timeline } = this;
      if (!this.isOutdated) return undefined;
      return timeline.goTo(Math.min((timeline.live?.frame ?? 0) + 1, timeline.position), { yieldPoint });
    });
  }

  takeOver(): Promise<void> {
    this.interrupt();
    return this.move(async (yieldPoint) => void (await this.timeline.takeOver(yieldPoint)));
  }

  setLoop(range: FrameRange | undefined): void {
    this.timeline.loop = range;
    this.host.show(this.status());
  }

  /** Gives the game at the frame displayed to a function that changes nothing. In the past this takes a short replay. */
  async look<Result>(view: (game: Game) => Result): Promise<Result> {
    const halted = this.debugger?.haltedGame;
    return halted
      ? view(halted)
      : this.enqueue(async (yieldPoint) => view(await this.timeline.settle(yieldPoint)));
  }

  /** Plays a range of frames without showing them. At a breakpoint the game is in use, so this gives false. */
  async scan(scan: Scan): Promise<boolean> {
    if (this.debugger?.haltedGame) return false;
    await this.enqueue((yieldPoint) => this.timeline.scan(scan, yieldPoint));
    return true;
  }

  /** Gives the game at the frame displayed to a function whose changes are then undone. */
  tryOut<Result>(act: (game: Game) => Result): Promise<Result> {
    return this.enqueue((yieldPoint) => this.timeline.tryOut(yieldPoint, act));
  }

  /** Lends the game at a frame to work that may play it on in any way. All of that is then undone. */
  explore<Result>(
    frame: number,
    work: (game: Game, yieldPoint: YieldPoint) => Promise<Result>,
  ): Promise<Result> {
    this.refuseAtBreakpoint(t`A search can start between frames, but not at a breakpoint.`);
    return this.enqueue((yieldPoint) =>
      this.timeline.explore(frame, yieldPoint, (game) => work(game, yieldPoint)),
    );
  }

  /** Goes to a frame, and takes over from there with this input. */
  replaceInputs(frame: number, inputs: readonly InputState[]): Promise<void> {
    const { timeline } = this;
    this.interrupt();
    this.destination = undefined;
    return this.move(async (yieldPoint) => {
      this.show(await timeline.goTo(frame, { yieldPoint }));
      await timeline.takeOver(yieldPoint);
      for (const input of inputs) timeline.runInputs.inputs.append(input);
      return undefined;
    });
  }

  /** For while the game is paused: makes seeks near the frame displayed quicker. Any other call ends it. */
  async fillSnapshots(): Promise<void> {
    await unlessCancelled(
      this.queue.addIdle(async (yieldPoint) => {
        const isAtRest = !this.reloader.isPending && !this.isOutdated && !this.hasQuit;
        if (isAtRest) await this.timeline.fillSnapshots(yieldPoint);
      }),
    );
  }

  /** Runs Lua with an object as `self`, now and in every replay. It rejects if the Lua fails. */
  async edit(serial: number, lua: string): Promise<void> {
    this.refuseAtBreakpoint(t`An object can be edited between frames, but not at a breakpoint.`);
    await this.enqueue((yieldPoint) => this.timeline.edit(serial, lua, yieldPoint));
  }

  /** Plays the run to the same frame without an edit. */
  async removeEdit(edit: Edit): Promise<void> {
    this.refuseAtBreakpoint(t`An object can be edited between frames, but not at a breakpoint.`);
    const { timeline } = this;
    await this.move((yieldPoint) => {
      timeline.removeEdit(edit);
      this.isOutdated ||= edit.frame < timeline.position;
      return timeline.goTo(timeline.position, { yieldPoint });
    });
  }

  /** Runs the stopped game again, up to the statement before this stop or to the stop before. */
  stepBack(unit: "statement" | "stop"): Promise<void> {
    const { timeline } = this;
    const gameDebugger = this.requireDebugger();
    const statement = gameDebugger.statementBefore(unit);
    const frame = timeline.statistics.frameOfStatement(statement);
    this.interrupt();
    return this.move(async (yieldPoint) => {
      this.show(await timeline.goTo(frame - 1, { yieldPoint }));
      gameDebugger.returnTo(statement);
      return timeline.goTo(frame, { yieldPoint, stopHandler: gameDebugger });
    });
  }

  /**
   * Plays the run to the same frame with files that have changed on disk.
   * @returns the syntax error, if there is one, for which the game was left as it is
   */
  async reload(paths: readonly string[]): Promise<ScriptError | undefined> {
    const { paths: used, error } = await this.reloader.addSave(paths);
    if (!used) return error;
    this.assets.invalidate(used);
    await this.goTo(this.destination ?? this.timeline.position);
    return undefined;
  }

  record(): Promise<Recording> {
    this.refuseAtBreakpoint(t`A run can be saved between frames, but not at a breakpoint.`);
    return this.enqueue((yieldPoint) =>
      record(
        { ...this.timeline.runInputs, debuggerEdits: undefined, breakpoints: undefined },
        this.host,
        yieldPoint,
      ),
    );
  }

  /** Plays the run to the same frame, with settings that get it past what it lacks. */
  relax(changes: FallbackSettings): Promise<void> {
    this.reloader.addSettings(changes);
    return this.goTo(this.destination ?? this.timeline.position);
  }

  /** The text of a preset, of the run up to the frame displayed. */
  capturePreset(): Promise<string> {
    if (this.timeline.runInputs.settings.practice)
      throw new Error(t`This run skipped the game's menus. Use a run that went through them.`);
    this.refuseAtBreakpoint(t`A run can be saved between frames, but not at a breakpoint.`);
    return this.enqueue((yieldPoint) => capturePreset(this.timeline, yieldPoint));
  }

  /** Lets the game run `GameExit`. */
  close(): Promise<void> {
    return this.enqueue((yieldPoint) => this.timeline.close(yieldPoint));
  }

  /** Ends the run at once, whatever is under way. The game runs `GameExit` as it was at its last frame. */
  stop(): void {
    const isHalted = this.debugger?.haltedGame !== undefined;
    this.queue.cancelAll();
    this.hasQuit = true;
    if (!isHalted) this.timeline.finalGame()?.close();
  }

  private refuseAtBreakpoint(message: string): void {
    if (this.debugger?.haltedGame) throw new Error(message);
  }

  private interrupt(): void {
    this.queue.cancelAll();
    this.debugger?.abandon();
  }

  private async move(
    run: (yieldPoint: YieldPoint) => Promise<FrameRecord | undefined>,
    goal?: number,
  ): Promise<void> {
    await unlessCancelled(
      this.enqueue(async (yieldPoint) => {
        this.show(await run(yieldPoint));
        this.timeline.snapshotIfDue();
      }, goal),
    );
  }

  /**
   * Files change only between moves, and whichever move comes next sees to it. It also drops the frames that a
   * cancelled move added and never showed, except those on the way to its own `goal`.
   */
  private enqueue<Result>(run: (yieldPoint: YieldPoint) => Promise<Result>, goal = 0): Promise<Result> {
    return this.queue.add((yieldPoint) => {
      const length = this.lengthBeforeCancel ?? this.timeline.length;
      this.lengthBeforeCancel = undefined;
      this.timeline.truncate(Math.max(length, goal));
      if (this.reloader.isPending) {
        if (this.reloader.apply() <= this.timeline.position) this.isOutdated = true;
        this.debugger?.forgetStops();
      }
      return run((done, total) =>
        yieldPoint(done, total)?.catch((cancelled: unknown) => {
          this.lengthBeforeCancel = length;
          throw cancelled;
        }),
      );
    });
  }

  private show(made: FrameRecord | undefined): void {
    const frameRecord = made && this.targets.complete(made, this.timeline.revision);
    if (frameRecord) this.isOutdated = false;
    if (frameRecord?.quit) this.hasQuit = true;
    const reselected = this.inspection.followSelection();
    const notices = this.timeline.edits.takeNotices();
    for (const notice of notices) this.host.log("warning", notice);
    this.host.show(
      { ...this.status(), ...(notices.length > 0 && { notices }), ...(reselected && { reselected }) },
      frameRecord && {
        frameRecord,
        assets: this.assets.changesFor(frameRecord.assets),
        scene: this.inspection.show(frameRecord),
      },
    );
  }

  private status(): TimelineStatus {
    const { position, length, loop, failure } = this.timeline;
    return { frame: position, length, loop, error: failure?.after === position ? failure.error : undefined };
  }
}
