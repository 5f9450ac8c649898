// What the tree and its form show of a node: a summary, and the choices for each attribute.

import type { SharpNode } from "./document";
import { escapeString } from "./generator";
import { type NodeType, PLACEHOLDER } from "./nodeType";
import { classNameOf, valueOf } from "./scenes";
import type { Field, SharpFile } from "./sharpFile";

/** More than a row can show. */
const MAX_VALUE_LENGTH = 300;

/** Words and values in turn, from words. */
export function summaryOf(file: SharpFile, node: SharpNode, language: "en" | "zh"): string[] {
  const type = file.typeOf(node);
  const fields = file.fieldsOf(node);
  if (!type) return [`${node.type} `, listOf(fields)];
  const parts = fill(type[language], (key) =>
    key === "className" ? classNameOf(node) : oneLine(fields.find((field) => field.key === key)?.value ?? ""),
  );
  const rest = fields.slice(type.attributes.length);
  const more = type.role === "nodeUse" ? listOf(rest) : variablesIn(rest, type.repeated?.length ?? 0);
  return more ? [...parts.slice(0, -1), `${parts.at(-1)}: `, more] : parts;
}

const listOf = (fields: readonly Field[]): string => oneLine(fields.map(({ value }) => value).join(", "));

/** Repeated attributes, in groups of `size`. Each group has a name and a value, and the third of three is a step. */
function variablesIn(fields: readonly Field[], size: number): string {
  const values = fields.flatMap(({ key, value }) => (typeof key === "string" ? oneLine(value) : []));
  const items: string[] = [];
  for (let start = 0; start < values.length; start += size) {
    const [name, value, step] = values.slice(start, start + size);
    if (name) items.push(name + (value && ` = ${value}`) + (size === 3 && step ? ` (${step})` : ""));
  }
  return items.join(", ");
}

/** The summary of a node that is yet to be made. */
export function titleOf(type: NodeType, language: "en" | "zh"): string {
  return fill(type[language], () => "…").join("");
}

function fill(template: string, textOf: (key: string) => string): string[] {
  const parts: string[] = [];
  let end = 0;
  for (const match of template.matchAll(PLACEHOLDER)) {
    const [, name, , key, fallback] = match as (string | undefined)[];
    parts.push(template.slice(end, match.index), textOf(name ?? key ?? "") || (fallback ?? ""));
    end = match.index + match[0].length;
  }
  return [...parts, template.slice(end)];
}

const oneLine = (text: string): string =>
  text
    .slice(0, MAX_VALUE_LENGTH)
    .trim()
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(" ↵ ");

const words = (list: string, prefix = ""): string[] => list.split(" ").map((word) => prefix + word);
const quoted = (list: string[]): string[] => list.map((word) => `"${word}"`);

const TARGETS = words("self last unit player _boss");
const COLORS = words(
  "RED DEEP_RED PURPLE DEEP_PURPLE BLUE DEEP_BLUE ROYAL_BLUE CYAN DEEP_GREEN GREEN CHARTREUSE YELLOW GOLDEN_YELLOW ORANGE DEEP_GRAY GRAY",
  "COLOR_",
);
const IMAGES = quoted(words("img_void white leaf"));

