import * as vscode from "vscode";
import { t } from "../../l10n";
import type { RunState, Variant } from "../../protocol/player";
import { ProjectWatcher } from "../project/projectWatcher";
import { GamePanel } from "./gamePanel";
import { type PreparedRun, prepareRun } from "./prepareRun";
import { RunNavigation } from "./runNavigation";

export interface ComparisonPlan {
  source: vscode.Uri;
  /** Absent for the game's own. */
  name?: string;
  /** It is asked again at each restart, so that a new setting takes effect. */
  variants(): Variant[];
}

/** The window's one comparison. It has a panel of its own, and leaves the running game alone. */
export class Comparisons implements vscode.Disposable {
  readonly panel: GamePanel;
  state: RunState = "ended";
  private plan: ComparisonPlan | undefined;
  private prepared: PreparedRun | undefined;
  private watcher: ProjectWatcher | undefined;

  constructor(private readonly context: Pick<vscode.ExtensionContext, "extensionUri" | "globalStorageUri">) {
    this.panel = new GamePanel(context.extensionUri, () => void this.restart(), "compare");
    new RunNavigation(this.panel, () => this.prepared?.folder);
    this.panel.events.add({ state: (state) => (this.state = state), ended: () => (this.state = "ended") });
  }

  async start(plan: ComparisonPlan, preserveFocus = false): Promise<void> {
    const prepared = await prepareRun(plan.source, this.context.globalStorageUri);
    if (!prepared) return;
    const { launch, folder, files } = prepared;
    const variants = plan.variants();
    Object.assign(this, { plan, prepared, state: "loading" });
    this.watcher?.dispose();
    this.watcher = new ProjectWatcher(folder, files, (paths) => this.onFilesChanged(paths));
    const historyMegabytes = launch.historyMegabytes && launch.historyMegabytes / variants.length;
    const name = t`Compare: ${plan.name ?? launch.name}`;
    this.panel.run({ ...launch, name, variants, historyMegabytes }, files, preserveFocus);
  }

  dispose(): void {
    this.watcher?.dispose();
    this.panel.dispose();
  }

  private async restart(preserveFocus = false): Promise<void> {
    if (this.plan) await this.start(this.plan, preserveFocus);
  }

  private onFilesChanged(paths: string[]): void {
    if (this.state === "ended") return;
    const action = vscode.workspace.getConfiguration("luastg", this.plan?.source).get("run.onSave");
    if (action === "reload") this.panel.notify.player.reload(paths);
    else if (action === "restart") void this.restart(true);
  }
}
