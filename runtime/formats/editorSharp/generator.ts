// Turns a tree of nodes into Lua, and notes where each part of the Lua comes from.

import type { Problem, SharpDocument, SharpNode } from "./document";
import { type Lines, type NodeType, type NodeView, PLACEHOLDER, type SharpDialect } from "./nodeType";
import { attributesOf, type AttributeValue, NODE_TYPES } from "./nodeTypes";
import { propertiesOf } from "./userNodes";

const INDENT = "  ";
/** Macros that use each other can double a text each time. */
const MAX_EXPANDED_LENGTH = 2 ** 24;

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/.source;
const NAME_CHARACTER = /[\p{L}\p{N}_]/u.source;
const FORMAT_ITEM = /\{\{|\}\}|\{(\d+)\}|[{}]/g;

/** The Lua from `start` up to the next span comes from this node. */
export interface Span {
  start: number;
  /** The node's line. */
  line: number;
  /** The caption of the attribute that the Lua is. Absent for the node's own code. */
  attribute?: string;
}

export interface Resource {
  /** Its path in the mod, with forward slashes. */
  target: string;
  /** As the author gave it: absolute, or from the file's folder. */
  source: string;
  line: number;
  attribute: string;
}

/** What the tree has at an offset of the Lua, but gives no code: a node's name, or a node that is left out. */
export interface Note {
  start: number;
  node: SharpNode;
  indent: string;
  /** Gives the Lua that the node would have. Absent for a name. */
  generate?: () => GeneratedLua;
}

export interface GeneratedLua {
  lua: string;
  /** In order, as the notes are. */
  spans: Span[];
  notes: Note[];
  resources: Resource[];
  problems: Problem[];
}

/** `definitions` are the user-defined nodes of the whole project. The `skipped` nodes give no code. */
export function generateLua(
  { root, problems }: SharpDocument,
  dialect: SharpDialect,
  definitions: ReadonlyMap<string, SharpNode>,
  skipped: readonly SharpNode[] = [],
): GeneratedLua {
  const generator = new LuaGenerator(dialect, definitions, new Set(skipped));
  if (root) generator.writeNode(new View(root, NODE_TYPES[dialect]), "");
  return generator.finish(problems);
}

export function spanAt(spans: readonly Span[], offset: number): Span | undefined {
  return spans.at(spanIndexAt(spans, offset));
}

export function spanIndexAt(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle].start <= offset) low = middle + 1;
    else high = middle;
  }
  return Math.max(low - 1, 0);
}

/** The name of the script that a file of a `.lstgproj` becomes. */
export function scriptNameOf(path: string): string {
  return `${fileNameOf(path).replace(/\.[^.]*$/, "")}.lua`;
}

const fileNameOf = (path: string): string => path.slice(path.search(/[^\\/]*$/));

