import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import type { LanguageClientOptions } from "vscode-languageclient/node";
import { t } from "../../l10n";
import type { SharpNode } from "../../runtime/formats/editorSharp/document";
import { type Field, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import { gameWithoutAsking } from "../project/hostGame";
import { applyLineEdits, type SharpDocuments } from "./sharpDocuments";

const CODE_SCHEME = "luastg-node";
/** Starts the name of the folder that each such file seems to be in. */
const CODE_FOLDER = "luastg-node-";

interface CodeFile {
  uri: vscode.Uri;
  source: vscode.Uri;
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
  private readonly files = new Map<string, CodeFile>();
  private readonly listeners: vscode.Disposable;

  constructor(documents: SharpDocuments) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      vscode.workspace.registerFileSystemProvider(CODE_SCHEME, this, { isCaseSensitive: true }),
      documents.onDidMoveLines(({ uri, follow }) => {
        for (const file of this.filesOf(uri)) file.line = file.line && follow(file.line);
      }),
      documents.onDidCompile((uri) => void this.refresh(uri)),
    );
  }

  async open(document: vscode.TextDocument, line: number, key: Field["key"]): Promise<void> {
    const source = document.uri;
    let file = this.filesOf(source).find((other) => other.line === line && other.key === key);
    if (!file) {
      // It seems to be in the game, so that IntelliSense knows that game's THlib.
      const folder = gameWithoutAsking(source)?.files.root ?? dirname(source.fsPath);
      const path = join(folder, "mod", CODE_FOLDER + randomUUID().slice(0, 8), `${key} ${line}.lua`);
      const uri = vscode.Uri.file(path).with({ scheme: CODE_SCHEME });
      const text = find(new SharpFile(document.getText()), { line, key })?.value ?? "";
      this.files.set(uri.path, (file = { uri, source, line, key, text, mtime: Date.now() }));
    }
    await vscode.window.showTextDocument(file.uri, { viewColumn: vscode.ViewColumn.Beside });
  }

  stat(uri: vscode.Uri): vscode.FileStat {
    const { text, mtime } = this.fileAt(uri);
    return { type: vscode.FileType.File, ctime: 0, mtime, size: Buffer.byteLength(text) };
  }

  readFile(uri: vscode.Uri): Uint8Array {
    return Buffer.from(this.fileAt(uri).text);
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const file = this.files.get(uri.path);
    const document = file && (await vscode.workspace.openTextDocument(file.source));
    const sharp = new SharpFile(document?.getText() ?? "");
    const found = file && find(sharp, file);
    // The window may have been reloaded, or the file changed while it was closed.
    if (!file || !document || found?.value !== file.text)
      throw new Error(t`The node has been changed or deleted. Copy this code, and open the node again.`);
    const change = sharp.setValue(found.node, file.key, new TextDecoder().decode(content));
    if (typeof change === "string" || !(await applyLineEdits(document, change.edits)))
      throw vscode.FileSystemError.NoPermissions(file.source);
    file.text = find(new SharpFile(document.getText()), file)?.value ?? "";
    file.mtime = Date.now();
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
    const file = this.files.get(uri.path);
    if (!file) throw vscode.FileSystemError.FileNotFound(uri);
    return file;
  }

  private filesOf(source: vscode.Uri): CodeFile[] {
    return [...this.files.values()].filter((file) => String(file.source) === String(source));
  }

  /** Passes on the edits that were made in the tree. */
  private async refresh(source: vscode.Uri): Promise<void> {
    if (this.filesOf(source).length === 0) return;
    const sharp = new SharpFile((await vscode.workspace.openTextDocument(source)).getText());
    for (const file of this.filesOf(source)) {
      const text = find(sharp, file)?.value ?? file.text;
      if (text === file.text) continue;
      Object.assign(file, { text, mtime: Date.now() });
      this.changed.fire([{ type: vscode.FileChangeType.Changed, uri: file.uri }]);
    }
  }
}

/** The language server knows only files on disk, so it is told of a node's code as if that were one. */
export const CODE_FILE_OPTIONS = {
  documentSelector: [{ language: "lua", scheme: CODE_SCHEME }],
  uriConverters: {
    code2Protocol: (uri) => String(uri.scheme === CODE_SCHEME ? uri.with({ scheme: "file" }) : uri),
    protocol2Code: (text) => {
      const uri = vscode.Uri.parse(text);
      return uri.path.includes(`/${CODE_FOLDER}`) ? uri.with({ scheme: CODE_SCHEME }) : uri;
    },
  },
  middleware: {
    // Alone, the code lacks the locals and the blocks that are around it.
    handleDiagnostics: (uri, diagnostics, next) => next(uri, uri.scheme === CODE_SCHEME ? [] : diagnostics),
  },
} satisfies LanguageClientOptions;

function find(
  sharp: SharpFile,
  { line = 0, key }: Pick<CodeFile, "line" | "key">,
): { node: SharpNode; value: string } | undefined {
  const node = sharp.nodeAt(line);
  const field = node && sharp.fieldsOf(node).find((each) => each.key === key);
  return node && field && { node, value: field.value };
}
