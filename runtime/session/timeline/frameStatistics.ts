import type { Game } from "../../engine/game";
import { Hazards } from "../frames/hazards";

/** The largest values in each of a row of equal stretches of a run. */
export interface Plot {
  objectCounts: number[];
  milliseconds: number[];
  bulletCounts: number[];
  /** These are the least. Null where there was no player, or nothing to hit it. */
  clearances: (number | null)[];
}

/** A few numbers for every frame that has run. Index 0 is frame 1. */
export class FrameStatistics {
  private readonly objectCounts: number[] = [];
  private readonly milliseconds: number[] = [];
  private readonly statementCounts: number[] = [];
  private readonly bulletCounts: number[] = [];
  private readonly clearances: number[] = [];
  private readonly hazards = new Hazards();

  /** The last frame that has run. */
  get length(): number {
    return this.objectCounts.length;
  }

  /** Keeps the first time of a frame, which is the one that the player felt. */
  record(frame: number, objectCount: number, milliseconds: number, game: Game): void {
    if (frame !== this.objectCounts.length + 1) return;
    this.objectCounts.push(objectCount);
    this.milliseconds.push(milliseconds);
    this.statementCounts.push(game.script.debugger?.statementCount ?? 0);
    const { player, wasHit } = game.monitor;
    const hazards = player && this.hazards.read(game, player);
    this.bulletCounts.push(hazards?.bulletCount ?? 0);
    // The bullet that hit is usually gone by the end of the frame.
    const clearance = wasHit ? 0 : player && hazards ? hazards.clearanceAt(player.x, player.y) : Infinity;
    this.clearances.push(Math.max(clearance, 0));
  }

  forgetAfter(frame: number): void {
    const { objectCounts, milliseconds, statementCounts, bulletCounts, clearances } = this;
    for (const values of [objectCounts, milliseconds, statementCounts, bulletCounts, clearances])
      values.splice(frame);
  }

  /** How long each frame took when it first ran. */
  get times(): readonly number[] {
    return this.milliseconds;
  }

  /** The number of the last statement of a frame that has run. */
  lastStatementOf(frame: number): number {
    return this.statementCounts[frame - 1] ?? 0;
  }

  /** The frame in which a statement of a debuggable game runs; the next frame for one still to come. */
  frameOfStatement(statement: number): number {
    return this.statementCounts.findLastIndex((count) => count < statement) + 2;
  }

  /** @param length the frames to spread over the columns, of which the last may not have run */
  plot(length: number, columns: number): Plot {
    const peaks = (values: readonly number[], pick = Math.max, none = 0): number[] =>
      Array.from({ length: columns }, (_, column) => {
        const start = Math.floor((column * length) / columns);
        const end = Math.min(
          Math.max(Math.floor(((column + 1) * length) / columns), start + 1),
          values.length,
        );
        let peak = none;
        for (let i = start; i < end; i++) peak = pick(peak, values[i]);
        return peak;
      });
    return {
      objectCounts: peaks(this.objectCounts),
      milliseconds: peaks(this.milliseconds),
      bulletCounts: peaks(this.bulletCounts),
      clearances: peaks(this.clearances, Math.min, Infinity).map((least) =>
        least < Infinity ? least : null,
      ),
    };
  }
}
