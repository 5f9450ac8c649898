import * as vscode from "vscode";
import { registerCommands } from "./commands";

export function registerTutorial(context: vscode.ExtensionContext): void {
  const page = vscode.Uri.joinPath(context.extensionUri, "docs", "tutorial.md");
  registerCommands(context, {
    "luastg.openTutorial": () => vscode.commands.executeCommand("markdown.showPreview", page),
  });
}
