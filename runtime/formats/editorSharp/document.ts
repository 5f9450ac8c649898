// Reads the `.lstges` and `.lstgproj` files of LuaSTG Editor Sharp. Each line is a node, as `depth,{JSON}`, in tree order.

/** Far more than Lua's own limit on nested blocks, and far less than the JavaScript stack. */
export const MAX_DEPTH = 400;

const DEPTH = /^\s*(\d+)\s*,/;
/** Some versions write the whole namespace, and the assembly's name varies. */
const TYPE_NAME = /^(?:LuaSTGEditorSharp\.EditorData\.Node)?\.?([^,]*)/;

export interface SharpNode {
  /** Counts from 1. */
  line: number;
  depth: number;
  /** Such as `Task.TaskWait`. */
  type: string;
  attributes: StoredAttribute[];
  isDisabled: boolean;
  /** As the editor left it. */
  isFolded: boolean;
  parent: SharpNode | undefined;
  children: SharpNode[];
}

interface StoredAttribute {
  caption: string;
  value: string;
  /** Its `EditWindow`. */
  input: string;
}

export interface Problem {
  line: number;
  /** The caption of the attribute at fault. */
  attribute?: string;
  /** Counts from 1, in a value that has several lines. */
  lineInValue?: number;
  message: string;
  isWarning?: boolean;
}

/** Such as `Code:3: 'x' is not defined`. */
export function describeProblem({ attribute, lineInValue, message }: Problem): string {
  return attribute === undefined
    ? message
    : `${attribute}:${lineInValue ? `${lineInValue}:` : ""} ${message}`;
}

export interface SharpDocument {
  /** Absent if no line holds a node. */
  root: SharpNode | undefined;
  /** In the order of their lines. */
  nodes: SharpNode[];
  /** The lines that hold no node. What lies below one hangs from the nearest node above. */
  problems: Problem[];
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

export function parseDocument(text: string): SharpDocument {
  const nodes: SharpNode[] = [];
  const problems: Problem[] = [];
  const ancestors: SharpNode[] = [];
  /** By `$type`. Nodes that share one string are much quicker to look up. */
  const typeNames = new Map<string, string>();
  /** Of the line before. It is unknown after a damaged line, which may have been a parent. */
  let lastDepth: number | undefined = -1;

  splitLines(text).forEach((content, index) => {
    if (content.trim() === "") return;
    const line = index + 1;
    const node = readLine(content, line, typeNames);
    if (typeof node === "string") {
      problems.push({ line, message: node });
      lastDepth = undefined;
      return;
    }
    const { depth } = node;
    if (lastDepth !== undefined && depth > lastDepth + 1)
      problems.push({
        line,
        message: `the node is at depth ${depth}, but none at depth ${depth - 1} is above it`,
      });
    else if (depth === 0 && nodes.length > 0)
      problems.push({ line, message: "the file has a second root node" });
    lastDepth = depth;

    while (ancestors.length > 1 && ancestors[ancestors.length - 1].depth >= depth) ancestors.pop();
    node.parent = ancestors.at(-1);
    node.parent?.children.push(node);
    ancestors.push(node);
    nodes.push(node);
  });

  if (nodes.length === 0 && problems.length === 0)
    problems.push({ line: 1, message: "the file is empty, or cannot be read" });
  return { root: nodes[0], nodes, problems };
}

/** Gives the cause, if the line holds no node. */
function readLine(content: string, line: number, typeNames: Map<string, string>): SharpNode | string {
  const match = DEPTH.exec(content);
  if (!match)
    return /^(<{7}|={7}|>{7}|\|{7})/.test(content)
      ? "the line is a marker of a merge conflict"
      : "the line does not start with a depth and a comma";
  const depth = Number(match[1]);
  if (depth > MAX_DEPTH) return `the node is nested more than ${MAX_DEPTH} deep`;

  let json: Partial<Record<string, unknown>> | null;
  try {
    json = JSON.parse(content.slice(match[0].length)) as typeof json;
  } catch (error) {
    return `the node's JSON is damaged (${(error as Error).message})`;
  }
  if (typeof json?.$type !== "string") return "the node has no '$type'";
  // Files from before 2019 have a small letter, and the editors read either.
  const stored = json.Attributes ?? json.attributes ?? [];
  if (!Array.isArray(stored)) return "the node's 'Attributes' are not a list";

  const attributes: StoredAttribute[] = [];
  // The editor itself writes null for an attribute that it has never filled in.
  for (const item of stored as ({ attrCap?: unknown; attrInput?: unknown; EditWindow?: unknown } | null)[]) {
    const [caption, value] = [item?.attrCap ?? "", item?.attrInput ?? ""];
    if (typeof caption !== "string" || typeof value !== "string")
      return `attribute ${attributes.length + 1} of the node is not text`;
    attributes.push({ caption, value, input: typeof item?.EditWindow === "string" ? item.EditWindow : "" });
  }
  let type = typeNames.get(json.$type);
  if (type === undefined) typeNames.set(json.$type, (type = TYPE_NAME.exec(json.$type)?.[1] ?? ""));
  const [isDisabled, isFolded] = [json.IsBanned === true, json.IsExpanded === false];
  return { line, depth, type, attributes, isDisabled, isFolded, parent: undefined, children: [] };
}

/** The node, and then each that it lies in. */
export function ancestry(node: SharpNode | undefined): SharpNode[] {
  const nodes: SharpNode[] = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}

/** The line after the last of a node's descendants. */
export function endOf(node: SharpNode): number {
  const last = node.children.at(-1);
  return last ? endOf(last) : node.line + 1;
}

export function enabledNodes({ nodes }: SharpDocument, type: string): SharpNode[] {
  return nodes.filter((node) => node.type === type && !ancestry(node).some(({ isDisabled }) => isDisabled));
}
