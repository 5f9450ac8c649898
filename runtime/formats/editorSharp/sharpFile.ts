// A file as the tree shows and edits it. Each edit is a pure function that gives the lines to replace.

import {
  ancestry,
  endOf,
  MAX_DEPTH,
  parseDocument,
  type SharpDocument,
  type SharpNode,
  splitLines,
} from "./document";
import { isCount, newLine, withDisabled, withProperties, withValue } from "./nodeLine";
import type { NodeType, SharpDialect } from "./nodeType";
import { attributesOf, type AttributeValue, dialectOf, MAX_REPEATS, NODE_TYPES } from "./nodeTypes";
import { isFolder } from "./scenes";
import { type Property, type UserNodes, userNodesIn } from "./userNodes";

/** Replaces `count` lines, from the one numbered `line`. The edits of one list are in order, and all speak of the same text. */
export interface LineEdit {
  line: number;
  count: number;
  lines: string[];
}

/** `line` is where the node that it is about comes to be, and `others` is the same for any more. */
export interface Change {
  edits: LineEdit[];
  line: number;
  others?: number[];
}

/** Why an edit cannot be made. */
export type Refusal = "fixed" | "misplaced" | "damaged" | "notNodes" | "otherEditor" | "notCount";

/** Among the children of `parent`, in front of what is now at `line`. */
export interface Place {
  parent: SharpNode;
  line: number;
}

/** An attribute in a form. One that the node's type does not describe has its stored index for a key. */
export type Field = Omit<AttributeValue, "key"> & { key: string | number };

export class SharpFile {
  readonly lines: string[];
  readonly document: SharpDocument;
  /** The user-defined nodes of the project's other files. */
  sharedNodes: UserNodes = [];
  private ownNodes: UserNodes | undefined;
  private readonly dialect: SharpDialect;
  private readonly byLine: Map<number, SharpNode>;

  constructor(text: string) {
    this.lines = splitLines(text);
    this.document = parseDocument(text);
    this.dialect = dialectOf(this.document);
    this.byLine = new Map(this.document.nodes.map((node) => [node.line, node]));
  }

  nodeAt(line: number): SharpNode | undefined {
    return this.byLine.get(line);
  }

  typeOf({ type }: { type: string }): NodeType | undefined {
    return NODE_TYPES[this.dialect].get(type);
  }

  /** The properties of each user-defined node, by its name. */
  get userNodes(): Map<string, Property[]> {
    return new Map([...this.sharedNodes, ...(this.ownNodes ??= userNodesIn([this.document]))]);
  }

  fieldsOf(node: SharpNode): Field[] {
    const type = this.typeOf(node);
    const described = type ? [...attributesOf(node, type).values()] : [];
    // A user-defined node may have gained properties since it was used.
    const properties = (type?.role === "nodeUse" && this.userNodes.get(described[0].value)) || [];
    const lacking = properties.slice(node.attributes.length - 1).map((each) => ({ ...each, value: "" }));
    const others = [...node.attributes, ...lacking].flatMap(
      ({ caption, input, value }, index): Field | [] => {
        if (described.some((field) => field.index === index)) return [];
        const kind = properties.at(index - 1)?.isString ? "text" : "raw";
        return { caption, input, value, key: index, index, initial: "", kind };
      },
    );
    return [...described, ...others];
  }

  before({ parent, line }: SharpNode): Place | undefined {
    return parent && { parent, line };
  }

  /** Absent for the root. */
  after(node: SharpNode): Place | undefined {
    return node.parent && { parent: node.parent, line: endOf(node) };
  }

  /** As its last child. Absent if it takes none. */
  inside(node: SharpNode): Place | undefined {
    return this.typeOf(node)?.children && { parent: node, line: endOf(node) };
  }

  /** The types that the file's own editor has, and would accept in a node. */
  typesFor(parent: SharpNode): [string, NodeType][] {
    return [...NODE_TYPES[this.dialect]].filter(
      ([type]) => this.isOwnType({ type }) && this.accepts(parent, { type, children: [] }),
    );
  }

