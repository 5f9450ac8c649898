import * as vscode from "vscode";
import type { SaveStore } from "../../host/disk/saveStore";
import type { AdjustLaunch } from "../../host/project/launch";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { ProjectService } from "../../host/project/projectService";
import { t } from "../../l10n";
import { notRunning } from "../../protocol/calls";
import type { AskExporter } from "../../protocol/export";
import { failureText, outputText } from "../../protocol/output";
import type {
  Control,
  Failure,
  OverlayCommand,
  PlayerEvent,
  ResourceNames,
  RunState,
} from "../../protocol/player";
import type { SaveChange } from "../../runtime/files/saves";
import type { SourceLine } from "../../runtime/lua/errors";
import type { Ask } from "../../runtime/session/requests";
import { afterWork } from "../../protocol/workTimer";
import { flavourSetting } from "../common/settings";
import { offerFolder } from "../project/allowFolders";
import { ProjectWatcher } from "../project/projectWatcher";
import { GamePanel, type PanelListener } from "./gamePanel";
import { type PreparedRun, prepareRun } from "./prepareRun";
import { locate, RunProblems } from "./runProblems";
import { noteGoingWithout } from "./standIns";

/** Of work, and more than the page gives `GameExit`. */
const EXIT_MS = 2000;

export interface LoadedResources {
  /** The project's folder. */
  root: vscode.Uri;
  names: ResourceNames;
}

/** The window's one running game: its panel, its output and its errors. */
export class RunController implements vscode.Disposable {
  private readonly stateChanged = new vscode.EventEmitter<RunState>();
  private readonly resourcesLoaded = new vscode.EventEmitter<LoadedResources>();
  private readonly written = new vscode.EventEmitter<string>();
  private readonly received = new vscode.EventEmitter<PlayerEvent>();
  /** Fires with all that the player says. */
  readonly onDidReceive = this.received.event;
  readonly onDidChangeState = this.stateChanged.event;
  /** Fires with every name that the game has loaded, within a second of a change. */
  readonly onDidLoadResources = this.resourcesLoaded.event;
  /** Fires with what goes to the output channel. */
  readonly onDidWrite = this.written.event;

  private readonly output = vscode.window.createOutputChannel("LuaSTG", "log");
  private readonly problems = new RunProblems();
  private panel: GamePanel | undefined;
  private watcher: ProjectWatcher | undefined;
  private current: (PreparedRun & { adjust?: AdjustLaunch }) | undefined;
  private currentState: RunState = "ended";
  private isHalted = false;
  private outputIntroduction: "notDue" | "due" | "done" = "notDue";

  constructor(private readonly context: Pick<vscode.ExtensionContext, "extensionUri" | "globalStorageUri">) {}

  get state(): RunState {
    return this.currentState;
  }

  /** What was last run. */
  get source(): vscode.Uri | undefined {
    return this.current?.source;
  }

  /** The folder of the project that was last run. */
  get root(): vscode.Uri | undefined {
    return this.folder && vscode.Uri.file(this.folder.root);
  }

  get folder(): ProjectFolder | undefined {
    return this.current?.folder;
  }

  get adjust(): AdjustLaunch | undefined {
    return this.current?.adjust;
  }

  /** Asks the running game. It rejects if there is none. */
  readonly ask: Ask = (name, ...args) => this.call(name, args);

  /** Asks the page for the game's pictures. It rejects if the panel is closed. */
  readonly askExporter: AskExporter = (name, ...args) => this.call(name, args);

  /**
   * Runs the game that a file or folder belongs to, in place of any other.
   * @returns false if it cannot, of which the user has been told
   */
  async run(source: vscode.Uri, adjust?: AdjustLaunch, { preserveFocus = false } = {}): Promise<boolean> {
    // Preparing saves the open files, which the old run need not hear of.
    this.watcher?.dispose();
    const prepared = await prepareRun(source, this.context.globalStorageUri);
    const folder = prepared?.folder ?? this.folder;
    this.watcher?.dispose();
    this.watcher = folder && new ProjectWatcher(folder, (paths) => this.onFilesChanged(paths));
    if (!prepared) return false;
    await this.letGameExit();
    rereadSaves(prepared);
    this.current = { ...prepared, adjust };
    this.problems.clear();
    this.output.clear();
    for (const closed of prepared.game.files.closedFolders)
      this.write(
        outputText({ level: "warning", text: t`The game names ${closed}, which it is not allowed to read.` }),
      );
    prepared.game.files.onRefused = (file) => void this.offerToAllow(file, prepared);
    this.isHalted = false;
    this.setState("loading");
    const panel = this.panel && !this.panel.isBroken ? this.panel : this.openPanel();
    const launch = adjust?.(prepared.launch, prepared.folder) ?? prepared.launch;
    panel.run(launch, new ProjectService(prepared.game.files), preserveFocus);
    return true;
  }

