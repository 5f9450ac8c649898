// Says where the objects were made that have gone wrong, since the line that runs when it shows is seldom to blame.

import { fromText } from "../../../files/bytes";
import { spawnLineOf } from "../../../lua/errors";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import { defineFields } from "../../../state/layouts";
import type { Reporter } from "../../framework/reporter";
import type { GameObject } from "../../objects/gameObject";
import type { ObjectPool } from "../../objects/objectPool";

/** A Lua string. It starts as the real engine's does. */
export function fullPoolMessage(pool: ObjectPool, script: ScriptEngine, isExhausted: boolean): string {
  const counts = new Map<string, number>();
  for (let object = pool.all.first; object; object = object.next) {
    const place = placeOf(object, script);
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const [place, count] = [...counts].reduce((most, other) => (other[1] > most[1] ? other : most));
  const blame = `Of its ${pool.count} objects, ${count} were made at ${fromText(place)}.`;
  return isExhausted
    ? `failed to allocate object, object pool has been exhausted. ${blame}`
    : `can't alloc object, object pool may be full. ${blame}`;
}

class ReportedTraces {
  readonly traces = new Set<number>();
}

// The number of a trace depends on what was played before a restore.
defineFields(ReportedTraces, { unhashed: ["traces"] });

/** For `ObjectPool.onNaN`. The game goes on, as it does on the real engine. */
export function warnOfNaN(script: ScriptEngine, reporter: Reporter): (object: GameObject) => void {
  const { traces } = script.keep(new ReportedTraces());
  return (object) => {
    if (traces.has(object.trace)) return;
    traces.add(object.trace);
    reporter.warnOnce(
      `${placeOf(object, script)}: the position of an object made here has become NaN, as 0/0 or the root of a negative number gives.`,
    );
  };
}

function placeOf({ trace }: GameObject, script: ScriptEngine): string {
  const { file, source = "?", line = "?" } = spawnLineOf(script.readTrace(trace)) ?? {};
  return `${file ?? source}:${line}`;
}
