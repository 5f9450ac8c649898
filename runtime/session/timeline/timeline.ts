import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import { heldOn, type InputState, NO_INPUT } from "../../engine/input/inputState";
import type { ProfilerHooks } from "../../engine/objects/passes/pass";
import { ScriptError } from "../../lua/errors";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { SnapshotTooLarge } from "../../state/snapshot";
import { NotFetched } from "../errors";
import type { FrameRecord } from "../frames/frameRecord";
import { History } from "../frames/history";
import { EventLog } from "../playtest/playReport";
import { type Edit, EditList, FailedEdit } from "./edits";
import { FileUses } from "./fileUses";
import { FrameStatistics } from "./frameStatistics";
import { bytesBeyond, GameInstance, type RunInputs, type Snapshot, type StopHandler } from "./gameInstance";
import { OutputLog } from "./outputLog";
import { SnapshotStore } from "./snapshotStore";

/** A replay stores this many frames before its goal, so that the next steps back need none. */
const FRAMES_KEPT_BEHIND = 60;
/** The share of a timeline's memory that is for snapshots. The rest is for the history. */
const SNAPSHOT_SHARE = 0.5;

export interface FrameRange {
  from: number;
  to: number;
}

/** Awaited between the frames of a long move. It rejects to cancel that move. */
export type YieldPoint = (done: number, total: number) => Promise<void> | undefined;

interface Move {
  yieldPoint: YieldPoint;
  /** For the frames that have no input yet. */
  input?: InputState;
  /** Has the frames after the present one really run, under a debugger, and not just shown. */
  stopHandler?: StopHandler;
}

/** A look at a range of frames that leaves the run as it is. */
export interface Scan extends FrameRange {
  /** Called with the game after each frame, `from` included. It may be called again for the same frame. */
  visit?(game: Game): void;
  /** Ends the scan early. It is asked after each visit. */
  isDone?(): boolean;
  /** Times the frames after `from`. */
  profiler?: ProfilerHooks;
}

/** A session, to the tools that look at its frames. */
export interface Scanner {
  readonly timeline: Timeline;
  scan(scan: Scan): Promise<boolean>;
}

/**
 * A run that can be at any of its frames. It rests on a run being a function of its inputs and its files. Recent
 * frames are shown from the history. For any other, the one live game is restored to the last snapshot before it,
 * and played from there. Finish each move before starting the next.
 */
export class Timeline {
  /** The frame displayed. 0 before the first. */
  position = 0;
  loop: FrameRange | undefined;
  /** The error that keeps the run from going past `failure.after`. */
  failure: { after: number; error: ScriptError } | undefined;
  /** Rises whenever frames that were known are forgotten. */
  revision = 0;
  /** How many frames the game has really run, replays included. */
  framesRun = 0;
  /** How long they took. */
  workMs = 0;
  /** Times the frames that are played after the one displayed. */
  profiler: ProfilerHooks | undefined;
  /** Sees the game as a script's error has left it. */
  onFailure: ((game: Game) => void) | undefined;
  readonly statistics = new FrameStatistics();
  readonly events = new EventLog();
  readonly edits: EditList;
  readonly fileUses: FileUses;
  readonly snapshots: SnapshotStore<Snapshot>;
  private readonly history: History;
  private readonly output: OutputLog;
  private instance: GameInstance | undefined;
  /** The frame in which the game asks to end, once that is known. */
  private quitFrame = Infinity;
  /** The first frame at which the game was too large for a snapshot. Each try takes seconds. */
  private tooLargeFrom = Infinity;

  constructor(
    readonly runInputs: RunInputs,
    private readonly host: GameHost,
    maxBytes: number,
  ) {
    this.history = new History(maxBytes * (1 - SNAPSHOT_SHARE));
    this.snapshots = new SnapshotStore(maxBytes * SNAPSHOT_SHARE, bytesBeyond);
    this.edits = new EditList(runInputs, host.files);
    this.fileUses = new FileUses(host.files, () => this.instance?.game.frame ?? 0);
    this.output = new OutputLog(host);
  }

