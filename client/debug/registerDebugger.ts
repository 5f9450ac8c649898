import { resolve } from "node:path";
import * as vscode from "vscode";
import { readGameReplay } from "../../host/project/gameReplays";
import { t } from "../../l10n";
import { customEditorSource } from "../project/findGame";
import { findReplayGame } from "../replays/findReplayGame";
import type { RunController } from "../run/runController";
import { LuaStgAdapter } from "./adapter";
import { PanelTarget } from "./panelTarget";

const TYPE = "luastg";

export function registerDebugger(context: vscode.ExtensionContext, session: RunController): void {
  context.subscriptions.push(
    vscode.debug.registerDebugConfigurationProvider(TYPE, {
      // F5 with no launch.json brings an empty configuration.
      resolveDebugConfiguration: (_, configuration) => ({
        ...configuration,
        type: TYPE,
        request: "launch",
        name: configuration.name ?? "LuaSTG",
      }),
      resolveDebugConfigurationWithSubstitutedVariables: (folder, configuration) =>
        withPath(withReplay(configuration, folder, session), folder, session),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: (debugSession) =>
        new vscode.DebugAdapterInlineImplementation(
          new LuaStgAdapter(new PanelTarget(session, debugSession)),
        ),
    }),
  );
}

/** Without a `path`, a replay is played in the game that it fits. */
function withReplay(
  configuration: vscode.DebugConfiguration,
  folder: vscode.WorkspaceFolder | undefined,
  session: RunController,
): vscode.DebugConfiguration {
  if (!configuration.gameReplay) return configuration;
  const gameReplay = resolve(folder?.uri.fsPath ?? "", configuration.gameReplay);
  const { file } = readGameReplay(gameReplay);
  const path = configuration.path || findReplayGame(gameReplay, file, session.source)?.fsPath;
  return { ...configuration, gameReplay, path };
}

function withPath(
  configuration: vscode.DebugConfiguration,
  folder: vscode.WorkspaceFolder | undefined,
  session: RunController,
): vscode.DebugConfiguration | undefined {
  if (configuration.path)
    return { ...configuration, path: resolve(folder?.uri.fsPath ?? "", configuration.path) };
  const active = vscode.window.activeTextEditor?.document;
  const script = active?.languageId === "lua" || active?.languageId === "lstges" ? active.uri : undefined;
  const source = [customEditorSource(), script, session.source, folder?.uri].find(
    (uri) => uri?.scheme === "file",
  );
  if (source) return { ...configuration, path: source.fsPath };
  void vscode.window.showInformationMessage(
    t`Open a saved Lua file or a LuaSTG project, then start debugging.`,
  );
  return undefined;
}
