import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import type { Comparison } from "./comparison";
import { outputOfNode } from "./processes";
import { SWARM } from "./swarm";

const GAMES = {
  swarm: [SWARM, "--frames", "600", "--eval", "BULLETS=500"],
  "first sketch": [join(ROOT, "examples/first-sketch.lua"), "--frames", "600"],
  Luna: [join(ROOT, "examples/luna"), "--frames", "600", "--keys", "Z@5-600"],
};

/** The median frame on the fengari engine, against that on the compiled one. */
export function fengariComparisons(): Comparison[] {
  return Object.entries(GAMES).map(([name, args]) => ({
    name,
    ours: () => frameTime("fengari", args),
    peer: () => frameTime("compiled", args),
  }));
}

function frameTime(engine: string, args: string[]): number {
  const output = outputOfNode(CLI, "run", ...args, "--engine", engine, "--json");
  return JSON.parse(output.slice(output.lastIndexOf('{"frames"'))).frameMs.median;
}
