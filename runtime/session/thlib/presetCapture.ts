import { t } from "../../../l10n";
import { tableAt } from "../../engine/boot/sceneFinder";
import type { Game } from "../../engine/game";
import { LuaFunction, LuaTable, type LuaValue, typeName } from "../../lua/values/values";
import {
  formatAccess,
  formatPreset,
  type PresetKey,
  type PresetTable,
  type PresetValue,
} from "../../project/thlib/presets";
import type { Timeline, YieldPoint } from "../timeline/timeline";

/** A stage's timer starts within this many frames of the stage being chosen. */
const FRAMES_TO_START = 60;
const MAX_DEPTH = 50;
const MAX_VALUES = 100_000;
/** THlib sets these itself as any stage starts. */
const SET_BY_THLIB = ["is_practice", "ran_seed", "stage_name", "_boss_class_name", "_boss_class_sc_index"];

/**
 * Makes a preset of what a THlib game had as its latest stage was about to start. By the middle of a stage, its own
 * progress is in `lstg.var` too. It reads tables raw, and so does not change the run.
 */
export class PresetCapture {
  private game: Game | undefined;
  private atStageStart: string | Error | undefined;

  get hasSeenStage(): boolean {
    return this.atStageStart !== undefined;
  }

  /** To call after each frame. */
  observe(game: Game): void {
    this.game = game;
    const next = tableAt(game.script.globals, "stage", "next_stage");
    if (next?.get("group") !== undefined) this.atStageStart = capture(game);
  }

  /** The text of the file. If no stage has started, it is of the game as it is now. */
  finish(): string {
    if (!this.game) throw new Error(t`The game has not played a frame.`);
    const preset = this.atStageStart ?? capture(this.game);
    if (preset instanceof Error) throw preset;
    return preset;
  }
}

/** Looks back for the start of the stage that is displayed. */
export async function capturePreset(timeline: Timeline, yieldPoint: YieldPoint): Promise<string> {
  const last = timeline.position;
  const { globals } = (await timeline.settle(yieldPoint)).script;
  const timer = tableAt(globals, "stage", "current_stage")?.get("timer");
  const latestStart = Math.min(last, last - (typeof timer === "number" ? timer : 0) + 1);

  const presets = new PresetCapture();
  const visit = (game: Game): void => {
    if (game.frame > 0 && !(game.frame > latestStart && presets.hasSeenStage)) presets.observe(game);
  };
  const likeliest = { from: Math.max(latestStart - FRAMES_TO_START, 0), to: latestStart };
  for (const range of [likeliest, { from: 0, to: last }])
    if (!presets.hasSeenStage) await timeline.scan({ ...range, visit }, yieldPoint);
  return presets.finish();
}

function capture(game: Game): string | Error {
  const { globals } = game.script;
  const variables = tableAt(globals, "lstg", "var");
  if (!variables) return new Error(t`This game has no lstg.var, so it is not a THlib game.`);
  const objects = new Set<LuaValue>();
  for (let object = game.world.pool.all.first; object; object = object.next) objects.add(object.table);
  const leftOut: string[] = [];
  const ancestors: LuaTable[] = [];
  let count = 0;

  function copy(value: LuaValue, path: string): PresetValue | undefined {
    if (isKey(value) || value === undefined) return value;
    const leaveOut = (reason: string): undefined => void leftOut.push(`${path} (${reason})`);
    if (!(value instanceof LuaTable)) return leaveOut(typeName(value));
    if (objects.has(value)) return leaveOut("game object");
    if (ancestors.includes(value)) return leaveOut("holds itself");
    if (ancestors.length === MAX_DEPTH) return leaveOut("nested too deeply");
    ancestors.push(value);
    const table: PresetTable = new Map();
    for (const [key, item] of contentsOf(game, value).entries()) {
      if (++count > MAX_VALUES) break;
      const copied = isKey(key)
        ? copy(item, path + formatAccess(key))
        : leaveOut(`a ${typeName(key)} as a key`);
      if (copied !== undefined && isKey(key)) table.set(key, copied);
    }
    ancestors.pop();
    return table;
  }

  const parts: PresetTable = new Map([
    ["var", copy(variables, "lstg.var") ?? new Map()],
    ["scoredata", copy(tableAt(globals, "scoredata"), "scoredata") ?? new Map()],
  ]);
  for (const name of SET_BY_THLIB) (parts.get("var") as PresetTable).delete(name);
  return count > MAX_VALUES
    ? new Error(
        t`lstg.var and scoredata hold more than ${MAX_VALUES} values, which is too many for a preset.`,
      )
    : formatPreset(parts, leftOut);
}

/**
 * Each table of `scoredata` is an empty proxy. An older THlib keeps its contents in the metatable, and a newer one in
 * a table, by proxy, that only `__index` sees.
 */
function contentsOf({ script }: Game, table: LuaTable): LuaTable {
  const metatable = table.getMetatable();
  if (metatable?.get("__newindex") === undefined) return table;
  const index = metatable.get("__index");
  const upvalues = index instanceof LuaFunction ? (script.definitionOf(index)?.upvalues ?? []) : [];
  const hidden = upvalues.map(([, value]) => (value instanceof LuaTable ? value.get(table) : undefined));
  return [metatable.get("data"), ...hidden, index].find((other) => other instanceof LuaTable) ?? table;
}

function isKey(value: LuaValue): value is PresetKey {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}