  async restart(options?: { preserveFocus: boolean }): Promise<void> {
    if (this.current) await this.run(this.current.source, this.current.adjust, options);
  }

  /** Makes the next restart an ordinary run. */
  forgetAdjustment(): void {
    if (this.current) this.current.adjust = undefined;
  }

  /** Brings the panel into view, and leaves the focus where it is. */
  uncover(): void {
    this.panel?.uncover();
  }

  /** Resolves once keys go to the game. */
  async focus(): Promise<void> {
    await this.panel?.focus();
  }

  /** See `PanelKeyboard.whenReleased`. */
  async whenKeysAreReleased(quietMs?: number): Promise<void> {
    await this.panel?.keyboard.whenReleased(quietMs);
  }

  control(control: Control): void {
    // Like Continue, this gives the game back the focus that the debugger took.
    if (control.action === "togglePause" && this.isHalted)
      return void this.focus().then(() => this.panel?.post({ type: "control", control }));
    this.panel?.post({ type: "control", control });
  }

  overlay(command: OverlayCommand): void {
    this.panel?.post({ type: "overlay", command });
  }

  showOutput(): void {
    this.output.show(true);
  }

  /** Shows a line of the project, beside the game. */
  async open(position: SourceLine): Promise<void> {
    const location = this.folder && (await locate(position, this.folder));
    if (!location)
      return void vscode.window.showInformationMessage(t`${position.file} is not a file on disk.`);
    const selection = new vscode.Range(location.range.start, location.range.start);
    await this.show(location.uri, { selection });
  }

  /** Shows a text file beside the game. It takes the focus only when no key of the game would be typed into it. */
  async show(uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
    if (!options.preserveFocus) await this.whenKeysAreReleased();
    await vscode.window.showTextDocument(uri, { viewColumn: this.panel?.columnBeside, ...options });
  }

  /** A file of the game that was last run, if it has one at that path. */
  async readFile(path: string): Promise<Uint8Array | null> {
    return this.current ? (await new ProjectService(this.current.game.files).read([path]))[0] : null;
  }

  stop(): void {
    this.panel?.stop();
  }

  /** Ends the game if these are its saves, and stores nothing more of it. */
  stopSavingTo({ filesFolder }: SaveStore): void {
    if (this.current?.store?.filesFolder !== filesFolder) return;
    this.current.store = undefined;
    this.stop();
  }

  dispose(): void {
    const { panel, watcher, output, problems, stateChanged, resourcesLoaded, written, received } = this;
    for (const owned of [panel, watcher, output, problems, stateChanged, resourcesLoaded, written, received])
      owned?.dispose();
  }

  /** A broken one is closed only once the new one has its place, so that no editor gets the focus in between. */
  private openPanel(): GamePanel {
    const broken = this.panel;
    const listener: PanelListener = {
      event: (event) => this.receive(event),
      closed: () => {
        if (this.panel !== panel) return;
        this.panel = undefined;
        this.setState("ended");
      },
    };
    const panel = (this.panel = new GamePanel(this.context.extensionUri, listener, broken));
    broken?.dispose();
    return panel;
  }

  private call<Result>(name: string, args: unknown[]): Promise<Result> {
    return this.panel?.call(name, args) ?? Promise.reject(new Error(notRunning()));
  }

