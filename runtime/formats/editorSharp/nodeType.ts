// How a type of node is described. The compiler, the tree and its forms all read these descriptions.

/** LuaSTG Editor Sharp, or its fork Sharp X. */
export type SharpDialect = "sharp" | "sharpX";

export interface Attribute {
  /** What a file calls it. In a repeated attribute, `#` stands for the number. */
  caption: string;
  /** What templates call it: the caption in camel case. A repeated one has its number appended. */
  key: string;
  /** For a new node, and for a file that is older than the attribute. */
  initial: string;
  /** The editor's name for the kind of value, such as `bool` or `bulletStyle`. Files store it as `EditWindow`. */
  input: string;
  /**
   * - `lua`: code, in which macros are replaced.
   * - `raw`: code or a word, used as it is.
   * - `text`: the contents of a string, which are escaped.
   * - `file`: the path of a resource. It is copied into the mod, and a template gets its path there.
   */
  kind: "lua" | "raw" | "text" | "file";
  /** The editor updates other attributes when it changes. That of a count and of a resource's path goes without saying. */
  isDependency?: boolean;
}

/**
 * Lines of Lua. In a line:
 * - `$key` or `$(key)` is an attribute, and `$(key|other)` gives `other` if it is empty.
 * - `$(,key)` has a comma before it, or is nothing if it is empty.
 * - `$(^key)` is an attribute of the nearest ancestor that has it.
 * - `$*` is all attributes, with commas between.
 * - `$className` is the name of the nearest class that is being defined, with its difficulty.
 * - `$children`, alone on a line, is the code of the children.
 *
 * A node stands for its own code, and `{ of, lines }` for lines that read the attributes of another node.
 */
export type Lines =
  | string
  | NodeView
  | { of: NodeView; lines: Lines }
  | { indented: Lines }
  | readonly Lines[];

/** Its groups are a bare name, or else the mark, the key and the fallback. */
export const PLACEHOLDER = /\$(?:(\$|\*|[a-z][a-zA-Z0-9]*)|\(([,^]?)(\w+)(?:\|([^)]*))?\))/g;

export type Template = Lines | ((node: NodeView) => Lines);

/** A node with its type, as a template sees it. */
export interface NodeView {
  type: string;
  description: NodeType;
  /** As typed. Empty for a key that the type does not have. */
  value(key: string): string;
  /** The numbers of the repeated attributes, from 1. */
  repeats(): number[];
  /** Those that are enabled, with each folder replaced by what is in it. */
  children(): NodeView[];
  parent: NodeView | undefined;
}

export interface NodeType {
  /** One line that says what the node does. It may name attributes, as a template does. */
  en: string;
  zh: string;
  attributes: readonly Attribute[];
  /** Attributes that follow the others, as often as the last of those says. */
  repeated?: readonly Attribute[];
  lua: Template;
  /** What ends each turn of an Advanced Repeat, for one of its variables. */
  step?: Template;

  /** The types that may be its parent, folders aside. Absent: any. Empty: it is compiled, but cannot be added. */
  parents?: readonly string[];
  /** It must lie within one type from each of these lists. */
  within?: readonly (readonly string[])[];
  /** It belongs at the top level, or in a folder there. */
  isTopLevel?: boolean;
  /** The types of the children that a new node comes with. Absent if it takes no children. */
  children?: readonly string[];
  /** It comes with its parent, and cannot be deleted or disabled. */
  isFixed?: boolean;
  /** A parent has at most one. */
  isUnique?: boolean;
  /** Its children need not be where their `parents` and `within` say, as it can stand for any code. */
  takesAnything?: boolean;

  /** What the compiler does with it, beside its template. The name of a folder or a label is only for the reader. */
  role?:
    | "folder"
    | "label"
    | "class"
    | "comment"
    | "macro"
    | "archiveSpace"
    | "nodeDefinition"
    | "nodeUse"
    | "include";
  /** The resource that it loads is named `prefix:` and then the attribute with this key. */
  loads?: { prefix: string; key: string };
  /** The folder of the mod for its files, in place of the archive space. */
  resourceFolder?: string;
  /** Absent if both editors have it. */
  only?: SharpDialect;
  /** What is different in Editor Sharp. The rest is as Sharp X has it. */
  inSharp?: Partial<NodeType>;
}

