import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  BulkRegistration,
  type BulkUnregistration,
  type ClientCapabilities,
  type CompletionItem,
  type CompletionList,
  type Connection,
  DidChangeWatchedFilesNotification,
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  InsertTextFormat,
  type InitializeParams,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { URI } from "vscode-uri";
import { t } from "../l10n";
import type { ClientOptions } from "../protocol/languageServer";
import { RenameRefused } from "./features/rename";
import { builtInText } from "./files/coreScripts";

const PICTURE = /!\[[^\]]*\]\(data:[^)]*\)\s*/g;
const CACHE = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache");
const COPIES = join(CACHE, "luastg-ide", "core-scripts");

/** The editor at the other end. Our answers are made for VS Code, and this fits them to what another one can do. */
export class Client {
  isExtension = false;
  private capabilities: ClientCapabilities = {};
  private formatting?: Promise<BulkUnregistration | undefined>;

  constructor(private readonly connection: Connection) {}

  /** @returns the capabilities that this client must be told of at the start */
  introduce({ capabilities, initializationOptions }: InitializeParams): ServerCapabilities {
    this.capabilities = capabilities;
    this.isExtension = (initializationOptions as ClientOptions | null | undefined)?.isExtension === true;
    return this.isExtension
      ? {}
      : { documentFormattingProvider: true, documentRangeFormattingProvider: true };
  }

  get reportsFileChanges(): boolean {
    return (
      this.isExtension || this.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true
    );
  }

  watchFiles(): void {
    if (this.isExtension || !this.reportsFileChanges) return;
    const options = { watchers: [{ globPattern: "**/*" }] };
    this.connection.client.register(DidChangeWatchedFilesNotification.type, options).catch(this.log);
  }

  /** The extension runs in any Lua project, where a second formatter would make VS Code ask which one to use. */
  offerFormatting(): void {
    if (!this.isExtension || this.formatting) return;
    const documentSelector = [{ language: "lua", scheme: "file" }];
    const registration = BulkRegistration.create();
    registration.add(DocumentFormattingRequest.type, { documentSelector });
    registration.add(DocumentRangeFormattingRequest.type, { documentSelector });
    this.formatting = this.connection.client.register(registration).catch(this.log);
  }

  withdrawFormatting(): void {
    void this.formatting?.then((registered) => registered?.dispose());
    this.formatting = undefined;
  }

  warn(message: string): undefined {
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message,
    });
  }

  completions(answer: CompletionItem[] | CompletionList): CompletionList {
    const list = Array.isArray(answer) ? { items: answer, isIncomplete: false } : answer;
    if (this.isExtension) return list;
    const hasSnippets = this.capabilities.textDocument?.completion?.completionItem?.snippetSupport;
    const items = list.items.map((item) => {
      const plain = { ...item, command: undefined };
      if (hasSnippets || item.insertTextFormat !== InsertTextFormat.Snippet) return plain;
      const textEdit = item.textEdit && { ...item.textEdit, newText: snippetText(item.textEdit.newText) };
      const insertText = item.insertText && snippetText(item.insertText);
      return { ...plain, textEdit, insertText, insertTextFormat: undefined };
    });
    return { ...list, items };
  }

  /** Other editors would show a picture's bytes. */
  withoutPictures<Answer>(answer: Answer): Answer {
    return this.rewrite(answer, "value", (markdown) => markdown.replace(PICTURE, ""));
  }

  /** Other editors open only files, so a place in a core script becomes one in a copy. */
  openable<Answer>(answer: Answer): Answer {
    return this.rewrite(answer, "uri", (uri) => {
      const text = builtInText(uri);
      if (text === undefined) return uri;
      const path = join(COPIES, URI.parse(uri).path);
      if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
        mkdirSync(dirname(path), { recursive: true });
        rmSync(path, { force: true });
        writeFileSync(path, text, { mode: 0o444 });
      }
      return URI.file(path).toString();
    });
  }

  isCopy(uri: string): boolean {
    return !this.isExtension && URI.parse(uri).fsPath.startsWith(URI.file(COPIES).fsPath);
  }

  /** Refuses a rename that needs a preview, if the editor would apply it unseen. */
  confirmable(edit: WorkspaceEdit | undefined): WorkspaceEdit | undefined {
    const support = this.capabilities.workspace?.workspaceEdit;
    if (!edit || support?.changeAnnotationSupport) return edit;
    const documents = (edit.documentChanges ?? []).filter((change) => "edits" in change);
    if (documents.some(({ edits }) => edits.some((each) => "annotationId" in each)))
      throw new RenameRefused(
        t`The name is also in places where it may mean something else, and this editor cannot ask you about them.`,
      );
    if (support?.documentChanges) return { documentChanges: documents };
    const changes = documents.map(
      ({ textDocument, edits }) => [textDocument.uri, edits.filter((each) => "newText" in each)] as const,
    );
    return { changes: Object.fromEntries(changes) };
  }

  private readonly log = (error: unknown): undefined => void this.connection.console.error(String(error));

  /** Changes the strings under a key, at any depth. */
  private rewrite<Answer>(answer: Answer, wanted: string, change: (text: string) => string): Answer {
    if (this.isExtension || answer === undefined) return answer;
    return JSON.parse(JSON.stringify(answer), (key, value) =>
      key === wanted && typeof value === "string" ? change(value) : value,
    );
  }
}

/** A snippet with each placeholder at its default. */
function snippetText(snippet: string): string {
  const defaults = new Map<string, string>();
  return snippet.replace(/\$\{(\d+):([^}]*)\}|\$(\d+)/g, (_, number?: string, text = "", mirror = "") => {
    if (number) defaults.set(number, text);
    return number ? text : (defaults.get(mirror) ?? "");
  });
}
