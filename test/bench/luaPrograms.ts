import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import { describeRounds, medianRatio, runRounds } from "./comparison";

const ROUNDS = 3;
/** Where extra certificates are set, Node reads them at every start, which doubles its length. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const SCRATCH = join(ROOT, ".cache/lua-programs");

/**
 * Every program that the suite's own list (PARAM_x86.txt) names, with arguments that keep `luajit -joff` busy for
 * about two thirds of a second. The list leaves out meteor, and scimark-2010-12-20, which uses the ffi.
 */
const PROGRAMS: Record<string, string> = {
  array3d: "180",
  "binary-trees": "14",
  chameneos: "2.5e6",
  "coroutine-ring": "1.5e7",
  "euler14-bit": "1.5e6",
  fannkuch: "10",
  fasta: "1e6",
  "k-nucleotide": "",
  life: "",
  mandelbrot: "1200",
  "mandelbrot-bit": "1000",
  md5: "600",
  nbody: "5e5",
  nsieve: "9",
  "nsieve-bit": "8",
  "nsieve-bit-fp": "8",
  partialsums: "6e6",
  "pidigits-nogmp": "1500",
  ray: "9 80",
  "recursive-ack": "10",
  "recursive-fib": "36",
  revcomp: "",
  "scimark-fft": "1000",
  "scimark-lu": "150",
  "scimark-sor": "2500",
  "scimark-sparse": "1e4",
  series: "7000",
  "spectral-norm": "700",
  "sum-file": "",
};

/** What three of them read from standard input, made as the suite makes it. */
const INPUTS: Partial<Record<string, (folder: string) => Buffer>> = {
  "k-nucleotide": (folder) => fasta(folder, 4e5),
  revcomp: (folder) => fasta(folder, 3e6),
  "sum-file": (folder) => Buffer.from(readFileSync(join(folder, "SUMCOL_1.txt"), "latin1").repeat(7000)),
};

/** Prints how long it took, and checks its own result. */
const TIMES_ITSELF = "series";

/** The whole process of `lstg lua`, Node's start included, against that of `luajit -joff`. */
export function reportLuaPrograms(): string {
  const folder = process.env.LUAJIT_BENCH;
  if (!folder)
    return "not run. Set LUAJIT_BENCH to the bench folder of https://github.com/LuaJIT/LuaJIT-test-cleanup.";
  mkdirSync(SCRATCH, { recursive: true });
  const results = Object.keys(PROGRAMS).map((name) => ({ name, rounds: measure(folder, name) }));
  const ratios = results.map(({ rounds }) => medianRatio(rounds));
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  return [
    `the median of ${ROUNDS} rounds:`,
    ...results.map(({ name, rounds }) => describeRounds(name, rounds)),
    `geometric mean ${mean.toFixed(2)}, highest ${Math.max(...ratios).toFixed(2)}`,
  ].join("\n  ");
}

function measure(folder: string, name: string): ReturnType<typeof runRounds> {
  const args = [`${name}.lua`, ...PROGRAMS[name].split(" ").filter(Boolean)];
  const input = INPUTS[name] ? join(SCRATCH, "input") : devNull;
  if (INPUTS[name]) writeFileSync(input, INPUTS[name](folder));
  const [ours, peer] = [join(SCRATCH, "ours"), join(SCRATCH, "peer")];
  const rounds = runRounds(
    {
      ours: () => time(folder, [process.execPath, CLI, "lua", ...args], input, ours),
      peer: () => time(folder, ["luajit", "-joff", ...args], input, peer),
    },
    ROUNDS,
  );
  if (name !== TIMES_ITSELF && !readFileSync(ours).equals(readFileSync(peer)))
    throw new Error(`${name} printed ${ours} instead of ${peer}.`);
  return rounds;
}

function time(cwd: string, [program, ...args]: string[], input: string, output: string): number {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { status, error } = spawnSync(program, args, { cwd, env: ENVIRONMENT, stdio: [...files, "inherit"] });
  const elapsed = performance.now() - start;
  files.forEach((file) => closeSync(file));
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")} failed.`);
  return elapsed;
}

function fasta(cwd: string, size: number): Buffer {
  return spawnSync("luajit", ["fasta.lua", String(size)], { cwd, maxBuffer: Infinity }).stdout;
}