export const escapeString = (text: string): string =>
  text.replace(/[\\'"]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");

const UNKNOWN_TYPE: NodeType = { en: "", zh: "", attributes: [], lua: [] };

class View implements NodeView {
  readonly type: string;
  readonly description: NodeType;
  readonly values: Map<string, AttributeValue>;
  readonly parent: View | undefined;
  hasWrittenChildren = false;
  private inner: View[] | undefined;

  constructor(
    readonly node: SharpNode,
    private readonly types: ReadonlyMap<string, NodeType>,
    container?: View,
  ) {
    this.type = node.type;
    this.description = types.get(node.type) ?? UNKNOWN_TYPE;
    this.values = attributesOf(node, this.description);
    this.parent = container?.description.role === "folder" ? container.parent : container;
  }

  /** With folders as they are, and with the disabled nodes. */
  get allChildren(): View[] {
    return (this.inner ??= this.node.children.map((child) => new View(child, this.types, this)));
  }

  /** Lets the views of its children be collected while they are young, which costs much less. */
  release(): void {
    this.inner = undefined;
  }

  value(key: string): string {
    return this.values.get(key)?.value ?? "";
  }

  repeats(): number[] {
    const { attributes, repeated } = this.description;
    const length = repeated ? (this.values.size - attributes.length) / repeated.length : 0;
    return Array.from({ length }, (_, index) => index + 1);
  }

  children(): View[] {
    return this.outOfFolders().filter(({ node }) => !node.isDisabled);
  }

  /** Its children, with each enabled folder replaced by what is in it. */
  outOfFolders(): View[] {
    return this.allChildren.flatMap((child) =>
      child.description.role === "folder" && !child.node.isDisabled ? child.outOfFolders() : child,
    );
  }
}

class LuaGenerator {
  private readonly parts: string[] = [];
  private length = 0;
  private readonly spans: Span[] = [];
  private readonly notes: Note[] = [];
  private readonly resources = new Map<string, Resource>();
  private readonly problems: Problem[] = [];
  private macros: readonly { pattern: RegExp; replacement: string }[] = [];
  /** Each template, split into its text and the four groups of each placeholder. */
  private readonly pieces = new Map<string, (string | undefined)[]>();
  private archiveSpace = "";
  /** Under a comment nothing is written, but resources are still packed and macros still defined. */
  private isCommentedOut = false;

  constructor(
    private readonly dialect: SharpDialect,
    private readonly definitions: ReadonlyMap<string, SharpNode>,
    private readonly skipped: ReadonlySet<SharpNode>,
  ) {}

  finish(damage: Problem[]): GeneratedLua {
    const { parts, spans, notes, resources } = this;
    const problems = [...damage, ...this.problems].sort((a, b) => a.line - b.line);
    return { lua: parts.join(""), spans, notes, resources: [...resources.values()], problems };
  }

  writeNode(view: View, indent: string): void {
    const { role, lua } = view.description;
    const before = this.isCommentedOut;
    this.isCommentedOut ||= this.skipped.has(view.node);
    if (role === "folder" || role === "label") this.note(view, indent);
    if (view.description === UNKNOWN_TYPE) this.reportUnknown(view);
    else if (role === "comment") this.writeComment(view, indent);
    else if (role === "nodeUse") this.writeUserNode(view, indent);
    else if (role === "macro") this.defineMacro(view);
    else if (role === "archiveSpace") this.setArchiveSpace(view);
    else if (role === "include")
      this.write(`${indent}Include('${escapeString(scriptNameOf(view.value("path")))}')\n`, view);
    else {
      this.addResources(view);
      this.writeLines(typeof lua === "function" ? lua(view) : lua, view, indent);
    }
    if (view.node.children.length > 0 && !view.hasWrittenChildren) this.leaveOutChildren(view, indent);
    this.isCommentedOut = before;
    view.release();
  }

  /** For a node that takes no children, or whose template picks from the enabled ones. */
  private leaveOutChildren(view: View, indent: string): void {
    for (const child of view.outOfFolders()) {
      if (child.node.isDisabled || !view.description.children) this.leaveOut(child, indent);
      if (!child.node.isDisabled && !view.description.children && view.description !== UNKNOWN_TYPE)
        this.report(view, `a ${view.type} node takes no children, so these are not compiled`, true);
    }
  }

  private leaveOut(view: View, indent: string): void {
    const { dialect, definitions, macros, archiveSpace } = this;
    this.note(view, indent, () => {
      const generator = new LuaGenerator(dialect, definitions, new Set());
      [generator.macros, generator.archiveSpace] = [macros, archiveSpace];
      generator.writeNode(view, "");
      return generator.finish([]);
    });
  }

  private note({ node }: View, indent: string, generate?: Note["generate"]): void {
    if (!this.isCommentedOut) this.notes.push({ start: this.length, node, indent, generate });
  }

  private writeChildren(view: View, indent: string): void {
    view.hasWrittenChildren = true;
    for (const child of view.allChildren)
      if (child.node.isDisabled) this.leaveOut(child, indent);
      else this.writeNode(child, indent);
  }

  private writeLines(lines: Lines, view: View, indent: string): void {
    if (typeof lines === "string") this.writeLine(lines, view, indent);
    else if (lines instanceof View) this.writeNode(lines, indent);
    else if ("of" in lines) this.writeLines(lines.lines, lines.of as View, indent);
    else if ("indented" in lines) this.writeLines(lines.indented, view, indent + INDENT);
    else for (const line of lines as Lines[]) this.writeLines(line, view, indent);
  }

  private writeLine(template: string, view: View, indent: string): void {
    if (template.trimStart() === "$children")
      return this.writeChildren(view, indent + template.slice(0, template.indexOf("$")));
    this.write(indent, view);
    const pieces = this.pieces.get(template) ?? `${template}\n`.split(PLACEHOLDER);
    this.pieces.set(template, pieces);
    this.write(pieces[0] ?? "", view);
    for (let at = 1; at < pieces.length; at += 5) {
      const name = pieces[at];
      if (name === "$") this.write("$", view);
      else if (name === "*") this.writeAllAttributes(view);
      else if (name === "className") this.writeClassName(view);
      else this.writePlaceholder(view, name ?? pieces[at + 2] ?? "", pieces[at + 1], pieces[at + 3]);
      this.write(pieces[at + 4] ?? "", view);
    }
  }

  private writePlaceholder(view: View, key: string, mark: string | undefined, fallback = ""): void {
    let owner = mark === "^" ? view.parent : view;
    while (mark === "^" && owner && !owner.values.has(key)) owner = owner.parent;
    const attribute = owner?.values.get(key);
    if (!owner || !attribute) this.reportMisplaced(view);
    else if (attribute.value === "") this.write(fallback, view);
    else {
      if (mark === ",") this.write(", ", view);
      // An ancestor's attribute stays with this node, so that the line is this node's.
      this.write(this.textOf(owner, attribute), view, owner === view ? attribute.caption : undefined);
    }
  }

  private writeAllAttributes(view: View): void {
    view.description.attributes.forEach(({ key }, index) => {
      if (index > 0) this.write(", ", view);
      this.writePlaceholder(view, key, undefined);
    });
  }

  private writeClassName(view: View): void {
    let owner: View | undefined = view;
    while (owner && owner.description.role !== "class") owner = owner.parent;
    if (!owner) return this.reportMisplaced(view);
    const difficulty = owner.values.get("difficulty")?.value ?? "All";
    this.write(escapeString(owner.value("name") + (difficulty === "All" ? "" : `:${difficulty}`)), view);
  }

  private textOf(view: View, { kind, value }: AttributeValue): string {
    if (kind === "lua") return this.expandMacros(value, view);
    if (kind === "file") return escapeString(this.pathInMod(view, value));
    return kind === "text" ? escapeString(value) : value;
  }

  private write(text: string, { node: { line } }: View, attribute?: string): void {
    if (text === "" || this.isCommentedOut) return;
    const last = this.spans.at(-1);
    if (last?.line !== line || last.attribute !== attribute)
      this.spans.push({ start: this.length, line, attribute });
    this.parts.push(text);
    this.length += text.length;
  }

  /** Line comments, which no text can close. */
  private writeComment(view: View, indent: string): void {
    for (const line of view.value("comment").split(/\r\n?|\n/)) this.write(`${indent}-- ${line}\n`, view);
    if (view.value("commentOnChild") === "true") {
      for (const child of view.allChildren) this.leaveOut(child, indent);
      this.isCommentedOut = true;
    }
    this.writeChildren(view, indent);
  }

  private writeUserNode(view: View, indent: string): void {
    const name = view.value("type");
    const stored = this.definitions.get(name);
    if (!stored) {
      this.report(
        view,
        `no user-defined node is named '${name}', so only the node's children are compiled`,
        true,
      );
      return this.writeChildren(view, indent);
    }
    const definition = new View(stored, NODE_TYPES[this.dialect]);
    const values = propertiesOf(stored).map(({ isString }, index) => {
      const value = view.node.attributes.at(index + 1)?.value ?? "";
      return isString ? escapeString(value) : this.expandMacros(value, view);
    });
    const fill = (key: string): string =>
      this.expandMacros(definition.value(key), view).replace(FORMAT_ITEM, (item, index?: string) => {
        const text = index === undefined ? item.slice(1) : values.at(Number(index));
        if (text === undefined || item.length === 1)
          this.report(view, `the rule of '${name}' has '${item}', which is no property; write a brace twice`);
        return text ?? "";
      });
    this.write(`${indent}${fill("headParseRule")}\n`, view);
    this.writeChildren(view, indent + INDENT);
    this.write(`${indent}${fill("tailParseRule")}\n`, view);
  }

  private defineMacro(view: View): void {
    const name = view.value("replace").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    if (name === "") return;
    const pattern = new RegExp(`${QUOTED}|(?<!${NAME_CHARACTER})(${name})(?!${NAME_CHARACTER})`, "gu");
    this.macros = [...this.macros, { pattern, replacement: this.expandMacros(view.value("by"), view) }];
  }

  /** Replaces whole words outside quotes. */
  private expandMacros(code: string, view: View): string {
    let growth = 0;
    for (const { pattern, replacement } of this.macros)
      code = code.replace(pattern, (quoted, name?: string) =>
        name === undefined || (growth += replacement.length) > MAX_EXPANDED_LENGTH ? quoted : replacement,
      );
    if (growth <= MAX_EXPANDED_LENGTH) return code;
    this.report(view, "its macros expand to more than 16 MB");
    return "";
  }

  private setArchiveSpace(view: View): void {
    const space = view.value("name");
    const isValid = /^$|^[^<>|":]*[\\/]$/.test(space) && !/(^|[\\/])\.\.[\\/]|^[\\/]/.test(space);
    if (!isValid)
      this.report(view, `the archive space '${space}' must be a folder of the mod, ending with a slash`);
    this.archiveSpace = isValid ? space : "";
  }

  private pathInMod(view: View, source: string): string {
    return (view.description.resourceFolder ?? this.archiveSpace) + fileNameOf(source);
  }

  /** Of two files with one name, the first is packed. */
  private addResources(view: View): void {
    for (const { kind, value, caption } of view.values.values()) {
      if (kind !== "file") continue;
      for (const source of value.split("|").filter(Boolean)) {
        const target = this.pathInMod(view, source).replace(/[\\/]+/g, "/");
        if (!this.resources.has(target))
          this.resources.set(target, { target, source, line: view.node.line, attribute: caption });
      }
    }
  }

  private reportUnknown(view: View): void {
    const message =
      view.type === "CustomNodes.BaseCustomNode"
        ? "this custom node is a script in Sharp X's own folder, and cannot be compiled here"
        : `the node type '${view.type}' is unknown`;
    this.report(view, message);
  }

  private reportMisplaced(view: View): void {
    const places = view.description.parents?.join(" or ") ?? "the node that it belongs to";
    this.report(view, `a ${view.type} node must be inside ${places}`);
  }

  private report({ node: { line } }: View, message: string, isWarning = false): void {
    const last = this.problems.at(-1);
    if (this.isCommentedOut || (last?.line === line && last.message === message)) return;
    this.problems.push({ line, message, isWarning });
  }
}
