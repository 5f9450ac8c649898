import * as vscode from "vscode";
import { t } from "../../l10n";
import type { OutlineQuery } from "../../runtime/session/inspector/outline";
import { askForText, pick } from "../common/prompts";
import type { RunController } from "../run/runController";
import { type Node, ObjectTree } from "./objectTree";
import type { Subject } from "./subject";

const MS_BETWEEN_REFRESHES = { playing: 500, still: 80 };
const groupings = (): { label: string; grouping: OutlineQuery["grouping"] }[] => [
  { label: t`Class`, grouping: "class" },
  { label: t`Collision group`, grouping: "group" },
  { label: t`Layer`, grouping: "layer" },
];

/** The Objects view: keeps its tree in step with the game, and holds its grouping and filter. */
export class ObjectsView implements vscode.Disposable {
  private readonly tree: ObjectTree;
  private readonly view: vscode.TreeView<Node>;
  private readonly subscriptions: vscode.Disposable;
  /** Present from when a refresh is planned until it has finished. */
  private timer: NodeJS.Timeout | undefined;
  private isDue = false;

  constructor(
    session: RunController,
    private readonly subject: Subject,
  ) {
    this.tree = new ObjectTree(session.game, (count) => this.describe(count));
    this.view = vscode.window.createTreeView("luastg.objects", {
      treeDataProvider: this.tree,
      showCollapseAll: true,
    });
    this.subscriptions = vscode.Disposable.from(
      this.tree,
      this.view,
      subject.onDidChange(() => this.refreshSoon()),
      subject.onDidSelect(() => this.revealSelection()),
      this.view.onDidChangeVisibility(() => {
        this.refreshSoon();
        void this.revealSelection();
      }),
    );
  }

  async chooseGrouping(): Promise<void> {
    const choices = groupings().map((choice) => ({
      ...choice,
      description: choice.grouping === this.tree.query.grouping ? t`current` : undefined,
    }));
    const chosen = await pick(choices, { title: t`Group objects by` });
    if (chosen) await this.tree.refresh({ grouping: chosen.grouping });
  }

  /** The tree follows each key; Escape puts the old filter back. */
  async editFilter(): Promise<void> {
    const before = this.tree.query.filter;
    const filter = await askForText({
      title: t`Filter objects`,
      value: before,
      placeHolder: t`A class, a group, a spawn line such as boss.lua:40, or #12`,
      validateInput: (text) => void this.setFilter(text),
    });
    this.setFilter(filter ?? before);
  }

  setFilter(filter: string): void {
    void this.tree.refresh({ filter: filter.trim() });
    void vscode.commands.executeCommand("setContext", "luastg.objectsFiltered", filter.trim() !== "");
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private refreshSoon(): void {
    if (!this.view.visible) return;
    const delay = MS_BETWEEN_REFRESHES[this.subject.state.isPlaying ? "playing" : "still"];
    this.isDue = true;
    this.timer ??= setTimeout(() => void this.refresh(), delay);
  }

  private async refresh(): Promise<void> {
    this.isDue = false;
    await this.tree.refresh();
    this.timer = undefined;
    if (this.isDue) this.refreshSoon();
  }

  private describe(count: number | undefined): void {
    const { filter, grouping } = this.tree.query;
    const order = { class: t`by class`, group: t`by group`, layer: t`by layer` }[grouping];
    const subset = filter ? t`matching “${filter}”` : order;
    this.view.description = count === undefined ? undefined : `${count.toLocaleString("en")} ${subset}`;
  }

  private async revealSelection(): Promise<void> {
    const { selection, isPlaying } = this.subject.state;
    if (!this.view.visible || isPlaying || selection === undefined) return;
    try {
      const node = await this.tree.find(selection);
      if (node) await this.view.reveal(node, { select: true, focus: false });
    } catch {
      // The game has moved on, and the row with it.
    }
  }
}
