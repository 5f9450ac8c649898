import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";

/** VS Code's own way takes 50 ms and a message. */
const MS_FOR_FOCUS_TO_ARRIVE = 150;

export async function pick<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Promise<Item | undefined> {
  await letFocusSettle();
  return vscode.window.showQuickPick(items, options);
}

export async function askForText(options: vscode.InputBoxOptions): Promise<string | undefined> {
  await letFocusSettle();
  return vscode.window.showInputBox(options);
}

/** As the palette closes, VS Code hands the focus back to a webview late, which would close a prompt just opened. */
async function letFocusSettle(): Promise<void> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputWebview || input instanceof vscode.TabInputCustom)
    await delay(MS_FOR_FOCUS_TO_ARRIVE);
}
