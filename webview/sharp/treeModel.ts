import { language, t } from "../../l10n";
import type { Marks } from "../../protocol/sharpTree";
import { ancestry, type SharpNode } from "../../runtime/formats/editorSharp/document";
import { MAX_REPEATS } from "../../runtime/formats/editorSharp/nodeTypes";
import { summaryOf } from "../../runtime/formats/editorSharp/presentation";
import {
  applyEdits,
  type Change,
  type Field,
  followLines,
  type LineEdit,
  type Refusal,
  SharpFile,
} from "../../runtime/formats/editorSharp/sharpFile";

interface ModelListener {
  edit(edits: LineEdit[], revision: number): void;
  select(line: number): void;
  render(): void;
}

const REFUSALS: Record<Refusal, () => string> = {
  fixed: () => t`This node is a fixed part of its parent.`,
  misplaced: () => t`The node cannot go there.`,
  damaged: () => t`A line in this node is damaged. Repair it as text first.`,
  notNodes: () => t`The clipboard holds no nodes.`,
  otherEditor: () =>
    t`This file's own editor does not have one of these nodes, and could not open the file with it.`,
  notCount: () => t`Type a whole number from 0 to ${MAX_REPEATS}.`,
};

/** The page's copy of the text document, and what is folded, found and selected. Each change is one step to undo. */
export class TreeModel {
  file = new SharpFile("");
  /** The lines that are shown, in order. One with no node is damaged. */
  rows: number[] = [];
  /** The line that the keys move from, and that the form shows. */
  selected = 1;
  /** The lines that are selected with it. */
  private others = new Set<number>();
  /** Where a range starts. */
  private anchor = 1;
  /** Counts the times that the selection should be scrolled to. */
  reveals = 0;
  query = "";
  /** The lines that the query finds. */
  matches = new Set<number>();
  marks: Marks = { problems: [], breakpoints: [] };
  /** What is being typed into a field of the selected node. The document does not have it yet. */
  draft: { key: Field["key"]; text: string } | undefined;
  /** Why the last edit was not made. */
  notice: string | undefined;
  private folded = new Set<number>();
  private revision = 0;
  private readonly searchTexts = new WeakMap<SharpNode, string>();

  constructor(private readonly listener: ModelListener) {}

  get node(): SharpNode | undefined {
    return this.file.nodeAt(this.selected);
  }

  /** All that are selected, in order. */
  get nodes(): SharpNode[] {
    return [this.selected, ...this.others]
      .sort((a, b) => a - b)
      .flatMap((line) => this.file.nodeAt(line) ?? []);
  }

  isSelected(line: number): boolean {
    return line === this.selected || this.others.has(line);
  }

  receive(text: string, revision: number): void {
    const isFirst = this.revision === 0;
    this.revision = revision;
    const before = this.file;
    const follow = this.replaceFile(text);
    if (isFirst)
      this.folded = new Set(this.file.document.nodes.flatMap(({ line, isFolded }) => (isFolded ? line : [])));
    const line = follow(this.selected);
    if (line === undefined || before.nodeAt(this.selected)?.type !== this.file.nodeAt(line)?.type)
      this.draft = undefined;
    this.selected = isFirst ? 1 : (line ?? this.selected);
    this.listRows();
    this.listener.render();
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.file.sharedNodes = marks.userNodes ?? [];
    this.listener.render();
  }

  /** Selects a line, wherever it is hidden. */
  reveal(line: number, others: readonly number[] = []): void {
    this.commit();
    if (!this.rows.includes(line)) {
      this.query = "";
      for (const above of ancestry(this.file.nodeAt(line)?.parent)) this.folded.delete(above.line);
      this.listRows();
    }
    this.select(line, others);
  }

  /** Adds a line to the selection, or takes it out. */
  toggle(line: number): void {
    const rest = [...this.others, this.selected].filter((other) => other !== line);
    this.select(this.isSelected(line) ? (rest.pop() ?? line) : line, rest);
  }

  /** Selects the rows from the one that was last selected alone. */
  extendTo(line: number): void {
    const { anchor } = this;
    const [first, last] = [Math.min(anchor, line), Math.max(anchor, line)];
    // The ancestors of what a search has found are shown only as its context.
    const isWanted = (row: number): boolean => this.query === "" || this.matches.has(row);
    this.select(
      line,
      this.rows.filter((row) => row >= first && row <= last && isWanted(row)),
    );
    this.anchor = anchor;
  }

  select(line: number, others: readonly number[] = []): void {
    this.commit();
    Object.assign(this, { selected: line, anchor: line, draft: undefined, notice: undefined });
    this.others = new Set(others.filter((other) => other !== line));
    this.reveals++;
    this.listener.select(line);
    this.listener.render();
  }

  /** A search shows all that it finds, so nothing is folded then. */
  isFolded({ line }: SharpNode): boolean {
    return this.query === "" && this.folded.has(line);
  }

  fold(node: SharpNode, isFolded: boolean, withDescendants = false): void {
    this.commit();
    const set = (each: SharpNode): void => {
      if (isFolded) this.folded.add(each.line);
      else this.folded.delete(each.line);
      if (withDescendants) each.children.forEach(set);
    };
    set(node);
    this.listRows();
    this.listener.render();
  }

