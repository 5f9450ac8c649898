import * as vscode from "vscode";

/** Registers commands whose errors are shown to the user as they are worded. */
export function registerCommands(
  context: vscode.ExtensionContext,
  commands: Record<string, (...args: unknown[]) => unknown>,
): void {
  for (const [name, run] of Object.entries(commands)) {
    const command = async (...args: unknown[]): Promise<void> => {
      try {
        await run(...args);
      } catch (error) {
        void vscode.window.showErrorMessage((error as Error).message);
      }
    };
    context.subscriptions.push(vscode.commands.registerCommand(name, command));
  }
}

/** The file or folder that a command was given, as by a menu. */
export function givenUri(argument: unknown): vscode.Uri | undefined {
  return argument instanceof vscode.Uri ? argument : undefined;
}

/** A notification makes a link of `[text](command:name)`, and the names in a game or a replay are a stranger's. */
export function asPlainText(message: string): string {
  return message.replaceAll("](", "] (");
}