  setValue(node: SharpNode, key: Field["key"], typed: string): Change | Refusal {
    const type = this.typeOf(node);
    const before = this.fieldsOf(node).find((field) => field.key === key)?.value;
    if (before === undefined) return "damaged";
    // The editor is a Windows program, so new line breaks are its own, unless the value has others.
    const value = typed.replace(/\r\n?|\n/g, /(?<!\r)\n/.test(before) ? "\n" : "\r\n");
    if (splitLines(before).join("\n") === splitLines(typed).join("\n")) return { edits: [], line: node.line };
    if (isCount(type, key) && !(/^\d+$/.test(value) && Number(value) <= MAX_REPEATS)) return "notCount";
    let line = this.lines[node.line - 1];
    const isUse = type?.role === "nodeUse";
    if (isUse && typeof key === "number") line = withProperties(line, node, this.fieldsOf(node).slice(1));
    line = withValue(line, node, type, key, value);
    const properties = isUse && key === "type" && this.userNodes.get(value);
    return {
      edits: [rewrite(node, properties ? withProperties(line, node, properties) : line)],
      line: node.line,
    };
  }

  /** Enables them if all are disabled. */
  toggleDisabled(nodes: readonly SharpNode[]): Change | Refusal {
    const roots = outermost(nodes);
    const disables = roots.some(({ isDisabled }) => !isDisabled);
    if (disables && roots.some((node) => this.isFixed(node))) return "fixed";
    const edits = roots.flatMap((node) =>
      node.isDisabled === disables ? [] : rewrite(node, withDisabled(this.lines[node.line - 1], disables)),
    );
    const [line, ...others] = roots.map((node) => node.line);
    return { edits: joined(edits), line, others };
  }

  add({ parent, line }: Place, type: string): Change | Refusal {
    if (!this.accepts(parent, { type, children: [] }) || parent.depth + 4 > MAX_DEPTH) return "misplaced";
    const linesOf = (name: string, depth: number): string[] => {
      const description = this.typeOf({ type: name });
      if (!description) return [];
      const children = description.children ?? [];
      return [newLine(depth, name, description), ...children.flatMap((child) => linesOf(child, depth + 1))];
    };
    return { edits: [{ line, count: 0, lines: linesOf(type, parent.depth + 1) }], line };
  }

  remove(nodes: readonly SharpNode[]): Change | Refusal {
    const roots = outermost(nodes);
    const refusal = this.refusalToTake(roots);
    if (refusal) return refusal;
    const [first] = roots;
    const siblings = first.parent?.children ?? [];
    const at = siblings.indexOf(first);
    const taken = new Set(roots);
    const hasNext = siblings.slice(at).some((sibling) => !taken.has(sibling));
    return {
      edits: joined(roots.map(removal)),
      line: (hasNext ? first : (siblings[at - 1] ?? first.parent)).line,
    };
  }

  /** Nodes with all that is in them, side by side, as lines of a file. */
  copy(nodes: readonly SharpNode[]): string {
    const roots = outermost(nodes);
    return this.linesAt(roots[0].depth, roots).join("\n") + "\n";
  }

  paste({ parent, line }: Place, text: string): Change | Refusal {
    const pasted = splitLines(text).filter((content) => content.trim() !== "");
    const first = parseInt(pasted.at(0) ?? "");
    if (!pasted.every((content) => parseInt(content) >= first)) return "notNodes";
    // They are read below a root of their own, since there may be several side by side.
    const { root, nodes, problems } = parseDocument(
      ['0,{"$type":""}', ...shifted(pasted, 1 - first)].join("\n"),
    );
    if (!root?.children.length || problems.length > 0) return "notNodes";
    if (!nodes.every((node) => this.isOwnType(node))) return "otherEditor";
    const fits = nodes.every(({ depth }) => parent.depth + depth <= MAX_DEPTH);
    if (!fits || !root.children.every((node) => this.accepts(parent, node))) return "misplaced";
    const lines = shifted(pasted, parent.depth + 1 - first);
    return { edits: [{ line, count: 0, lines }], ...placed(root.children, line) };
  }

