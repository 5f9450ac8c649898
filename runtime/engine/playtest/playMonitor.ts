import type { ScriptEngine } from "../../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../../lua/values/values";
import { defineLayout, fieldsExcept } from "../../state/layouts";
import { tableAt } from "../boot/sceneFinder";
import { inheritedField } from "../objects/classes";
import type { GameObject } from "../objects/gameObject";
import type { World } from "../world";
import { CardTracker } from "./cardTracker";
import { PlayerTracker } from "./playerTracker";
import type { PlayEvent } from "./playEvents";

/**
 * Follows a game as a spectator would: who the player is, when it is hit, and how cards and stages end. It reads
 * THlib's variables and runs no script. All that it knows is part of a snapshot.
 */
export class PlayMonitor {
  /** In order of time. A restore shortens it. */
  readonly events: PlayEvent[] = [];
  /** The frame in which the scene began: the card that is being practised, or else the first stage. */
  beganAt: number | undefined = undefined;
  /** The frame in which that card ended, or the game left the stage. */
  endedAt: number | undefined = undefined;
  /** The frame in which the last life was lost, until the game is continued. */
  gameOverAt: number | undefined = undefined;
  readonly cards: CardTracker;
  private readonly players: PlayerTracker;
  private stage: LuaTable | undefined = undefined;
  private stageTimer: LuaValue = undefined;
  private stageMovedAt = 0;
  private wasDead = false;

  constructor(
    private readonly script: ScriptEngine,
    private readonly world: World,
  ) {
    this.players = new PlayerTracker(script, world, this.events);
    this.cards = new CardTracker(script, world, this.events);
  }

  get player(): GameObject | undefined {
    return this.players.find();
  }

  /** Whether a bullet that touched the player now would count as a hit. Invincibility does not change that. */
  get canBeHit(): boolean {
    return this.players.canBeHit();
  }

  /** Whether the player was hit in the last frame. */
  get wasHit(): boolean {
    return this.players.lastHitAt === this.world.clock.frame;
  }

  /** For how long the stage has stood still, as it does under a menu. */
  get idleFrames(): number {
    return this.stage ? this.world.clock.frame - this.stageMovedAt : 0;
  }

  beforeFrame(): void {
    this.players.beforeFrame();
  }

  /** Hears of each call of the player's `colli`. */
  onCollision(self: LuaValue, other: LuaValue): void {
    this.players.onCollision(self, other);
  }

  afterFrame(): void {
    const { frame } = this.world.clock;
    this.players.afterFrame();
    const hasLeft = this.followStage();
    this.followLives();
    if (hasLeft) this.cards.forget();
    else this.cards.afterFrame(this.players.lastSpoiledAt);

    const card = this.world.practice?.card;
    if (card === undefined ? this.stage : this.cards.isPlaying(card)) this.beganAt ??= frame;
    else if (hasLeft || this.beganAt !== undefined) this.endedAt ??= frame;
  }

  /** Answers whether the game has just left a stage. It says so a frame before the next one starts. */
  private followStage(): boolean {
    const { frame } = this.world.clock;
    const stages = tableAt(this.script.globals, "stage");
    const current = stages?.get("current_stage");
    // The newest THlib makes an instance of a stage each time that it enters it.
    const isPlayed =
      current instanceof LuaTable &&
      !inheritedField(current, "is_menu") &&
      inheritedField(current, "group") !== undefined;
    const stage = isPlayed && !stages?.get("next_stage") ? current : undefined;
    const hasLeft = this.stage !== undefined && stage !== this.stage;
    if (hasLeft && this.gameOverAt === undefined) this.events.push({ frame, kind: "stageEnd" });

    const timer = stage?.get("timer");
    if (timer !== this.stageTimer || timer === undefined) this.stageMovedAt = frame;
    if (stage && !this.stage) this.gameOverAt = undefined;
    this.stageTimer = timer;
    this.stage = hasLeft ? undefined : stage;
    return hasLeft;
  }

  /** THlib sets `tmpvar.death` as it opens its Continue menu, and may have reset the lives by the end of the frame. */
  private followLives(): void {
    const { frame } = this.world.clock;
    const { lives = 0 } = this.players;
    const isDead = tableAt(this.script.globals, "lstg", "tmpvar")?.get("death") === true;
    if (this.stage && this.gameOverAt === undefined && (lives < 0 || (isDead && !this.wasDead))) {
      this.gameOverAt = frame;
      this.events.push({ frame, kind: "gameOver" });
    } else if (this.stage && lives > 0 && this.stageMovedAt === frame) this.gameOverAt = undefined;
    this.wasDead = isDead;
  }
}

// Watching a game must not keep any of its values from being collected.
defineLayout(PlayMonitor, { ...fieldsExcept(), hold: () => false });
