/** The largest values in each of a row of equal stretches of a run. */
export interface Plot {
  objectCounts: number[];
  milliseconds: number[];
}

/** A few numbers for every frame that has run. Index 0 is frame 1. */
export class FrameStatistics {
  private readonly objectCounts: number[] = [];
  private readonly milliseconds: number[] = [];
  private readonly statementCounts: number[] = [];

  /** The last frame that has run. */
  get length(): number {
    return this.objectCounts.length;
  }

  /** Keeps the first time of a frame, which is the one that the player felt. */
  record(frame: number, objectCount: number, milliseconds: number, statementCount: number): void {
    if (frame !== this.objectCounts.length + 1) return;
    this.objectCounts.push(objectCount);
    this.milliseconds.push(milliseconds);
    this.statementCounts.push(statementCount);
  }

  forgetAfter(frame: number): void {
    for (const values of [this.objectCounts, this.milliseconds, this.statementCounts]) values.splice(frame);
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
    const peaks = (values: readonly number[]): number[] =>
      Array.from({ length: columns }, (_, column) => {
        const start = Math.floor((column * length) / columns);
        const end = Math.min(
          Math.max(Math.floor(((column + 1) * length) / columns), start + 1),
          values.length,
        );
        let peak = 0;
        for (let i = start; i < end; i++) peak = Math.max(peak, values[i]);
        return peak;
      });
    return { objectCounts: peaks(this.objectCounts), milliseconds: peaks(this.milliseconds) };
  }
}
