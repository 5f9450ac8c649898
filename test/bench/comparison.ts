/** One load, on our side and on a peer's. Each function runs it once and gives its milliseconds. */
export interface Comparison {
  name: string;
  ours(): number;
  peer(): number;
  /** If not milliseconds. */
  unit?: string;
  /** What else the rounds showed. */
  remark?(): string;
}

type Round = Record<"ours" | "peer", number>;

/** Gives a line of medians. */
export function compare(comparison: Comparison, rounds: number): string {
  const line = describeRounds(comparison.name, runRounds(comparison, rounds), comparison.unit);
  return comparison.remark ? `${line}   ${comparison.remark()}` : line;
}

/** Alternates the two sides, so that a busy spell of the machine slows both. */
export function runRounds({ ours, peer }: Pick<Comparison, "ours" | "peer">, rounds: number): Round[] {
  return Array.from({ length: rounds }, () => ({ peer: peer(), ours: ours() }));
}

export function medianRatio(times: Round[]): number {
  return median(times.map((time) => time.ours / time.peer));
}

export function describeRounds(name: string, times: Round[], unit = "ms"): string {
  const ratios = times.map((time) => time.ours / time.peer);
  const ms = (side: "ours" | "peer") =>
    `${median(times.map((time) => time[side]))
      .toFixed(3)
      .padStart(9)} ${unit}`;
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  return `${name.padEnd(20)} ours ${ms("ours")}   peer ${ms("peer")}   ratio ${median(ratios).toFixed(2)} (${range})`;
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
