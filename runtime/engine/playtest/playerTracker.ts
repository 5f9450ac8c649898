import { CLASS_CALLBACKS } from "../../catalog/lstg/callbacks";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { isTruthy, LuaFunction, type LuaTable, type LuaValue } from "../../lua/values/values";
import { defineFields } from "../../state/layouts";
import { tableAt } from "../boot/sceneFinder";
import { inheritedField } from "../objects/classes";
import { findGameObject, type GameObject } from "../objects/gameObject";
import type { ObjectPool } from "../objects/objectPool";
import type { World } from "../world";
import { Bullet, type PlayEvent } from "./playEvents";

/** While one of these members is true or above 0, THlib and its forks let nothing hit the player. */
const SHIELDS = ["protect", "death", "dialog", "is_dying", "invincible"];
/** A touch goes on through a gap this long, since THlib's slow motion runs one frame in four. */
const MAX_GAP_IN_TOUCH = 4;
/** THlib takes the life only after the time for a last bomb. */
const MAX_FRAMES_TO_LOSE_LIFE = 120;
/** Stands for the serial of a bullet, where a script is to blame. */
const NO_BULLET = -1;

/**
 * Finds the player and its hits. A hit is a call of the player's `colli` while nothing shields it, whether the engine
 * makes that call or a laser does. Some mods skip `colli`, and start the player's death or take a life themselves.
 */
export class PlayerTracker {
  lastHitAt = -Infinity;
  /** The last frame with a miss or a bomb, either of which spoils a capture. */
  lastSpoiledAt = -Infinity;
  /** THlib's `lifeleft`, after the last frame. */
  lives: number | undefined = undefined;
  private bombs: number | undefined = undefined;
  /** The player's serial and members, before the frame. */
  private serial: number | undefined = undefined;
  private death: number | undefined = undefined;
  /** Only a sketch's player counts its hits. Its `colli` also hears of grazes, so that count decides. */
  private hitCount: number | undefined = undefined;
  private lastToucher: Bullet | undefined = undefined;
  /** The object whose callback started the player's death in this frame. */
  private killer: Bullet | undefined = undefined;
  /** By serial, the last frame in which a bullet touched the player. One long touch is one hit. */
  private readonly touches = new Map<number, number>();

  constructor(
    private readonly script: ScriptEngine,
    private readonly world: World,
    private readonly events: PlayEvent[],
  ) {}

  find(): GameObject | undefined {
    const { globals } = this.script;
    const { pool } = this.world;
    const named =
      objectOf(pool, globals.get("player")) ?? objectOf(pool, tableAt(globals, "lstg")?.get("player"));
    const group = globals.get("GROUP_PLAYER");
    return named ?? (typeof group === "number" ? pool.groups[group]?.first : undefined);
  }

  canBeHit(table = this.find()?.table): boolean {
    return table !== undefined && !SHIELDS.some((name) => isTruthy(table.get(name)) && table.get(name) !== 0);
  }

  beforeFrame(): void {
    const player = this.find();
    this.serial = player?.serial;
    this.lastToucher = this.killer = undefined;
    if (!player?.table) return;
    this.death = numberIn(player.table, "death");
    this.hitCount = this.world.settings.sketch === undefined ? undefined : numberIn(player.table, "hits");
    this.script.watchField(player.table, "death", this.beforeDeathIsSet);
    const playerClass = this.world.pool.classes.all[player.classId];
    for (const callback of [playerClass.get(CLASS_CALLBACKS.colli.slot), playerClass.get("colli")])
      if (callback instanceof LuaFunction) this.script.watchCalls(callback);
  }

  onCollision(self: LuaValue, other: LuaValue): void {
    const player = this.find();
    if (!player || player.table !== self || !this.canBeHit(player.table)) return;
    const object = objectOf(this.world.pool, other);
    if (object && object.group === this.script.globals.get("GROUP_ITEM")) return;
    this.lastToucher = object && new Bullet(object);
    if (this.hitCount === undefined) this.touch(player, this.lastToucher);
  }

  private readonly beforeDeathIsSet = (value: LuaValue): void => {
    const { slots } = this.world.pool;
    const running = slots.objectIn(slots.running);
    if (value !== 0 && running && running.serial !== this.serial) this.killer ??= new Bullet(running);
  };

  afterFrame(): void {
    const variables = tableAt(this.script.globals, "lstg", "var");
    const player = this.find();
    if (player?.table && player.serial === this.serial) this.findHarm(player, player.table, variables);
    if (this.world.settings.practice?.hasEndlessLives && (numberIn(variables, "lifeleft") ?? 0) < 0)
      variables?.set("lifeleft", 0);
    this.lives = numberIn(variables, "lifeleft");
    this.bombs = numberIn(variables, "bomb");
    if (this.touches.size === 0) return;
    for (const [serial, frame] of this.touches)
      if (this.world.clock.frame - frame >= MAX_GAP_IN_TOUCH) this.touches.delete(serial);
  }

  /** Notes the harm that this frame has done. THlib's `cheat` stops only that of `colli`, so this undoes the rest. */
  private findHarm(player: GameObject, table: LuaTable, variables: LuaTable | undefined): void {
    const { frame } = this.world.clock;
    const { practice } = this.world.settings;
    const isDying = this.death === 0 && (numberIn(table, "death") ?? 0) > 0;
    const hasLostLife = this.lives !== undefined && numberIn(variables, "lifeleft") === this.lives - 1;
    const isInvincible = practice?.invincible === true && !practice.onlySetsCheat;

    if ((numberIn(table, "hits") ?? 0) > (this.hitCount ?? Infinity)) this.hit(player, this.lastToucher);
    else if (isDying || (hasLostLife && frame - this.lastHitAt > MAX_FRAMES_TO_LOSE_LIFE))
      this.touch(player, this.killer);

    if (isInvincible && isDying) table.set("death", 0);
    if (isInvincible && hasLostLife) variables?.set("lifeleft", this.lives);
    const hasBombed = (numberIn(variables, "bomb") ?? Infinity) < (this.bombs ?? -Infinity);
    if (hasBombed || (!isInvincible && (isDying || hasLostLife))) this.lastSpoiledAt = frame;
  }

  private touch(player: GameObject, bullet: Bullet | undefined): void {
    const serial = bullet?.serial ?? NO_BULLET;
    if (!this.touches.has(serial)) this.hit(player, bullet);
    this.touches.set(serial, this.world.clock.frame);
  }

  private hit({ x, y }: GameObject, bullet: Bullet | undefined): void {
    const { frame } = this.world.clock;
    if (this.lastHitAt !== frame) this.events.push({ frame, kind: "hit", x, y, bullet });
    this.lastHitAt = frame;
  }
}

// A restore may set `killer`, but each frame clears it before it is read.
defineFields(PlayerTracker, { skipped: ["killer"] });

/** `findGameObject`, but it leaves the table on its fast path. */
export function objectOf(pool: ObjectPool, value: LuaValue): GameObject | undefined {
  const slot = pool.untouchedSlotOf(value);
  return slot === undefined ? findGameObject(value) : pool.slots.objects[slot];
}

export function numberIn(table: LuaTable | undefined, name: string): number | undefined {
  const value = inheritedField(table, name);
  return typeof value === "number" ? value : undefined;
}
