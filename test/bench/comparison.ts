import { execFileSync } from "node:child_process";

/** One load, on our side and on a peer's. Each function runs it once and gives its milliseconds. */
export interface Comparison {
  name: string;
  ours(): number;
  peer(): number;
  /** If not milliseconds. */
  unit?: string;
}

/** Alternates the two sides, so that a busy spell of the machine slows both, and gives a line of medians. */
export function compare({ name, ours, peer, unit = "ms" }: Comparison, rounds: number): string {
  const times = Array.from({ length: rounds }, () => ({ peer: peer(), ours: ours() }));
  const ratios = times.map((time) => time.ours / time.peer);
  const ms = (side: "ours" | "peer") =>
    `${median(times.map((time) => time[side]))
      .toFixed(3)
      .padStart(9)} ${unit}`;
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  return `${name.padEnd(20)} ours ${ms("ours")}   peer ${ms("peer")}   ratio ${median(ratios).toFixed(2)} (${range})`;
}

export function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
