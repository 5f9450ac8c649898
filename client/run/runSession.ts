import * as vscode from "vscode";
import { failureText, outputText } from "../../webview/output";
import type { Outcome, PlayerEvent, ResourceNames, RunState, SourcePosition } from "../../webview/protocol";
import { ProjectService } from "../project/projectService";
import { GamePanel } from "./gamePanel";
import { prepareRun, type PreparedRun } from "./prepareRun";
import { locate, RunProblems } from "./runProblems";

export interface LoadedResources {
  /** The project's folder. */
  root: vscode.Uri;
  names: ResourceNames;
}

/** The window's one running game: its panel, its output and its errors. */
export class RunSession implements vscode.Disposable {
  private readonly stateChanged = new vscode.EventEmitter<RunState>();
  private readonly resourcesLoaded = new vscode.EventEmitter<LoadedResources>();
  private readonly written = new vscode.EventEmitter<string>();
  readonly onDidChangeState = this.stateChanged.event;
  /** Fires with every name that the game has loaded, within a second of a change. */
  readonly onDidLoadResources = this.resourcesLoaded.event;
  /** Fires with what goes to the output channel. */
  readonly onDidWrite = this.written.event;

  private readonly output = vscode.window.createOutputChannel("LuaSTG", "log");
  private readonly problems = new RunProblems();
  private panel: GamePanel | undefined;
  private current: PreparedRun | undefined;
  private currentState: RunState = "ended";
  private hasShownOutput = false;

  constructor(private readonly extensionUri: vscode.Uri) {}

  get state(): RunState {
    return this.currentState;
  }

  /** What was last run. */
  get source(): vscode.Uri | undefined {
    return this.current?.source;
  }

  /** Runs the game that a file or folder belongs to, in place of any other. */
  async run(source: vscode.Uri): Promise<void> {
    const prepared = await prepareRun(source);
    if (!prepared) return;
    this.current = prepared;
    this.output.clear();
    this.setState("loading");
    this.panel ??= new GamePanel(this.extensionUri, {
      event: (event) => this.receive(event),
      closed: () => {
        this.panel = undefined;
        this.setState("ended");
      },
    });
    this.panel.run(prepared.launch, new ProjectService(prepared.game.files));
  }

  stop(): void {
    this.panel?.stop();
  }

  dispose(): void {
    const { panel, output, problems, stateChanged, resourcesLoaded, written } = this;
    for (const owned of [panel, output, problems, stateChanged, resourcesLoaded, written]) owned?.dispose();
  }

  private receive(event: PlayerEvent): void {
    if (!this.current) return;
    const { source, root } = this.current;
    switch (event.type) {
      case "restart":
        void this.run(source);
        break;
      case "open":
        void this.open(event.position, root);
        break;
      case "state":
        this.problems.clear();
        this.setState(event.state);
        break;
      case "output":
        this.write(event.entries.map(outputText).join(""));
        if (event.entries.some(({ level }) => !level)) this.introduceOutput();
        break;
      case "resources":
        this.resourcesLoaded.fire({ root, names: event.names });
        break;
      case "ended":
        this.end(event.outcome, root);
        break;
    }
  }

  private end(outcome: Outcome, root: vscode.Uri): void {
    this.setState("ended");
    if (outcome.reason !== "failed") return;
    this.write(outputText({ level: "error", text: failureText(outcome.failure) }));
    void this.problems.show(outcome.failure, root);
  }

  private async open(position: SourcePosition, root: vscode.Uri): Promise<void> {
    const location = await locate(position, root);
    if (!location)
      return void vscode.window.showInformationMessage(`${position.file} is not a file on disk.`);
    const selection = new vscode.Range(location.range.start, location.range.start);
    await vscode.window.showTextDocument(location.uri, { selection, viewColumn: this.panel?.columnBeside });
  }

  private write(text: string): void {
    this.output.append(text);
    this.written.fire(text);
  }

  /** Shows where `print` goes, once: after that, whether it is open is the user's choice. */
  private introduceOutput(): void {
    if (!this.hasShownOutput) this.output.show(true);
    this.hasShownOutput = true;
  }

  private setState(state: RunState): void {
    if (state === this.currentState) return;
    this.currentState = state;
    this.stateChanged.fire(state);
  }
}