  /** Past a sibling, into the sibling above, or out to after their parent. */
  move(nodes: readonly SharpNode[], direction: "up" | "down" | "in" | "out"): Change | Refusal {
    const roots = outermost(nodes);
    const node = roots[direction === "down" ? roots.length - 1 : 0];
    const { parent } = node;
    if (!parent) return "fixed";
    const at = parent.children.indexOf(node);
    const [previous, next] = [at - 1, at + 1].map((index): SharpNode | undefined => parent.children[index]);
    const place = {
      up: previous && this.before(previous),
      down: next && this.after(next),
      in: previous && this.inside(previous),
      out: this.after(parent),
    }[direction];
    return place ? this.moveTo(roots, place) : (this.refusalToTake(roots) ?? "misplaced");
  }

  moveTo(nodes: readonly SharpNode[], { parent, line }: Place): Change | Refusal {
    const roots = outermost(nodes);
    const refusal = this.refusalToTake(roots);
    if (refusal) return refusal;
    const above = new Set(ancestry(parent));
    const canGo = (node: SharpNode): boolean =>
      !above.has(node) && (node.parent === parent || this.accepts(parent, node));
    const lines = this.linesAt(parent.depth + 1, roots);
    if (!roots.every(canGo) || lines.some((content) => parseInt(content) > MAX_DEPTH)) return "misplaced";

    const taken = roots.map(removal);
    const start = taken.reduce((at, edit) => (edit.line < line ? at - edit.count : at), line);
    const edits = [{ line, count: 0, lines }, ...taken].sort((a, b) => a.line - b.line);
    return { edits: joined(edits), ...placed(roots, start) };
  }

  private linesAt(depth: number, nodes: readonly SharpNode[]): string[] {
    return nodes.flatMap((node) =>
      shifted(this.lines.slice(node.line - 1, endOf(node) - 1), depth - node.depth),
    );
  }

  /** False for a type that only the other editor has. The file's own could not open it then. */
  private isOwnType(node: { type: string }): boolean {
    return (this.typeOf(node)?.only ?? this.dialect) === this.dialect;
  }

  private isFixed(node: SharpNode): boolean {
    return !node.parent || this.typeOf(node)?.isFixed === true;
  }

  /** What follows a damaged line may only seem to be in the node. */
  private refusalToTake(nodes: readonly SharpNode[]): Refusal | undefined {
    if (nodes.some((node) => this.isFixed(node))) return "fixed";
    const isDamaged = (node: SharpNode): boolean =>
      this.document.problems.some(({ line }) => line >= node.line && line < endOf(node));
    return nodes.some(isDamaged) ? "damaged" : undefined;
  }

  private accepts(parent: SharpNode, node: Subtree): boolean {
    const container = ancestry(parent).find((each) => !isFolder(each)) ?? parent;
    const siblings = (each: SharpNode): SharpNode[] =>
      each.children.flatMap((child) => (isFolder(child) ? siblings(child) : child));
    const { isUnique, isFixed, parents } = this.typeOf(node) ?? {};
    if (isFixed && !parents) return false;
    if (isUnique && siblings(container).some((other) => other.type === node.type && other !== node))
      return false;
    return this.fits(
      node,
      ancestry(parent).flatMap((each) => (isFolder(each) ? [] : each.type)),
    );
  }

