import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { SWARM } from "../../bench/swarm";
import { runPath } from "../scripts/sketch/runSketch";

const EXAMPLES = readdirSync("examples")
  .filter((name) => /^[^.]+(\.lua)?$/.test(name))
  .map((name) => `examples/${name}`)
  // The sketches of this folder have a flavour of their own, and their own tests.
  .filter((path) => path !== "examples/x");

it.each([...EXAMPLES, SWARM])("%s comes to the same state on both script engines", (path) => {
  const options = {
    frames: 300,
    seed: 3,
    keys: "Z@5-590,Left@100-130,Up@200-220",
    evalSource: "BULLETS = 500",
  };
  const { stateHash, peakObjects, lines } = runPath(path, { ...options, engine: "compiled" });
  expect(peakObjects).toBeGreaterThan(10);
  expect(runPath(path, { ...options, engine: "fengari" })).toMatchObject({
    error: null,
    stateHash,
    peakObjects,
    lines,
  });
});
