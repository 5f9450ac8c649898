import * as vscode from "vscode";
import { givenUri, registerCommands } from "../common/commands";
import { chooseSource, gameInWorkspace } from "../project/findGame";
import type { RunController } from "../run/runController";

export function registerRunCommands(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.run": (resource) => run(session, givenUri(resource)),
    "luastg.restart": () => (session.source ? session.restart() : run(session, undefined)),
    "luastg.stop": () => session.panel.stop(),
  });
}

/** @param resource what a menu was opened on */
async function run(session: RunController, resource: vscode.Uri | undefined): Promise<void> {
  const active = vscode.window.activeTextEditor?.document;
  if (active?.isUntitled && resource?.scheme !== "file") {
    // A sketch's folder is where its pictures and modules are found, so it needs one.
    const saved = await vscode.workspace.save(active.uri);
    if (saved) await session.run(saved);
    return;
  }

  const source = chooseSource(resource, session.source);
  if (source) await session.run(source);
}

/** Keeps the keys that the manifest's menus and key bindings ask about. */
export function keepContextKeys(context: vscode.ExtensionContext, session: RunController): void {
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
