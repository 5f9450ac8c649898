import * as vscode from "vscode";

/** Keeps a choice in the settings of the folder that it was made for, or in the user's if none is open. */
export async function remember(scope: vscode.Uri | undefined, key: string, value: unknown): Promise<void> {
  const { WorkspaceFolder, Global } = vscode.ConfigurationTarget;
  const target = scope && vscode.workspace.getWorkspaceFolder(scope) ? WorkspaceFolder : Global;
  await vscode.workspace.getConfiguration("luastg", scope).update(key, value, target);
}

export function thlibSettings(scope: vscode.Uri): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("luastg.thlib", scope);
}
