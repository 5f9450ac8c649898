import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { unlessFailing } from "../../host/disk/diskFiles";
import { scriptsIfSaved } from "../../host/project/previewFiles";
import { t } from "../../l10n";
import { decodeText } from "../../runtime/files/text";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import { applyEdits, followLines, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import { applyTextEdits, type TextEdit } from "../../runtime/project/tuning/code";
import type { MoveSite } from "../../runtime/session/inspector/moveTrack";
import { asPlainText } from "../common/commands";
import type { RunController } from "../run/runController";
import type { CodeFiles } from "../sharp/codeFiles";
import { followSpan, openDocument, rangeOf } from "./documents";

/**
 * While values keep coming, each reload runs to its end, so that a drag shows something. Once they have rested for
 * this long, the last one cancels the reload under way.
 */
const MS_OF_REST = 200;

/** Edits that the game runs, and that their document does not have yet. */
interface Draft {
  document: vscode.TextDocument;
  edits: TextEdit[];
}

/** Has the running game follow what is tuned, though nothing is saved. */
export class Previews implements vscode.Disposable {
  private draft: Draft | undefined;
  /** What the game runs in place of the saved text, unless there is a draft. */
  private readonly unsaved = new Map<vscode.TextDocument, string>();
  /** The digests of the texts before and after each commit. The game follows an undo or a redo only to one of these. */
  private readonly tunedTexts = new Set<string>();
  private isDue = false;
  private isReloading = false;
  private stopWaiting: (() => void) | undefined;
  private restTimer: NodeJS.Timeout | undefined;
  private readonly draftMark = vscode.window.createTextEditorDecorationType({
    opacity: "0.45",
    after: { color: new vscode.ThemeColor("textLink.foreground"), fontWeight: "bold" },
  });
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly session: RunController,
    private readonly codeFiles: CodeFiles,
  ) {
    this.listeners = vscode.Disposable.from(
      this.draftMark,
      vscode.workspace.onDidChangeTextDocument((event) => this.noteChange(event)),
      vscode.workspace.onDidCloseTextDocument((document) => this.followDisk(document)),
      // A run starts by saving.
      session.onWillRun(() => this.unsaved.clear()),
    );
  }

  /** Replaces the draft. */
  propose(draft: Draft | undefined): void {
    if (!draft && !this.draft) return;
    this.setDraft(draft);
    this.reloadSoon();
  }

  async commit(): Promise<void> {
    const { draft } = this;
    this.setDraft(undefined);
    if (draft) await this.edit(draft.document, draft.edits);
  }

  /** Makes the edits as one step to undo, and has the game follow them. */
  async edit(document: vscode.TextDocument, edits: TextEdit[], { isPreviewed = true } = {}): Promise<void> {
    const before = document.getText();
    const after = applyTextEdits(before, edits);
    if (after !== before) {
      const change = new vscode.WorkspaceEdit();
      for (const edit of edits) change.replace(document.uri, rangeOf(document, edit), edit.text);
      const previous = this.unsaved.get(document);
      // Ahead of the edit, or a reload under way would go back to the old number for a moment.
      if (isPreviewed) this.unsaved.set(document, after);
      for (const text of isPreviewed ? [before, after] : []) this.tunedTexts.add(digestOf(text));
      if (!(await vscode.workspace.applyEdit(change).then(undefined, () => false))) {
        if (previous === undefined) this.unsaved.delete(document);
        else this.unsaved.set(document, previous);
        void vscode.window.showWarningMessage(
          asPlainText(t`${basename(document.fileName)} could not be changed.`),
        );
      }
    }
    this.reloadSoon();
  }

  /** The path in the running game of a document, or of the node's file if it is a node's code. */
  pathOf(uri: vscode.Uri): string | undefined {
    return this.session.folder?.pathOf((this.codeFiles.attributeOf(uri)?.source ?? uri).fsPath);
  }

  /** Where the game has these lines of a document. */
  async siteOf(document: vscode.TextDocument, first: number, last: number): Promise<MoveSite | undefined> {
    const attribute = this.codeFiles.attributeOf(document.uri);
    const source = attribute ? await openDocument(attribute.source) : document;
    const [file, firstLine] = [
      this.pathOf(document.uri),
      source && this.lineIn("game", source, attribute?.line ?? first),
    ];
    if (file === undefined || firstLine === undefined) return undefined;
    return { file, firstLine, lastLine: firstLine + (attribute ? 0 : last - first) };
  }

  /** Unsaved edits may have moved a line. Absent if they have removed it. */
  lineIn(where: "game" | "editor", document: vscode.TextDocument, line: number): number | undefined {
    if (!document.isDirty) return line;
    const running = this.unsaved.get(document) ?? savedTextOf(document);
    const [game, editor] = [running, document.getText()].map(splitLines);
    if (game.length === editor.length) return line;
    return (where === "game" ? followLines(editor, game) : followLines(game, editor))(line);
  }

  dispose(): void {
    clearTimeout(this.restTimer);
    this.listeners.dispose();
  }

  private setDraft(draft: Draft | undefined): void {
    this.draft = draft;
    for (const editor of vscode.window.visibleTextEditors) {
      const marks = (editor.document === draft?.document ? draft.edits : []).map((edit) => ({
        range: rangeOf(editor.document, edit),
        renderOptions: { after: { contentText: `→${edit.text.trim()}` } },
      }));
      editor.setDecorations(this.draftMark, marks);
    }
  }

  private noteChange(event: vscode.TextDocumentChangeEvent): void {
    const { document, contentChanges, reason } = event;
    // VS Code tells in this way that a document has been saved, reverted, or undone back to the saved text.
    if (contentChanges.length === 0) return document.isDirty ? undefined : this.followDisk(document);
    if (document === this.draft?.document) {
      const edits = this.draft.edits.flatMap((edit) => followSpan(edit, event) ?? []);
      if (reason === undefined && edits.length === this.draft.edits.length) this.draft.edits = edits;
      else this.propose(undefined);
    }
    if (reason === undefined || this.tunedTexts.size === 0) return;
    const text = document.getText();
    if (!this.tunedTexts.has(digestOf(text))) return;
    if (text === savedTextOf(document)) return this.followDisk(document);
    this.unsaved.set(document, text);
    this.reloadSoon();
  }

  private followDisk(document: vscode.TextDocument): void {
    if (this.unsaved.delete(document)) this.reloadSoon();
  }

  private reloadSoon(): void {
    this.isDue = true;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.isDue && this.stopWaiting?.(), MS_OF_REST);
    if (!this.isReloading) void this.reloadWhileDue();
  }

  /** The values that come during a reload replace each other, so the game is never more than one behind. */
  private async reloadWhileDue(): Promise<void> {
    this.isReloading = true;
    try {
      while (this.isDue) {
        this.isDue = false;
        const paths = await this.publish();
        if (paths.length === 0) continue;
        await new Promise<void>((resolve) => {
          this.stopWaiting = resolve;
          // A refusal means that the panel has gone.
          this.session.panel.call.player.reload(paths).then(resolve, () => resolve());
        });
      }
    } finally {
      this.isReloading = false;
    }
  }

  /** Gives the paths that now differ from what the game has. */
  private async publish(): Promise<string[]> {
    const { current, state } = this.session;
    if (!current || state === "ended") return [];
    const texts = new Map(this.unsaved);
    const { document, edits = [] } = this.draft ?? {};
    if (document) texts.set(document, applyTextEdits(document.getText(), edits));
    const { game, folder, previews, files } = current;
    return files.takeChanged(
      previews.replaceAll(scriptsIfSaved(game.files, folder, await this.byFile(texts))),
    );
  }

  /** The code of a node that is open in an editor of its own goes into the text of that node's file. */
  private async byFile(texts: ReadonlyMap<vscode.TextDocument, string>): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    for (const [{ uri }, text] of texts) if (uri.scheme === "file") files.set(uri.fsPath, text);
    for (const [{ uri }, text] of texts) {
      const attribute = this.codeFiles.attributeOf(uri);
      const source = attribute && (await openDocument(attribute.source));
      if (!attribute || !source) continue;
      const file = new SharpFile(files.get(source.fileName) ?? source.getText());
      const node = file.nodeAt(attribute.line);
      const change = node && file.setValue(node, attribute.key, text);
      if (typeof change === "object")
        files.set(source.fileName, applyEdits(file.lines, change.edits).join("\n"));
    }
    return files;
  }
}

function savedTextOf(document: vscode.TextDocument): string {
  return unlessFailing(() => decodeText(readFileSync(document.fileName))) ?? "";
}

function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("base64");
}
