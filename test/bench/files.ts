// How the time and memory of reading a game's files grow from a usual size to ten times that.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { type Files, writeFiles } from "../support/files";
import { CLI } from "../support/lstg";
import { outputOfNode } from "./processes";

const times = <Item>(count: number, item: (i: number) => Item) =>
  Array.from({ length: count }, (_, i) => item(i));
const scripts = (count: number) =>
  Object.fromEntries(
    times(count, (i) => [`d${i % 20}/f${i}.txt`, Buffer.from(times(800, (j) => (i * j) % 9973).join())]),
  );
const readAll = (count: number) =>
  `for i = 0, ${count - 1} do assert(lstg.LoadTextFile(("d%d/f%d.txt"):format(i % 20, i))) end`;

/** Each with its usual size. */
const WORK: [string, number, (size: number) => Files][] = [
  ["loose files", 2000, (n) => ({ ...scripts(n), "main.lua": readAll(n) })],
  [
    "files in a zip",
    2000,
    (n) => ({
      "a.zip": zipSync(scripts(n), { level: 1 }),
      "main.lua": `lstg.LoadPack("a.zip") ${readAll(n)}`,
    }),
  ],
  ["saved files", 990, (n) => ({ "main.lua": `for i = 1, ${n} do assert(io.open(i, "w")):close() end` })],
  [
    "glyphs of a bitmap font",
    7000,
    (n) => ({
      "a.fnt": [
        "[HGEFONT]",
        "Bitmap=a.png",
        ...times(n, (i) => `Char=${(0x20000 + i).toString(16)},0,0,8,8,0,0`),
      ].join("\n"),
      "main.lua": `lstg.LoadFont("f", "a.fnt")`,
    }),
  ],
  [
    "lines of a shader",
    1000,
    (n) => ({
      "a.hlsl": `float4 main() : SV_Target { float4 c = 0;\n${times(n, (i) => `c += sin(c * ${i});\n`).join("")} return c; }`,
      "main.lua": `lstg.LoadFX("f", "a.hlsl")`,
    }),
  ],
];
const REPORT = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify({ ...process.cpuUsage(), ...process.memoryUsage() })))`;

/** The least of three runs of `lstg run`. */
function cost(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), "lstg-"));
  writeFiles(folder, { ...files, "config.json": `{ "timing": {} }` });
  const run = ["run", folder, "--frames", "0", "--missing-assets", "placeholder"];
  const runs = times(3, () => JSON.parse(outputOfNode("--import", REPORT, CLI, ...run)));
  rmSync(folder, { recursive: true });
  return {
    ms: Math.min(...runs.map(({ user, system }) => (user + system) / 1000)),
    megabytes: Math.min(...runs.map(({ rss }) => rss / 2 ** 20)),
  };
}

export function reportFileGrowth(): string {
  const empty = cost({ "main.lua": "" });
  const lines = WORK.map(([what, usual, filesFor]) => {
    const figures = [usual, 10 * usual].map((size) => {
      const { ms, megabytes } = cost(filesFor(size));
      return `${size} take ${Math.round(ms - empty.ms)} ms and ${Math.round(megabytes - empty.megabytes)} MB`;
    });
    return `\n  ${what}: ${figures.join("; ")}`;
  });
  return `CPU time and memory over those of an empty game${lines.join("")}`;
}
