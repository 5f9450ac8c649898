import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  TransportKind,
} from "vscode-languageclient/node";
import {
  type ClientOptions,
  CORE_SCRIPT_SCHEME,
  DID_LOAD_RESOURCES,
  READ_CORE_SCRIPT,
  type RunningResources,
} from "../protocol/languageServer";
import type { RunController } from "./run/runController";
import type { NodeIntellisense } from "./sharp/nodeIntellisense";

/** Starts the language server, and tells it what a running game loads. */
export function startLanguageClient(
  context: vscode.ExtensionContext,
  session: RunController,
  nodes: NodeIntellisense,
): LanguageClient {
  // Every file, as a picture that comes or goes changes the diagnostics too.
  const watcher = vscode.workspace.createFileSystemWatcher("**/*");
  const client = new LanguageClient(
    "luastg",
    "LuaSTG Language Server",
    { module: context.asAbsolutePath("dist/languageServer.js"), transport: TransportKind.ipc },
    {
      middleware: nodes.middleware,
      documentSelector: [{ language: "lua", scheme: "file" }, ...nodes.documentSelector],
      initializationOptions: { isExtension: true } satisfies ClientOptions,
      synchronize: { fileEvents: watcher },
    },
  );
  nodes.connect(client, watcher);
  const reconfigure = (): void =>
    void client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });

  context.subscriptions.push(
    watcher,
    client,
    vscode.workspace.onDidChangeConfiguration(
      (change) =>
        ["luastg", "files"].some((section) => change.affectsConfiguration(section)) && reconfigure(),
    ),
    vscode.workspace.onDidChangeWorkspaceFolders(reconfigure),
    vscode.workspace.registerTextDocumentContentProvider(CORE_SCRIPT_SCHEME, {
      provideTextDocumentContent: (uri) =>
        client.sendRequest<string>(READ_CORE_SCRIPT, { uri: uri.toString() }),
    }),
    session.listen({
      resources: (names) =>
        void client.sendNotification(DID_LOAD_RESOURCES, {
          root: String(session.root),
          names,
        } satisfies RunningResources),
    }),
  );
  void client.start();
  return client;
}
