import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { type Comparison, outputOf } from "./comparison";

export const SWARM = join(ROOT, "test/bench/swarm");

/** What the script prints on the native baseline, by the number of bullets. */
export const SWARM_TOTALS: Record<number, string> = {
  500: "swarm frame=600 born=1991 removed=1496 grazed=86",
  5000: "swarm frame=600 born=19836 removed=14864 grazed=933",
  30000: "swarm frame=600 born=118980 removed=89153 grazed=5583",
};

const FRAMES = "600";

/** The median frame of `lstg run`, against that of the same script on LuaJIT and a native engine. */
export function swarmComparisons(): Comparison[] {
  const baseline = buildBaseline();
  const cli = join(ROOT, "dist/cli.js");
  return Object.entries(SWARM_TOTALS).map(([bullets, totals]) => ({
    name: `${bullets} bullets`,
    ours: () =>
      frameTime(totals, process.execPath, [
        cli,
        "run",
        SWARM,
        "--frames",
        FRAMES,
        "--eval",
        `BULLETS=${bullets}`,
        "--json",
      ]),
    peer: () => frameTime(totals, baseline, [join(SWARM, "main.lua"), bullets, FRAMES]),
  }));
}

function frameTime(totals: string, program: string, args: string[]): number {
  const [printed, summary] = outputOf(program, args).split(/\r?\n/);
  if (printed !== totals) throw new Error(`${program} printed "${printed}" instead of "${totals}".`);
  return JSON.parse(summary).frameMs.median;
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
