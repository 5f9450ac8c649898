import * as vscode from "vscode";
import { parseFlavour } from "../../runtime/catalog/flavours/flavour";
import type { Flavour } from "../../runtime/catalog/types";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";

/** Keeps a choice in the settings of the folder that it was made for, or in the user's if none is open. */
export async function remember(scope: vscode.Uri | undefined, key: string, value: unknown): Promise<void> {
  const { WorkspaceFolder, Global } = vscode.ConfigurationTarget;
  const target = scope && vscode.workspace.getWorkspaceFolder(scope) ? WorkspaceFolder : Global;
  await vscode.workspace.getConfiguration("luastg", scope).update(key, value, target);
}

/** Absent if it is to be detected, as it is when the setting names none that exists. */
export function flavourSetting(scope: vscode.Uri | undefined): Flavour | undefined {
  return parseFlavour(vscode.workspace.getConfiguration("luastg", scope).get("flavour", "auto"));
}

/** In an untrusted workspace no page may turn text into JavaScript. */
export function scriptEngineFor(file: vscode.Uri): ScriptEngineName {
  const wanted = vscode.workspace.getConfiguration("luastg", file).get("run.engine");
  return vscode.workspace.isTrusted && wanted !== "fengari" ? "compiled" : "fengari";
}

export function thlibSettings(scope: vscode.Uri): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("luastg.thlib", scope);
}
