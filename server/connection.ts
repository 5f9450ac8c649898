import {
  type Connection,
  FileChangeType,
  type InitializeResult,
  type TextDocumentIdentifier,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { setTranslation } from "../l10n";
import { readTranslation } from "../l10n/bundles";
import {
  DID_LOAD_RESOURCES,
  READ_CORE_SCRIPT,
  type RunningResources,
  VALUE_PICTURE,
} from "../protocol/languageServer";
import { DiagnosticsPublisher } from "./diagnosticsPublisher";
import { codeActions } from "./features/codeActions";
import { colourPresentations, documentColours } from "./features/colours";
import { Completion } from "./features/completion/completion";
import { definition } from "./features/definition";
import { hover } from "./features/describing";
import { foldingRanges } from "./features/folding";
import { highlights, references } from "./features/references";
import { prepareRename, rename } from "./features/rename";
import { semanticTokens, TOKEN_LEGEND } from "./features/semanticTokens";
import { inlayHints, signatureHelp } from "./features/signatureHelp";
import { documentSymbols, workspaceSymbols } from "./features/symbols";
import { valuePicture } from "./features/valuePicture";
import { builtInText } from "./files/coreScripts";
import type { OpenFolder } from "./files/drive";
import { FolderSettings } from "./folderSettings";
import { orElse, requestWrappers, type ScriptFinder } from "./requests";
import { Workspace } from "./workspace";

const CAPABILITIES: InitializeResult["capabilities"] = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  completionProvider: { triggerCharacters: [".", ":", '"', "'", "/", "\\"], resolveProvider: true },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  inlayHintProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: { label: "LuaSTG" },
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  semanticTokensProvider: { legend: TOKEN_LEGEND, full: true },
  colorProvider: true,
  codeActionProvider: { codeActionKinds: ["quickfix"] },
};

/** Speaks the Language Server Protocol. All that it knows comes from the library around it, which never does. */
export function serve(connection: Connection, openFolder: OpenFolder): void {
  const documents = new TextDocuments(TextDocument);
  const settings = new FolderSettings(connection);
  const workspace = new Workspace(openFolder, (uri) => settings.for(uri));
  const scriptAt: ScriptFinder = async (uri, typingLine) => {
    await settings.loaded;
    return workspace.scriptAt(uri, typingLine);
  };
  const { inScript, atCursor, whileTyping } = requestWrappers(connection, scriptAt);
  const publisher = new DiagnosticsPublisher(connection, documents, scriptAt);
  const completion = new Completion();

  const reconfigure = (): void => {
    settings.reload();
    workspace.reset();
    publisher.schedule();
  };

  connection.onInitialize(({ locale, capabilities }) => {
    setTranslation(readTranslation(locale));
    settings.canAsk = capabilities.workspace?.configuration === true;
    return { capabilities: CAPABILITIES };
  });
  connection.onInitialized(reconfigure);
  connection.onDidChangeConfiguration(reconfigure);
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes)
      workspace.noteDiskChange(uri, type === FileChangeType.Changed ? "content" : "existence");
    publisher.schedule();
  });
  connection.onNotification(DID_LOAD_RESOURCES, (resources: RunningResources) => {
    workspace.setRunningResources(resources);
    publisher.schedule();
  });
  connection.onRequest(READ_CORE_SCRIPT, ({ uri }: TextDocumentIdentifier) => builtInText(uri) ?? null);
  connection.onRequest(VALUE_PICTURE, orElse("", inScript(valuePicture)));
  documents.onDidChangeContent(({ document }) => {
    workspace.setText(document.uri, document.getText());
    publisher.schedule(document.uri);
  });
  documents.onDidClose(({ document }) => {
    workspace.setText(document.uri, undefined);
    publisher.close(document.uri);
  });

  connection.onCompletion(
    whileTyping((script, offset, { context }) => completion.at(script, offset, context?.triggerCharacter)),
  );
  connection.onCompletionResolve((item) => completion.resolve(item));
  connection.onHover(atCursor(hover));
  connection.onSignatureHelp(whileTyping(signatureHelp));
  connection.onDefinition(atCursor(definition));
  connection.onReferences(
    atCursor((script, offset, { context }) => references(script, offset, context.includeDeclaration)),
  );
  connection.onDocumentHighlight(atCursor(highlights));
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onRenameRequest(atCursor((script, offset, { newName }) => rename(script, offset, newName)));
  connection.onDocumentSymbol(inScript(documentSymbols));
  connection.onFoldingRanges(inScript(foldingRanges));
  connection.onDocumentColor(orElse([], inScript(documentColours)));
  connection.onColorPresentation(
    orElse(
      [],
      inScript((script, { color, range }) => colourPresentations(script, color, range)),
    ),
  );
  // The editor asks at every move of the cursor, mostly about nothing, which is not worth a parse.
  connection.onCodeAction((params) =>
    params.context.diagnostics.length === 0
      ? []
      : inScript((script) => codeActions(script, params.context.diagnostics))(params),
  );
  connection.languages.inlayHint.on(
    inScript((script, { range }) =>
      inlayHints(script, { start: script.file.offsetAt(range.start), end: script.file.offsetAt(range.end) }),
    ),
  );
  connection.languages.semanticTokens.on(orElse({ data: [] }, inScript(semanticTokens)));
  connection.onWorkspaceSymbol(({ query }) =>
    workspaceSymbols(
      workspace
        .loadedProjects()
        .filter(({ layout }) => settings.for(layout.uriOf("")).intellisense.generalLua),
      query,
    ),
  );

  documents.listen(connection);
  connection.listen();
}
