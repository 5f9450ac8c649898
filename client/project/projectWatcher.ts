import * as vscode from "vscode";
import type { ProjectFolder } from "../../host/project/projectFolder";

/** Long enough for "Save All", or for a paint program that writes a file in several goes. */
const QUIET_MS = 40;
/** Run saves the open files just before it starts, and the watcher hears of that late. */
const SAVED_BY_RUN_MS = 2000;
const NEVER_PART_OF_A_GAME = /(^|\/)(\.git|\.vscode|node_modules)\//;

/** Reports the files of a project that change, whether the editor saved them or another program did. */
export class ProjectWatcher implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly changed = new Map<string, vscode.Uri>();
  /** What each file was like when it was last reported, since one save is heard of twice. */
  private readonly versions = new Map<string, string>();
  private readonly startedAt = Date.now();
  private timer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  /** @param report takes paths in the project */
  constructor(
    private readonly folder: ProjectFolder,
    private readonly report: (paths: string[]) => void,
  ) {
    const watchers = folder.parts.map((part) =>
      vscode.workspace.createFileSystemWatcher(
        new vscode.RelativePattern(vscode.Uri.file(part.folder), "**"),
      ),
    );
    const note = (uri: vscode.Uri): void => this.note(uri);
    this.subscriptions = [
      ...watchers.flatMap((watcher) => [
        watcher,
        watcher.onDidChange(note),
        watcher.onDidCreate(note),
        watcher.onDidDelete(note),
      ]),
      // This one comes much sooner than the watcher's.
      vscode.workspace.onDidSaveTextDocument(({ uri }) => note(uri)),
    ];
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private note(uri: vscode.Uri): void {
    const path = uri.scheme === "file" ? this.folder.pathOf(uri.fsPath) : undefined;
    if (path === undefined || NEVER_PART_OF_A_GAME.test(path)) return;
    this.changed.set(path, uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), QUIET_MS);
  }

  private async flush(): Promise<void> {
    const paths: string[] = [];
    const changed = [...this.changed];
    this.changed.clear();
    for (const [path, uri] of changed) {
      const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
      const version = stat ? `${stat.mtime} ${stat.size}` : "gone";
      const isFromRun =
        stat !== undefined && stat.mtime <= this.startedAt && stat.mtime > this.startedAt - SAVED_BY_RUN_MS;
      if (version !== this.versions.get(path) && !isFromRun) paths.push(path);
      this.versions.set(path, version);
    }
    if (paths.length > 0 && !this.isDisposed) this.report(paths);
  }
}
