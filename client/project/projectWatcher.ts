import * as vscode from "vscode";
import type { ProjectFolder } from "../../host/project/projectFolder";
import type { ServedFiles } from "../../host/project/servedFiles";

/** Long enough for "Save All", or for a paint program that writes a file in several goes. */
const QUIET_MS = 40;
const NEVER_PART_OF_A_GAME = /(^|\/)(\.git|\.vscode|node_modules)\//;

/**
 * Reports the files that come to differ from what a run was given, whether the editor saved them or another program
 * did. VS Code may tell of one save twice, or late, so its events only say which files to compare.
 */
export class ProjectWatcher implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private readonly touched = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private isDisposed = false;

  /** @param report takes paths in the project */
  constructor(
    private readonly folder: ProjectFolder,
    private readonly served: ServedFiles,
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
    this.touched.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), QUIET_MS);
  }

  private async flush(): Promise<void> {
    const touched = [...this.touched];
    this.touched.clear();
    const paths = await this.served.takeChanged(touched);
    if (paths.length > 0 && !this.isDisposed) this.report(paths);
  }
}
