import * as vscode from "vscode";
import { t } from "../../l10n";
import { asPlainText, givenUri, registerCommands } from "../common/commands";
import { chooseSource } from "../project/findGame";
import type { RunSession } from "../run/runSession";

export function registerRunCommands(context: vscode.ExtensionContext, session: RunSession): void {
  registerCommands(context, {
    "luastg.run": (resource) => run(session, givenUri(resource)),
    "luastg.restart": () => (session.source ? session.restart() : run(session, undefined)),
    "luastg.stop": () => session.stop(),
  });
  context.subscriptions.push(
    session.onDidReceive((event) => {
      if (event.type === "notice") void showNotice(session, event.text);
    }),
  );
}

/** Without a button, VS Code would cut the message off after one line. */
async function showNotice(session: RunSession, text: string): Promise<void> {
  if (await vscode.window.showWarningMessage(asPlainText(text), t`Show Output`)) session.showOutput();
}

/** @param resource what a menu was opened on */
async function run(session: RunSession, resource: vscode.Uri | undefined): Promise<void> {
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