  /** The last frame that has input. */
  get length(): number {
    return this.runInputs.inputs.length;
  }

  /** The live game, at whatever frame it is, unless it is waiting to be restored. */
  get live(): GameInstance | undefined {
    return this.instance?.isValid ? this.instance : undefined;
  }

  /** The same, if it is at the last frame that has run. */
  get furthest(): GameInstance | undefined {
    return this.live?.frame === this.statistics.length ? this.live : undefined;
  }

  /** For what does not depend on the frame. */
  get script(): ScriptEngine | undefined {
    return this.instance?.game.script;
  }

  /** From this frame on, a fresh run of the same files may differ from this run, or the game has not seen it. */
  get firstUnrepeatableFrame(): number {
    const { instance, failure, runInputs } = this;
    if (!instance || failure?.after === 0) return 0;
    const debugged = runInputs.debuggerEdits?.firstFrame ?? Infinity;
    return Math.min(instance.furthestFrame + 1, (failure?.after ?? Infinity) + 1, debugged);
  }

  /** A frame, if it is in the history. */
  peek(frame: number): FrameRecord | undefined {
    return this.history.get(frame);
  }

  /** The game as near to the present frame as it can come without running. */
  nearestGame(): Game | undefined {
    return this.restoreNearest(this.position)?.game;
  }

  /** The game at the end of the run, if it has been there. */
  finalGame(): Game | undefined {
    const instance = this.restoreNearest(this.length);
    return instance?.frame === this.length ? instance.game : undefined;
  }

  /** Plays on, going round the loop if there is one. */
  advance(count: number, move: Move): Promise<FrameRecord | undefined> {
    const { position, loop } = this;
    if (loop && position >= loop.to) return this.goTo(loop.from, { yieldPoint: move.yieldPoint });
    return this.goTo(Math.min(position + count, loop?.to ?? Infinity), move);
  }

  /** Goes to a frame, or as near as an error or the game's end allows. Frame 0 has nothing to show. */
  async goTo(frame: number, move: Move): Promise<FrameRecord | undefined> {
    const { stopHandler } = move;
    const goal = Math.min(frame, this.quitFrame, stopHandler ? Infinity : (this.failure?.after ?? Infinity));
    try {
      let frameRecord = stopHandler ? undefined : this.history.get(goal);
      if (!frameRecord && goal > 0)
        ({ frameRecord } = await this.reach(
          goal,
          move,
          Math.min(goal - 1, stopHandler ? this.position : Infinity),
        ));
      this.position = frameRecord?.frame ?? 0;
      return frameRecord;
    } catch (error) {
      if (!(error instanceof ScriptError) || error !== this.failure?.error) throw error;
      return this.goTo(this.failure.after, { yieldPoint: move.yieldPoint });
    }
  }

  /** The game as it is at the present frame, which may take a short replay. */
  async settle(yieldPoint: YieldPoint): Promise<Game> {
    return (await this.reach(this.position, { yieldPoint })).instance.game;
  }

  /** Frames that the run has not come to are played with no keys held and no output, and then undone. An error ends the scan. */
  async scan(scan: Scan, yieldPoint: YieldPoint): Promise<void> {
    const { from, to, visit, profiler } = scan;
    const input = { ...heldOn(this.runInputs.inputs.at(this.length)), keys: [] };
    this.keepPresent();
    const { instance } = await this.reach(Math.min(from, this.statistics.length), { yieldPoint });
    this.keepPresent();
    try {
      for (let quit = false; ;) {
        if (instance.frame >= from) visit?.(instance.game);
        if (quit || scan.isDone?.() || instance.frame >= Math.min(to, this.quitFrame)) return;
        await yieldPoint(instance.frame - from, to - from);
        if (instance.frame >= this.statistics.length) {
          instance.isValid = false;
          this.output.bypass = "drop";
        }
        const next = instance.frame < this.length ? this.runInputs.inputs.at(instance.frame + 1) : input;
        this.framesRun++;
        ({ quit } = await instance.step({ input: next, isShown: false, profiler }));
        this.workMs += instance.milliseconds;
      }
    } catch (error) {
      if (error instanceof ScriptError) return;
      await recoverFrom(error);
    } finally {
      this.output.bypass = undefined;
    }
    return this.scan(scan, yieldPoint);
  }

