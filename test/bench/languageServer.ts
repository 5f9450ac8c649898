import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import type { Comparison } from "./comparison";
import { writeEditorProject } from "./editorProject";
import { outputOfNode } from "./processes";

const TYPIST = join(ROOT, "test/bench/typist.ts");
const SCRATCH = join(ROOT, ".cache", "bench");
const PEER_SETTINGS = join(SCRATCH, "peer.json");
const PEER = [
  "lua-language-server",
  `--logpath=${join(SCRATCH, "log")}`,
  `--metapath=${join(SCRATCH, "meta")}`,
  `--configpath=${PEER_SETTINGS}`,
];

/** `lstg check` beside `lua-language-server --check`, on the game in LUASTG_BENCH_GAME or on a made-up one. */
export function checkComparisons(): Comparison[] {
  const [small, large] = [1, 10].map((size) => madeUpGame(size).folder);
  const game = resolve(process.env.LUASTG_BENCH_GAME ?? small);
  const lstgCheck = (folder: string) => measure([process.execPath, CLI, "check", folder]);
  const peaks = { ours: [], peer: [] };
  function keepingPeak(side: keyof typeof peaks, { ms, megabytes }: ReturnType<typeof measure>) {
    peaks[side].push(megabytes);
    return ms;
  }
  return [
    {
      name: "time",
      ours: () => keepingPeak("ours", lstgCheck(game)),
      peer: () => keepingPeak("peer", measure([...PEER, `--check=${game}`])),
    },
    // Of the runs that have just been timed.
    { name: "peak memory", unit: "MB", ours: () => peaks.ours.shift(), peer: () => peaks.peer.shift() },
    { name: "10 files against 1", ours: () => lstgCheck(large).ms, peer: () => lstgCheck(small).ms },
  ];
}

/** The 95th percentile from a keystroke to its completions, in a file of 12,000 lines. */
export function completionComparisons(): Comparison[] {
  const [small, large] = [1, 10].map(madeUpGame);
  const ours = [process.execPath, join(ROOT, "dist/languageServer.js"), "--stdio"];
  const typeIn = (game: ReturnType<typeof madeUpGame>, server: string[]) => () =>
    Number(outputOfNode("--import=tsx", TYPIST, game.folder, game.file, ...server));
  return [
    { name: "95th percentile", ours: typeIn(small, ours), peer: typeIn(small, PEER) },
    { name: "10 files against 1", ours: typeIn(large, ours), peer: typeIn(small, ours) },
  ];
}

function madeUpGame(fileCount: number) {
  const folder = join(SCRATCH, `editor-game-${fileCount}`);
  const file = writeEditorProject(folder, fileCount);
  // The peer would skip a file of this size.
  writeFileSync(PEER_SETTINGS, JSON.stringify({ "workspace.preloadFileSize": 10_000 }));
  return { folder, file };
}

/** Both checkers exit with 1 when they find something. */
function measure(command: string[]) {
  const { stderr, status, error } = spawnSync("time", ["-f", "%e %M", ...command], {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (error || (status ?? 2) > 1)
    throw new Error(`This benchmark needs GNU time and lua-language-server on PATH.\n${stderr ?? ""}`);
  const [seconds, kilobytes] = stderr.trim().split(/\s+/).slice(-2).map(Number);
  return { ms: seconds * 1000, megabytes: kilobytes / 1024 };
}
