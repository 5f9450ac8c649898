import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Flavour } from "../../runtime/api/types";
import { bootGame, ENGINE_NAMES } from "../engine/harness";
import { FILES, PRELUDE } from "./harness";

// In cases/*.lua, `--- title [flavours]` starts a case, which runs in all four flavours if it names none.
// It runs as a sketch, after the preludes. `by{ plus = …, others = … }` picks the flavour's own value.

const FOLDER = new URL("cases/", import.meta.url);

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  for (const match of text.matchAll(/^--- (.*?)(?: \[(.*)])?\n(?:(?!--- ).*\n)*/gm)) {
    const { 0: source, 1: title, 2: flavours = "plus explus sub x", index } = match;
    const code = `${text.slice(0, index).replace(/.+/g, "")}${source}print(checks > 0)`;
    test.each(flavours.split(" ") as Flavour[])(`${title} (%s)`, (flavour) => {
      // The script engines share all that is tested here, so the slower one takes only the extended objects.
      for (const engine of file === "extended.lua" ? ENGINE_NAMES : (["compiled"] as const)) {
        const files = { ...FILES, "core.lua": code, "src/main.lua": code };
        const start = file === "classes.lua" ? { sketch: "core.lua" } : {};
        const evalSource = `flavour = "${flavour}" ${PRELUDE}`;
        expect(bootGame(engine, files, { flavour, evalSource, ...start }).printed).toEqual(["true"]);
      }
    });
  }
});
