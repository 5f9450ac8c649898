import { basename } from "node:path";
import * as vscode from "vscode";
import { t } from "../../l10n";
import type { ReplayVerdict } from "../../runtime/debug/replayVerdict";
import { REPLAY_EXTENSION } from "../../runtime/engine/replays/replayFile";
import type { PlayerEvent } from "../../webview/protocol";
import { givenUri, registerCommands } from "../commands";
import { type OpenedReplay, playingReplay, readGameReplay } from "../project/gameReplays";
import type { RunSession } from "../run/runSession";
import { findReplayGame } from "./findReplayGame";
import { problemPage, replayPage } from "./replayPage";

const VIEW_TYPE = "luastg.gameReplay";
const PLAY = "luastg.playGameReplay";
const DEBUG = "luastg.debugGameReplay";
const CHOOSE_GAME = "luastg.chooseReplayGame";
/** The key of the replays that have a tab, which a new window restores but does not play. */
const OPEN_REPLAYS = "openGameReplays";

export function registerReplayEditor(context: vscode.ExtensionContext, session: RunSession): void {
  const editors = new ReplayEditors(session, context.workspaceState);
  context.subscriptions.push(
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, editors),
    session.onDidReceive((event) => editors.receive(event)),
  );
  const onFile = (act: (path: string) => Promise<void>) => async (argument: unknown) => {
    const path =
      typeof argument === "string" ? argument : (givenUri(argument) ?? (await askForReplay()))?.fsPath;
    if (path !== undefined) await act(path);
  };
  registerCommands(context, {
    [PLAY]: onFile((path) => editors.play(path)),
    [DEBUG]: onFile((path) => editors.debug(path)),
    [CHOOSE_GAME]: onFile(async (path) => {
      if (await editors.chooseGame(path)) await editors.play(path);
    }),
  });
}

async function askForReplay(): Promise<vscode.Uri | undefined> {
  return (await vscode.window.showOpenDialog({ filters: { [t`THlib replay`]: [REPLAY_EXTENSION] } }))?.[0];
}

/** Shows what `.rep` files hold, plays them, and shows how they went. Each is known by its path. */
class ReplayEditors implements vscode.CustomReadonlyEditorProvider {
  private readonly panels = new Map<string, vscode.WebviewPanel>();
  private readonly chosenGames = new Map<string, vscode.Uri>();
  private readonly restored: Set<string>;
  /** The replay that was last started from here. */
  private current: { path: string; verdict?: ReplayVerdict } | undefined;

  constructor(
    private readonly session: RunSession,
    private readonly workspaceState: vscode.Memento,
  ) {
    this.restored = new Set(workspaceState.get<string[]>(OPEN_REPLAYS, []));
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor({ uri: { fsPath: path } }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    const isRestored = this.restored.delete(path);
    this.panels.set(path, panel);
    this.rememberTabs();
    panel.onDidDispose(() => {
      this.panels.delete(path);
      this.rememberTabs();
    });
    panel.webview.options = { enableCommandUris: [PLAY, DEBUG, CHOOSE_GAME] };
    const canPlay = this.show(path);
    if (canPlay && !isRestored && !vscode.debug.activeDebugSession)
      void vscode.commands.executeCommand(PLAY, path);
  }

  async play(path: string): Promise<void> {
    const opened = readGameReplay(path);
    const game = await this.prepare(path, opened);
    if (game) await this.session.run(game, (launch, { root }) => playingReplay(launch, root, opened));
  }

  async debug(path: string): Promise<void> {
    const game = await this.prepare(path, readGameReplay(path));
    if (!game) return;
    const configuration = { type: "luastg", request: "launch", name: basename(path), path: game.fsPath };
    await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(game), {
      ...configuration,
      gameReplay: path,
    });
  }

  async chooseGame(path: string): Promise<vscode.Uri | undefined> {
    const title = t`Choose the game or mod for ${basename(path)}`;
    const game = (
      await vscode.window.showOpenDialog({ title, canSelectFolders: true, canSelectFiles: false })
    )?.[0];
    if (game) this.chosenGames.set(path, game);
    return game;
  }

  receive(event: PlayerEvent): void {
    if (event.type !== "replayVerdict") return;
    const { verdict, name } = event;
    const current = this.current && basename(this.current.path) === name ? this.current : undefined;
    if (current) {
      current.verdict = verdict;
      this.show(current.path);
    }
    if (!verdict || (current && this.panels.get(current.path)?.visible)) return;
    if (verdict.summary.inSync) void vscode.window.showInformationMessage(asPlainText(verdict.text));
    else void vscode.window.showWarningMessage(asPlainText(verdict.text));
  }

  private async prepare(path: string, opened: OpenedReplay): Promise<vscode.Uri | undefined> {
    const game = this.gameOf(path, opened) ?? (await this.chooseGame(path));
    if (game) this.current = { path };
    this.show(path);
    return game;
  }

  private gameOf(path: string, { file }: OpenedReplay): vscode.Uri | undefined {
    return this.chosenGames.get(path) ?? findReplayGame(path, file, this.session.source);
  }

  /** False if the file has no editor, cannot be read, or has no game. */
  private show(path: string): boolean {
    const webview = this.panels.get(path)?.webview;
    if (!webview) return false;
    try {
      const opened = readGameReplay(path);
      const game = this.gameOf(path, opened)?.fsPath;
      const query = encodeURIComponent(JSON.stringify([path]));
      const buttons = Object.entries({
        [PLAY]: t`Play`,
        [DEBUG]: t`Debug`,
        [CHOOSE_GAME]: t`Choose Game…`,
      }).map(([command, label]) => ({ label, href: `command:${command}?${query}` }));
      const verdict = this.current?.path === path ? this.current.verdict : undefined;
      webview.html = replayPage({ file: opened.file, game, verdict, buttons });
      return game !== undefined;
    } catch (error) {
      webview.html = problemPage((error as Error).message);
      return false;
    }
  }

  private rememberTabs(): void {
    void this.workspaceState.update(OPEN_REPLAYS, [...this.restored, ...this.panels.keys()]);
  }
}

/** A notification makes a link of `[text](command:name)`, and the names in a replay are a stranger's. */
function asPlainText(message: string): string {
  return message.replaceAll("](", "] (");
}
