import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ChunkCache } from "../../../runtime/lua/chunkCache";
import { outputOf, outputOfLuajit, VARIANTS } from "./harness";

// Each file in cases/ prints what it finds, and must print the same on LuaJIT and on every engine.

const FOLDER = new URL("cases/", import.meta.url);

/** On the first line, so that lines keep their numbers. `check` prints a call's results, or its error. */
const PRELUDE = "local function check(f, ...) print(pcall(f, ...)) end ";

/** Addresses differ, and only LuaJIT has a C function below the main chunk. */
const normalize = (output: string) =>
  output.replace(/\n\t\[C\]: at 0x\w+/g, "").replace(/(?<=: )(0x[\da-f]{8,}|builtin#\d+)/g, "ADDRESS");

describe.each(readdirSync(FOLDER))("%s", (name) => {
  const source = PRELUDE + readFileSync(new URL(name, FOLDER), "latin1");

  it.each(VARIANTS)("prints what LuaJIT prints, on the %s engine", (variant) => {
    const expected = normalize(outputOfLuajit(source));
    expect(expected).not.toBe("");
    expect(normalize(outputOf(variant, source))).toBe(expected);
  });

  it("prints the same as part of a long script, which is compiled without fast paths", () => {
    const long = `${source}--${"-".repeat(1 << 17)}`;
    expect(normalize(outputOf("compiled", long))).toBe(normalize(outputOfLuajit(long)));
  });

  it("prints the same with the code of an earlier run", () => {
    const expected = normalize(outputOfLuajit(source));
    const chunkCache = new ChunkCache();
    for (const variant of ["compiled", "debuggable", "compiled", "debuggable"] as const)
      expect(normalize(outputOf(variant, source, { chunkCache }))).toBe(expected);
  });
});
