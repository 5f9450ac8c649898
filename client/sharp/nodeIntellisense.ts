// The language server knows nothing of nodes. It is shown each open project's generated Lua, with the text of any
// Code editor in its place. Questions about that text are moved there, and the answers are moved back.

import * as vscode from "vscode";
import {
  type CodeAction,
  type CompletionItem,
  CompletionRequest,
  DidChangeTextDocumentNotification,
  DidChangeWatchedFilesNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  FileChangeType,
  type LanguageClient,
  type Location,
  type Middleware,
  type SemanticTokens,
  State,
  type WorkspaceEdit,
} from "vscode-languageclient/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { DraftScript, Window } from "../../host/project/draftScript";
import { SharpGame } from "../../host/project/sharpGame";
import { t } from "../../l10n";
import { type PicturedValue, VALUE_PICTURE } from "../../protocol/languageServer";
import { CODE_SCHEME, type Suggestion } from "../../protocol/sharpTree";
import { isSharpProject, ROOT_SCRIPT } from "../../runtime/formats/editorSharp/mod";
import type { CodeFiles } from "./codeFiles";
import { GENERATED_SCHEME, luaUriOf, sourceUriOf } from "./generatedLua";
import {
  diagnosticOf,
  FORM_DRAFT,
  lineOf,
  onNode,
  type OpenProject,
  type SharpDocuments,
} from "./sharpDocuments";

/** The requests whose answers make sense for a part of a script. */
const FORWARDED =
  /^textDocument\/(completion|hover|signatureHelp|definition|typeDefinition|implementation|references|documentHighlight|prepareRename|rename|codeAction|inlayHint|documentColor|colorPresentation|semanticTokens\/full)$|^luastg\/bullet/;

/** A script that the server has open. */
interface Shown {
  uri: string;
  project: OpenProject;
  script: DraftScript;
}

/** A document, as a part of one of those. */
interface View extends Shown {
  ownUri: string;
  window: Window;
}

export class NodeIntellisense implements vscode.Disposable {
  readonly documentSelector = [CODE_SCHEME, GENERATED_SCHEME].map((scheme) => ({ language: "lua", scheme }));
  readonly middleware: Middleware = {
    sendRequest: async (type, params, token, next) => {
      const uri = (params as { textDocument?: { uri: string } } | undefined)?.textDocument?.uri ?? "";
      if (!this.documentSelector.some(({ scheme }) => uri.startsWith(`${scheme}:`)))
        return next(type, params, token);
      const method = typeof type === "string" ? type : type.method;
      const view = FORWARDED.test(method) ? await this.viewOf(vscode.Uri.parse(uri)) : undefined;
      const moved = view && { ...view.window.toScript(params), textDocument: { uri: view.uri } };
      const answer = moved && (await next(type, moved as typeof params, token));
      return (view && answer ? this.answerIn(view, method, answer) : null) as never;
    },
    handleDiagnostics: (uri, diagnostics, next) => {
      const shown = this.shown.get(String(uri));
      if (shown) this.publish(shown, diagnostics);
      else if (SharpGame.rootOf(uri.fsPath) === undefined) next(uri, diagnostics);
    },
  };
  private client: LanguageClient | undefined;
  private readonly shown = new Map<string, Shown>();
  private version = 0;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("Editor Sharp's Lua");
  private readonly listeners: vscode.Disposable[] = [this.diagnostics];

  constructor(
    private readonly documents: SharpDocuments,
    private readonly code: CodeFiles,
  ) {}

  /** @param watcher tells of every file in the workspace */
  connect(client: LanguageClient, watcher: vscode.FileSystemWatcher): void {
    this.client = client;
    const { documents, diagnostics } = this;
    this.listeners.push(
      documents.onDidCompile((project) => void this.show(project)),
      documents.onDidCloseProject((project) => void this.close(project)),
      // They stay with their nodes until the server has looked again.
      documents.onDidMoveLines(({ uri, follow }) => {
        const moved = diagnostics.get(uri)?.flatMap((diagnostic) => {
          const line = follow(lineOf(diagnostic));
          return line ? { ...diagnostic, ...onNode(uri, line, codeOf(diagnostic)) } : [];
        });
        diagnostics.set(uri, moved);
      }),
      this.code.onDidClose((uri) => diagnostics.delete(uri)),
      client.onDidChangeState(({ newState }) => newState === State.Stopped && this.shown.clear()),
      watcher.onDidChange((uri) => this.passOn(uri, FileChangeType.Changed)),
      watcher.onDidCreate((uri) => this.passOn(uri, FileChangeType.Created)),
      watcher.onDidDelete((uri) => this.passOn(uri, FileChangeType.Deleted)),
    );
  }

