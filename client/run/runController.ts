import * as vscode from "vscode";
import { savesSettled } from "../../host/disk/saveStore";
import type { AdjustLaunch } from "../../host/project/launch";
import type { ProjectFolder } from "../../host/project/projectFolder";
import type { Controls } from "../../protocol/controls";
import type { PlayerEvents, RunState } from "../../protocol/player";
import type { Notifier, Remote } from "../../protocol/rpc";
import type { Requests } from "../../runtime/session/requests";
import { ProjectWatcher } from "../project/projectWatcher";
import { Comparisons } from "./comparisons";
import { GamePanel } from "./gamePanel";
import { type PreparedRun, prepareRun } from "./prepareRun";
import { RunNavigation } from "./runNavigation";
import { RunOutput } from "./runOutput";
import { RunSaves } from "./runSaves";

/** The window's one running game. It starts each run, and knows its state. */
export class RunController implements vscode.Disposable {
  readonly panel: GamePanel;
  /** The running game. A call rejects if there is none. */
  readonly game: Remote<Requests>;
  readonly controls: Notifier<Controls>;
  readonly output: RunOutput;
  readonly saves: RunSaves;
  readonly navigation: RunNavigation;
  /** Compare's runs, which are none of the above. */
  readonly comparisons: Comparisons;
  /** What was last run. */
  current: PreparedRun | undefined;
  /** It applies to each restart too. */
  adjust: AdjustLaunch | undefined;
  state: RunState = "ended";
  /** Whether the debugger holds the game in the middle of a frame. */
  isHalted = false;

  private readonly stateChanged = new vscode.EventEmitter<RunState>();
  readonly onDidChangeState = this.stateChanged.event;
  private readonly willRun = new vscode.EventEmitter<PreparedRun>();
  /** Fires before each run goes to the panel, restarts included. */
  readonly onWillRun = this.willRun.event;
  private watcher: ProjectWatcher | undefined;

  constructor(private readonly context: Pick<vscode.ExtensionContext, "extensionUri" | "globalStorageUri">) {
    this.panel = new GamePanel(context.extensionUri, () => void this.restart());
    this.game = this.panel.call.game;
    this.controls = this.panel.notify.controls;
    this.listen({
      state: (state) => void (this.panel.hasPage && this.setState(state)),
      ended: () => this.setState("ended"),
      halted: () => (this.isHalted = true),
      resumed: () => (this.isHalted = false),
    });
    this.output = new RunOutput(this.panel);
    this.saves = new RunSaves(this.panel, this.output);
    this.navigation = new RunNavigation(this.panel, () => this.folder);
    this.comparisons = new Comparisons(context);
  }

  /** The file or folder that was last run. */
  get source(): vscode.Uri | undefined {
    return this.current?.source;
  }

  get folder(): ProjectFolder | undefined {
    return this.current?.folder;
  }

  get root(): vscode.Uri | undefined {
    return this.folder && vscode.Uri.file(this.folder.root);
  }

  /** The listener hears of each event after `state` has changed. */
  listen(listener: Partial<PlayerEvents>): vscode.Disposable {
    return this.panel.events.add(listener);
  }

  /**
   * Runs the game that a file or folder belongs to, in place of any other.
   * @returns false if it cannot, of which the user has been told
   */
  async run(source: vscode.Uri, adjust?: AdjustLaunch, { preserveFocus = false } = {}): Promise<boolean> {
    // Preparing saves the open files, which the old run need not hear of.
    this.watch(undefined);
    const prepared = await prepareRun(source, this.context.globalStorageUri);
    this.watch(prepared ?? this.current);
    if (!prepared) return false;
    if (this.state !== "loading") await this.panel.letGameExit();
    await savesSettled();
    this.current = prepared;
    this.adjust = adjust;
    this.isHalted = false;
    this.saves.begin(prepared);
    this.output.begin(prepared);
    this.willRun.fire(prepared);
    this.setState("loading");
    this.panel.run(
      adjust?.(prepared.launch, prepared.folder) ?? prepared.launch,
      prepared.files,
      preserveFocus,
    );
    return true;
  }

  async restart(options?: { preserveFocus: boolean }): Promise<void> {
    if (this.current) await this.run(this.current.source, this.adjust, options);
  }

  dispose(): void {
    this.comparisons.dispose();
    for (const owned of [this.panel, this.watcher, this.output, this.stateChanged, this.willRun])
      owned?.dispose();
  }

  private watch(run: PreparedRun | undefined): void {
    this.watcher?.dispose();
    this.watcher = run && new ProjectWatcher(run.folder, run.files, (paths) => this.onFilesChanged(paths));
  }

  private onFilesChanged(paths: string[]): void {
    if (this.state === "ended") return;
    const action = vscode.workspace.getConfiguration("luastg", this.source).get("run.onSave");
    if (action === "reload") this.panel.notify.player.reload(paths);
    else if (action === "restart") void this.restart({ preserveFocus: true });
  }

  private setState(state: RunState): void {
    if (state === this.state) return;
    this.state = state;
    this.stateChanged.fire(state);
  }
}
