import type { Game } from "../../engine/game";
import type { PlayEvent } from "../../engine/playtest/playEvents";
import { toText } from "../../files/bytes";
import { spawnLineOf } from "../../lua/errors";
import { labelOfClass } from "../values/classNames";

/** A hit, as `--json` has it. The line is the one that made the bullet. All three are null if there was no bullet. */
interface ReportedHit {
  frame: number;
  file: string | null;
  line: number | null;
  /** The name of its sprite, or else of its class. */
  bullet: string | null;
}

type ReportedEvent = Exclude<PlayEvent, { kind: "hit" }> | (ReportedHit & { kind: "hit" });

/** What has happened to the player so far, as plain data. */
export interface PlayReport {
  hits: ReportedHit[];
  /** All but the hits. */
  events: Exclude<PlayEvent, { kind: "hit" }>[];
  /** The frame in which the last life was lost, unless the game has been continued since. */
  gameOver: number | null;
}

export function reportPlay(game: Game): PlayReport {
  const { events, gameOverAt = null } = game.monitor;
  const reported = events.map((event) => reportEvent(game, event));
  return {
    hits: reported.filter((event) => event.kind === "hit").map(({ kind: _kind, ...hit }) => hit),
    events: reported.filter((event) => event.kind !== "hit"),
    gameOver: gameOverAt,
  };
}

function reportEvent(game: Game, event: PlayEvent): ReportedEvent {
  if (event.kind !== "hit") return event;
  const { frame, kind, bullet } = event;
  if (!bullet) return { frame, kind, file: null, line: null, bullet: null };
  const { file = null, line = null } = spawnLineOf(game.script.traces[bullet.trace]) ?? {};
  const name = bullet.image
    ? toText(bullet.image)
    : labelOfClass(game, game.world.pool.classes.all[bullet.classId]).name;
  return { frame, kind, file, line, bullet: name };
}
