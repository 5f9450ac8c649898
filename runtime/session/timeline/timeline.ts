import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import { type InputState, NO_INPUT } from "../../engine/input/inputState";
import { ScriptError } from "../../lua/errors";
import { NotFetched } from "../errors";
import { History } from "../frames/history";
import type { Moment } from "../frames/moment";
import { type Edit, EditList, FailedEdit } from "./edits";
import { Measures } from "./measures";
import type { Course, Playthrough, Supervisor } from "./playthrough";
import { Playthroughs } from "./playthroughs";

/** A replay stores this many frames before its goal, so that the next steps back need none. */
const FRAMES_KEPT_BEHIND = 180;

export interface FrameRange {
  from: number;
  to: number;
}

/** Awaited between the frames of a long move. It rejects to cancel that move. */
export type Pace = (done: number, total: number) => Promise<void> | undefined;

interface Move {
  pace: Pace;
  /** For the frames that have no input yet. */
  input?: InputState;
  /** Has the frames after the present one really run, under a debugger, and not just shown. */
  supervisor?: Supervisor;
}

/**
 * A run that can be at any of its frames. It rests on a run being a function of its course and its files:
 * recent frames are shown from the history, and any other by playing the course again. Finish each move
 * before starting the next.
 */
export class Timeline {
  /** The frame on show. 0 before the first. */
  position = 0;
  loop: FrameRange | undefined;
  /** The error that keeps the run from going past `failure.after`. */
  failure: { after: number; error: ScriptError } | undefined;
  /** Rises whenever frames that were known are forgotten. */
  revision = 0;
  readonly measures = new Measures();
  readonly edits: EditList;
  private readonly history: History;
  private readonly playthroughs: Playthroughs;

  constructor(
    readonly course: Course,
    host: GameHost,
    historyBytes: number,
  ) {
    this.history = new History(historyBytes);
    this.edits = new EditList(course, host.files);
    this.playthroughs = new Playthroughs(course, this.edits, host);
  }

  /** The last frame that has input. */
  get length(): number {
    return this.course.inputs.length;
  }

  /** The game that has come furthest, for what does not depend on the frame. */
  get furthest(): Playthrough | undefined {
    return this.playthroughs.furthest;
  }

  /** The live game that is nearest to the present frame without being past it. */
  get nearestGame(): Game | undefined {
    return this.playthroughs.nearest(this.position)?.game;
  }

  /** A frame, if it is in the history. */
  peek(frame: number): Moment | undefined {
    return this.history.get(frame);
  }

  /** Plays on, going round the loop if there is one. */
  advance(count: number, move: Move): Promise<Moment | undefined> {
    const { position, loop } = this;
    if (loop && position >= loop.to) return this.goTo(loop.from, { pace: move.pace });
    return this.goTo(Math.min(position + count, loop?.to ?? Infinity), move);
  }

  /** Goes to a frame, or as near as an error or the game's end allows. Frame 0 has nothing to show. */
  async goTo(frame: number, move: Move): Promise<Moment | undefined> {
    const goal = move.supervisor ? frame : Math.min(frame, this.failure?.after ?? Infinity);
    try {
      const stored = move.supervisor ? undefined : this.history.get(goal);
      const moment = stored ?? (goal > 0 ? await this.make(goal, move) : undefined);
      this.position = moment?.frame ?? 0;
      return moment;
    } catch (error) {
      if (!(error instanceof ScriptError) || error !== this.failure?.error) throw error;
      return this.goTo(this.failure.after, { pace: move.pace });
    }
  }

  /** The game as it is at the present frame, which may take a replay. */
  async settle(pace: Pace): Promise<Game> {
    return (await this.reach(this.position, this.position, { pace })).playthrough.game;
  }

  /** Drops the input after the present frame, so that play goes on from here. */
  async takeOver(pace: Pace): Promise<void> {
    const { position, course } = this;
    const { playthrough } = await this.reach(position, position, { pace });
    course.inputs.truncate(position);
    course.edits = course.edits.filter((edit) => edit.frame <= position);
    this.loop = undefined;
    this.forgetAfter(playthrough);
  }

  /**
   * Runs Lua on an object now, and at this point of every replay.
   * @throws ScriptError, leaving the run as it was
   */
  async edit(serial: number, lua: string, pace: Pace): Promise<void> {
    this.forgetAfter(await this.actOn(pace, (game) => this.edits.add(game, serial, lua)));
  }

