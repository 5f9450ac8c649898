import * as vscode from "vscode";
import type { RunSession } from "../run/runSession";

/** Tells the picture which line the cursor is on, so that what was spawned there lights up. */
export function followCursor(session: RunSession): vscode.Disposable {
  // The light stays on while the game's panel has the focus, for as long as the line is in view.
  let editor = vscode.window.activeTextEditor;
  let told: string | undefined;
  const tell = (): void => {
    const isInView = editor && vscode.window.visibleTextEditors.includes(editor);
    const file = editor && isInView ? session.folder?.pathOf(editor.document.uri.fsPath) : undefined;
    const line = editor && file !== undefined ? { file, line: editor.selection.active.line + 1 } : undefined;
    const news = JSON.stringify(line ?? null);
    if (news === told) return;
    told = news;
    session.overlay({ action: "lightUp", line });
  };
  const follow = (moved: vscode.TextEditor | undefined): void => {
    if (moved?.document.uri.scheme === "file") editor = moved;
    tell();
  };
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    vscode.window.onDidChangeVisibleTextEditors(tell),
    // The page may be a new one.
    session.onDidChangeState(() => {
      told = undefined;
      tell();
    }),
  );
}
