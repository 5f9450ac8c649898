import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import { type InputState, NO_INPUT } from "../../engine/input/inputState";
import { ScriptError } from "../../lua/errors";
import { NotFetched } from "../errors";
import type { FrameRecord } from "../frames/frameRecord";
import { History } from "../frames/history";
import { type Edit, EditList, FailedEdit } from "./edits";
import { FrameStatistics } from "./frameStatistics";
import type { GameInstance, RunInputs, StopHandler } from "./gameInstance";
import { GameInstances } from "./gameInstances";

/** A replay stores this many frames before its goal, so that the next steps back need none. */
const FRAMES_KEPT_BEHIND = 180;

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

/**
 * A run that can be at any of its frames. It rests on a run being a function of its course and its files:
 * recent frames are shown from the history, and any other by playing the course again. Finish each move
 * before starting the next.
 */
export class Timeline {
  /** The frame displayed. 0 before the first. */
  position = 0;
  loop: FrameRange | undefined;
  /** The error that keeps the run from going past `failure.after`. */
  failure: { after: number; error: ScriptError } | undefined;
  /** Rises whenever frames that were known are forgotten. */
  revision = 0;
  readonly statistics = new FrameStatistics();
  readonly edits: EditList;
  private readonly history: History;
  private readonly instances: GameInstances;

  constructor(
    readonly runInputs: RunInputs,
    host: GameHost,
    historyBytes: number,
  ) {
    this.history = new History(historyBytes);
    this.edits = new EditList(runInputs, host.files);
    this.instances = new GameInstances(runInputs, this.edits, host);
  }

  /** The last frame that has input. */
  get length(): number {
    return this.runInputs.inputs.length;
  }

  /** The game that has come furthest, for what does not depend on the frame. */
  get furthest(): GameInstance | undefined {
    return this.instances.furthest;
  }

  /** The live game that is nearest to the present frame without being past it. */
  get nearestGame(): Game | undefined {
    return this.instances.nearest(this.position)?.game;
  }

  /** A frame, if it is in the history. */
  peek(frame: number): FrameRecord | undefined {
    return this.history.get(frame);
  }

  /** Plays on, going round the loop if there is one. */
  advance(count: number, move: Move): Promise<FrameRecord | undefined> {
    const { position, loop } = this;
    if (loop && position >= loop.to) return this.goTo(loop.from, { yieldPoint: move.yieldPoint });
    return this.goTo(Math.min(position + count, loop?.to ?? Infinity), move);
  }

  /** Goes to a frame, or as near as an error or the game's end allows. Frame 0 has nothing to show. */
  async goTo(frame: number, move: Move): Promise<FrameRecord | undefined> {
    const goal = move.stopHandler ? frame : Math.min(frame, this.failure?.after ?? Infinity);
    try {
      const stored = move.stopHandler ? undefined : this.history.get(goal);
      const frameRecord = stored ?? (goal > 0 ? await this.make(goal, move) : undefined);
      this.position = frameRecord?.frame ?? 0;
      return frameRecord;
    } catch (error) {
      if (!(error instanceof ScriptError) || error !== this.failure?.error) throw error;
      return this.goTo(this.failure.after, { yieldPoint: move.yieldPoint });
    }
  }

  /** The game as it is at the present frame, which may take a replay. */
  async settle(yieldPoint: YieldPoint): Promise<Game> {
    return (await this.reach(this.position, this.position, { yieldPoint })).instance.game;
  }

  /** Drops the input after the present frame, so that play goes on from here. */
  async takeOver(yieldPoint: YieldPoint): Promise<void> {
    const { position, runInputs } = this;
    const { instance } = await this.reach(position, position, { yieldPoint });
    runInputs.inputs.truncate(position);
    runInputs.edits = runInputs.edits.filter((edit) => edit.frame <= position);
    this.loop = undefined;
    this.forgetAfter(instance);
  }

  /**
   * Runs Lua on an object now, and at this point of every replay.
   * @throws ScriptError, leaving the run as it was
   */
  async edit(serial: number, lua: string, yieldPoint: YieldPoint): Promise<void> {
    this.forgetAfter(await this.actOn(yieldPoint, (game) => this.edits.add(game, serial, lua)));
  }

  /** Forgets all that came of the edit. The next move replays what it needs. */
  removeEdit(edit: Edit): void {
    if (!this.edits.remove(edit)) return;
    this.runInputs.debuggerEdits?.forgetAfter(edit.frame);
    this.instances.discardAfter(edit.frame - 1);
    this.forgetKnownAfter(edit.frame);
  }

