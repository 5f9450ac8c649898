// Compiling an Editor Sharp file and opening it as a tree, at its own size and at ten times that.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../runtime/files/text";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import { compileMod } from "../../runtime/formats/editorSharp/mod";
import { ROOT } from "../../scripts/bundles";
import { code, sharpFile, type Tree } from "../support/sharpFiles";
import type { Comparison } from "./comparison";
import { bundleProbe, outputOfNode } from "./processes";

const FOLDER = join(ROOT, ".cache/sharp-bench");

/** About 5,400 nodes, for when LUASTG_BENCH_SHARP names no real file. */
function generatedFile(): string {
  const shoot: Tree = ["Bullet.CreateSimpleBullet", { Position: "self.x, self.y", Angle: "a * 3" }];
  const wait: Tree = ["Task.TaskWait", { Time: "2" }];
  const task: Tree = [
    "Task.TaskNode",
    {},
    ["General.Repeat", { Times: "36" }, code("local a = self.timer"), shoot, wait],
  ];
  return sharpFile(
    Array.from({ length: 320 }, (_, i): Tree => [
      "Enemy.EnemyDefine",
      { Name: `E${i}` },
      ["Enemy.EnemyInit", {}, task, task, task],
    ]),
  );
}

/** Each copy is in a block, as Lua allows a function only 200 locals. */
function repeated(text: string, times: number): string {
  const [root, ...nodes] = splitLines(text).filter(Boolean);
  const block = '1,{"$type":".General.CodeBlock, ","Attributes":[]}';
  const copy = [block, ...nodes.map((line) => line.replace(/^\d+/, (depth) => String(Number(depth) + 1)))];
  return [root, ...Array.from({ length: times }, () => copy).flat()].join("\r\n");
}

export function sharpComparisons(): Comparison[] {
  const given = process.env.LUASTG_BENCH_SHARP;
  const original = given ? decodeText(readFileSync(given)) : generatedFile();
  mkdirSync(FOLDER, { recursive: true });
  for (const size of [1, 10]) {
    const text = repeated(original, size);
    const { scripts } = compileMod("", { readText: () => text, resolve: () => undefined });
    writeFileSync(join(FOLDER, `${size}.lstges`), text);
    writeFileSync(join(FOLDER, `${size}.lua`), scripts[0].lua);
  }
  const probe = bundleProbe("sharpProbe");
  const measure =
    (what: string, file: string, figure = "ms") =>
    () =>
      JSON.parse(outputOfNode("--expose-gc", probe, what, join(FOLDER, file)))[figure];
  const growth = (name: string, what: string, figure?: string): Comparison => ({
    name,
    ours: measure(what, "10.lstges", figure),
    peer: measure(what, "1.lstges", figure),
    unit: figure && "MB",
  });
  return [
    { name: "compile / load", ours: measure("compile", "1.lstges"), peer: measure("load", "1.lua") },
    { name: "the same, x10", ours: measure("compile", "10.lstges"), peer: measure("load", "10.lua") },
    growth("compile, x10 / x1", "compile"),
    growth("its memory", "compile", "megabytes"),
    growth("tree, x10 / x1", "tree"),
    growth("its memory", "tree", "megabytes"),
  ];
}
