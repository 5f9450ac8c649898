import * as vscode from "vscode";
import { gameInWorkspace } from "../project/findGame";
import type { RunSession } from "./runSession";

/** Keeps the keys that the manifest's menus and key bindings ask about. */
export function keepContextKeys(context: vscode.ExtensionContext, session: RunSession): void {
  const values = new Map<string, boolean>();
  const set = (name: string, value: boolean): void => {
    if (values.get(name) !== value)
      void vscode.commands.executeCommand("setContext", `luastg.${name}`, value);
    values.set(name, value);
  };
  // VS Code's own `editorLangId` holds only while the editor has the focus. Another language keeps its Ctrl+F5.
  const setCanRun = (): void => {
    const language = vscode.window.activeTextEditor?.document.languageId;
    set("canRun", language ? language === "lua" : (session.source ?? gameInWorkspace()) !== undefined);
  };

  setCanRun();
  context.subscriptions.push(
    vscode.window.onDidChangeActiveTextEditor(setCanRun),
    vscode.workspace.onDidChangeWorkspaceFolders(setCanRun),
    session.onDidChangeState((state) => {
      set("running", state !== "ended");
      set("hasRun", true);
      setCanRun();
    }),
  );
}
