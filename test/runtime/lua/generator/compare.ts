import { outputOf, outputOfLuajit, type Variant } from "../harness";
import prelude from "./prelude.lua";
import { generateProgram } from "./program";

export interface Difference {
  seed: number;
  variant: Variant;
  /** What each did from the first thing that differs. */
  luajit: string;
  ours: string;
}

/** Runs the programs of some seeds on LuaJIT and on each variant. */
export function comparePrograms(
  firstSeed: number,
  count: number,
  variants: readonly Variant[],
  padding = 0,
): Difference[] {
  const calls = Array.from(
    { length: count },
    (_, i) => `run([====[${generateProgram(firstSeed + i)}]====] .. (" "):rep(${padding}))`,
  );
  const source = [prelude, ...calls].join("\n");
  const expected = outputOfLuajit(source).split("\n", count);
  return variants.flatMap((variant) => {
    const lines = outputOf(variant, source).split("\n");
    return expected.flatMap((luajit, i) =>
      luajit === lines[i] ? [] : [{ seed: firstSeed + i, variant, ...excerpts(luajit, lines[i]) }],
    );
  });
}

function excerpts(luajit: string, ours: string) {
  let at = 0;
  while (luajit[at] === ours[at]) at++;
  const start = luajit.lastIndexOf(")(", at) + 1;
  return { luajit: luajit.slice(start, at + 100), ours: ours.slice(start, at + 100) };
}
