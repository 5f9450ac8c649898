import * as vscode from "vscode";

const CHOSEN_AS_TEXT = "patternsOpenAsText";

/**
 * A pattern file that is opened before VS Code has read this extension's manifest gets the text editor. This
 * opens it again. A text tab that appeared later is the user's choice, and is remembered as one.
 */
export async function reopenEarlyTabs({
  workspaceState,
  subscriptions,
}: vscode.ExtensionContext): Promise<void> {
  const { tabGroups } = vscode.window;
  const chosen = workspaceState.get<string[]>(CHOSEN_AS_TEXT, []);
  for (const { tab, uri } of textTabs()) {
    if (tab.isDirty || chosen.includes(String(uri))) continue;
    const { group, isActive, isPreview } = tab;
    const options = {
      viewColumn: group.viewColumn,
      preview: isPreview,
      background: !isActive,
      preserveFocus: !group.isActive,
    };
    // `vscode.open` heeds the user's own editor associations.
    if (await tabGroups.close(tab, true)) await vscode.commands.executeCommand("vscode.open", uri, options);
  }
  const remember = (): void => {
    const files = textTabs().map(({ uri }) => String(uri));
    if (String(files) !== String(workspaceState.get(CHOSEN_AS_TEXT, [])))
      void workspaceState.update(CHOSEN_AS_TEXT, files);
  };
  remember();
  subscriptions.push(tabGroups.onDidChangeTabs(remember));
}

function textTabs(): { tab: vscode.Tab; uri: vscode.Uri }[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap((tab) => (tab.input instanceof vscode.TabInputText ? { tab, uri: tab.input.uri } : []))
    .filter(({ uri }) => uri.path.endsWith(".pattern.json"));
}
