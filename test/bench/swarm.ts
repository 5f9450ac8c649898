import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import { type Comparison, median } from "./comparison";
import { outputOf } from "./processes";

export const SWARM = join(ROOT, "test/bench/swarm");

/** What the script prints on the native baseline, by the number of bullets. */
export const SWARM_TOTALS: Record<number, string> = {
  500: "swarm frame=600 born=1991 removed=1496 grazed=86",
  5000: "swarm frame=600 born=19836 removed=14864 grazed=933",
  30000: "swarm frame=600 born=118980 removed=89153 grazed=5583",
};

const CROSSFIRE = join(ROOT, "test/bench/crossfire");
const PEAK_MEMORY = `data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))`;

/** The median frame of `lstg run`, against that of the same script on LuaJIT and a native engine. */
export function swarmComparisons(): Comparison[] {
  const baseline = buildBaseline();
  return Object.entries(SWARM_TOTALS).map(([bullets, totals]) =>
    against(baseline, { project: SWARM, bullets, frames: "600", totals }),
  );
}

/** The same where collisions are most of the work. The native engine tests every pair. */
export function collisionComparisons(): Comparison[] {
  const baseline = buildBaseline();
  const [bullets, frames] = ["2000", "200"];
  const [totals] = outputOf(baseline, [join(CROSSFIRE, "main.lua"), bullets, frames]).split(/\r?\n/);
  return [against(baseline, { project: CROSSFIRE, bullets, frames, totals })];
}

function against(
  baseline: string,
  { project, bullets, frames, totals }: Record<"project" | "bullets" | "frames" | "totals", string>,
): Comparison {
  const run = ["run", project, "--frames", frames, "--eval", `BULLETS=${bullets}`, "--json"];
  const runs: { p99: number; megabytes: number }[] = [];
  return {
    name: `${bullets} bullets`,
    ours() {
      const args = ["--import", PEAK_MEMORY, CLI, ...run];
      const times = frameTimes(totals, process.execPath, args);
      runs.push({ p99: times.p99 / times.median, megabytes: Number(times.nextLine) / 1024 });
      return times.median;
    },
    peer: () => frameTimes(totals, baseline, [join(project, "main.lua"), bullets, frames]).median,
    remark: () =>
      `p99 ${median(runs.map(({ p99 }) => p99)).toFixed(1)} times our median, ` +
      `${Math.max(...runs.map(({ megabytes }) => megabytes)).toFixed(0)} MB at most`,
  };
}

function frameTimes(totals: string, program: string, args: string[]) {
  const [printed, summary, nextLine] = outputOf(program, args).split(/\r?\n/);
  if (printed !== totals) throw new Error(`${program} printed "${printed}" instead of "${totals}".`);
  return { ...(JSON.parse(summary).frameMs as { median: number; p99: number }), nextLine };
}

function buildBaseline(): string {
  const program = join(ROOT, ".cache/native-baseline");
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  try {
    const luajit = outputOf("pkg-config", ["--cflags", "--libs", "luajit"]).trim().split(/\s+/);
    outputOf("c++", [
      "-std=c++20",
      "-O2",
      join(ROOT, "test/bench/native-baseline.cpp"),
      ...luajit,
      "-o",
      program,
    ]);
  } catch (error) {
    const advice =
      "It needs a C++ compiler, pkg-config and LuaJIT's headers (Debian: g++ pkg-config libluajit-5.1-dev).";
    throw new Error(`The native baseline did not build. ${advice}\n${String(error)}`);
  }
  return program;
}