  /** Lends the game at a frame to work that may play it on in any way. That has no output, and is then undone. */
  async explore<Result>(
    frame: number,
    yieldPoint: YieldPoint,
    work: (game: Game) => Promise<Result>,
  ): Promise<Result> {
    this.keepPresent();
    const { instance } = await this.reach(frame, { yieldPoint });
    this.keep(instance);
    instance.isValid = false;
    this.output.bypass = "drop";
    try {
      return await work(instance.game);
    } finally {
      this.output.bypass = undefined;
    }
  }

  /** Call once a frame has been sent on its way, so that the snapshot is taken in the wait for the next. */
  snapshotIfDue(): void {
    const { live } = this;
    if (live && this.snapshots.isDue(live.frame)) this.keep(live);
  }

  /** Takes more snapshots just behind the present frame, for as long as there is nothing else to do. */
  async fillSnapshots(yieldPoint: YieldPoint): Promise<void> {
    const frames = this.snapshots.gapsBehind(this.position);
    if (frames.length === 0) return;
    // Whoever is looking at the game's values must find the same tables afterwards.
    this.keepPresent();
    for (const frame of [...frames, this.position]) {
      await yieldPoint(0, 1);
      this.keep((await this.reach(frame, { yieldPoint }, frame, Infinity)).instance);
    }
  }

  /** Drops the input after the present frame, so that play goes on from here. */
  async takeOver(yieldPoint: YieldPoint): Promise<void> {
    const { position, runInputs } = this;
    runInputs.edits = runInputs.edits.filter((edit) => edit.frame <= position);
    this.loop = undefined;
    this.cutAfter(position);
    // The saves on disk follow the game at the end of the run.
    await this.settle(yieldPoint);
  }

  /**
   * Runs Lua on an object now, and at this point of every replay.
   * @throws ScriptError, leaving the run as it was
   */
  async edit(serial: number, lua: string, yieldPoint: YieldPoint): Promise<void> {
    await this.actOn(yieldPoint, (game) => this.edits.add(game, serial, lua));
    this.runInputs.debuggerEdits?.forgetAfter(this.position);
    this.snapshots.dropFrom(this.position);
    this.output.forgetAhead(this.position);
    this.forgetRecordsFrom(this.position + 1);
  }

  /** Forgets all that came of the edit. The next move replays what it needs. */
  removeEdit(edit: Edit): void {
    if (!this.edits.remove(edit)) return;
    this.runInputs.debuggerEdits?.forgetAfter(edit.frame);
    this.forgetFrom(edit.frame);
  }

  /** Drops the frames after this one, which must not be before the present one. */
  truncate(length: number): void {
    if (length < this.length) this.cutAfter(length);
  }

  /** Forgets what followed, as the debugger is changing the game in the middle of a frame. */
  addDebuggerEdit(): void {
    if (!this.instance) return;
    const { frame, game } = this.instance;
    this.snapshots.dropFrom(frame + 1);
    this.output.forgetAhead(game.frame);
    this.forgetRecordsFrom(frame + 1);
  }

  /** Lets the game at the present frame run `GameExit`. */
  async close(yieldPoint: YieldPoint): Promise<void> {
    await this.actOn(yieldPoint, (game) => game.close());
  }

  /** Gives the game at the present frame to a function whose changes are then undone. Its output is sent. */
  tryOut<Result>(yieldPoint: YieldPoint, act: (game: Game) => Result): Promise<Result> {
    return this.actOn(yieldPoint, (game, instance) => {
      this.keep(instance);
      instance.isValid = false;
      this.output.bypass = "send";
      try {
        return act(game);
      } finally {
        this.output.bypass = undefined;
      }
    });
  }