export type NodeTypes = Record<string, NodeType>;

/** `Caption @input = initial`, where the last two are optional. */
type AttributeSpec = string | Attribute;

const ATTRIBUTE_SPEC = /^(.*?)(?: @(\w+))?(?: = (.*))?$/;

function toAttribute(spec: AttributeSpec, kind: Attribute["kind"] = "lua"): Attribute {
  if (typeof spec !== "string") return spec;
  const [, caption, input = "", initial = ""] = ATTRIBUTE_SPEC.exec(spec) ?? [];
  const words = caption.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const key = words.map((word, index) => (index ? word[0].toUpperCase() + word.slice(1) : word)).join("");
  return { caption, key, initial, input, kind };
}

export const raw = (spec: string): Attribute => toAttribute(spec, "raw");
export const text = (spec: string): Attribute => toAttribute(spec, "text");
export const file = (spec: string): Attribute => toAttribute(spec, "file");
export const dependency = (spec: AttributeSpec): Attribute => ({ ...toAttribute(spec), isDependency: true });
export const attributes = (...specs: AttributeSpec[]): Attribute[] => specs.map((spec) => toAttribute(spec));

/** Types whose children are statements that run during the game. */
export const CODE = [
  ...["Data.Function", "Task.TaskDefine", "Stage.Stage", "Object.CallBackFunc", "Render.OnRender"],
  ...["Object.ObjectInit", "Enemy.EnemyInit", "Bullet.BulletInit", "Laser.LaserInit", "Laser.BentLaserInit"],
  ...[
    "Object.BackgroundInit",
    "Object.BGOnFrame",
    "Render.BGOnRender",
    "Object.PlayerDefine",
    "Object.DefineItem",
  ],
  ...["Boss.BossInit", "Boss.Dialog", "Boss.BossBGLayer", "Boss.BossSpellCard", "Bullet.PlayerBulletDefine"],
];

/** Types whose children run in a coroutine, and so may wait. */
export const TASK = [
  ...["Task.TaskNode", "Task.TaskForObject", "Task.TaskDefine", "Task.Tasker", "Data.Function"],
  ...["Enemy.CreateSimpleEnemy", "Laser.CreateSimpleLaser", "Laser.CreateSimpleBentLaser"],
  ...["Boss.BossSCBeforeStart", "Boss.BossSCBeforeFinish", "Boss.BossSCAfter"],
];

/** Describes a node. `summary` is in English and in Chinese. */
export function node(
  [en, zh]: [string, string],
  specs: AttributeSpec[],
  lua: Template,
  rest: Partial<NodeType> = {},
): NodeType {
  return { en, zh, attributes: attributes(...specs), lua, ...rest };
}

/** Describes a node that runs during the game. */
export const statement: typeof node = (summary, specs, lua, rest) =>
  node(summary, specs, lua, { within: [CODE], ...rest });

/** Describes a node that runs while the mod loads. */
export const topLevel: typeof node = (summary, specs, lua, rest) =>
  node(summary, specs, lua, { isTopLevel: true, ...rest });

/** Describes a node that comes with each node of another type, and holds code. */
export function part(
  parent: string,
  summary: [string, string],
  specs: AttributeSpec[],
  lua: Template,
): NodeType {
  return node(summary, specs, lua, { parents: [parent], children: [], isFixed: true, isUnique: true });
}

/** A Lua block that ends with `end`, with its own first statements and then the children. */
export function block(head: string, ...first: Lines[]): Lines {
  return [head, { indented: [...first, "$children"] }, "end"];
}

/** A function that holds the children, as the last argument of a call. */
export function callback(call: string, ...first: Lines[]): Lines {
  return [call, { indented: [...first, "$children"] }, "end)"];
}

export function onlyIn(dialect: SharpDialect, types: NodeTypes): NodeTypes {
  return Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { ...type, only: dialect }]));
}
