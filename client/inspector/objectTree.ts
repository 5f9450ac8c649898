import * as vscode from "vscode";
import { t } from "../../l10n";
import { GROUP_COLORS } from "../../protocol/overlayLayers";
import type { Remote } from "../../protocol/rpc";
import type { Branch, ObjectLabel, OutlineQuery } from "../../runtime/session/inspector/outline";
import type { Requests } from "../../runtime/session/requests";

/** A larger branch is cut into pages, and only the open ones are fetched. */
const PAGE_SIZE = 200;

type BranchNode = { kind: "branch"; id: string } & Branch;
interface PageNode {
  kind: "page";
  id: string;
  parent: BranchNode;
  start: number;
}
type ObjectNode = { kind: "object"; id: string; parent: BranchNode | PageNode } & ObjectLabel;
export type Node = BranchNode | PageNode | ObjectNode;

/** The objects of the frame displayed. */
export class ObjectTree implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  query: OutlineQuery = { grouping: "class", filter: "" };
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  /** What the last refresh found. The objects are by the id of their parent. */
  private branches: BranchNode[] = [];
  private objects = new Map<string, ObjectLabel[]>();
  /** The parents whose objects the view has asked for since it was last told of a change. */
  private readonly open = new Map<string, BranchNode | PageNode>();
  private refreshes = 0;
  private lastFinished = 0;

  /** @param onCount hears how many objects there are, or that there is no game */
  constructor(
    private readonly game: Remote<Requests>,
    private readonly onCount: (count: number | undefined) => void,
  ) {}

  /**
   * Fetches all that is displayed before telling the view, and tells it only of a difference. While the view waits
   * for rows it has none, and a key or click that would have opened one is lost.
   */
  async refresh(changes: Partial<OutlineQuery> = {}): Promise<void> {
    this.query = { ...this.query, ...changes };
    const ticket = ++this.refreshes;
    const [branches, ...objects] = await Promise.all([
      this.fetchBranches().catch(() => undefined),
      ...[...this.open].map(async ([id, parent]) => [id, await this.fetchObjects(parent)] as const),
    ]);
    if (ticket < this.lastFinished) return;
    this.lastFinished = ticket;
    this.onCount(branches?.reduce((sum, { count }) => sum + count, 0));
    const before = JSON.stringify([this.branches, objects.map(([id]) => [id, this.objects.get(id)])]);
    this.branches = branches ?? [];
    this.objects = new Map([...[...this.objects].filter(([id]) => this.open.has(id)), ...objects]);
    if (JSON.stringify([this.branches, objects]) === before) return;
    this.open.clear();
    this.changed.fire();
  }

  async getChildren(node?: Node): Promise<Node[]> {
    if (node?.kind === "object") return [];
    if (node?.kind === "branch" && node.count > PAGE_SIZE)
      return Array.from({ length: Math.ceil(node.count / PAGE_SIZE) }, (_, page) =>
        pageOf(node, page * PAGE_SIZE),
      );
    return node ? this.objectsOf(node) : this.branches;
  }

  getParent(node: Node): Node | undefined {
    return node.kind === "branch" ? undefined : node.parent;
  }

  getTreeItem(node: Node): vscode.TreeItem {
    const { id } = node;
    const collapsibleState = vscode.TreeItemCollapsibleState.Collapsed;
    if (node.kind === "object") return objectItem(node);
    if (node.kind === "page")
      return {
        id,
        collapsibleState,
        label: `${node.start + 1} – ${Math.min(node.start + PAGE_SIZE, node.parent.count)}`,
      };
    const numbered = this.query.grouping === "layer" ? t`layer ${node.name}` : t`group ${node.name}`;
    const name = Number.isNaN(Number(node.name)) ? node.name : numbered;
    const label = node.detail === undefined ? name : `${name} (${node.detail})`;
    return {
      id,
      collapsibleState,
      label,
      description: node.count.toLocaleString("en"),
      iconPath: dotOf(node.group, 4),
    };
  }

  async find(serial: number): Promise<Node | undefined> {
    const [place] = await Promise.all([this.game.locateObject(this.query, serial), this.refresh()]);
    const branch = this.branches.find(({ name }) => name === place?.branch);
    if (!place || !branch) return undefined;
    const parent =
      branch.count > PAGE_SIZE ? pageOf(branch, place.index - (place.index % PAGE_SIZE)) : branch;
    return (await this.objectsOf(parent)).find((node) => node.serial === serial);
  }

  dispose(): void {
    this.changed.dispose();
  }

  private async fetchBranches(): Promise<BranchNode[]> {
    const { query } = this;
    const branches = await this.game.branches(query);
    return branches.map((branch) => ({ ...branch, kind: "branch", id: `${query.grouping} ${branch.name}` }));
  }

  private fetchObjects(parent: BranchNode | PageNode): Promise<ObjectLabel[]> {
    const [branch, start] = parent.kind === "page" ? [parent.parent, parent.start] : [parent, 0];
    return this.game.objectsOfBranch(this.query, branch.name, start, PAGE_SIZE).catch(() => []);
  }

  private async objectsOf(parent: BranchNode | PageNode): Promise<ObjectNode[]> {
    const objects = this.objects.get(parent.id) ?? (await this.fetchObjects(parent));
    this.objects.set(parent.id, objects);
    this.open.set(parent.id, parent);
    return objects.map((object) => ({
      ...object,
      kind: "object",
      id: `${parent.id}\n#${object.serial}`,
      parent,
    }));
  }
}

function pageOf(parent: BranchNode, start: number): PageNode {
  return { kind: "page", id: `${parent.id}\n${start}`, parent, start };
}

function objectItem({ id, serial, className, group, x, y, spawn }: ObjectNode): vscode.TreeItem {
  const label = `${className} #${serial}`;
  return {
    id,
    label,
    description: `${Math.round(x)}, ${Math.round(y)}`,
    tooltip: spawn ? t`${label}, spawned at ${spawn.source}:${spawn.line}` : label,
    iconPath: dotOf(group, 2.5),
    contextValue: "object",
    command: { command: "luastg.selectObject", title: t`Select`, arguments: [serial] },
  };
}

function dotOf(group: number, radius: number): vscode.Uri {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="${radius}" fill="${GROUP_COLORS[group]}"/></svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
}
