import * as vscode from "vscode";
import { registerCommands } from "./commands";

export function registerManual(context: vscode.ExtensionContext): void {
  const tutorial = vscode.Uri.joinPath(context.extensionUri, "docs", "tutorial.md");
  const walkthrough = `${context.extension.id}#gettingStarted`;
  registerCommands(context, {
    "luastg.gettingStarted": async () =>
      vscode.commands.executeCommand("workbench.action.openWalkthrough", walkthrough),
    "luastg.openTutorial": async () => vscode.commands.executeCommand("markdown.showPreview", tutorial),
  });
}
