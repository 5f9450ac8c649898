import * as vscode from "vscode";

export function thlibSettings(scope: vscode.Uri): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("luastg.thlib", scope);
}

/** Keeps a choice in the settings of the folder that it was made for, or in the user's if none is open. */
export async function remember(scope: vscode.Uri, key: string, value: unknown): Promise<void> {
  const { WorkspaceFolder, Global } = vscode.ConfigurationTarget;
  await thlibSettings(scope).update(
    key,
    value,
    vscode.workspace.getWorkspaceFolder(scope) ? WorkspaceFolder : Global,
  );
}
