import * as vscode from "vscode";

export function registerTutorial(context: vscode.ExtensionContext): void {
  const page = vscode.Uri.joinPath(context.extensionUri, "docs", "tutorial.md");
  const open = (): Thenable<unknown> => vscode.commands.executeCommand("markdown.showPreview", page);
  context.subscriptions.push(vscode.commands.registerCommand("luastg.openTutorial", open));
}