  /**
   * Forgets the frames from the first that new files affect, where loading is 0, and sends the output of the
   * earlier ones again. The next move replays what it needs.
   * @param sources the new text of the scripts that the game has loaded
   */
  changeFiles(first: number, sources: ReadonlyMap<string, string>): void {
    this.runInputs.debuggerEdits?.forgetAfter(0);
    this.fileUses.forgetFrom(first);
    this.forgetFrom(first);
    // The engine may be in a function that has changed, until it is restored.
    this.instance = this.restoreNearest(this.position);
    this.instance?.replaceScripts(sources);
    this.output.repeat();
  }

  /** For when a file has come or gone that no script has looked for. */
  forgetListings(): void {
    this.instance?.forgetListings();
  }

  private cutAfter(frame: number): void {
    this.runInputs.inputs.truncate(frame);
    this.runInputs.debuggerEdits?.forgetAfter(frame);
    // To the user and the debugger, loading is part of the first frame.
    this.forgetFrom(frame === 0 ? 0 : frame + 1);
  }

  /** For when the run changes in this frame. Loading is frame 0. */
  private forgetFrom(frame: number): void {
    const { instance } = this;
    if (frame === 0) this.instance = undefined;
    else if (instance && instance.frame >= frame) instance.isValid = false;
    this.snapshots.dropFrom(frame);
    this.output.forgetFrom(frame);
    this.forgetRecordsFrom(frame);
  }

  private forgetRecordsFrom(frame: number): void {
    this.revision++;
    this.history.forgetAfter(frame - 1);
    this.statistics.forgetAfter(Math.max(frame - 1, 0));
    this.events.forgetAfter(frame - 1);
    this.failure = undefined;
    if (this.quitFrame >= frame) this.quitFrame = Infinity;
    if (this.tooLargeFrom >= frame) this.tooLargeFrom = Infinity;
  }

  private async actOn<Result>(
    yieldPoint: YieldPoint,
    act: (game: Game, instance: GameInstance) => Result,
  ): Promise<Result> {
    for (;;) {
      const { instance } = await this.reach(this.position, { yieldPoint });
      try {
        return act(instance.game, instance);
      } catch (error) {
        instance.isValid = false;
        await recoverFrom(error);
      }
    }
  }

  /**
   * Brings the game to `goal`, and gives the last frame that it made.
   * @param latestStart the frames after this one must really run
   * @param firstShown the frames from this one go into the history
   */
  private async reach(
    goal: number,
    move: Move,
    latestStart = goal,
    firstShown = Math.min(goal - FRAMES_KEPT_BEHIND, this.loop?.from ?? Infinity),
  ): Promise<{ instance: GameInstance; frameRecord?: FrameRecord }> {
    const isDebugged = move.stopHandler !== undefined;
    let instance = this.restoreNearest(latestStart, isDebugged) ?? this.restart();
    let start = instance.frame;
    /** A frame that is likely to run again follows this one: one that is being debugged, or that lacked a file. */
    let retryFrom = isDebugged ? latestStart : undefined;
    let frameRecord: FrameRecord | undefined;
    while (instance.frame < goal && !frameRecord?.quit) {
      if (frameRecord) await move.yieldPoint(instance.frame - start, goal - start);
      if (frameRecord && instance.frame === retryFrom) this.keep(instance);
      this.snapshotIfDue();
      try {
        frameRecord = await this.step(instance, move, instance.frame + 1 >= firstShown);
      } catch (error) {
        if (error instanceof ScriptError) {
          this.failure = { after: instance.frame, error };
          this.onFailure?.(instance.game);
        }
        await recoverFrom(error);
        retryFrom = instance.frame;
        instance = this.restoreNearest(isDebugged ? latestStart : retryFrom, isDebugged) ?? this.restart();
        start = instance.frame;
      }
    }
    return { instance, frameRecord };
  }

