import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import { outputOfNode } from "./processes";

const MAX_RATIO = 5;
const MAX_MEGABYTES = 1024;
const REPORT_USAGE = `process.on("exit", () => process.stderr.write("\\n" + JSON.stringify(process.resourceUsage())))`;

const example = (path: string, frames: number, ...options: string[]) => ({
  name: path,
  args: [join(ROOT, "examples", path), "--frames", String(frames), ...options],
});

/** Each is long enough for all its attacks. In Luna, X goes straight to the boss and its three cards. */
const EXAMPLES = [
  example("first-sketch.lua", 1800),
  example("bricks.lua", 1800),
  example("columns/main.lua", 1800),
  example("luna/main.lua", 7400, "--keys", "X@5"),
];

/** Searches the examples, and each card of the mod in LUASTG_BENCH_MOD. LUASTG_BENCH_SETUP is its `--setup`. */
export function reportDodging(): string {
  const results = [...EXAMPLES, ...cardsOf(process.env.LUASTG_BENCH_MOD, process.env.LUASTG_BENCH_SETUP)].map(
    ({ name, args }) => {
      const start = performance.now();
      const { stdout, stderr } = spawnSync(
        process.execPath,
        [
          "--import",
          `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`,
          CLI,
          "dodge",
          ...args,
          "--json",
        ],
        { encoding: "utf8", maxBuffer: Infinity },
      );
      const seconds = (performance.now() - start) / 1000;
      const [{ survived, frames }, usage] = [stdout, stderr].map((text) =>
        JSON.parse(text.trim().split("\n").at(-1)),
      );
      const length = frames / 60;
      const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
      const megabytes = usage.maxRSS / 1024;
      console.log(
        `  ${name.slice(0, 36).padEnd(36)} ${survived ? "survived" : "ended at"} ${String(frames).padStart(5)} frames   ` +
          `ratio ${(seconds / length).toFixed(2)}, in CPU time ${(cpuSeconds / length).toFixed(2)}   ${megabytes.toFixed(0)} MB`,
      );
      return survived && seconds / length <= MAX_RATIO && megabytes < MAX_MEGABYTES;
    },
  );
  return `${results.filter(Boolean).length} of ${results.length} survived, within ${MAX_RATIO} times their length and ${MAX_MEGABYTES} MB`;
}

function cardsOf(mod: string | undefined, setup = "") {
  if (!mod) return [];
  const common = [mod, "--missing-assets", "placeholder"];
  const scenes: { kind: string; id: string }[] = JSON.parse(outputOfNode(CLI, "list", ...common, "--json"));
  return scenes
    .filter(({ kind }) => kind === "card")
    .map(({ id }) => ({ name: id, args: [...common, "--card", id, "--setup", setup] }));
}
