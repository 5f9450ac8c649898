// The documents that tuning reads and edits, and where the user is in them.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { unlessFailing } from "../../host/disk/diskFiles";
import { isMisread } from "../../host/project/previewFiles";
import { t } from "../../l10n";
import { CODE_SCHEME } from "../../protocol/sharpTree";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import type { Span } from "../../runtime/lua/syntax/ast";
import { LuaSource, SharpSource, type TuningSource } from "../../runtime/project/tuning/sources";
import { asPlainText } from "../common/commands";
import type { RunNavigation } from "../run/runNavigation";

/** Typing and a moving cursor must rest for this long before the document is parsed. */
const DEBOUNCE_MS = 100;

/** The cursor in a script, or the selected node of an Editor Sharp file: whichever the user was at last. */
export class Cursor implements vscode.Disposable {
  /** Absent unless its document is in view, since nothing should be edited unseen. */
  location: vscode.Location | undefined;
  private readonly moved = new vscode.EventEmitter<void>();
  /** Not for an edit that only pushes the cursor along its line. */
  readonly onDidMove = this.moved.event;
  /** It stays while the game's panel has the focus. */
  private editor: vscode.TextEditor | undefined;
  private tree = "";
  /** By the URI of each tree. */
  private readonly nodes = new Map<string, vscode.Location>();
  private readonly listeners: vscode.Disposable;

  constructor(navigation: RunNavigation) {
    this.listeners = vscode.Disposable.from(
      this.moved,
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor, false)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        if (textEditor === (vscode.window.activeTextEditor ?? this.editor))
          this.follow(textEditor, kind !== undefined);
      }),
      vscode.window.tabGroups.onDidChangeTabs(() => this.followTabs()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.followTabs()),
      navigation.nodeSelected.event((location) => {
        this.nodes.set(String(location.uri), location);
        this.followTabs();
      }),
    );
    this.follow(vscode.window.activeTextEditor, false);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(editor: vscode.TextEditor | undefined, isByUser: boolean): void {
    if (!editor || editor.document.uri.scheme === "output") return;
    this.editor = editor;
    this.set(locationIn(editor), isByUser);
  }

  private followTabs(): void {
    const { all, activeTabGroup } = vscode.window.tabGroups;
    const uriOf = ({ activeTab }: vscode.TabGroup): string => {
      const input = activeTab?.input as { uri?: vscode.Uri; modified?: vscode.Uri } | undefined;
      return String(input?.uri ?? input?.modified);
    };
    const isInTree = activeTabGroup.activeTab?.input instanceof vscode.TabInputCustom;
    if (isInTree && this.nodes.has(uriOf(activeTabGroup)))
      [this.editor, this.tree] = [undefined, uriOf(activeTabGroup)];
    const location = this.editor ? locationIn(this.editor) : this.nodes.get(this.tree);
    this.set(all.map(uriOf).includes(String(location?.uri)) ? location : undefined, false);
  }

  private set(location: vscode.Location | undefined, isByUser: boolean): void {
    const lineOf = (at: typeof location): string => `${String(at?.uri)} ${at?.range.start.line}`;
    const hasMoved = isByUser || lineOf(location) !== lineOf(this.location);
    this.location = location;
    if (hasMoved) this.moved.fire();
  }
}

function locationIn({ document, selection }: vscode.TextEditor): vscode.Location | undefined {
  return isSource(document) ? new vscode.Location(document.uri, selection) : undefined;
}

export function isSource({ uri, languageId }: vscode.TextDocument): boolean {
  return (
    uri.scheme === CODE_SCHEME ||
    (uri.scheme === "file" && (languageId === "lua" || isSharpProject(uri.path)))
  );
}

/** Absent if the file has gone, or is no text. */
export function openDocument(uri: vscode.Uri): Thenable<vscode.TextDocument | undefined> {
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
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
export class StepQueue implements vscode.Disposable {
  private last = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  /** Debounced: it replaces the step that is still waiting. */
  addSoon(step: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.add(step), DEBOUNCE_MS);
  }

  add(step: () => unknown): Promise<void> {
    return (this.last = this.last.then(step).then(
      () => undefined,
      (error: Error) => void vscode.window.showErrorMessage(asPlainText(error.message)),
    ));
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}
