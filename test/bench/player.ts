import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "../support/files";
import { CLI } from "../support/lstg";
import type { Comparison } from "./comparison";
import { outputOfNode } from "./processes";

/** The page's JavaScript for a frame of 30,000 sprites, against pixi's own containers. */
export function rendererComparisons(): Comparison[] {
  return [1, 8].flatMap((textures) =>
    fromProbe(["sprites", `${textures}`], { ours: textures === 1 ? "one texture" : "8 textures in turn" }),
  );
}

/** From Run to the first frame in `lstg play`, against `lstg run --frames 1`, which draws nothing. */
export function startComparisons(): Comparison[] {
  return startsIn("browser");
}

/** The same in VS Code's panel. */
export function panelStartComparisons(): Comparison[] {
  return startsIn("panel");
}

/** From opening the page to a sketch's first frame, in its exported site against `lstg play`. */
export function siteComparisons(): Comparison[] {
  const sketch = "examples/first-sketch.lua";
  const [start] = fromProbe(["site", sketch], { ours: "sketch, first frame" });
  return [{ ...start, remark: () => [sketch, "templates/sub"].map(describeSiteSize).join(", ") }];
}

/** Every file of the site through gzip, as a server would send it. */
function describeSiteSize(game: string): string {
  const folder = mkdtempSync(join(tmpdir(), "lstg-"));
  outputOfNode(CLI, "export", game, "-o", folder);
  const bytes = Object.values(filesIn(folder)).reduce((sum, file) => sum + gzipSync(file).length, 0);
  rmSync(folder, { recursive: true });
  return `${game} ${Math.round(bytes / 1000)} KB`;
}

function startsIn(host: string): Comparison[] {
  const { LUASTG_BENCH_GAME: game = "examples/luna" } = process.env;
  return Object.entries({ sketch: "examples/first-sketch.lua", game }).flatMap(([name, path]) =>
    fromProbe([host, path], { cold: `${name}, first run`, warm: `${name}, restart` }),
  );
}

/** One run of the probe gives a round of several comparisons: a figure for each, and their peer's. */
function fromProbe(args: string[], names: Record<string, string>): Comparison[] {
  const rounds: Record<string, number>[] = [];
  const reader = (figure: string) => {
    let round = 0;
    return () => (rounds[round++] ??= probe(args))[figure];
  };
  return Object.entries(names).map(([figure, name]) => ({
    name,
    ours: reader(figure),
    peer: reader("peer"),
  }));
}

function probe(args: string[]): Record<string, number> {
  const output = outputOfNode("--import=tsx", "test/bench/playerProbe.ts", ...args);
  return JSON.parse(output.trim().split("\n").at(-1));
}
