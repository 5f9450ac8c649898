import * as vscode from "vscode";
import type { Branch, ObjectLabel, OutlineQuery } from "../../runtime/debug/inspection/outline";
import type { Ask } from "../../runtime/debug/requests";
import { GROUP_COLORS } from "../../webview/overlay/layers";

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

/** The objects of the frame on show. */
export class ObjectTree implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  query: OutlineQuery = { grouping: "class", filter: "" };
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;

  /** @param onCount hears how many objects there are, or that there is no game */
  constructor(
    private readonly ask: Ask,
    private readonly onCount: (count: number | undefined) => void,
  ) {}

  refresh(changes: Partial<OutlineQuery> = {}): void {
    this.query = { ...this.query, ...changes };
    this.changed.fire();
  }

  async getChildren(node?: Node): Promise<Node[]> {
    if (node?.kind === "object") return [];
    if (node?.kind === "branch" && node.count > PAGE_SIZE)
      return Array.from({ length: Math.ceil(node.count / PAGE_SIZE) }, (_, page) =>
        pageOf(node, page * PAGE_SIZE),
      );
    if (node) return this.objectsOf(node).catch(() => []);
    const branches = await this.branches().catch(() => undefined);
    this.onCount(branches?.reduce((sum, { count }) => sum + count, 0));
    return branches ?? [];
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
    const label = node.detail === undefined ? node.name : `${node.name} (${node.detail})`;
    return {
      id,
      collapsibleState,
      label,
      description: node.count.toLocaleString("en"),
      iconPath: dotOf(node.group, 4),
    };
  }

  async find(serial: number): Promise<Node | undefined> {
    const [place, branches] = await Promise.all([
      this.ask("locateObject", this.query, serial),
      this.branches(),
    ]);
    const branch = branches.find(({ name }) => name === place?.branch);
    if (!place || !branch) return undefined;
    const parent =
      branch.count > PAGE_SIZE ? pageOf(branch, place.index - (place.index % PAGE_SIZE)) : branch;
    return (await this.objectsOf(parent)).find((node) => node.serial === serial);
  }

  dispose(): void {
    this.changed.dispose();
  }

  private async branches(): Promise<BranchNode[]> {
    const { query } = this;
    const branches = await this.ask("branches", query);
    return branches.map((branch) => ({ ...branch, kind: "branch", id: `${query.grouping} ${branch.name}` }));
  }

  private async objectsOf(parent: BranchNode | PageNode): Promise<ObjectNode[]> {
    const [branch, start] = parent.kind === "page" ? [parent.parent, parent.start] : [parent, 0];
    const objects = await this.ask("objectsOfBranch", this.query, branch.name, start, PAGE_SIZE);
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
    tooltip: spawn ? `${label}, spawned at ${spawn.source}:${spawn.line}` : label,
    iconPath: dotOf(group, 2.5),
    contextValue: "object",
    command: { command: "luastg.selectObject", title: "Select", arguments: [serial] },
  };
}

function dotOf(group: number, radius: number): vscode.Uri {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="${radius}" fill="${GROUP_COLORS[group]}"/></svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
}
