// npm run bench [-- NAME…] runs these benchmarks, or all of them.

import { buildBundles } from "../../scripts/bundles";
import { runScript } from "../../scripts/tools/commands";
import { reportCardTests } from "./cards";
import { compare, type Comparison } from "./comparison";
import { reportDodging } from "./dodge";
import { sharpComparisons } from "./editorSharp";
import { reportFileGrowth } from "./files";
import { imguiComparisons } from "./imgui";
import { checkComparisons, completionComparisons } from "./languageServer";
import { reportLuaPrograms } from "./luaPrograms";
import { panelStartComparisons, rendererComparisons, siteComparisons, startComparisons } from "./player";
import { bundleProbe, outputOfNode } from "./processes";
import { fengariComparisons } from "./scriptEngines";
import { collisionComparisons, swarmComparisons } from "./swarm";
import { tableComparisons, taskComparisons } from "./tasks";
import { reportHourOfPlay, stageComparisons, timelineComparisons } from "./timeline";
import { tunerComparisons } from "./tuner";

const ROUNDS = Number(process.env.LUASTG_BENCH_ROUNDS ?? 5);
const BENCHMARKS: Record<string, () => Comparison[] | string> = {
  swarm: swarmComparisons,
  collisions: collisionComparisons,
  lua: reportLuaPrograms,
  tasks: taskComparisons,
  tables: tableComparisons,
  fengari: fengariComparisons,
  check: checkComparisons,
  completion: completionComparisons,
  recall: () => outputOfNode(bundleProbe("recallProbe")),
  sharp: sharpComparisons,
  tuner: tunerComparisons,
  timeline: timelineComparisons,
  cards: reportCardTests,
  stage: stageComparisons,
  renderer: rendererComparisons,
  start: startComparisons,
  panel: panelStartComparisons,
  site: siteComparisons,
  memory: reportHourOfPlay,
  dodge: reportDodging,
  files: reportFileGrowth,
  imgui: imguiComparisons,
};

runScript(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown)
    throw new Error(`No benchmark is called ${unknown}. Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  await buildBundles();
  for (const name of names) {
    const result = BENCHMARKS[name]();
    if (typeof result === "string") {
      console.log(`${name}: ${result}`);
    } else {
      console.log(`${name}, the median of ${ROUNDS} rounds:`);
      for (const comparison of result) console.log(`  ${compare(comparison, ROUNDS)}`);
    }
  }
});
