import { describe, expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import { ENGINE_NAMES } from "../harness";
import { casesIn } from "../luaCases";
import { expectCasesToRestore } from "../restoring";
import { bootFlavour } from "./harness";

// A case runs in the flavours that end its title, as in `--- title [plus x]`, or else in all four.
// `by{ plus = …, others = … }` picks the flavour's own value. Those of classes.lua run as sketches.

describe.each(casesIn(new URL("cases/", import.meta.url)))("%s", (file, cases) => {
  // The script engines share all that is tested here, so the slower one takes only the extended objects.
  const engines = file === "extended.lua" ? ENGINE_NAMES : (["compiled"] as const);
  const sketch = file === "classes.lua" ? "core.lua" : undefined;
  const runs = cases.flatMap(({ title, code }) => {
    const [name, flavours = "plus explus sub x"] = title.split(/ \[(.*)]$/);
    return (flavours.split(" ") as Flavour[]).map((flavour) => ({
      title: `${name} (${flavour})`,
      code,
      flavour,
    }));
  });
  for (const { title, code, flavour } of runs) {
    test(title, () => {
      for (const engine of engines)
        expect(bootFlavour(flavour, code, { engine, sketch }).printed).toEqual(["true"]);
    });
  }

  // A sketch has its own steps after its file has run.
  if (sketch) return;
  // Of the versions of Sub that a case names, one is enough here.
  const restored = runs.filter(
    ({ code, flavour }, i) => !flavour.includes("@") || code !== runs[i - 1]?.code,
  );
  test.each([...new Set(restored.map(({ flavour }) => flavour))])("restores (%s)", (flavour) => {
    const own = restored.filter((run) => run.flavour === flavour);
    for (const engine of engines) expectCasesToRestore(bootFlavour(flavour, "", { engine }), own);
  });
});
