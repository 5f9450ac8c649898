import { t } from "../../../l10n";
import { OBJECT_PROPERTIES } from "../../catalog/lstg/properties";
import type { PropertyEntry } from "../../catalog/types";
import { packArgb } from "../../engine/drawing/color";
import { blendNamed, Paint } from "../../engine/drawing/paint";
import type { Game } from "../../engine/game";
import { CLASS_INDEX, DEFAULT_MAXV, findGameObject, type GameObject } from "../../engine/objects/gameObject";
import type { SourceLine, StackEntry } from "../../lua/errors";
import { KEYWORDS } from "../../lua/syntax/tokens";
import { LuaFunction, LuaTable, LuaThread, type LuaValue, typeName } from "../../lua/values/values";
import { type BrickReport, bricksOf } from "../values/bricks";
import { basesOf, type ClassLabel, labelOfClass } from "../values/classNames";
import { constantNames, findBySerial } from "../values/objects";
import { type Member, membersOf, summarize } from "../values/presentation";
import { type Picture, pictureOf } from "./resourceList";
import { type TaskReport, tasksOf } from "./tasks";

export interface ObjectReport {
  serial: number;
  /** Its class, and then each base. */
  classes: ClassLabel[];
  status: string;
  isSuspended: boolean;
  group: number;
  groupName: string | undefined;
  /** 0 for an object that was made while the game loaded. */
  bornAt: number;
  spawnStack: readonly StackEntry[];
  picture: Picture | undefined;
  tasks: TaskReport[];
  bricks: BrickReport[];
  properties: Row[];
  members: Row[];
}

export interface Row {
  /** Unique in a report. For an editable row it is the Lua that reaches the value, such as `self.look.color`. */
  path: string;
  name: string;
  text: string;
  type: string;
  isEditable: boolean;
  /** Present for a property that says nothing of this object, such as a limit that was never set. */
  isUnused?: true;
  /** Present for a table, and filled if its path was asked for. */
  children?: Row[];
  /** Where it leads: to another object, or to the line of a function or coroutine. */
  serial?: number;
  position?: SourceLine;
}

const MAX_ROWS = 500;
const LIMITS = ["maxv", "maxvx", "maxvy"];
/** Few objects use these. */
const RARE_PROPERTIES = ["ag", "nopause", "pause", "rmove", "world", "rc"] as const;

/** @param openPaths the tables whose contents are wanted */
export function reportOn(game: Game, serial: number, openPaths: readonly string[]): ObjectReport | undefined {
  const object = findBySerial(game, serial);
  if (!object?.table) return undefined;
  const { table, status, isSuspended, group, bornAt, image } = object;
  const objectClass = table.get(CLASS_INDEX);
  const classes = objectClass instanceof LuaTable ? [objectClass, ...basesOf(objectClass)] : [];
  const all = membersOf(game, table);
  const properties = all.filter(({ isProperty }) => isProperty);
  const rowsOf = (members: Member[]): Row[] =>
    toRows(game, members, { path: "self", isEditable: true }, new Set(openPaths));
  return {
    serial,
    classes: classes.map((each) => labelOfClass(game, each)),
    status,
    isSuspended,
    group,
    groupName: constantNames(game, "GROUP_").get(group),
    bornAt,
    spawnStack: game.script.traces[object.trace],
    picture: image && pictureOf(image, [image.spriteAt(object.ani)], ownPaintOf(object)),
    tasks: tasksOf(game, table),
    bricks: bricksOf(table),
    properties: rowsOf(properties).map((row, i) => markIfUnused(row, properties[i].value)),
    members: rowsOf(all.filter(({ isProperty }) => !isProperty)),
  };
}

function markIfUnused(row: Row, value: LuaValue): Row {
  // Where numbers are 32 bits, the default limit reads as infinity.
  if (LIMITS.includes(row.name) && Number(value) >= DEFAULT_MAXV)
    return { ...row, text: "math.huge", isUnused: true };
  const rare = RARE_PROPERTIES.find((name) => name === row.name);
  const entry: PropertyEntry | undefined = rare && OBJECT_PROPERTIES[rare];
  const isAlias = row.name === "omega";
  return isAlias || (entry && entry.default === value) ? { ...row, isUnused: true } : row;
}

/** The engine keeps it for a `.render` class. THlib keeps it in members of the same names, and applies it as it draws. */
function ownPaintOf({ table, paint, isRenderClass }: GameObject): Paint | undefined {
  if (isRenderClass) return paint ?? new Paint();
  const blend = table?.get("_blend");
  const [red, green, blue] = ["_r", "_g", "_b"].map((name) => table?.get(name));
  if (
    typeof blend !== "string" ||
    typeof red !== "number" ||
    typeof green !== "number" ||
    typeof blue !== "number"
  )
    return undefined;
  return Object.assign(new Paint(), { blend: blendNamed(blend), argb: packArgb(255, red, green, blue) });
}

function toRows(
  game: Game,
  members: Member[],
  parent: Pick<Row, "path" | "isEditable">,
  open: ReadonlySet<string>,
): Row[] {
  const rows = members.slice(0, MAX_ROWS).map(({ name, key, value, isReadOnly }, index): Row => {
    const access = accessTo(key);
    const place = {
      path: parent.path + (access ?? `<${index}>`),
      isEditable: parent.isEditable && access !== undefined,
    };
    const serial = findGameObject(value)?.serial;
    const isOpenable = value instanceof LuaTable && serial === undefined;
    return {
      path: place.path,
      isEditable: place.isEditable && !isReadOnly,
      name,
      text: summarize(game, value),
      type: typeName(value),
      children: isOpenable
        ? toRows(game, open.has(place.path) ? membersOf(game, value) : [], place, open)
        : undefined,
      serial,
      position: positionOf(game, value),
    };
  });
  const text = t`${members.length - rows.length} more`;
  const more = { path: `${parent.path}<more>`, name: "…", text, type: "nil", isEditable: false };
  return members.length > rows.length ? [...rows, more] : rows;
}

/** The Lua that indexes with a key, if the key can be written down. */
function accessTo(key: LuaValue): string | undefined {
  if (typeof key === "boolean" || Number.isFinite(key)) return `[${key}]`;
  if (typeof key !== "string") return undefined;
  if (/^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.some((word) => word === key) && key !== "goto")
    return `.${key}`;
  return `["${key.replace(/[^ !#-[\]-~]/g, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, "0")}`)}"]`;
}

function positionOf({ script }: Game, value: LuaValue): Row["position"] {
  const waiting = value instanceof LuaThread ? script.stackOf(value).at(0) : undefined;
  const { file, line } = waiting ?? ((value instanceof LuaFunction && script.definitionOf(value)) || {});
  return file === undefined || line === undefined ? undefined : { file, line };
}