/** THlib's names, by an attribute's `input`. Any other Lua may be typed as well. */
const CHOICES = new Map(
  Object.entries({
    bool: words("true false"),
    target: TARGETS,
    nullabletarget: TARGETS,
    yield: ["_infinite"],
    color: COLORS,
    nullableColor: COLORS,
    bulletStyle: words(
      "arrow_big arrow_mid arrow_small ball_big ball_huge ball_huge_dark ball_light ball_light_dark ball_mid ball_mid_b ball_mid_c ball_mid_d ball_small butterfly ellipse grain_a grain_b grain_c gun_bullet heart kite knife knife_b mildew money music silence square star_big star_big_b star_small water_drop water_drop_dark",
    ),
    laserStyle: words("1 2 3 4"),
    bubble_style: words("1 2 3 4"),
    blend: quoted([
      "",
      ...["mul+", "add+"].flatMap((mode) => words("alpha add rev sub min max mul screen", mode)),
    ]),
    event: words("frame kill del colli"),
    interpolation: words("NORMAL ACCEL DECEL ACC_DEC", "MOVE_"),
    sineinterpolation: words("ACCEL DECEL ACC_DEC", "SINE_"),
    modification: words("SET ADD MUL", "MODE_"),
    directionMode: words("X_TOWARDS_PLAYER Y_TOWARDS_PLAYER TOWARDS_PLAYER RANDOM", "MOVE_"),
    group: words("GHOST ENEMY_BULLET ENEMY PLAYER_BULLET PLAYER INDES ITEM NONTJT", "GROUP_"),
    layer: words("BG ENEMY PLAYER_BULLET PLAYER ITEM ENEMY_BULLET ENEMY_BULLET_EF TOP", "LAYER_"),
    stageGroup: words("Easy Normal Hard Lunatic Extra"),
    objDifficulty: words("All Easy Normal Hard Lunatic"),
    difficulty: words("1 2 3 4 5"),
    item: words("power power_large power_full faith faith_minor point extend chip bomb bombchip", "item_"),
    prop: words("x y rot omiga vx vy ax ay hscale vscale a b layer _angle _speed"),
    lrstr: quoted(words("left right")),
    curve: words("Bezier CR Basis2"),
    renderOp: words("Push Pop"),
    warptarget: words("Capture Apply"),
    viewmode: words("ui world 3d"),
    viewpoint: quoted(words("eye at 3D up z fovy fog")),
    alignInput: words("0 1 2 4 5 6 8 9 10"),
    image: IMAGES,
    objimage: IMAGES,
  }),
);

/** For the inputs that name a resource: what the names start with that the editors give to those of its kind. */
const RESOURCE_PREFIXES = new Map(
  Object.entries({
    image: ["image"],
    objimage: ["image", "ani", "particle"],
    BG: [],
    BGM: ["bgm"],
    se: ["se"],
    seWithQuotes: ["se"],
    font: ["font"],
    ttf: ["ttf"],
    fx: ["fx"],
    model: ["model"],
  }),
);
const MAX_GROUP_SIZE = 256;

/** THlib's names, and then what the file defines, loads or already uses. */
export function choicesFor(file: SharpFile, { input }: Field): string[] {
  const { nodes } = file.document;
  const kind = /^(\w+)Def$|^bossBG$/.exec(input);
  const prefixes: string[] | undefined = RESOURCE_PREFIXES.get(input);
  let found: string[] = [];
  if (input.startsWith("userDefinedNode")) found = [...file.userNodes.keys()];
  else if (kind) {
    const definition = new RegExp(`\\.(${kind[1] ?? input}Define|Define${kind[1] ?? input})$`, "i");
    found = quoted(nodes.filter(({ type }) => definition.test(type)).map(classNameOf));
  } else if (prefixes) {
    found = nodes.flatMap((node) => [
      ...(prefixes.includes(file.typeOf(node)?.loads?.prefix ?? "") ? resourcesOf(file, node) : []),
      ...node.attributes.flatMap((stored) => (stored.input === input && stored.value) || []),
    ]);
  }
  return [...new Set([...(CHOICES.get(input) ?? []), ...found.sort()])];
}

/** The names of those that a node loads, as Lua. */
function resourcesOf(file: SharpFile, node: SharpNode): string[] {
  const { prefix, key } = file.typeOf(node)?.loads ?? {};
  if (!key) return [];
  const name = `${prefix}:${escapeString(valueOf(node, key))}`;
  if (node.type !== "Graphics.LoadImageGroup") return quoted([name]);
  const [columns, rows] = valueOf(node, "colsAndRows").split(",").map(Number);
  const length = Math.min(columns * rows || 1, MAX_GROUP_SIZE);
  return quoted(Array.from({ length }, (_, index) => name + (index + 1)));
}

/** What to show a picture of if a field had a value: a resource, or a bullet's style with its color. */
export function picturedBy(
  file: SharpFile,
  node: SharpNode,
  { input }: Field,
  value: string,
): { value: string; color?: string } | undefined {
  const other = (wanted: string): string | undefined =>
    file
      .fieldsOf(node)
      .find((field) => field.input === wanted)
      ?.value.trim();
  if (input === "image" || input === "objimage") return { value: value.trim() };
  if (input === "bulletStyle") return { value: value.trim(), color: other("color") };
  const shown = { color: other("bulletStyle"), imageFile: resourcesOf(file, node).at(0) }[input];
  return shown ? { value: shown, ...(input === "color" && { color: value.trim() }) } : undefined;
}