  foldAll(): void {
    this.commit();
    this.folded = new Set(this.file.document.nodes.slice(1).map(({ line }) => line));
    this.search("");
  }

  search(query: string): void {
    this.commit();
    const { node } = this;
    // What was found stays in view.
    if (this.query !== "" && this.matches.has(this.selected) && query.trim() === "")
      for (const above of ancestry(node?.parent)) this.folded.delete(above.line);
    this.query = query.trim() === "" ? "" : query;
    this.listRows();
    const [first = this.selected] = this.matches;
    this.select(this.matches.has(this.selected) ? this.selected : first);
  }

  /** Goes to the next or previous of some lines, which are in order, and round at the ends. */
  revealNext(lines: readonly number[], isBackwards = false): void {
    const next = isBackwards
      ? (lines.findLast((line) => line < this.selected) ?? lines.at(-1))
      : (lines.find((line) => line > this.selected) ?? lines.at(0));
    if (next !== undefined) this.reveal(next);
  }

  propose(key: Field["key"], text: string): void {
    if (this.draft?.key !== key) this.commit();
    this.draft = { key, text };
    this.listener.render();
  }

  /** A draft that is refused stays, to be corrected. */
  commit(): void {
    const { draft, node } = this;
    if (!draft || !node) return;
    const change = this.file.setValue(node, draft.key, draft.text);
    if (typeof change !== "string") this.draft = undefined;
    this.apply(change);
    this.listener.render();
  }

  cancel(): void {
    this.draft = this.notice = undefined;
    this.listener.render();
  }

  /** Edits at the selected nodes, and selects what comes of them. */
  change(make: (file: SharpFile, nodes: SharpNode[]) => Change | Refusal): void {
    this.commit();
    // A search that finds nothing hides the selection, and nothing is changed unseen.
    const change = this.node && this.rows.includes(this.selected) && make(this.file, this.nodes);
    if (!change) return;
    this.draft = undefined;
    this.apply(change);
    if (typeof change === "string") this.listener.render();
    else this.reveal(change.line, change.others);
  }

  move(direction: Parameters<SharpFile["move"]>[1]): void {
    this.change((file, nodes) => file.move(nodes, direction));
  }

  remove(): void {
    this.change((file, nodes) => file.remove(nodes));
  }

  toggleDisabled(): void {
    this.change((file, nodes) => file.toggleDisabled(nodes));
  }

  private apply(change: Change | Refusal): void {
    this.notice = typeof change === "string" ? REFUSALS[change]() : undefined;
    if (typeof change === "string" || change.edits.length === 0) return;
    this.listener.edit(change.edits, this.revision);
    this.replaceFile(applyEdits(this.file.lines, change.edits).join("\n"));
    this.listRows();
  }

  private replaceFile(text: string): ReturnType<typeof followLines> {
    const { lines, sharedNodes } = this.file;
    this.file = Object.assign(new SharpFile(text), { sharedNodes });
    const follow = followLines(lines, this.file.lines);
    this.folded = new Set([...this.folded].flatMap((line) => follow(line) ?? []));
    this.others = new Set([...this.others].flatMap((line) => follow(line) ?? []));
    this.anchor = follow(this.anchor) ?? this.anchor;
    const problems = this.marks.problems.flatMap((problem) => {
      const line = follow(problem.line);
      return line === undefined ? [] : { ...problem, line };
    });
    this.marks = { ...this.marks, problems };
    return follow;
  }

  private listRows(): void {
    const { nodes, problems } = this.file.document;
    const words = this.query.toLowerCase().split(/\s+/).filter(Boolean);
    const found =
      words.length > 0
        ? nodes.filter((node) => words.every((word) => this.searchText(node).includes(word)))
        : [];
    this.matches = new Set(found.map(({ line }) => line));

    const shown = new Set(found.flatMap(ancestry).map(({ line }) => line));
    for (const { line, parent } of words.length > 0 ? [] : nodes)
      if (!parent || (shown.has(parent.line) && !this.folded.has(parent.line))) shown.add(line);
    for (const { line } of problems) if (!this.file.nodeAt(line)) shown.add(line);
    this.rows = [...shown].sort((a, b) => a - b);
    // Nothing is deleted unseen.
    this.others = new Set([...this.others].filter((line) => shown.has(line)));

    if (shown.has(this.selected) || words.length > 0) return;
    const above = ancestry(this.node).find(({ line }) => shown.has(line))?.line;
    this.selected = above ?? this.rows.findLast((line) => line < this.selected) ?? this.rows.at(0) ?? 1;
    this.draft = undefined;
  }

  private searchText(node: SharpNode): string {
    let text = this.searchTexts.get(node);
    if (text === undefined) {
      const values = node.attributes.map(({ value }) => value);
      text = [summaryOf(this.file, node, language()).join(""), node.type, ...values].join("\n").toLowerCase();
      this.searchTexts.set(node, text);
    }
    return text;
  }
}
