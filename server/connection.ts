import {
  type CallHierarchyItem,
  type CancellationToken,
  type Connection,
  type DocumentFormattingParams,
  FileChangeType,
  type InitializeResult,
  type Range,
  type TextDocumentIdentifier,
  TextDocuments,
  TextDocumentSyncKind,
  type TextEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { setTranslation } from "../l10n";
import { readTranslation } from "../l10n/bundles";
import { BULLET_EDIT, BULLET_GALLERY, type BulletEdit } from "../protocol/bulletGallery";
import {
  DID_LOAD_RESOURCES,
  READ_CORE_SCRIPT,
  READ_TEXTURE,
  type RunningResources,
  VALUE_PICTURE,
} from "../protocol/languageServer";
import { Client } from "./client";
import { DiagnosticsPublisher } from "./diagnosticsPublisher";
import { annotationCompletions } from "./features/annotationCompletion";
import { bulletEdit, bulletGallery, valuePicture } from "./features/bulletPictures";
import { incomingCalls, outgoingCalls, prepareCallHierarchy } from "./features/callHierarchy";
import { codeActions } from "./features/codeActions";
import { colourPresentations, documentColours } from "./features/colours";
import { Completion } from "./features/completion/completion";
import { definition } from "./features/definition";
import { foldingRanges } from "./features/folding";
import { formatting, type Formatter } from "./features/formatting";
import { hover } from "./features/hover";
import { implementations, typeDefinition } from "./features/implementations";
import { textureFileAt } from "./features/pictures";
import { highlights, references } from "./features/references";
import { prepareRename, rename } from "./features/rename";
import { selectionRanges } from "./features/selectionRanges";
import { semanticTokens, TOKEN_LEGEND } from "./features/semanticTokens";
import { inlayHints, signatureHelp } from "./features/signatureHelp";
import { documentSymbols, workspaceSymbols } from "./features/symbols";
import { builtInText } from "./files/coreScripts";
import type { OpenFolder } from "./files/drive";
import { FolderSettings } from "./folderSettings";
import { orElse, requestWrappers, type ScriptFinder } from "./requests";
import { type Script, Workspace } from "./workspace";

const CAPABILITIES: InitializeResult["capabilities"] = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [".", ":", '"', "'", "/", "\\", "@"], resolveProvider: true },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  inlayHintProvider: true,
  definitionProvider: true,
  typeDefinitionProvider: true,
  implementationProvider: true,
  callHierarchyProvider: true,
  selectionRangeProvider: true,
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
export function serve(connection: Connection, openFolder: OpenFolder, formatLua: Formatter): void {
  const client = new Client(connection);
  const documents = new TextDocuments(TextDocument);
  const settings = new FolderSettings(connection);
  const workspace = new Workspace(openFolder, (uri) => settings.for(uri));
  const scriptAt: ScriptFinder = async (uri, typingLine) => {
    await settings.loaded;
    const script = client.isCopy(uri) ? undefined : workspace.scriptAt(uri, typingLine);
    if (script?.settings.intellisense.generalLua) client.offerFormatting();
    return script;
  };
  const { inScript, atCursor, whileTyping } = requestWrappers(connection, scriptAt);
  const publisher = new DiagnosticsPublisher(connection, documents, scriptAt);
  const completion = new Completion();

  const reconfigure = (): void => {
    settings.reload();
    client.withdrawFormatting();
    workspace.reset();
    publisher.schedule();
  };

  connection.onInitialize((params) => {
    const { locale, capabilities, workspaceFolders, rootUri } = params;
    setTranslation(readTranslation(locale));
    settings.canAsk = capabilities.workspace?.configuration === true;
    if (!capabilities.workspace?.workspaceFolders)
      settings.fixedFolders = workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []);
    return { capabilities: { ...CAPABILITIES, ...client.introduce(params) }, serverInfo: { name: "lstg" } };
  });
  connection.onInitialized(() => {
    client.watchFiles();
    reconfigure();
  });
  connection.onDidChangeConfiguration(reconfigure);
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      // Neovim reports a new file as a changed one.
      const existed = type === FileChangeType.Changed && (client.isExtension || documents.get(uri));
      workspace.noteDiskChange(uri, existed ? "content" : "existence");
    }
    publisher.schedule();
  });
  connection.onNotification(DID_LOAD_RESOURCES, (resources: RunningResources) => {
    workspace.setRunningResources(resources);
    publisher.schedule();
  });
  connection.onRequest(
    READ_TEXTURE,
    orElse(
      null,
      atCursor((script, offset) => textureFileAt(script, offset) ?? null),
    ),
  );
  connection.onRequest(READ_CORE_SCRIPT, ({ uri }: TextDocumentIdentifier) => builtInText(uri) ?? null);
  connection.onRequest(BULLET_GALLERY, orElse([], inScript(bulletGallery)));
  connection.onRequest(
    BULLET_EDIT,
    orElse<Parameters<typeof bulletEdit>[1], BulletEdit | null>(null, inScript(bulletEdit)),
  );
  connection.onRequest(VALUE_PICTURE, orElse("", inScript(valuePicture)));
  documents.onDidChangeContent(({ document }) => {
    workspace.setText(document.uri, document.getText());
    publisher.schedule(document.uri);
  });
  documents.onDidSave(({ document }) => {
    if (client.reportsFileChanges || !document.uri.startsWith("file:")) return;
    workspace.noteDiskChange(document.uri, "existence");
    publisher.schedule(document.uri);
  });
  documents.onDidClose(({ document }) => {
    workspace.setText(document.uri, undefined);
    publisher.close(document.uri);
  });

  connection.onCompletion(
    whileTyping((script, offset, { context }) => {
      const trigger = context?.triggerCharacter;
      const items =
        annotationCompletions(script, offset) ??
        (trigger === "@" ? [] : completion.at(script, offset, trigger));
      return client.completions(items);
    }),
  );
  connection.onCompletionResolve((item) => client.withoutPictures(completion.resolve(item)));
  connection.onHover(atCursor((script, offset) => client.withoutPictures(hover(script, offset))));
  connection.onSignatureHelp(whileTyping(signatureHelp));
  connection.onDefinition(atCursor((script, offset) => client.openable(definition(script, offset))));
  connection.onTypeDefinition(atCursor((script, offset) => client.openable(typeDefinition(script, offset))));
  connection.onImplementation(atCursor((script, offset) => client.openable(implementations(script, offset))));
  connection.onReferences(
    atCursor((script, offset, { context }) =>
      client.openable(references(script, offset, context.includeDeclaration)),
    ),
  );
  connection.onDocumentHighlight(atCursor(highlights));
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onRenameRequest(
    atCursor((script, offset, { newName }) => client.confirmable(rename(script, offset, newName))),
  );
  const { callHierarchy } = connection.languages;
  const aboutItem =
    <Call>(answer: (script: Script, item: CallHierarchyItem) => Call[]) =>
    ({ item }: { item: CallHierarchyItem }): Promise<Call[]> =>
      orElse(
        [],
        inScript((script) => client.openable(answer(script, item))),
      )({ textDocument: { uri: item.data.askedIn } });
  callHierarchy.onPrepare(
    orElse(
      [],
      atCursor((script, offset) => client.openable(prepareCallHierarchy(script, offset))),
    ),
  );
  callHierarchy.onIncomingCalls(aboutItem(incomingCalls));
  callHierarchy.onOutgoingCalls(aboutItem(outgoingCalls));
  connection.onSelectionRanges(inScript((script, { positions }) => selectionRanges(script, positions)));

  const format = (
    params: DocumentFormattingParams & { range?: Range },
    token: CancellationToken,
  ): Promise<TextEdit[] | undefined> =>
    inScript((script) =>
      formatting(script, params, token, formatLua).catch((error: Error) => client.warn(error.message)),
    )(params);
  connection.onDocumentFormatting(format);
  connection.onDocumentRangeFormatting(format);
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
