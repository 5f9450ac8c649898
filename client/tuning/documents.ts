// The documents that tuning reads and edits, and where the user is in them.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { unlessFailing } from "../../host/disk/diskFiles";
import { isMisread } from "../../host/project/previewFiles";
import { t } from "../../l10n";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import type { Span } from "../../runtime/lua/syntax/ast";
import { LuaSource, SharpSource, type TuningSource } from "../../runtime/project/tuning/sources";
import { asPlainText } from "../common/commands";
import type { RunNavigation } from "../run/runNavigation";

/** The cursor in a script, or the selected node of an Editor Sharp file: whichever the user moved last. */
export class Cursor implements vscode.Disposable {
  location: vscode.Location | undefined;
  private readonly moved = new vscode.EventEmitter<void>();
  /** Not for an edit that only pushes the cursor along its line. */
  readonly onDidMove = this.moved.event;
  private readonly listeners: vscode.Disposable;

  constructor(navigation: RunNavigation) {
    this.listeners = vscode.Disposable.from(
      this.moved,
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor, false)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor === vscode.window.activeTextEditor) this.follow(textEditor, kind !== undefined);
      }),
      navigation.nodeSelected.event((location) => this.set(location, false)),
    );
    this.follow(vscode.window.activeTextEditor, false);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(editor: vscode.TextEditor | undefined, isByUser: boolean): void {
    if (editor?.document.uri.scheme !== "file") return;
    const { uri, languageId } = editor.document;
    if (languageId === "lua" || isSharpProject(uri.path))
      this.set(new vscode.Location(uri, editor.selection), isByUser);
  }

  private set(location: vscode.Location, isByUser: boolean): void {
    const { uri, range } = this.location ?? {};
    this.location = location;
    if (isByUser || String(uri) !== String(location.uri) || range?.start.line !== location.range.start.line)
      this.moved.fire();
  }
}

const sources = new WeakMap<vscode.TextDocument, { version: number; source: TuningSource }>();

export function sourceOf(document: vscode.TextDocument): TuningSource {
  const { version, uri } = document;
  const known = sources.get(document);
  if (known?.version === version) return known.source;
  const source = new (isSharpProject(uri.path) ? SharpSource : LuaSource)(document.getText());
  sources.set(document, { version, source });
  return source;
}

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

/** Where a span is after a change of its document. Absent if the change has touched it. */
export function followSpan<Moved extends Span>(
  span: Moved,
  { contentChanges }: vscode.TextDocumentChangeEvent,
): Moved | undefined {
  let { start, end } = span;
  for (const { rangeOffset, rangeLength, text } of contentChanges) {
    const growth = text.length - rangeLength;
    if (rangeOffset + rangeLength <= start) [start, end] = [start + growth, end + growth];
    else if (rangeOffset < end) return undefined;
  }
  return { ...span, start, end };
}

/** An edit would lead to a save, which would destroy each character that VS Code could not read. */
export function refuseIfMisread(document: vscode.TextDocument): boolean {
  const stored = unlessFailing(() => readFileSync(document.fileName));
  if (!stored || !isMisread(stored, document.getText())) return false;
  void offerEncoding(document);
  return true;
}

async function offerEncoding(document: vscode.TextDocument): Promise<void> {
  const message = t`${basename(document.fileName)} is open in the wrong encoding, so saving a change would damage its text. Reopen it in its own encoding, such as GBK.`;
  if (!(await vscode.window.showWarningMessage(asPlainText(message), t`Reopen with Encoding…`))) return;
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  await vscode.window.showTextDocument(document, shown?.viewColumn ?? vscode.ViewColumn.One);
  await vscode.commands.executeCommand("workbench.action.editor.changeEncoding");
}

/** Runs steps one after another, so that each sees the documents as the last has left them. */
export class StepQueue {
  private last = Promise.resolve();

  add(step: () => unknown): Promise<void> {
    return (this.last = this.last.then(step).then(
      () => undefined,
      (error: Error) => void vscode.window.showErrorMessage(asPlainText(error.message)),
    ));
  }
}