  /** Waits for what `GameExit` saves. A page that is loading or gone gives no answer. */
  private async letGameExit(): Promise<void> {
    if (!this.panel || this.panel.isBroken || this.state === "loading") return;
    let listener: vscode.Disposable | undefined;
    let cancelTimer: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      listener = this.onDidReceive(({ type }) => type === "exited" && resolve());
      cancelTimer = afterWork(EXIT_MS, resolve);
      this.panel?.post({ type: "exit" });
    });
    listener?.dispose();
    cancelTimer?.();
  }

  private onFilesChanged(paths: string[]): void {
    if (this.state === "ended") return;
    const action = vscode.workspace.getConfiguration("luastg", this.source).get("run.onSave");
    if (action === "reload") this.panel?.post({ type: "reload", paths });
    else if (action === "restart") void this.restart({ preserveFocus: true });
  }

  private receive(event: PlayerEvent): void {
    if (!this.current) return;
    const { folder } = this.current;
    switch (event.type) {
      case "restart":
        void this.restart();
        break;
      case "open":
        void this.open(event.position);
        break;
      case "goWithout":
        void this.goWithout(event.name, this.current);
        break;
      case "chooseFlavour":
        void this.chooseFlavour(this.current.source);
        break;
      case "state":
        this.setState(event.state);
        break;
      case "halted":
      case "resumed":
        this.isHalted = event.type === "halted";
        break;
      case "failure":
        this.report(event.failure, folder);
        break;
      case "reloading":
        this.output.clear();
        break;
      case "output":
        this.write(event.entries.map(outputText).join(""));
        // A debug session shows the same in its console, which the output would cover.
        if (vscode.debug.activeDebugSession) break;
        if (this.outputIntroduction === "notDue" && event.entries.some(({ level }) => !level))
          this.outputIntroduction = "due";
        break;
      case "saved":
        this.storeSaves(event.changes);
        break;
      case "resources":
        this.resourcesLoaded.fire({ root: vscode.Uri.file(folder.root), names: event.names });
        break;
      case "ended":
        this.setState("ended");
        if (event.outcome.reason === "failed") this.report(event.outcome.failure, folder);
        break;
    }
    this.introduceOutput();
    this.received.fire(event);
  }

  private async offerToAllow(file: string, { game }: PreparedRun): Promise<void> {
    const { root } = game.files;
    const text = t`The game may not read ${file}. The setting luastg.allowedFolders can allow it.`;
    this.write(outputText({ level: "warning", text }));
    if ((await offerFolder(root, file)) && this.current?.game.files.root === root) await this.restart();
  }

  private async goWithout(name: string, run: PreparedRun): Promise<void> {
    const path = await noteGoingWithout(name, run, (uri) => this.show(uri));
    // The user has asked to go on, whatever saving a file is set to do.
    if (path !== undefined) this.panel?.post({ type: "reload", paths: [path] });
  }

  private async chooseFlavour(source: vscode.Uri): Promise<void> {
    const before = flavourSetting(source);
    await vscode.commands.executeCommand("luastg.chooseFlavour", source);
    if (flavourSetting(source) !== before) await this.restart();
  }

  private storeSaves(changes: SaveChange[]): void {
    try {
      for (const text of this.current?.store?.apply(changes) ?? [])
        this.write(outputText({ level: "warning", text }));
    } catch (error) {
      const text = t`The game's saves were not stored. ${(error as Error).message}`;
      this.write(outputText({ level: "error", text }));
    }
  }

  private report(failure: Failure | undefined, folder: ProjectFolder): void {
    this.problems.clear();
    if (!failure) return;
    this.write(outputText({ level: "error", text: failureText(failure) }));
    void this.problems.show(failure, folder);
  }

  private write(text: string): void {
    this.output.append(text);
    this.written.fire(text);
  }

  /**
   * Shows where `print` goes, once: after that, whether it is open is the user's choice. Opening it keeps the
   * window busy for a while, so the first frame goes ahead.
   */
  private introduceOutput(): void {
    if (this.outputIntroduction !== "due" || this.state === "loading") return;
    this.outputIntroduction = "done";
    this.showOutput();
  }

  private setState(state: RunState): void {
    if (state === this.currentState) return;
    this.currentState = state;
    this.stateChanged.fire(state);
  }
}

/** The run before may have added to them as it exited. */
function rereadSaves({ launch, store }: PreparedRun): void {
  try {
    if (store) launch.settings.saves = store.load();
  } catch {
    // Those read a moment ago will do.
  }
}
