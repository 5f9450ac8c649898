import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import type { EditList } from "./edits";
import { GameInstance, type RunInputs } from "./gameInstance";

/**
 * The live games of a timeline. A game cannot go back, so there may be two: the furthest, which makes it
 * quick to return from the past, and one that is catching up. Between them they print each line once.
 */
export class GameInstances {
  private live: GameInstance[] = [];
  /** How many prints and log entries the host has had, and how many each game has made. */
  private outputSent = 0;
  private readonly outputMade = new WeakMap<GameInstance, { count: number }>();
  /** For each frame that has had output, in order, how much had been sent before it. */
  private readonly sentBefore = new Map<number, number>();

  constructor(
    private readonly runInputs: RunInputs,
    private readonly edits: EditList,
    private readonly host: GameHost,
  ) {}

  get furthest(): GameInstance | undefined {
    return this.nearest(Infinity);
  }

  /** The one with the least way to go to a frame. It is a new one if all are past it. */
  atOrBefore(frame: number): GameInstance {
    const nearest = this.nearest(frame);
    if (nearest) return nearest;
    const { furthest } = this;
    const created = this.create();
    this.live = furthest ? [furthest, created] : [created];
    return created;
  }

  of(game: Game): GameInstance | undefined {
    return this.live.find((each) => each.game === game);
  }

  discard(instance: GameInstance): void {
    this.live = this.live.filter((other) => other !== instance);
  }

  /** Drops those at or before a frame that have missed hits of a breakpoint, and so would stop at the wrong one. */
  discardMiscounted(frame: number): void {
    const { breakpoints } = this.runInputs;
    this.live = this.live.filter((each) => each.frame > frame || !breakpoints?.hasMissedHits(each.game));
  }

  /** For when the course changes just after where this one is, or with none, from the very start. */
  keepOnly(instance: GameInstance | undefined): void {
    this.discardAfter(instance?.frame ?? 0);
    this.live = instance ? [instance] : [];
    this.outputSent = (instance && this.outputMade.get(instance)?.count) ?? 0;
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

  nearest(frame: number): GameInstance | undefined {
    return this.live.filter((each) => each.frame <= frame).sort((a, b) => b.frame - a.frame)[0];
  }

  private create(): GameInstance {
    const { host } = this;
    const made = { count: 0 };
    const isNew = (): boolean => {
      if (++made.count <= this.outputSent) return false;
      const { frame } = instance.game;
      if (!this.sentBefore.has(frame)) this.sentBefore.set(frame, this.outputSent);
      this.outputSent = made.count;
      return true;
    };
    const instance: GameInstance = new GameInstance(this.runInputs, this.edits, {
      ...host,
      print(text) {
        if (isNew()) host.print(text);
      },
      log(level, message) {
        if (isNew()) host.log(level, message);
      },
    });
    this.outputMade.set(instance, made);
    return instance;
  }
}