  /** Forgets all that came of the edit. The next move replays what it needs. */
  removeEdit(edit: Edit): void {
    if (!this.edits.remove(edit)) return;
    this.course.amendments?.forgetAfter(edit.frame);
    this.playthroughs.discardAfter(edit.frame - 1);
    this.forgetKnownAfter(edit.frame);
  }

  /** Drops the frames after this one, which must not be before the present one. */
  truncate(length: number): void {
    if (length >= this.length) return;
    this.course.inputs.truncate(length);
    this.course.amendments?.forgetAfter(length);
    this.playthroughs.discardAfter(length);
    this.forgetKnownAfter(length);
  }

  /** Forgets what followed, for a game that the debugger is changing in the middle of a frame. */
  amend(game: Game): void {
    this.forgetFramesAfter(this.playthroughs.of(game));
  }

  /** Lets the game at the present frame run `GameExit`. */
  async close(pace: Pace): Promise<void> {
    await this.actOn(pace, (game) => game.close());
  }

  /** Forgets all that came of the old files. The next move replays from the start. */
  invalidate(): void {
    this.forgetAfter(undefined);
  }

  private forgetAfter(playthrough: Playthrough | undefined): void {
    this.course.amendments?.forgetAfter(playthrough?.frame ?? 0);
    this.forgetFramesAfter(playthrough);
  }

  private forgetFramesAfter(playthrough: Playthrough | undefined): void {
    this.playthroughs.keepOnly(playthrough);
    this.forgetKnownAfter(playthrough?.frame ?? 0);
  }

  private forgetKnownAfter(frame: number): void {
    this.revision++;
    this.history.forgetAfter(frame);
    this.measures.forgetAfter(frame);
    this.failure = undefined;
  }

  private async actOn(pace: Pace, act: (game: Game) => void): Promise<Playthrough> {
    for (;;) {
      const { playthrough } = await this.reach(this.position, this.position, { pace });
      try {
        act(playthrough.game);
        return playthrough;
      } catch (error) {
        await this.recover(playthrough, error);
      }
    }
  }

  private async make(goal: number, move: Move): Promise<Moment | undefined> {
    return (await this.reach(goal, move.supervisor ? this.position : goal - 1, move)).moment;
  }

  /** Brings a game that is at or before `latestStart` to `goal`, and gives the last frame that it made. */
  private async reach(
    goal: number,
    latestStart: number,
    move: Move,
  ): Promise<{ playthrough: Playthrough; moment?: Moment }> {
    const keepFrom = Math.min(goal - FRAMES_KEPT_BEHIND, this.loop?.from ?? Infinity);
    if (move.supervisor) this.playthroughs.discardMiscounted(latestStart);
    let playthrough = this.playthroughs.atOrBefore(latestStart);
    let start = playthrough.frame;
    let moment: Moment | undefined;
    while (playthrough.frame < goal && !moment?.quit) {
      if (moment) await move.pace(playthrough.frame - start, goal - start);
      try {
        moment = await this.step(playthrough, move, playthrough.frame + 1 >= keepFrom);
      } catch (error) {
        if (error instanceof ScriptError) this.failure = { after: playthrough.frame, error };
        await this.recover(playthrough, error);
        playthrough = this.playthroughs.atOrBefore(latestStart);
        start = playthrough.frame;
      }
    }
    return { playthrough, moment };
  }

  private async step(playthrough: Playthrough, move: Move, isKept: boolean): Promise<Moment> {
    if (playthrough.frame === this.length) {
      const input = move.input ?? NO_INPUT;
      // A turn of the wheel happens once, however many frames the move has.
      this.course.inputs.append(playthrough.frame > this.position ? { ...input, wheel: 0 } : input);
    }
    const supervisor = playthrough.frame >= this.position ? move.supervisor : undefined;
    // At a debugger's stop the history may change, so the frame cannot be made in it.
    const room = isKept && !supervisor ? this.history.roomFor(playthrough.frame + 1) : undefined;
    const moment = await playthrough.step({ isShown: isKept || supervisor !== undefined, room }, supervisor);
    if (isKept) this.history.add(moment);
    const statementCount = playthrough.game.script.debugger?.statementCount ?? 0;
    this.measures.record(moment.frame, moment.objectCount, playthrough.milliseconds, statementCount);
    return moment;
  }

  /** Gives up a game that has thrown. Returns only if another may now do better. */
  private async recover(playthrough: Playthrough, error: unknown): Promise<void> {
    this.playthroughs.discard(playthrough);
    if (error instanceof NotFetched) await error.fetch();
    else if (!(error instanceof FailedEdit)) throw error;
  }
}
