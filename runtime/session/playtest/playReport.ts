import type { Game } from "../../engine/game";
import type { Bullet, Hit, PlayEvent } from "../../engine/playtest/playEvents";
import { toText } from "../../files/bytes";
import { spawnLineOf, type StackEntry } from "../../lua/errors";
import { labelOfClass } from "../values/classNames";

/** A hit, as `--json` has it. The line is the one that made the bullet. All three are null if there was no bullet. */
export interface ReportedHit {
  frame: number;
  file: string | null;
  line: number | null;
  /** The name of its sprite, or else of its class. */
  bullet: string | null;
}

/** What has happened to the player so far, as plain data. */
export interface PlayReport {
  hits: ReportedHit[];
  /** All but the hits. */
  events: Exclude<PlayEvent, Hit>[];
  /** The frame in which the last life was lost, unless the game has been continued since. */
  gameOver: number | null;
}

export function reportPlay(game: Game): PlayReport {
  const { events, gameOverAt = null } = game.monitor;
  return {
    hits: events
      .filter((event) => event.kind === "hit")
      .map((hit) => reportHit(hit, nameOf(game, hit.bullet), game.script.traces)),
    events: events.filter((event) => event.kind !== "hit"),
    gameOver: gameOverAt,
  };
}

/** An event, as the timeline shows it. */
export type MarkedEvent = Exclude<PlayEvent, Hit> | (ReportedHit & { kind: "hit"; serial?: number });

/** The events of every frame that a run has played, including those after the frame displayed. */
export class EventLog {
  /** A line is looked up when it is asked for, since a reload may move it without a replay. */
  private readonly entries: { frame: number; read: () => MarkedEvent }[] = [];

  /** Call it once for each frame, after that has run. */
  add(game: Game): void {
    const { events } = game.monitor;
    const { traces } = game.script;
    for (const event of events.slice(events.findLastIndex(({ frame }) => frame < game.frame) + 1)) {
      const name = event.kind === "hit" ? nameOf(game, event.bullet) : null;
      const read = (): MarkedEvent =>
        event.kind === "hit"
          ? { ...reportHit(event, name, traces), kind: "hit", serial: event.bullet?.serial }
          : event;
      this.entries.push({ frame: event.frame, read });
    }
  }

  forgetAfter(last: number): void {
    this.entries.length = this.entries.findLastIndex(({ frame }) => frame <= last) + 1;
  }

  from(index: number): MarkedEvent[] {
    return this.entries.slice(index).map(({ read }) => read());
  }
}

function reportHit(
  { frame, bullet }: Hit,
  name: string | null,
  traces: readonly (readonly StackEntry[])[],
): ReportedHit {
  const { file = null, line = null } = (bullet && spawnLineOf(traces[bullet.trace])) ?? {};
  return { frame, file, line, bullet: name };
}

function nameOf(game: Game, bullet: Bullet | undefined): string | null {
  if (!bullet) return null;
  if (bullet.image) return toText(bullet.image);
  return labelOfClass(game, game.world.pool.classes.all[bullet.classId]).name;
}
