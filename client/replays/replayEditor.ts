import { basename } from "node:path";
import * as vscode from "vscode";
import { type OpenedReplay, playingReplay, readGameReplay } from "../../host/project/gameReplays";
import { t } from "../../l10n";
import { REPLAY_EXTENSION } from "../../runtime/formats/thlibReplay";
import type { ReplayVerdict } from "../../runtime/session/recording/replayVerdict";
import { asPlainText, givenUri, registerCommands } from "../common/commands";
import type { RunController } from "../run/runController";
import { findReplayGame } from "./findReplayGame";
import { PlayableEditors } from "./playableEditor";
import type { Description } from "./playablePage";
import { describeReplay } from "./replayPage";

const VIEW_TYPE = "luastg.gameReplay";
const PLAY = "luastg.playGameReplay";
const DEBUG = "luastg.debugGameReplay";
const CHOOSE_GAME = "luastg.chooseReplayGame";

export function registerReplayEditor(context: vscode.ExtensionContext, session: RunController): void {
  const editors = new ReplayEditors(session, context);
  context.subscriptions.push(
    session.listen({ replayVerdict: (name, verdict) => editors.showVerdict(name, verdict) }),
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
class ReplayEditors {
  private readonly pages: PlayableEditors;
  private readonly chosenGames = new Map<string, vscode.Uri>();
  /** The replay that was last started from here. */
  private current: { path: string; verdict?: ReplayVerdict } | undefined;

  constructor(
    private readonly session: RunController,
    context: vscode.ExtensionContext,
  ) {
    this.pages = new PlayableEditors(
      {
        viewType: VIEW_TYPE,
        tabsKey: "openGameReplays",
        buttons: () => ({ [PLAY]: t`Play`, [DEBUG]: t`Debug`, [CHOOSE_GAME]: t`Choose Game…` }),
        describe: (path) => this.describe(path),
      },
      context,
    );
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

  showVerdict(name: string, verdict: ReplayVerdict | undefined): void {
    const current = this.current && basename(this.current.path) === name ? this.current : undefined;
    if (current) {
      current.verdict = verdict;
      this.pages.show(current.path);
    }
    if (!verdict || (current && this.pages.isVisible(current.path))) return;
    if (verdict.summary.inSync) void vscode.window.showInformationMessage(asPlainText(verdict.text));
    else void vscode.window.showWarningMessage(asPlainText(verdict.text));
  }

  private async prepare(path: string, opened: OpenedReplay): Promise<vscode.Uri | undefined> {
    const game = this.gameOf(path, opened) ?? (await this.chooseGame(path));
    if (game) this.current = { path };
    this.pages.show(path);
    return game;
  }

  private gameOf(path: string, { file }: OpenedReplay): vscode.Uri | undefined {
    return this.chosenGames.get(path) ?? findReplayGame(path, file, this.session.source);
  }

  private describe(path: string): Description {
    const opened = readGameReplay(path);
    const verdict = this.current?.path === path ? this.current.verdict : undefined;
    const game = this.gameOf(path, opened);
    return describeReplay(opened.file, game && vscode.workspace.asRelativePath(game, true), verdict);
  }
}
