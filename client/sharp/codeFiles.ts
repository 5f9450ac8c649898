import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { realPath } from "../../host/disk/diskFiles";
import { formatLua } from "../../host/format/formatLua";
import { t } from "../../l10n";
import { CODE_SCHEME } from "../../protocol/sharpTree";
import type { SharpNode } from "../../runtime/formats/editorSharp/document";
import { type Field, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import { applyLineEdits, type SharpDocuments } from "./sharpDocuments";

const STORED_FILES = "sharp.codeFiles";

interface CodeFile {
  /** The URI of the node's file. */
  source: string;
  /** Absent once the node is deleted. */
  line: number | undefined;
  key: Field["key"];
  text: string;
  mtime: number;
}

/** Shows an attribute of a node as a Lua file. Saving that edits the node, and saves the node's file. */
export class CodeFiles implements vscode.FileSystemProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changed.event;
  private readonly closed = new vscode.EventEmitter<vscode.Uri>();
  /** Fires when a file's last tab is closed. */
  readonly onDidClose = this.closed.event;
  /** By URI. */
  private readonly files: Map<string, CodeFile>;
  private readonly seenVersions = new WeakMap<vscode.TextDocument, number>();
  private inTabs = new Set<string>();
  private readonly listeners: vscode.Disposable;

  /** @param state keeps the open files for the next window, to which VS Code gives back their unsaved text */
  constructor(
    private readonly documents: SharpDocuments,
    private readonly state: vscode.Memento,
  ) {
    this.files = new Map(state.get<[string, CodeFile][]>(STORED_FILES));
    this.listeners = vscode.Disposable.from(
      this.changed,
      this.closed,
      vscode.workspace.registerFileSystemProvider(CODE_SCHEME, this, { isCaseSensitive: true }),
      vscode.languages.registerDocumentFormattingEditProvider(
        { scheme: CODE_SCHEME },
        { provideDocumentFormattingEdits: format },
      ),
      documents.onDidMoveLines(({ uri, follow }) => {
        for (const [, file] of this.filesOf(uri)) file.line = file.line && follow(file.line);
        this.update();
      }),
      documents.onDidCompile(({ listed }) => listed.forEach((uri) => void this.refresh(uri))),
      vscode.window.tabGroups.onDidChangeTabs(() => this.update()),
      vscode.workspace.onDidChangeTextDocument(
        ({ document }) => document.uri.scheme === CODE_SCHEME && this.updateDrafts(),
      ),
    );
  }

  async open(
    document: vscode.TextDocument,
    line: number,
    key: Field["key"],
    viewColumn: vscode.ViewColumn,
  ): Promise<void> {
    const source = document.uri;
    await this.refresh(source);
    this.seenVersions.set(document, document.version);
    const text = find(new SharpFile(document.getText()), { line, key })?.value ?? "";
    let id = this.filesOf(source).find(([, file]) => file.line === line && file.key === key)?.[0];
    if (id === undefined) {
      id = String(
        source.with({
          scheme: CODE_SCHEME,
          path: `${source.path}/${randomUUID().slice(0, 8)}/${key} ${line}.lua`,
        }),
      );
      this.files.set(id, { source: String(source), line, key, text, mtime: Date.now() });
    }
    await vscode.window.showTextDocument(vscode.Uri.parse(id), { viewColumn });
    this.update();
  }

  sourceOf(uri: vscode.Uri): vscode.Uri | undefined {
    const file = this.files.get(String(uri));
    return file && vscode.Uri.parse(file.source);
  }

  /** Absent for another file, and once the node is deleted. */
  attributeOf(uri: vscode.Uri): { source: vscode.Uri; line: number; key: Field["key"] } | undefined {
    const { source, line, key = "" } = this.files.get(String(uri)) ?? {};
    return source && line ? { source: vscode.Uri.parse(source), line, key } : undefined;
  }

  /** Puts the text of each open editor into the generated Lua. */
  updateDrafts(): void {
    const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
    const before = this.inTabs;
    this.inTabs = new Set(
      inputs.flatMap((input) => (input instanceof vscode.TabInputText ? String(input.uri) : [])),
    );
    for (const [id, { source, line, key }] of this.files) {
      const document =
        this.inTabs.has(id) && vscode.workspace.textDocuments.find(({ uri }) => String(uri) === id);
      const file = (): string => realPath(vscode.Uri.parse(source).fsPath);
      this.documents.setDraft(
        id,
        document && line ? { file: file(), line, key, text: document.getText() } : undefined,
      );
      if (before.has(id) && !this.inTabs.has(id)) this.closed.fire(vscode.Uri.parse(id));
    }
  }

  stat(uri: vscode.Uri): vscode.FileStat {
    const { text, mtime } = this.fileAt(uri);
    return { type: vscode.FileType.File, ctime: 0, mtime, size: Buffer.byteLength(text) };
  }

  readFile(uri: vscode.Uri): Uint8Array {
    return Buffer.from(this.fileAt(uri).text);
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const file = this.files.get(String(uri));
    const document = file && (await vscode.workspace.openTextDocument(vscode.Uri.parse(file.source)));
    const sharp = new SharpFile(document?.getText() ?? "");
    const found = file && find(sharp, file);
    // The file may have changed while it was closed.
    if (!file || !document || found?.value !== file.text)
      throw new Error(t`The node has been changed or deleted. Copy this code, and open the node again.`);
    const change = sharp.setValue(found.node, file.key, new TextDecoder().decode(content));
    if (typeof change === "string" || !(await applyLineEdits(document, change.edits)))
      throw vscode.FileSystemError.NoPermissions(document.uri);
    file.text = find(new SharpFile(document.getText()), file)?.value ?? "";
    file.mtime = Date.now();
    this.update();
    await document.save();
  }

  createDirectory(): void {
    // VS Code asks for a file's folder before it writes the file. There is nothing to make.
  }

  readDirectory(): [] {
    return [];
  }

  watch(): vscode.Disposable {
    return vscode.Disposable.from();
  }

  delete(uri: vscode.Uri): never {
    throw vscode.FileSystemError.NoPermissions(uri);
  }

  rename(uri: vscode.Uri): never {
    throw vscode.FileSystemError.NoPermissions(uri);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private fileAt(uri: vscode.Uri): CodeFile {
    const file = this.files.get(String(uri));
    if (!file) throw vscode.FileSystemError.FileNotFound(uri);
    return file;
  }

  private filesOf(source: vscode.Uri): [string, CodeFile][] {
    return [...this.files].filter(([, file]) => file.source === String(source));
  }

  private update(): void {
    if (this.files.size === 0) return;
    this.updateDrafts();
    void this.state.update(
      STORED_FILES,
      [...this.files].filter(([id]) => this.inTabs.has(id)),
    );
  }

  /** Passes on the edits that were made in the tree. */
  private async refresh(source: vscode.Uri): Promise<void> {
    if (this.filesOf(source).length === 0) return;
    const document = await vscode.workspace.openTextDocument(source);
    const { version } = document;
    const followed = this.seenVersions.get(document);
    if (followed === version) return;
    this.seenVersions.set(document, version);
    const sharp = new SharpFile(document.getText());
    for (const [id, file] of this.filesOf(source)) {
      // While its file was closed, nobody followed the node, so another may have its line now.
      if (followed === undefined && find(sharp, file)?.value !== file.text) file.line = lineWith(sharp, file);
      const text = find(sharp, file)?.value ?? file.text;
      if (text === file.text) continue;
      Object.assign(file, { text, mtime: Date.now() });
      this.changed.fire([{ type: vscode.FileChangeType.Changed, uri: vscode.Uri.parse(id) }]);
    }
    this.update();
  }
}

/** Code that is not complete by itself, such as the head of a block, stays as it is. */
async function format(
  document: vscode.TextDocument,
  indent: vscode.FormattingOptions,
): Promise<vscode.TextEdit[]> {
  const text = document.getText();
  const formatted = await formatLua(text, { indent }).catch(() => text);
  const whole = new vscode.Range(document.positionAt(0), document.positionAt(text.length));
  return [vscode.TextEdit.replace(whole, formatted.trimEnd())];
}

/** The line of the only node that has a file's text. */
function lineWith(sharp: SharpFile, { key, text }: CodeFile): number | undefined {
  const found = sharp.document.nodes.filter(({ line }) => find(sharp, { line, key })?.value === text);
  return found.length === 1 ? found[0].line : undefined;
}

function find(
  sharp: SharpFile,
  { line = 0, key }: Pick<CodeFile, "line" | "key">,
): { node: SharpNode; value: string } | undefined {
  const node = sharp.nodeAt(line);
  const field = node && sharp.fieldsOf(node).find((each) => each.key === key);
  return node && field && { node, value: field.value };
}
