import * as vscode from "vscode";

/** Registers commands whose errors are shown to the user as they are worded. */
export function registerCommands(
  context: vscode.ExtensionContext,
  commands: Record<string, (...args: unknown[]) => Promise<void>>,
): void {
  for (const [name, run] of Object.entries(commands)) {
    const command = (...args: unknown[]): Promise<void> =>
      run(...args).catch(({ message }: Error) => void vscode.window.showErrorMessage(message));
    context.subscriptions.push(vscode.commands.registerCommand(name, command));
  }
}

/** The file or folder that a command was given, as by a menu. */
export function givenUri(argument: unknown): vscode.Uri | undefined {
  return argument instanceof vscode.Uri ? argument : undefined;
}
