import { basename, dirname, parse } from "node:path";
import * as vscode from "vscode";
import { t } from "../../l10n";
import { decodeText } from "../../runtime/files/text";
import { parseDocument, splitLines } from "../../runtime/formats/editorSharp/document";
import { OUTPUT_SCRIPT, outputNameOf } from "../../runtime/formats/editorSharp/mod";
import { asPlainText } from "../common/commands";
import { type SharpDocuments, startOf } from "./sharpDocuments";

export const GENERATED_SCHEME = "luastg-generated";
const MAX_SEARCHED_PROJECTS = 100;
/** The project's settings are the first node below the root. */
const HEAD_BYTES = 8192;

/** A read-only view of the Lua that a file compiles to. It follows the edits and the selection. */
export class GeneratedLua implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly pointed = new vscode.EventEmitter<vscode.Location>();
  /** Fires with the node whose Lua the user has put the cursor in. */
  readonly onDidPointAtNode = this.pointed.event;
  private readonly highlight = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.rangeHighlightBackground"),
  });
  private readonly listeners: vscode.Disposable;

  constructor(private readonly documents: SharpDocuments) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      this.highlight,
      vscode.workspace.registerTextDocumentContentProvider(GENERATED_SCHEME, this),
      this.pointed,
      documents.onDidCompile(({ listed }) => listed.forEach((uri) => this.changed.fire(luaUriOf(uri)))),
      // A new text moves the cursor too, but has no `kind`.
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => kind && this.follow(textEditor)),
      vscode.window.onDidChangeActiveTextEditor(
        (editor) => editor?.selection.active.line && this.follow(editor),
      ),
    );
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const source = await vscode.workspace.openTextDocument(sourceUriOf(uri));
    return this.documents.scriptOf(source)?.script.lua.replace(/\r\n?/g, "\n") ?? "";
  }

  async show(document: vscode.TextDocument, line: number): Promise<void> {
    const options = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.reveal(document, line, [await vscode.window.showTextDocument(luaUriOf(document.uri), options)]);
  }

  /** Marks a node's own lines, if the Lua is in view. */
  reveal(document: vscode.TextDocument, line: number, editors = vscode.window.visibleTextEditors): void {
    const editor = editors.find((each) => String(each.document.uri) === String(luaUriOf(document.uri)));
    const script = editor && this.documents.scriptOf(document)?.script;
    if (!editor || !script) return;
    // Marks that overlap would add up, so each row has one.
    const rows = new Set<number>();
    let row = 0;
    script.spans.forEach((span, index) => {
      const pieces = splitLines(script.lua.slice(span.start, script.spans.at(index + 1)?.start));
      if (span.line === line) pieces.forEach((piece, at) => piece && rows.add(row + at));
      row += pieces.length - 1;
    });
    const ranges = [...rows].map((each) => new vscode.Range(each, 0, each, 0));
    editor.setDecorations(this.highlight, ranges);
    if (ranges.length > 0 && editor !== vscode.window.activeTextEditor)
      editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async follow({ document: { uri }, selection }: vscode.TextEditor): Promise<void> {
    if (uri.scheme !== GENERATED_SCHEME) return;
    const source = await vscode.workspace.openTextDocument(sourceUriOf(uri));
    const line = this.documents.scriptOf(source)?.nodeAt(selection.active);
    if (line) this.pointed.fire(startOf(source.uri, line));
  }
}

export const luaUriOf = (source: vscode.Uri): vscode.Uri =>
  source.with({ scheme: GENERATED_SCHEME, path: `${source.path}.lua` });

export const sourceUriOf = (lua: vscode.Uri): vscode.Uri =>
  lua.with({ scheme: "file", path: lua.path.replace(/\.lua$/, "") });

/** Says once for each `_editor_output.lua` that it is generated, if its source is in the workspace. */
export function offerSources(): vscode.Disposable {
  const seen = new Set<string>();
  const offer = async (editor: vscode.TextEditor | undefined): Promise<void> => {
    const uri = editor?.document.uri;
    if (uri?.scheme !== "file" || basename(uri.fsPath) !== OUTPUT_SCRIPT || seen.has(uri.path)) return;
    seen.add(uri.path);
    const source = await sourceOf(uri);
    if (!source) return;
    const message = t`${OUTPUT_SCRIPT} is generated from ${vscode.workspace.asRelativePath(source)}. The next build replaces any edits to it.`;
    if (await vscode.window.showInformationMessage(asPlainText(message), t`Open the Source`))
      await vscode.commands.executeCommand("vscode.open", source);
  };
  void offer(vscode.window.activeTextEditor);
  return vscode.window.onDidChangeActiveTextEditor(offer);
}

/** The project whose output has the name of the mod's folder. */
async function sourceOf(output: vscode.Uri): Promise<vscode.Uri | undefined> {
  const mod = basename(dirname(output.fsPath)).toLowerCase();
  const found = await vscode.workspace.findFiles("**/*.{lstges,lstgproj}", undefined, MAX_SEARCHED_PROJECTS);
  for (const uri of found) {
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
    const head = bytes.subarray(0, bytes.lastIndexOf(0x0a, HEAD_BYTES) + 1);
    const name = outputNameOf(parseDocument(decodeText(head))) || parse(uri.fsPath).name;
    if (name.toLowerCase() === mod) return uri;
  }
  return undefined;
}
