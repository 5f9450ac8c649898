import type { Game } from "../../engine/game";
import { isClass } from "../../engine/objects/classes";
import { findGameObject } from "../../engine/objects/gameObject";
import type { SourceLine, StackEntry } from "../../lua/errors";
import { LuaTable, LuaThread, type LuaValue } from "../../lua/values/values";

export interface TaskReport {
  /** Where its function begins. */
  start?: SourceLine;
  /** Innermost first, from the line that waits. Empty if it has not begun, or is running. */
  stack: StackEntry[];
  /** The frames until it goes on, where the task library counts them. */
  framesLeft?: number;
}

/** Enough for a list of tasks that are each wrapped in a table. */
const MAX_DEPTH = 2;
/** A framework's `task.Wait` is not where a task waits, but how. */
const TASK_LIBRARY = /(^|\/)l?task\w*\.lua$/i;
const WAITING_CALL = /'_?wait'$/i;

/** The coroutines that an object holds, whichever task library put them there. */
export function tasksOf({ script }: Game, object: LuaTable): TaskReport[] {
  const tasks = new Map<LuaThread, TaskReport>();
  const search = (holder: LuaTable, depth: number): void => {
    // The core scripts leave a cleared task in its list for a frame.
    if (depth === MAX_DEPTH && holder.get("done") === true) return;
    for (const [, value] of holder.entries()) {
      if (depth < MAX_DEPTH && isOwnTable(value)) search(value, depth + 1);
      const body = value instanceof LuaThread && script.definitionOf(value);
      if (!body) continue;
      const sleep = depth === MAX_DEPTH && holder.get("sleep");
      const stack = script.stackOf(value);
      tasks.set(value, {
        start: body.file === undefined ? undefined : { file: body.file, line: body.line },
        stack: withoutLibrary(stack),
        framesLeft: typeof sleep === "number" && sleep > 0 && sleep < Infinity ? sleep + 1 : undefined,
      });
    }
  };
  search(object, 0);
  return [...tasks.values()];
}

function isOwnTable(value: LuaValue): value is LuaTable {
  return value instanceof LuaTable && !findGameObject(value) && !isClass(value);
}

function withoutLibrary(stack: StackEntry[]): StackEntry[] {
  const first = stack.findIndex(
    ({ file = "", what }) => !TASK_LIBRARY.test(file) && !WAITING_CALL.test(what),
  );
  return stack.slice(Math.max(first, 0));
}
