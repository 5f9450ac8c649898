import * as vscode from "vscode";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { t } from "../../l10n";
import type { Failure } from "../../protocol/player";
import { locate } from "./runNavigation";

/** Marks in Problems the line that ended the last run, until it is run again or the file is edited. */
export class RunProblems implements vscode.Disposable {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("LuaSTG run");
  private readonly onEdit = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length && this.diagnostics.has(document.uri)) this.diagnostics.delete(document.uri);
  });

  async show({ message, position, stack, advice }: Failure, folder: ProjectFolder): Promise<void> {
    const blamed = position && (await locate(position, folder));
    if (!blamed) return;
    // Problems shows the place already.
    const text = message.replace(/^[^\n]*?:\d+: /, "");
    const diagnostic = new vscode.Diagnostic(blamed.range, advice ? `${text}\n${advice.text}` : text);
    diagnostic.source = "LuaSTG run";
    diagnostic.relatedInformation = [];
    for (const { file, line, what } of stack) {
      const location = file !== undefined && line ? await locate({ file, line }, folder) : undefined;
      if (location) diagnostic.relatedInformation.push({ location, message: t`in ${what}` });
    }
    this.diagnostics.set(blamed.uri, [diagnostic]);
  }

  clear(): void {
    this.diagnostics.clear();
  }

  dispose(): void {
    this.onEdit.dispose();
    this.diagnostics.dispose();
  }
}
