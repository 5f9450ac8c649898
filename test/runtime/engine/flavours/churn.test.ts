import { expect, test } from "vitest";
import churn from "./churn.lua";
import { bootFlavour } from "./harness";

test.each([
  ["plus", "compiled"],
  ["explus", "compiled"],
  ["x", "compiled"],
  ["sub", "compiled"],
  ["sub", "fengari"],
] as const)(
  "in %s on the %s engine, objects keep their state and order as others come and go",
  (flavour, engine) => {
    const { step, printed } = bootFlavour(flavour, churn, { engine });
    for (let frame = 0; frame < 100; frame++) step();
    expect(printed.at(-1)).toBe("600");
  },
);