  /** @param above the types that it would lie in, from the nearest, without folders */
  private fits(node: Subtree, above: readonly string[]): boolean {
    const { parents, within = [], isTopLevel, role } = this.typeOf(node) ?? {};
    if (above.some((type) => this.typeOf({ type })?.takesAnything)) return true;
    if (parents && !parents.includes(above[0])) return false;
    if (isTopLevel && above.slice(0, -1).some((type) => this.typeOf({ type })?.role !== "comment"))
      return false;
    if (!within.every((types) => types.some((type) => above.includes(type)))) return false;
    const inner = role === "folder" ? above : [node.type, ...above];
    return node.children.every((child) => this.fits(child, inner));
  }
}

interface Subtree {
  type: string;
  children: readonly Subtree[];
}

export function applyEdits(lines: readonly string[], edits: readonly LineEdit[]): string[] {
  return edits.reduceRight(
    (result, { line, count, lines: put }) =>
      result.slice(0, line - 1).concat(put, result.slice(line - 1 + count)),
    [...lines],
  );
}

/** Tells where each line of a text has gone after any change, an undo or another program's included. */
export function followLines(
  before: readonly string[],
  after: readonly string[],
): (line: number) => number | undefined {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  // Between those, a node is known by its text. Its depth may change, and so may what the editor notes of its view.
  const contentOf = (line: string): string => line.replace(/^\d+|,"Is(Expanded|Selected)":\w+/g, "");
  const free = new Map<string, Set<number>>();
  for (let index = head; index < after.length - tail; index++) {
    const content = contentOf(after[index]);
    free.set(content, (free.get(content) ?? new Set<number>()).add(index));
  }
  const moved = new Map<number, number>();
  const take = (index: number, to: number | undefined): void => {
    if (to !== undefined && to < after.length && free.get(contentOf(after[to]))?.delete(to))
      moved.set(index, to);
  };
  const nextTo = (index: number): number => (index === head ? head : (moved.get(index - 1) ?? Infinity) + 1);
  for (let index = head; index < before.length - tail; index++) {
    const same = free.get(contentOf(before[index]));
    take(index, same?.has(nextTo(index)) ? nextTo(index) : same?.values().next().value);
  }
  // A line that was edited still follows the one before it, and has its depth and type.
  const kindOf = (line = ""): string => line.split(",", 2).join();
  for (let index = head; index < before.length - tail; index++)
    if (!moved.has(index) && kindOf(before[index]) === kindOf(after[nextTo(index)]))
      take(index, nextTo(index));

  return (line) => {
    if (line <= head) return line;
    if (line > before.length - tail) return line + after.length - before.length;
    const index = moved.get(line - 1);
    return index === undefined ? undefined : index + 1;
  };
}

const removal = (node: SharpNode): LineEdit => ({
  line: node.line,
  count: endOf(node) - node.line,
  lines: [],
});

const rewrite = ({ line }: SharpNode, content: string): LineEdit => ({ line, count: 1, lines: [content] });

/** In order, without those that lie in another. */
function outermost(nodes: readonly SharpNode[]): SharpNode[] {
  const all = new Set(nodes);
  return [...all]
    .filter(({ parent }) => !ancestry(parent).some((above) => all.has(above)))
    .sort((a, b) => a.line - b.line);
}

/** Makes one edit of those that touch, since an editor may apply them in either order. */
function joined(edits: readonly LineEdit[]): LineEdit[] {
  const result: LineEdit[] = [];
  for (const { line, count, lines } of edits) {
    const last = result.at(-1);
    if (!last || last.line + last.count < line) result.push({ line, count, lines: [...lines] });
    else {
      last.count += count;
      for (const content of lines) last.lines.push(content);
    }
  }
  return result;
}

/** Where nodes come to be when they are put side by side from a line. */
function placed(nodes: readonly SharpNode[], line: number): Omit<Change, "edits"> {
  let next = line;
  return { line, others: nodes.slice(0, -1).map((node) => (next += endOf(node) - node.line)) };
}

const shifted = (lines: readonly string[], by: number): string[] =>
  lines.map((line) => line.replace(/^\s*\d+/, (depth) => String(Number(depth) + by)));
