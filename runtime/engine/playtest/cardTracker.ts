import { toText } from "../../files/bytes";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { isTruthy, LuaTable, type LuaValue } from "../../lua/values/values";
import { tableAt } from "../boot/sceneFinder";
import { inheritedField } from "../objects/classes";
import type { World } from "../world";
import { numberIn, objectOf } from "./playerTracker";
import type { CardEnd, PlayEvent } from "./playEvents";

/** THlib's `GROUP_ENEMY`. */
const ENEMY_GROUP = 2;

/** A boss's way through one of its attacks. */
interface Attack {
  card: LuaTable;
  /** The boss's `card_num`, since it may have the same card twice in a row. */
  number: LuaValue;
  beganAt: number;
  isOutOfTime: boolean;
  hasEnded: boolean;
}

/** Follows each boss through its cards. */
export class CardTracker {
  /** How many attacks have begun, of all bosses. */
  count = 0;
  private readonly attacks = new Map<LuaTable, Attack>();

  constructor(
    private readonly script: ScriptEngine,
    private readonly world: World,
    private readonly events: PlayEvent[],
  ) {}

  /** The frame in which the attack began that is under way, if one is. */
  get currentBeganAt(): number | undefined {
    return [...this.attacks.values()].find(({ hasEnded }) => !hasEnded)?.beganAt;
  }

  isPlaying(card: LuaValue): boolean {
    for (const attack of this.attacks.values()) if (attack.card === card && !attack.hasEnded) return true;
    return false;
  }

  /** For when the stage is given up, which ends no card. */
  forget(): void {
    this.attacks.clear();
  }

  /** @param spoiledAt the last frame with a miss or a bomb */
  afterFrame(spoiledAt: number): void {
    const { globals } = this.script;
    if (globals.get("boss") === undefined) return;
    for (const [boss, attack] of this.attacks) this.follow(boss, attack, spoiledAt);
    const { pool } = this.world;
    this.look(objectOf(pool, globals.get("_boss"))?.table);
    for (let enemy = pool.groups[ENEMY_GROUP].first; enemy; enemy = enemy.nextInGroup) this.look(enemy.table);
  }

  private look(boss: LuaTable | undefined): void {
    const card = boss && cardOf(boss);
    if (!boss || !(card instanceof LuaTable) || this.attacks.has(boss) || !isAttack(card)) return;
    // Newer THlibs choose a card some time before it starts.
    if (boss.get("is_combat") === false || isTruthy(boss.get("killed"))) return;
    const { frame: beganAt } = this.world.clock;
    this.attacks.set(boss, {
      card,
      number: boss.get("card_num"),
      beganAt,
      isOutOfTime: false,
      hasEnded: false,
    });
    this.count++;
  }

  private follow(boss: LuaTable, attack: Attack, spoiledAt: number): void {
    const { card, number } = attack;
    const object = objectOf(this.world.pool, boss);
    const hasMovedOn = !object || cardOf(boss) !== card || boss.get("card_num") !== number;
    if (hasMovedOn) this.attacks.delete(boss);
    if (attack.hasEnded) return;
    if (hasMovedOn || isTruthy(boss.get("killed")) || boss.get("is_combat") === false) {
      attack.hasEnded = true;
      const kind = outcomeOf(attack, spoiledAt);
      this.events.push({ frame: this.world.clock.frame, kind, card: nameOf(card) });
      return;
    }
    const limit = numberIn(card, "t3") ?? numberIn(card, "time") ?? Infinity;
    const flag = boss.get("timeout");
    attack.isOutOfTime = flag === true || flag === 1 || object.timer >= limit;
  }
}

/** The THlibs of Plus and LuaSTG-x have no `current_card`. */
function cardOf(boss: LuaTable): LuaValue {
  return boss.get("current_card") ?? tableAt(boss, "cards")?.get(boss.get("card_num"));
}

/** And not a move or a dialogue. */
function isAttack(card: LuaTable): boolean {
  return isTruthy(inheritedField(card, "is_combat") ?? inheritedField(card, "hp"));
}

function nameOf(card: LuaTable): string {
  const name = inheritedField(card, "name");
  return typeof name === "string" ? toText(name) : "";
}

/** A card that cannot be damaged until its time is up is captured by surviving it. */
function outcomeOf({ card, beganAt, isOutOfTime }: Attack, spoiledAt: number): CardEnd["kind"] {
  const isSurvival =
    numberIn(card, "t1") === (numberIn(card, "t3") ?? NaN) || isTruthy(inheritedField(card, "survival"));
  if (nameOf(card) !== "" && spoiledAt < beganAt && (isSurvival || !isOutOfTime)) return "capture";
  return isOutOfTime ? "timeout" : "defeat";
}
