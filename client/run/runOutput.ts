import * as vscode from "vscode";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { t } from "../../l10n";
import { failureText, outputText } from "../../protocol/output";
import type { Failure, OutputEntry } from "../../protocol/player";
import { asPlainText } from "../common/commands";
import type { GamePanel } from "./gamePanel";
import type { PreparedRun } from "./prepareRun";
import { RunProblems } from "./runProblems";

/** Shows what a run prints, in the output channel, and its errors, there and in Problems. */
export class RunOutput implements vscode.Disposable {
  private readonly written = new vscode.EventEmitter<string>();
  readonly onDidWrite = this.written.event;
  private readonly channel = vscode.window.createOutputChannel("LuaSTG", "log");
  private readonly problems = new RunProblems();
  private folder: ProjectFolder | undefined;
  private isLoading = false;
  private introduction: "notDue" | "due" | "done" = "notDue";

  constructor(panel: GamePanel) {
    panel.events.add({
      output: (entries) => {
        this.write(...entries);
        // A debug session shows the same in its console, which the output would cover.
        const isPrinted = !vscode.debug.activeDebugSession && entries.some(({ level }) => !level);
        if (isPrinted && this.introduction === "notDue") this.introduction = "due";
        this.introduce();
      },
      state: (state) => {
        this.isLoading = state === "loading";
        this.introduce();
      },
      reloading: () => this.channel.clear(),
      notice: (text) => void this.showNotice(text),
      failure: (failure) => this.report(failure),
      ended: (outcome) => {
        if (outcome.reason === "failed") this.report(outcome.failure);
        this.isLoading = false;
        this.introduce();
      },
    });
  }

  begin({ folder, game }: PreparedRun): void {
    this.folder = folder;
    this.isLoading = true;
    this.problems.clear();
    this.channel.clear();
    for (const closed of game.files.closedFolders)
      this.write({ level: "warning", text: t`The game names ${closed}, which it is not allowed to read.` });
  }

  write(...entries: OutputEntry[]): void {
    const text = entries.map(outputText).join("");
    this.channel.append(text);
    this.written.fire(text);
  }

  dispose(): void {
    for (const owned of [this.channel, this.problems, this.written]) owned.dispose();
  }

  private report(failure: Failure | undefined): void {
    this.problems.clear();
    if (!failure || !this.folder) return;
    this.write({ level: "error", text: failureText(failure) });
    void this.problems.show(failure, this.folder);
  }

  /** Without a button, VS Code would cut the message off after one line. */
  private async showNotice(text: string): Promise<void> {
    if (await vscode.window.showWarningMessage(asPlainText(text), t`Show Output`)) this.channel.show(true);
  }

  /**
   * Shows where `print` goes, once: after that, whether it is open is the user's choice. Opening it keeps the
   * window busy for a while, so the first frame goes ahead.
   */
  private introduce(): void {
    if (this.introduction !== "due" || this.isLoading) return;
    this.introduction = "done";
    this.channel.show(true);
  }
}
