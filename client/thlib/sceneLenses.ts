import * as vscode from "vscode";
import { t } from "../../l10n";
import { fromText } from "../../runtime/lua/bytes";
import { findScenes } from "../../runtime/project/thlib/scenes";
import { thlibSettings } from "../settings";

/** Puts "Run this card" and "Run this stage" above the calls that make them, and beside it the player. */
export class SceneLenses implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;
  private readonly listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration("luastg.thlib")) this.changed.fire();
  });

  provideCodeLenses(document: vscode.TextDocument): vscode.CodeLens[] {
    const { uri } = document;
    const settings = thlibSettings(uri);
    const chosen = settings.get<string>("player") || t`default player`;
    const player = settings.get("invincible") ? t`${chosen}, invincible` : chosen;
    return findScenes(fromText(document.getText())).flatMap(({ kind, name, index, firstLine }) => {
      const { range } = document.lineAt(firstLine - 1);
      return [
        {
          title: kind === "card" ? t`$(play) Run this card` : t`$(play) Run this stage`,
          command: "luastg.runScene",
          arguments: [uri, { kind, name, index }],
        },
        { title: t`as ${player}`, command: "luastg.choosePlayer", arguments: [uri] },
      ].map((command) => new vscode.CodeLens(range, command));
    });
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }
}
