import * as vscode from "vscode";
import { t } from "../../l10n";
import { RunSession } from "./runSession";

export function registerRunCommands(context: vscode.ExtensionContext): RunSession {
  const session = new RunSession(context);
  context.subscriptions.push(
    session,
    vscode.commands.registerCommand("luastg.run", (resource?: unknown) => run(session, resource)),
    vscode.commands.registerCommand("luastg.restart", () =>
      session.source ? session.restart() : run(session, undefined),
    ),
    vscode.commands.registerCommand("luastg.stop", () => session.stop()),
    session.onDidChangeState((state) =>
      vscode.commands.executeCommand("setContext", "luastg.running", state !== "ended"),
    ),
  );
  return session;
}

/** @param resource what a menu was opened on */
async function run(session: RunSession, resource: unknown): Promise<void> {
  const active = vscode.window.activeTextEditor?.document;
  if (active?.isUntitled && !(resource instanceof vscode.Uri && resource.scheme === "file")) {
    // A sketch's folder is where its pictures and modules are found, so it needs one.
    const saved = await vscode.workspace.save(active.uri);
    if (saved) await session.run(saved);
    return;
  }

  const source = chooseSource(session, resource);
  if (source) await session.run(source);
}

/** The file or folder that a command is about. If there is none, the user has been told. */
export function chooseSource(session: RunSession, resource: unknown): vscode.Uri | undefined {
  const active = vscode.window.activeTextEditor?.document.uri;
  const candidates = [resource, active, session.source, vscode.workspace.workspaceFolders?.[0]?.uri];
  const source = candidates.find(
    (uri): uri is vscode.Uri => uri instanceof vscode.Uri && uri.scheme === "file",
  );
  if (!source) void vscode.window.showInformationMessage(t`Open a Lua file or a LuaSTG project first.`);
  return source;
}
