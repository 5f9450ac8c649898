import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CLI } from "../support/lstg";
import { type Comparison, timed } from "./comparison";
import { outputOfNode } from "./processes";

const WARM_UP_EDITS = 10;

/** Rings of 150 bullets, about 1,000 of which are on the field from frame 130 on. */
const rings = (angle: number, moreRows: object[] = []) => ({
  version: 1,
  columns: ["waves", "ring"],
  rows: [
    { name: "s_n", cells: ["INFINITE", 150] },
    { name: "s_dt", cells: [20, 0] },
    { name: "a", initial: angle, cells: [5, { range_before: [0, 360] }] },
    { name: "v", initial: 1.8, cells: [0, 0] },
    { name: "s_script", cells: [{ follow: [] }, 0] },
    ...moreRows,
  ],
  preview: { master: [0, 100], player: [0, -176], frames: 360 },
});

/** Gives every bullet a task. */
const STEERING = Object.entries({ turn: 0.3, final_v: 2, ramp: 60 }).map(([name, initial]) => ({
  name,
  initial,
  cells: [0, 0],
}));

/** The tuner's worker, from an edit to the draw list of the same frame, against a fresh run to that frame. */
export function tunerComparisons(): Comparison[] {
  const ask = startWorker();
  let angle = 0;
  const edit = (frame: number, rows: object[]) =>
    timed(() => ask({ pattern: rings(angle++, rows), frame, engine: "compiled" }));
  while (angle < WARM_UP_EDITS) edit(360, angle % 2 ? STEERING : []);

  const sketch = join(ROOT, ".cache/tuner-bench/rings.lua");
  mkdirSync(join(sketch, ".."), { recursive: true });
  const cases = [
    { name: "frame 130", frame: 130, rows: [] },
    { name: "frame 360", frame: 360, rows: [] },
    { name: "frame 360, curving", frame: 360, rows: STEERING },
  ];
  return cases.map(({ name, frame, rows }) => ({
    name,
    ours: () => edit(frame, rows),
    peer() {
      const pattern = JSON.stringify(rings(0, rows));
      writeFileSync(sketch, `stage.y = 100 require("lstg.columns").decode('${pattern}'):spark(stage)`);
      return timed(() => outputOfNode(CLI, "run", sketch, "--frames", `${frame}`));
    },
  }));
}

function startWorker() {
  let listener: (event: { data: unknown }) => void;
  const scope = {
    addEventListener: (_: string, given: typeof listener) => (listener = given),
    postMessage(picture: { error?: string; bullets?: number }) {
      if (picture.error || Number(picture.bullets) < 900)
        throw new Error(picture.error ?? "Too few bullets.");
    },
  };
  const scripts = ["engine", "tunerWorker"].map((name) =>
    readFileSync(join(ROOT, `dist/${name}.js`), "utf8"),
  );
  new Function("self", scripts.join(""))(scope);
  return (data: unknown) => listener({ data });
}