  /** For the text that is being typed into a field of the form, which must be the `FORM_DRAFT`. */
  async complete(source: vscode.Uri, offset: number): Promise<Suggestion[]> {
    const shown = await this.shownFor(source);
    const draft = shown?.script.drafts.find(({ id }) => id === FORM_DRAFT);
    if (!shown || !draft || !this.client) return [];
    const [window, typed] = [shown.script.windowOn(draft), TextDocument.create("", "lua", 0, draft.text)];
    const position = window.toScript(typed.positionAt(offset));
    const answer = await this.client.sendRequest(CompletionRequest.type, {
      textDocument: { uri: shown.uri },
      position,
    });
    const rankOf = ({ sortText, label }: CompletionItem): string => sortText ?? label;
    const wordStart = draft.text.slice(0, offset).search(/\w*$/);
    return (Array.isArray(answer) ? answer : (answer?.items ?? []))
      .sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1))
      .map(({ label, kind = 1, labelDetails, textEdit }) => {
        const edit = textEdit && "range" in textEdit ? window.fromScript(textEdit) : undefined;
        const start = edit ? typed.offsetAt(edit.range.start) : wordStart;
        const icon = `symbol-${vscode.CompletionItemKind[kind - 1].replace(/\B[A-Z]/g, "-$&").toLowerCase()}`;
        return { label, icon, detail: labelDetails?.description, text: edit?.newText ?? label, start };
      });
  }

  /** A `data:` address, or nothing. */
  async pictureOf(source: vscode.Uri, value: PicturedValue): Promise<string> {
    const { uri } = (await this.shownFor(source)) ?? {};
    return (
      (uri && (await this.client?.sendRequest<string>(VALUE_PICTURE, { ...value, textDocument: { uri } }))) ??
      ""
    );
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  /** Brings the server's copy of a project up to date. */
  private async show(project: OpenProject): Promise<Shown[]> {
    const { client } = this;
    const wanted = project.scripts.map((script) => {
      return { uri: String(vscode.Uri.file(project.game.inMod(script.script.name))), project, script };
    });
    const sent = wanted.map(async (shown) => {
      const before = this.shown.get(shown.uri);
      this.shown.set(shown.uri, shown);
      if (before?.script === shown.script) return undefined;
      const [textDocument, { text }] = [{ uri: shown.uri, version: ++this.version }, shown.script];
      return before
        ? client?.sendNotification(DidChangeTextDocumentNotification.type, {
            textDocument,
            contentChanges: [{ text }],
          })
        : client?.sendNotification(DidOpenTextDocumentNotification.type, {
            textDocument: { ...textDocument, languageId: "lua", text },
          });
    });
    // A server that has stopped has said so itself.
    await Promise.allSettled([...sent, this.close(project, wanted)]);
    return wanted;
  }

  private async close(project: OpenProject, kept: readonly Shown[] = []): Promise<void> {
    const closed = [...this.shown.values()].filter(
      (each) => each.project === project && !kept.includes(each),
    );
    const sent = closed.map(async ({ uri, script }) => {
      this.shown.delete(uri);
      this.diagnostics.delete(this.documents.uriOf(script.script.source));
      return this.client?.sendNotification(DidCloseTextDocumentNotification.type, { textDocument: { uri } });
    });
    await Promise.allSettled(sent);
    // When a mod goes, the server forgets its game.
    if (kept.length === 0) this.tellOf([project.game.inMod(ROOT_SCRIPT)], FileChangeType.Deleted);
  }

  private passOn({ fsPath }: vscode.Uri, type: FileChangeType): void {
    for (const { game, mod } of new Set([...this.shown.values()].map(({ project }) => project))) {
      if (!isSharpProject(fsPath)) this.tellOf(game.placesOf(fsPath), type);
      // A save may have added resources to the mod, and scripts among them.
      else if (game.placesOf(fsPath).length > 0) {
        const scripts = mod.resources.flatMap(({ target }) =>
          /\.lua$/i.test(target) ? game.inMod(target) : [],
        );
        this.tellOf([...game.placesOf(fsPath), ...scripts], FileChangeType.Created);
      }
    }
  }

  private tellOf(files: readonly string[], type: FileChangeType): void {
    const changes = files.map((file) => ({ uri: String(vscode.Uri.file(file)), type }));
    if (changes.length > 0 && this.client?.isRunning())
      void this.client.sendNotification(DidChangeWatchedFilesNotification.type, { changes });
  }

  private async shownFor(source: vscode.Uri): Promise<Shown | undefined> {
    const document = await vscode.workspace.openTextDocument(source);
    this.code.updateDrafts();
    const [project, script] = [this.documents.projectOf(document), this.documents.scriptOf(document)];
    return project && (await this.show(project)).find((shown) => shown.script === script);
  }

  private async viewOf(uri: vscode.Uri): Promise<View | undefined> {
    const isCode = uri.scheme === CODE_SCHEME;
    const source = isCode ? this.code.sourceOf(uri) : sourceUriOf(uri);
    const shown = source && (await this.shownFor(source));
    const draft = shown?.script.drafts.find(({ id }) => id === String(uri));
    return shown && (draft || !isCode)
      ? { ...shown, ownUri: String(uri), window: shown.script.windowOn(draft) }
      : undefined;
  }

  private answerIn(view: View, method: string, answer: object): unknown {
    const { window } = view;
    if (method.endsWith("/full")) return { data: window.tokensFromScript((answer as SemanticTokens).data) };
    if (method.endsWith("/rename")) {
      const edit = editIn(view, answer);
      if (edit) return edit;
      throw new Error(t`This name is also used outside this node, so it cannot be renamed here.`);
    }
    if (method.endsWith("/codeAction"))
      return (answer as CodeAction[]).flatMap(({ title, kind, isPreferred, edit }) => {
        const inside = edit && editIn(view, edit);
        return inside ? { title, kind, isPreferred, edit: inside } : [];
      });
    const moved = (item: unknown): unknown =>
      window.fromScript(item, (inner) =>
        "uri" in inner ? this.locationIn(view, inner as Location) : undefined,
      );
    return Array.isArray(answer) ? answer.flatMap((item) => moved(item) ?? []) : moved(answer);
  }

  /** What lies in another node is shown in the generated Lua. */
  private locationIn({ uri: scriptUri, ownUri, window, project }: View, { uri, range }: Location): Location {
    const inside = uri === scriptUri ? window.fromScript(range) : undefined;
    if (inside) return { uri: ownUri, range: inside };
    const { source } = this.shown.get(uri)?.script.script ?? {};
    if (source) return { uri: String(luaUriOf(this.documents.uriOf(source))), range };
    const { fsPath, scheme } = vscode.Uri.parse(uri);
    return { uri: scheme === "file" ? String(vscode.Uri.file(project.game.realFileOf(fsPath))) : uri, range };
  }

  /** Each goes on its node, and into that node's Code editor if it has one. */
  private publish({ script }: Shown, found: readonly vscode.Diagnostic[]): void {
    // Half of a word in the form is no mistake yet.
    if (script.drafts.some(({ id }) => id === FORM_DRAFT)) return;
    const source = this.documents.uriOf(script.script.source);
    const findings = found.map((diagnostic) => {
      const { range, message } = diagnostic;
      return { diagnostic, range, message, code: codeOf(diagnostic) };
    });
    const onNodes = findings.flatMap((finding) => {
      const { severity } = finding.diagnostic;
      const problem = severity === vscode.DiagnosticSeverity.Hint ? undefined : script.problemOf(finding);
      return problem ? { ...diagnosticOf(source, problem, finding.code), severity } : [];
    });
    this.diagnostics.set(source, onNodes);

    for (const draft of script.drafts.filter(({ file }) => file === script.script.source)) {
      const window = script.windowOn(draft);
      const inDraft = (script.runs(draft) ? findings : []).flatMap((finding) => {
        const { start, end } = finding.range;
        const range = window.fromScript({ start, end });
        if (!range) return [];
        // The client sends its own kind of object back with its `data`, which holds the quick fix.
        const { diagnostic } = finding;
        return Object.assign(diagnostic, {
          message: script.reworded(finding),
          range: this.client?.protocol2CodeConverter.asRange(range),
          data: window.fromScript((diagnostic as { data?: unknown }).data),
        });
      });
      this.diagnostics.set(vscode.Uri.parse(draft.id), inDraft);
    }
  }
}

const codeOf = ({ code }: vscode.Diagnostic): string => String(typeof code === "object" ? code.value : code);

/** Absent if it changes anything outside the view. */
function editIn({ uri, ownUri, window }: View, { changes = {} }: WorkspaceEdit): WorkspaceEdit | undefined {
  const edits = Object.keys(changes).join() === uri ? window.fromScript(changes[uri]) : undefined;
  return edits && { changes: { [ownUri]: edits } };
}
