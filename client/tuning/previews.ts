import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { unlessFailing } from "../../host/disk/diskFiles";
import { scriptsIfSaved } from "../../host/project/previewFiles";
import { t } from "../../l10n";
import { decodeText } from "../../runtime/files/text";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import { followLines } from "../../runtime/formats/editorSharp/sharpFile";
import { applyTextEdits, type TextEdit } from "../../runtime/project/tuning/code";
import { asPlainText } from "../common/commands";
import type { RunController } from "../run/runController";
import { followSpan, rangeOf } from "./documents";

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
  /** By file: what the game runs in place of the saved text, unless there is a draft. */
  private readonly unsaved = new Map<string, string>();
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

  constructor(private readonly session: RunController) {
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
      const { fileName } = document;
      const previous = this.unsaved.get(fileName);
      // Ahead of the edit, or a reload under way would go back to the old number for a moment.
      if (isPreviewed) this.unsaved.set(fileName, after);
      for (const text of isPreviewed ? [before, after] : []) this.tunedTexts.add(digestOf(text));
      if (!(await vscode.workspace.applyEdit(change).then(undefined, () => false))) {
        if (previous === undefined) this.unsaved.delete(fileName);
        else this.unsaved.set(fileName, previous);
        void vscode.window.showWarningMessage(asPlainText(t`${basename(fileName)} could not be changed.`));
      }
    }
    this.reloadSoon();
  }

  /** Unsaved edits may have moved a line. Absent if they have removed it. */
  lineIn(where: "game" | "editor", document: vscode.TextDocument, line: number): number | undefined {
    if (!document.isDirty) return line;
    const running = this.unsaved.get(document.fileName) ?? savedTextOf(document);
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
    this.unsaved.set(document.fileName, text);
    this.reloadSoon();
  }

  private followDisk({ fileName, uri }: vscode.TextDocument): void {
    if (uri.scheme === "file" && this.unsaved.delete(fileName)) this.reloadSoon();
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
    if (document) texts.set(document.fileName, applyTextEdits(document.getText(), edits));
    const { game, folder, previews, files } = current;
    return files.takeChanged(previews.replaceAll(scriptsIfSaved(game.files, folder, texts)));
  }
}

function savedTextOf(document: vscode.TextDocument): string {
  return unlessFailing(() => decodeText(readFileSync(document.fileName))) ?? "";
}

function digestOf(text: string): string {
  return createHash("sha1").update(text).digest("base64");
}
