import * as vscode from "vscode";
import { realPath } from "../../host/disk/diskFiles";
import { ProjectFolder } from "../../host/project/projectFolder";
import { FileFinder } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import type { PicturedValue } from "../../protocol/languageServer";
import { connect, type Connection } from "../../protocol/rpc";
import type { SharpHost, SharpPage, Suggestion, TypeChoice } from "../../protocol/sharpTree";
import { fromBytes } from "../../runtime/files/bytes";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import { sceneOf } from "../../runtime/formats/editorSharp/scenes";
import { applyEdits, type LineEdit, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import { type UserNodes, userNodesIn } from "../../runtime/formats/editorSharp/userNodes";
import { callAt, findCalls } from "../../runtime/project/thlib/calls";
import { asPlainText } from "../common/commands";
import { pick } from "../common/prompts";
import { findGame } from "../project/findGame";
import type { RunController } from "../run/runController";
import { runScene } from "../thlib/thlibCommands";
import type { CodeFiles } from "./codeFiles";
import type { GeneratedLua } from "./generatedLua";
import type { NodeIntellisense } from "./nodeIntellisense";
import {
  applyLineEdits,
  breakpointsIn,
  FORM_DRAFT,
  lineOf,
  type SharpDocuments,
  startOf,
} from "./sharpDocuments";

export interface SharpServices {
  session: RunController;
  documents: SharpDocuments;
  code: CodeFiles;
  intellisense: NodeIntellisense;
  lua: GeneratedLua;
  /** Where the debugger has stopped. */
  stop?: vscode.Location;
}

/** Keeps one tree and its text document in step. Undo, redo, saving and hot exit are the document's own. */
export class SharpEditor implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  private readonly page: Connection<SharpPage>;
  private revision = 0;
  /** The texts that the page's edits will give the document, of which it has not yet told. */
  private expected: string[] = [];
  private userNodes: UserNodes = [];
  private edits = Promise.resolve();
  /** To select once the page has loaded. */
  private wanted: number | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    webview: vscode.Webview,
    private readonly services: SharpServices,
  ) {
    this.page = connect<SharpPage, SharpHost>((message) => webview.postMessage(message), { editor: this });
    this.listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message) => this.page.receive(message)),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document !== document || event.contentChanges.length === 0) return;
        if (this.expected.shift() !== this.lines.join("\n")) this.sendDocument();
      }),
      vscode.workspace.onWillSaveTextDocument((event) => {
        if (event.document === document) event.waitUntil(this.edits);
      }),
      vscode.languages.onDidChangeDiagnostics(
        ({ uris }) => uris.some((uri) => this.shows(uri)) && this.sendMarks(),
      ),
      vscode.debug.onDidChangeBreakpoints(() => this.sendMarks()),
      services.documents.onDidCompile((project) => {
        if (project !== services.documents.projectOf(document)) return;
        const others = project.mod.scripts.filter(
          ({ source }) => !this.shows(services.documents.uriOf(source)),
        );
        this.userNodes = userNodesIn(others.map((script) => script.document));
        this.sendMarks();
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
    this.endTyping();
  }

  shows(uri: vscode.Uri): boolean {
    return String(uri) === String(this.document.uri);
  }

  reveal(line: number): void {
    if (this.revision === 0) this.wanted = line;
    else this.page.notify.document.reveal(line);
  }

  sendMarks(): void {
    if (this.revision === 0) return;
    const { uri } = this.document;
    const { stop } = this.services;
    this.page.notify.document.mark({
      problems: vscode.languages.getDiagnostics(uri).map((diagnostic) => ({
        line: lineOf(diagnostic),
        message: diagnostic.message,
        isWarning: diagnostic.severity !== vscode.DiagnosticSeverity.Error,
      })),
      breakpoints: breakpointsIn(uri).map(({ location }) => lineOf(location)),
      stop: stop && this.shows(stop.uri) ? lineOf(stop) : undefined,
      userNodes: this.userNodes,
    });
  }

  ready(): void {
    this.sendDocument();
    this.sendMarks();
    if (this.wanted) this.reveal(this.wanted);
    this.wanted = undefined;
  }

  edit(edits: LineEdit[], revision: number): void {
    this.edits = this.edits.then(async () => {
      if (revision !== this.revision) return;
      const [before, after] = [this.lines.join("\n"), applyEdits(this.lines, edits).join("\n")];
      if (after === before) return;
      this.expected.push(after);
      if (!(await applyLineEdits(this.document, edits))) this.sendDocument();
    });
  }

  select(line: number): void {
    this.services.session.navigation.nodeSelected.fire(startOf(this.document.uri, line));
    void this.edits.then(() => this.services.lua.reveal(this.document, line));
  }

  async pickType(title: string, choices: TypeChoice[]): Promise<string | undefined> {
    const items = choices.map(({ type, title: summary, icon }) => {
      const [group, name] = [type.split(".")[0], type.split(".").at(-1)];
      return { type, label: `$(${icon}) ${name}`, description: `${summary} · ${group}` };
    });
    return (await pick(items, { title, matchOnDescription: true }))?.type;
  }

  async toggleBreakpoint(line: number): Promise<void> {
    await this.edits;
    const { uri } = this.document;
    const present = breakpointsIn(uri).filter(({ location }) => lineOf(location) === line);
    if (present.length > 0) vscode.debug.removeBreakpoints(present);
    else vscode.debug.addBreakpoints([new vscode.SourceBreakpoint(startOf(uri, line))]);
  }

  run(line: number, isFromNode: boolean): Promise<void> {
    return this.afterEdits(async () => {
      const { uri } = this.document;
      const { session } = this.services;
      const file = new SharpFile(this.document.getText());
      const node = file.nodeAt(line);
      const scene = node && sceneOf(file.document, node);
      const game = scene && (await findGame(uri));
      if (!scene || !game) return;
      const { kind, name: title, difficulty } = scene;
      const mod = isFromNode ? game.files.sharp?.mod.startingAt(realPath(uri.fsPath), line) : undefined;
      const name = mod ? t`${title}, from line ${line}` : title;
      // A card is known by the call that makes it, as for a CodeLens. Its name may be empty, or another's too.
      const path = new ProjectFolder(game.files, uri.fsPath).pathOf(uri.fsPath);
      const calls = kind === "card" && path ? findCalls(fromBytes(game.files.read(path))) : [];
      const call = callAt(calls, kind, scene.line, undefined)?.id;
      const named = { kind, query: kind === "card" ? `${path}:${scene.line}` : title };
      const target = path && call ? { file: path, scene: call } : named;
      await runScene(session, uri, game, { name, scene: target, difficulty, mod });
    });
  }

  editCode(line: number, key: string | number): Promise<void> {
    // A running game stays in view.
    const column = this.services.session.panel.columnBeside ?? vscode.ViewColumn.Beside;
    return this.afterEdits(() => this.services.code.open(this.document, line, key, column));
  }

  async complete(line: number, key: string | number, text: string, offset: number): Promise<Suggestion[]> {
    await this.edits;
    const { uri } = this.document;
    this.services.documents.setDraft(FORM_DRAFT, { file: realPath(uri.fsPath), line, key, text });
    return this.services.intellisense.complete(uri, offset);
  }

  endTyping(): void {
    void this.edits.then(() => this.services.documents.setDraft(FORM_DRAFT));
  }

  async pictureOf(value: PicturedValue): Promise<string> {
    await this.edits;
    return this.services.intellisense.pictureOf(this.document.uri, value);
  }

  sliceImage(): Promise<void> {
    return this.afterEdits(() => vscode.commands.executeCommand("luastg.sliceSpriteSheet"));
  }

  openIncluded(line: number): Promise<void> {
    return this.afterEdits(() => {
      const reference = new SharpFile(this.document.getText()).nodeAt(line)?.attributes.at(0)?.value ?? "";
      const file = new FileFinder().find(realPath(this.document.uri.fsPath), reference);
      if (file === undefined) throw new Error(t`there is no file '${reference}'`);
      return vscode.commands.executeCommand("vscode.open", this.services.documents.uriOf(file));
    });
  }

  showLua(line: number): Promise<void> {
    return this.afterEdits(() => this.services.lua.show(this.document, line));
  }

  openAsText(line: number): Promise<void> {
    const { uri, range } = startOf(this.document.uri, line);
    return this.afterEdits(() => vscode.window.showTextDocument(uri, { selection: range }));
  }

  private get lines(): string[] {
    return splitLines(this.document.getText());
  }

  /** The page's lines are those of its newest edit. It cannot show an error, so that is done here. */
  private async afterEdits(act: () => Thenable<unknown>): Promise<void> {
    try {
      await this.edits;
      await act();
    } catch (error) {
      void vscode.window.showErrorMessage(asPlainText((error as Error).message));
    }
  }

  private sendDocument(): void {
    this.expected = [];
    this.page.notify.document.receive(this.document.getText(), ++this.revision);
  }
}