  /** Drops the frames after this one, which must not be before the present one. */
  truncate(length: number): void {
    if (length >= this.length) return;
    this.runInputs.inputs.truncate(length);
    this.runInputs.debuggerEdits?.forgetAfter(length);
    this.instances.discardAfter(length);
    this.forgetKnownAfter(length);
  }

  /** Forgets what followed, for a game that the debugger is changing in the middle of a frame. */
  addDebuggerEdit(game: Game): void {
    this.forgetFramesAfter(this.instances.of(game));
  }

  /** Lets the game at the present frame run `GameExit`. */
  async close(yieldPoint: YieldPoint): Promise<void> {
    await this.actOn(yieldPoint, (game) => game.close());
  }

  /** Forgets all that came of the old files. The next move replays from the start. */
  invalidate(): void {
    this.forgetAfter(undefined);
  }

  private forgetAfter(instance: GameInstance | undefined): void {
    this.runInputs.debuggerEdits?.forgetAfter(instance?.frame ?? 0);
    this.forgetFramesAfter(instance);
  }

  private forgetFramesAfter(instance: GameInstance | undefined): void {
    this.instances.keepOnly(instance);
    this.forgetKnownAfter(instance?.frame ?? 0);
  }

  private forgetKnownAfter(frame: number): void {
    this.revision++;
    this.history.forgetAfter(frame);
    this.statistics.forgetAfter(frame);
    this.failure = undefined;
  }

  private async actOn(yieldPoint: YieldPoint, act: (game: Game) => void): Promise<GameInstance> {
    for (;;) {
      const { instance } = await this.reach(this.position, this.position, { yieldPoint });
      try {
        act(instance.game);
        return instance;
      } catch (error) {
        await this.recover(instance, error);
      }
    }
  }

  private async make(goal: number, move: Move): Promise<FrameRecord | undefined> {
    return (await this.reach(goal, move.stopHandler ? this.position : goal - 1, move)).frameRecord;
  }

  /** Brings a game that is at or before `latestStart` to `goal`, and gives the last frame that it made. */
  private async reach(
    goal: number,
    latestStart: number,
    move: Move,
  ): Promise<{ instance: GameInstance; frameRecord?: FrameRecord }> {
    const keepFrom = Math.min(goal - FRAMES_KEPT_BEHIND, this.loop?.from ?? Infinity);
    if (move.stopHandler) this.instances.discardMiscounted(latestStart);
    let instance = this.instances.atOrBefore(latestStart);
    let start = instance.frame;
    let frameRecord: FrameRecord | undefined;
    while (instance.frame < goal && !frameRecord?.quit) {
      if (frameRecord) await move.yieldPoint(instance.frame - start, goal - start);
      try {
        frameRecord = await this.step(instance, move, instance.frame + 1 >= keepFrom);
      } catch (error) {
        if (error instanceof ScriptError) this.failure = { after: instance.frame, error };
        await this.recover(instance, error);
        instance = this.instances.atOrBefore(latestStart);
        start = instance.frame;
      }
    }
    return { instance, frameRecord };
  }

  private async step(instance: GameInstance, move: Move, isKept: boolean): Promise<FrameRecord> {
    if (instance.frame === this.length) {
      const input = move.input ?? NO_INPUT;
      // A turn of the wheel happens once, however many frames the move has.
      this.runInputs.inputs.append(instance.frame > this.position ? { ...input, wheel: 0 } : input);
    }
    const stopHandler = instance.frame >= this.position ? move.stopHandler : undefined;
    // At a debugger's stop the history may change, so the frame cannot be made in it.
    const room = isKept && !stopHandler ? this.history.roomFor(instance.frame + 1) : undefined;
    const frameRecord = await instance.step(
      { isShown: isKept || stopHandler !== undefined, room },
      stopHandler,
    );
    if (isKept) this.history.add(frameRecord);
    const statementCount = instance.game.script.debugger?.statementCount ?? 0;
    this.statistics.record(frameRecord.frame, frameRecord.objectCount, instance.milliseconds, statementCount);
    return frameRecord;
  }

  /** Gives up a game that has thrown. Returns only if another may now do better. */
  private async recover(instance: GameInstance, error: unknown): Promise<void> {
    this.instances.discard(instance);
    if (error instanceof NotFetched) await error.fetch();
    else if (!(error instanceof FailedEdit)) throw error;
  }
}
