import { buildSync } from "esbuild";
import { IN_NODE } from "../../scripts/bundles";
import type { Comparison } from "./comparison";
import { outputOfNode } from "./processes";

const PROBE = ".cache/timelineProbe.js";
const MS_A_FRAME = 1000 / 60;

/** Rewinding, reloading and debugging the swarm of 2,000 bullets. */
export function timelineComparisons(): Comparison[] {
  const probe = buildProbe();
  return [
    { name: "frame / bare frame", ours: probe("frame"), peer: probe("bareFrame") },
    { name: "step back / replay", ours: probe("stepBack"), peer: probe("replay") },
    { name: "replay / real time", ours: probe("replay"), peer: () => 599 * MS_A_FRAME },
    { name: "long replay / real time", ours: probe("longReplay"), peer: () => 2399 * MS_A_FRAME },
    { name: "save / fresh run", ours: probe("save"), peer: probe("freshRun") },
    { name: "debugged / real time", ours: probe("debuggedFrame"), peer: () => MS_A_FRAME },
  ];
}

export function reportHourOfPlay(): string {
  return `an hour of play holds ${buildProbe()("hour")().toFixed(0)} MB of the 256 allowed`;
}

function buildProbe() {
  const loader = { ".lua": "text", ".png": "binary" } as const;
  buildSync({
    ...IN_NODE,
    entryPoints: ["test/bench/timelineProbe.ts"],
    outfile: PROBE,
    bundle: true,
    target: "es2022",
    loader,
  });
  return (name: string) => () => Number(outputOfNode("--expose-gc", PROBE, name));
}