  private async step(instance: GameInstance, move: Move, isKept: boolean): Promise<FrameRecord> {
    const { inputs, breakpoints } = this.runInputs;
    const frame = instance.frame + 1;
    if (frame > this.length) {
      const input = move.input ?? NO_INPUT;
      // A turn of the wheel happens once, however many frames the move has.
      inputs.append(instance.frame > this.position ? heldOn(input) : input);
    }
    const isAhead = frame > this.position;
    const stopHandler = isAhead ? move.stopHandler : undefined;
    this.framesRun++;
    const frameRecord = await instance.step({
      input: inputs.at(frame),
      isShown: isKept || stopHandler !== undefined,
      // At a debugger's stop the history may change, so the frame cannot be made in it.
      room: isKept && !stopHandler ? this.history.roomFor(frame) : undefined,
      profiler: isAhead ? this.profiler : undefined,
      stopHandler,
      onBooted: () => this.keep(instance),
    });
    this.workMs += instance.milliseconds;
    if (frameRecord.quit) this.quitFrame = frame;
    if (isKept) this.history.add(frameRecord);
    if (frame === this.statistics.length + 1) this.events.add(instance.game);
    this.statistics.record(frame, frameRecord.objectCount, instance.milliseconds, instance.game);
    // A snapshot that is older than a breakpoint can be used again once it has that breakpoint's count.
    const passed = breakpoints && this.snapshots.latest(frame);
    if (passed?.frame === frame) passed.hitCounts = breakpoints?.countsIn(instance.game, passed.hitCounts);
    return frameRecord;
  }

  /** Puts the game at the last frame, up to this one, that needs no replay. Absent if it must start afresh. */
  private restoreNearest(frame: number, isDebugged = false): GameInstance | undefined {
    const { instance, live } = this;
    const { breakpoints } = this.runInputs;
    // The debugger must see the game load, and needs every hit of a breakpoint to have been counted.
    if (isDebugged && frame === 0) return undefined;
    const isUsable = ({ hitCounts }: Pick<Snapshot, "hitCounts">): boolean =>
      !isDebugged || !hitCounts || !breakpoints?.hasMissedHits(hitCounts);
    const isLiveUsable =
      live && live.frame <= frame && isUsable({ hitCounts: breakpoints?.countsIn(live.game) });
    if (isLiveUsable && live.frame === frame) return live;
    const snapshot = this.snapshots.latest(frame, isUsable);
    if (isLiveUsable && live.frame >= (snapshot?.frame ?? 0)) return live;
    if (!snapshot) return undefined;
    // So that it is quick to come back to the end of the run.
    if (live?.frame === this.statistics.length) this.keep(live);
    instance?.restore(snapshot);
    return instance;
  }

  private restart(): GameInstance {
    const { output } = this;
    this.snapshots.dropFrom(0);
    this.instance = undefined;
    const instance: GameInstance = new GameInstance(this.runInputs, this.edits, output, {
      ...this.host,
      files: this.fileUses.files,
      print: (text) => output.add(instance.game.frame, { text }),
      log: (level, text) => output.add(instance.game.frame, { level, text }),
    });
    return (this.instance = instance);
  }

  private keepPresent(): void {
    if (this.live?.frame === this.position) this.keep(this.live);
  }

  private keep(instance: GameInstance): void {
    const { frame } = instance;
    const previous = this.snapshots.latest(frame);
    if (!instance.isBooted || previous?.frame === frame || frame >= this.tooLargeFrom) return;
    try {
      this.snapshots.add(instance.snapshot(previous), this.position);
    } catch (error) {
      if (!(error instanceof SnapshotTooLarge)) throw error;
      this.tooLargeFrom = frame;
    }
  }
}

/** For an error that has left the game half way through a frame. Returns only if another try may do better. */
async function recoverFrom(error: unknown): Promise<void> {
  if (error instanceof NotFetched) await error.fetch();
  else if (!(error instanceof FailedEdit)) throw error;
}
