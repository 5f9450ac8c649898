import type { Comparison } from "./comparison";
import { bundleProbe, outputOfNode } from "./processes";

const MS_A_FRAME = 1000 / 60;

/** Rewinding, reloading and debugging the swarm of 2,500 bullets. */
export function timelineComparisons(): Comparison[] {
  const probe = buildProbe();
  return [
    ...comparisonsOf(probe),
    { name: "verify / plain run", ours: probe("verify"), peer: probe("unrecorded") },
    { name: "debugged / real time", ours: probe("debuggedFrame"), peer: () => MS_A_FRAME },
  ];
}

/** The same for a stage of a real game. */
export function stageComparisons(): Comparison[] | string {
  const recording = process.env.LUASTG_BENCH_RECORDING;
  if (!recording) return "not run; set LUASTG_BENCH_RECORDING to a recording of a THlib mod's stage";
  return comparisonsOf(buildProbe(recording));
}

function comparisonsOf(probe: ReturnType<typeof buildProbe>): Comparison[] {
  return [
    { name: "seek / replay", ours: probe("seek"), peer: probe("replay") },
    { name: "save / fresh run", ours: probe("save"), peer: probe("replay") },
    { name: "frame / bare frame", ours: probe("frame"), peer: probe("bareFrame") },
    { name: "p99 / real time", ours: probe("frameP99"), peer: () => MS_A_FRAME },
    { name: "snapshot / real time", ours: probe("snapshot"), peer: () => MS_A_FRAME },
    { name: "record / plain run", ours: probe("record"), peer: probe("unrecorded") },
  ];
}

export function reportHourOfPlay(): string {
  const probe = buildProbe();
  const [tenMinutes, hour] = ["tenMinutes", "hour"].map((name) => probe(name)().toFixed(0));
  return `a game and its timeline hold ${tenMinutes} MB after ten minutes, and ${hour} MB after an hour`;
}

function buildProbe(...recording: string[]) {
  const probe = bundleProbe("timelineProbe");
  return (name: string) => () => Number(outputOfNode("--expose-gc", probe, name, ...recording));
}
