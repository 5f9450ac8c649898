import { CLASS_CALLBACKS } from "../../catalog/lstg/callbacks";
import type { Game } from "../../engine/game";
import type { InputState } from "../../engine/input/inputState";
import type { GameObject } from "../../engine/objects/gameObject";
import type { LuaFunction } from "../../lua/values/values";
import type { Snapshot } from "../../state/snapshot";
import { NotFetched } from "../errors";
import { Hazards } from "../frames/hazards";
import type { YieldPoint } from "../timeline/timeline";
import { FRAMES_PER_SECOND, inputOf, NO_KEYS, type Route, upTo } from "./route";

/** A snapshot of a real game costs as much as ten or twenty frames. */
const FRAMES_PER_CHECKPOINT = 120;
/** Beside the first. Going back further than they reach replays from the start. */
const MAX_CHECKPOINTS = 12;
/** What the progress bar expects of a span that ends with its card. */
const USUAL_CARD_FRAMES = 60 * FRAMES_PER_SECOND;

/** The frames to examine, which follow the one that the game is at. */
export interface Span {
  lastFrame: number;
  /** Whether it ends early, with the frame that the game has just finished. */
  isOver(game: Game): boolean;
}

/** Plays a game on from where it is, along a route that may be changed and played again. It draws nothing. */
export class Branch {
  readonly firstFrame: number;
  /** After a change, go to a frame before it. */
  route: Route = NO_KEYS;
  private readonly checkpoints: { frame: number; snapshot: Snapshot }[] = [];
  private readonly hazards = new Hazards();
  private readonly inputs = new Map<number, InputState>();
  private isOnRoute = true;
  private hasQuit = false;
  private furthestFrame = 0;
  private doNothing: LuaFunction | undefined;

  constructor(
    readonly game: Game,
    private readonly span: Span,
    private readonly yieldPoint: YieldPoint,
  ) {
    this.firstFrame = game.frame;
    if (game.script.debugger) game.script.debugger.isEnabled = false;
    this.keep();
  }

  get isOver(): boolean {
    return this.hasQuit || this.game.frame >= this.span.lastFrame || this.span.isOver(this.game);
  }

  /** Infinite while there is no hazard, or none can hurt the player. */
  get clearance(): number {
    const { player, canBeHit } = this.game.monitor;
    return player && canBeHit
      ? this.hazards.read(this.game, player).clearanceAt(player.x, player.y)
      : Infinity;
  }

  /** Whether the last frame had a hit, or a hazard within the margin. */
  hasFailed(margin: number): boolean {
    return this.game.monitor.wasHit || (margin > 0 && this.clearance < margin);
  }

  inputOf(keys: number): InputState {
    const input = this.inputs.get(keys) ?? inputOf(this.game, keys);
    this.inputs.set(keys, input);
    return input;
  }

  /** Brings the game to a frame of the route, and forgets the later ones. */
  async goTo(frame: number): Promise<void> {
    const { game, checkpoints } = this;
    checkpoints.length = checkpoints.findLastIndex((checkpoint) => checkpoint.frame <= frame) + 1;
    if (!this.isOnRoute || game.frame !== frame) game.restore(checkpoints[checkpoints.length - 1].snapshot);
    this.isOnRoute = true;
    this.hasQuit = false;
    this.doNothing = undefined;
    while (game.frame < frame) await this.follow();
    this.keep();
  }

  /** Plays the route's next frame. */
  async follow(): Promise<void> {
    const { isOnRoute, checkpoints, game } = this;
    if (isOnRoute && game.frame >= checkpoints[checkpoints.length - 1].frame + FRAMES_PER_CHECKPOINT)
      this.keep();
    await this.step(this.inputOf(upTo(this.route, game.frame + 1).keys));
    this.isOnRoute = isOnRoute;
  }

  /**
   * Plays a frame in which everything passes through the player. THlib's `cheat` would not do, as it deletes the
   * bullets that touch the player, and they are the ones that matter.
   */
  async stepUnharmed(keys: number): Promise<void> {
    const { monitor, world, script } = this.game;
    const playerClass = monitor.player && world.pool.classes.all[monitor.player.classId];
    for (const key of [CLASS_CALLBACKS.colli.slot, "colli"])
      playerClass?.set(key, (this.doNothing ??= script.loadBuiltin("", "colli")));
    await this.step(this.inputOf(keys));
    const table = monitor.wasHit ? monitor.player?.table : undefined;
    if (table?.get("death") !== undefined) table.set("death", 0);
  }

  /** This leaves the route, until the next `goTo`. */
  async step(input: InputState): Promise<void> {
    await this.yieldToEventLoop();
    this.isOnRoute = false;
    this.game.world.painter.isUnseen = true;
    this.hasQuit = this.game.step(input).quit;
  }

  /** So does this. */
  place(player: GameObject, x: number, y: number): void {
    this.isOnRoute = false;
    Object.assign(player, { x, y });
  }

  /** Starts work again, once a file that it lacked has been fetched. The work must begin with `goTo`. */
  async withFiles<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        await error.fetch();
      }
    }
  }

  /** Lets messages in. It rejects if the work has been cancelled. */
  async yieldToEventLoop(): Promise<void> {
    const { firstFrame, span } = this;
    const done = (this.furthestFrame = Math.max(this.furthestFrame, this.game.frame)) - firstFrame;
    await this.yieldPoint(
      done,
      Math.min(span.lastFrame - firstFrame, Math.max(USUAL_CARD_FRAMES, done * 1.1)),
    );
  }

  private keep(): void {
    const { checkpoints, game } = this;
    const last = checkpoints.at(-1);
    if (last?.frame === game.frame) return;
    checkpoints.push({ frame: game.frame, snapshot: game.snapshot(last?.snapshot) });
    if (checkpoints.length > MAX_CHECKPOINTS + 1) checkpoints.splice(1, 1);
  }
}
