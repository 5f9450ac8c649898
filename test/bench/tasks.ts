// Plain Lua on `lstg lua`, against `luajit` with its JIT compiler on. The scripts measure their own CPU time.

import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import type { Comparison } from "./comparison";
import { outputOf, outputOfNode } from "./processes";

const TASKS = join(ROOT, "test/bench/lua/tasks.lua");
const TABLES = join(ROOT, "test/bench/lua/tables.lua");
const TABLE_LOADS = ["remove first", "insert first", "next, integers", "next, strings", "next, tables"];

/** The median frame of objects that each have one or two tasks, and how it grows with their number. */
export function taskComparisons(): Comparison[] {
  const frameTime = (objects: string) => Number.parseFloat(outputOfNode(CLI, "lua", TASKS, objects, "240"));
  return [
    againstLuajit("500 objects", [TASKS, "500", "3000"]),
    againstLuajit("5000 objects", [TASKS, "5000", "600"]),
    againstLuajit("30000 objects", [TASKS, "30000", "240"]),
    { name: "30000 over 3000", ours: () => frameTime("30000"), peer: () => frameTime("3000") },
  ];
}

export function tableComparisons(): Comparison[] {
  return TABLE_LOADS.map((load) => againstLuajit(load, [TABLES, load]));
}

/** The script prints its time, and then a sum that must be the same on both sides. */
function againstLuajit(name: string, args: string[]): Comparison {
  let expected: string | undefined;
  function timeOf(output: string): number {
    const [time, sum] = output.trim().split(" ");
    if (sum !== (expected ??= sum)) throw new Error(`${name}: the sum is ${sum} instead of ${expected}.`);
    return Number(time);
  }
  return {
    name,
    ours: () => timeOf(outputOfNode(CLI, "lua", ...args)),
    peer: () => timeOf(outputOf("luajit", args)),
  };
}
