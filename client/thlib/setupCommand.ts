import * as vscode from "vscode";
import type { AdjustLaunch } from "../../host/project/launch";
import type { LocatedGame } from "../../host/project/locateGame";
import { isPresetName, presetNames, writePreset } from "../../host/project/presetFiles";
import { t } from "../../l10n";
import { registerCommands } from "../common/commands";
import { askForText } from "../common/prompts";
import { remember } from "../common/settings";
import { findGame } from "../project/findGame";
import type { RunController } from "../run/runController";
import type { SceneIndex } from "./sceneIndex";

const COMMAND = "luastg.useRunAsSetup";

/** Use This Run as the Setup, and the way to it from a card or stage that failed without the game's menus. */
export function registerSetupCommand(
  context: vscode.ExtensionContext,
  session: RunController,
  index: SceneIndex,
): void {
  /** The run that failed, for as long as the user is in the menus on its behalf. */
  let failed: { source: vscode.Uri; adjust: AdjustLaunch | undefined } | undefined;
  const reminder = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  reminder.text = `$(save) ${t`Use This Run as the Setup`}`;
  reminder.backgroundColor = new vscode.ThemeColor("statusBarItem.warningBackground");
  reminder.command = COMMAND;

  async function goThroughMenus(): Promise<void> {
    const { source, adjust } = session;
    if (!source || !(await session.run(source))) return;
    failed = { source, adjust };
    reminder.show();
    const button = t`Use This Run as the Setup`;
    const message = t`Play through the game's menus into any stage, and then choose Use This Run as the Setup.`;
    if ((await vscode.window.showInformationMessage(message, button)) === button)
      await vscode.commands.executeCommand(COMMAND);
  }

  function forgetFailedRun(): void {
    failed = undefined;
    reminder.hide();
  }

  async function useRunAsSetup(givenName: unknown): Promise<void> {
    const { source } = session;
    if (!source || session.state === "ended")
      throw new Error(t`Run the game and play through its menus into a stage first.`);
    session.controls.pause();
    const progress = { location: vscode.ProgressLocation.Window, title: t`Reading what the menus have set…` };
    const text = await vscode.window.withProgress(progress, () => session.game.capturePreset());
    const game = await findGame(source);
    const name = game && (typeof givenName === "string" ? givenName : await askForName(game));
    if (!game || name === undefined) return;

    const isTaken = presetNames(game).some((other) => other.toLowerCase() === name.toLowerCase());
    if (isTaken && !(await confirmReplacing(name))) return;
    const file = await writePreset(game, name, text);
    index.outdate(file);
    await remember(source, "thlib.preset", name);
    const again = failed;
    forgetFailedRun();
    if (again) await session.run(again.source, again.adjust);
    void announce(session, name, file);
  }

  registerCommands(context, { [COMMAND]: useRunAsSetup });
  context.subscriptions.push(
    reminder,
    session.listen({ setUp: () => void goThroughMenus() }),
    session.onDidChangeState((state) => {
      const isAnotherRun = session.adjust !== undefined || session.source?.fsPath !== failed?.source.fsPath;
      if (state === "ended" || isAnotherRun) forgetFailedRun();
    }),
  );
}

function askForName(game: LocatedGame): Promise<string | undefined> {
  const taken = presetNames(game);
  let value = "menus";
  for (let number = 2; taken.includes(value); number++) value = `menus ${number}`;
  return askForText({
    title: t`Use This Run as the Setup`,
    prompt: t`Name the preset. It holds lstg.var and scoredata as they were when the stage began.`,
    value,
    validateInput: (name) => (isPresetName(name) ? undefined : t`'${name}' cannot be the name of a file.`),
  });
}

async function confirmReplacing(name: string): Promise<boolean> {
  const replace = t`Replace`;
  return (
    (await vscode.window.showWarningMessage(t`Replace the preset '${name}'?`, { modal: true }, replace)) ===
    replace
  );
}

async function announce(session: RunController, name: string, file: string): Promise<void> {
  const open = t`Open the Preset`;
  const message = t`Cards and stages now start with the preset '${name}'.`;
  if ((await vscode.window.showInformationMessage(message, open)) === open)
    await session.navigation.show(vscode.Uri.file(file));
}
