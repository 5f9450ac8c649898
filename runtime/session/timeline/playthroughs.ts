import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import type { EditList } from "./edits";
import { type Course, Playthrough } from "./playthrough";

/**
 * The live games of a timeline. A game cannot go back, so there may be two: the furthest, which makes it
 * quick to return from the past, and one that is catching up. Between them they print each line once.
 */
export class Playthroughs {
  private live: Playthrough[] = [];
  /** How many prints and log entries the host has had, and how many each game has made. */
  private outputSent = 0;
  private readonly outputMade = new WeakMap<Playthrough, { count: number }>();
  /** For each frame that has had output, in order, how much had been sent before it. */
  private readonly sentBefore = new Map<number, number>();

  constructor(
    private readonly course: Course,
    private readonly edits: EditList,
    private readonly host: GameHost,
  ) {}

  get furthest(): Playthrough | undefined {
    return this.nearest(Infinity);
  }

  /** The one with the least way to go to a frame. It is a new one if all are past it. */
  atOrBefore(frame: number): Playthrough {
    const nearest = this.nearest(frame);
    if (nearest) return nearest;
    const { furthest } = this;
    const created = this.create();
    this.live = furthest ? [furthest, created] : [created];
    return created;
  }

  of(game: Game): Playthrough | undefined {
    return this.live.find((each) => each.game === game);
  }

  discard(playthrough: Playthrough): void {
    this.live = this.live.filter((other) => other !== playthrough);
  }

  /** Drops those at or before a frame that have missed hits of a breakpoint, and so would stop at the wrong one. */
  discardMiscounted(frame: number): void {
    const { breakpoints } = this.course;
    this.live = this.live.filter((each) => each.frame > frame || !breakpoints?.hasMissedHits(each.game));
  }

  /** For when the course changes just after where this one is, or with none, from the very start. */
  keepOnly(playthrough: Playthrough | undefined): void {
    this.discardAfter(playthrough?.frame ?? 0);
    this.live = playthrough ? [playthrough] : [];
    this.outputSent = (playthrough && this.outputMade.get(playthrough)?.count) ?? 0;
  }

  /** For when the course changes just after a frame, whether or not a game is there. */
  discardAfter(frame: number): void {
    this.live = this.live.filter((each) => each.frame <= frame);
    for (const [printedIn, count] of this.sentBefore) {
      if (printedIn <= frame) continue;
      this.outputSent = Math.min(this.outputSent, count);
      this.sentBefore.delete(printedIn);
    }
  }

  nearest(frame: number): Playthrough | undefined {
    return this.live.filter((each) => each.frame <= frame).sort((a, b) => b.frame - a.frame)[0];
  }

  private create(): Playthrough {
    const { host } = this;
    const made = { count: 0 };
    const isNew = (): boolean => {
      if (++made.count <= this.outputSent) return false;
      const { frame } = playthrough.game;
      if (!this.sentBefore.has(frame)) this.sentBefore.set(frame, this.outputSent);
      this.outputSent = made.count;
      return true;
    };
    const playthrough: Playthrough = new Playthrough(this.course, this.edits, {
      ...host,
      print(text) {
        if (isNew()) host.print(text);
      },
      log(level, message) {
        if (isNew()) host.log(level, message);
      },
    });
    this.outputMade.set(playthrough, made);
    return playthrough;
  }
}
