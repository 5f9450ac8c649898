import { expect, test } from "vitest";
import { bootGame } from "../engine/harness";
import churn from "./churn.lua";
import { FILES, PRELUDE } from "./harness";

test.each([
  ["plus", "compiled"],
  ["explus", "compiled"],
  ["x", "compiled"],
  ["sub", "compiled"],
  ["sub", "fengari"],
] as const)(
  "in %s on the %s engine, objects keep their state and order as others come and go",
  (flavour, engine) => {
    const files = { ...FILES, "core.lua": churn, "src/main.lua": churn };
    const { step, printed } = bootGame(engine, files, {
      flavour,
      evalSource: `flavour = "${flavour}" ${PRELUDE}`,
    });
    for (let frame = 0; frame < 100; frame++) step();
    expect(printed.at(-1)).toBe("600");
  },
);
