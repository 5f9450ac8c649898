import { existsSync } from "node:fs";
import { basename } from "node:path";
import * as vscode from "vscode";
import { type LocatedGame, locateGame } from "../../host/project/locateGame";
import {
  checkRecordingDestination,
  describeMismatch,
  isInRecordedPlace,
  nameOf,
  readRecording,
  recordedSource,
  replaying,
  writeRecording,
} from "../../host/project/recordingFiles";
import { asPublished } from "../../host/site/selection";
import { t } from "../../l10n";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { Cancelled } from "../../runtime/session/errors";
import { RECORDING_EXTENSION } from "../../runtime/session/recording/format";
import { givenUri, registerCommands } from "../common/commands";
import { withAllowedFolders } from "../project/allowFolders";
import { findGame } from "../project/findGame";
import { gameWithoutAsking } from "../project/hostGame";
import type { RunController } from "../run/runController";
import { TUNER_VIEW_TYPE } from "../tuner/tunerEditor";

const PROJECT_ENTRIES = "{config.json,launch,launch.lua,core.lua,main.lua}";
const MAX_ENTRY_FILES = 200;

const filters = (): Record<string, string[]> => ({ [t`LuaSTG recording`]: [RECORDING_EXTENSION] });

/** Each takes the file as an argument, as from the Explorer's menu, and otherwise asks for it. */
export function registerRecordingCommands(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.saveRecording": (file) => save(session, givenUri(file)).catch(ignoreCancelling),
    "luastg.openRecording": (file) => open(session, givenUri(file)),
  });
}

async function save(session: RunController, given: vscode.Uri | undefined): Promise<void> {
  const { source, root } = session;
  if (!source || !root) throw new Error(t`Run a game first; its run can then be saved.`);
  session.controls.pause();
  const defaultUri = vscode.Uri.joinPath(root, `run.${RECORDING_EXTENSION}`);
  const file = given ?? (await vscode.window.showSaveDialog({ defaultUri, filters: filters() }));
  if (!file) return;
  checkRecordingDestination(file.fsPath);
  const recording = await session.panel.call.recorder.record();
  await writeRecording(file.fsPath, recording, source.fsPath, gameWithoutAsking(source));
  vscode.window.setStatusBarMessage(t`Saved ${recording.frames} frames to ${basename(file.fsPath)}`, 5000);
  if (await session.panel.call.recorder.hasDebuggerEdits()) {
    void vscode.window.showWarningMessage(
      t`${basename(file.fsPath)} has the run's keys, but not the changes made in the debugger, so it may play differently.`,
    );
  }
}

async function open(session: RunController, given: vscode.Uri | undefined): Promise<void> {
  const file =
    given ?? (await vscode.window.showOpenDialog({ defaultUri: session.root, filters: filters() }))?.[0];
  if (!file) return;
  const recording = readRecording(file.fsPath);
  const name = basename(file.fsPath);
  if (recording.frames === 0) throw new Error(t`The recording ${name} has no frames.`);
  const named = recordedSource(file.fsPath, recording);
  const candidates = [
    named && vscode.Uri.file(named),
    vscode.window.activeTextEditor?.document.uri,
    ...tunerFiles(),
    session.source,
  ].flatMap((uri) => (uri && uri.scheme === "file" && existsSync(uri.fsPath) ? uri : []));
  const searched = named ? candidates : [...candidates, ...(await entryFiles(recording.settings))];
  const find = (fits: (game: LocatedGame) => boolean): vscode.Uri | undefined =>
    searched.find((uri) => {
      const game = gameWithoutAsking(uri);
      return game !== undefined && fits(game);
    });
  const source =
    (named ? undefined : find((game) => isInRecordedPlace(recording, game))) ??
    find((game) => describeMismatch(file.fsPath, recording, game) === undefined) ??
    candidates.at(0);
  if (!source)
    throw new Error(
      named
        ? t`The game of ${name} is not at ${named}. Open one of its files, then the recording.`
        : t`The game of ${name} is not in this workspace. Open one of its files, then the recording.`,
    );
  const game = await findGame(source);
  if (!game) return;
  const mismatch = describeMismatch(file.fsPath, recording, game);
  if (mismatch) {
    const options = { modal: true, detail: mismatch };
    const question = t`Play ${name} with ${nameOf(game)}?`;
    if (!(await vscode.window.showWarningMessage(question, options, t`Play`))) return;
  } else if (!recording.identity) {
    // Only its path says which game it is for, and that is wrong if it was moved.
    void vscode.window.showInformationMessage(t`${name} plays with ${nameOf(game)}.`);
  }
  const played = await asPublished(recording, { ...game, files: withAllowedFolders(game.files) });
  // A tester saves a recording when something has just gone wrong.
  const startsAt = played.settings.published && { name, frame: played.frames };
  await session.run(source, (launch) => ({ ...replaying(launch, played), startsAt }));
}

/** A tester's recording has no path to its game. These are the files of the workspace that may start it. */
async function entryFiles({ sketch, mod }: RunSettings): Promise<vscode.Uri[]> {
  const names =
    sketch?.replace(/[[\]{}*?,]/g, "?") ?? (mod ? "{root.lua,*.lstgproj,*.lstges,*.zip}" : PROJECT_ENTRIES);
  const found = await vscode.workspace.findFiles(`**/${names}`, "**/node_modules", MAX_ENTRY_FILES);
  // Each costs a look at a game's scripts, so the likeliest goes first.
  return found.sort(
    (a, b) => Number(b.path.includes(`/mod/${mod}`)) - Number(a.path.includes(`/mod/${mod}`)),
  );
}

/** Those of a game, with the active one first. The recording's own tab may have covered the tuner. */
function tunerFiles(): vscode.Uri[] {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  return [activeTabGroup.activeTab, ...all.flatMap(({ tabs }) => tabs)].flatMap((tab) => {
    const input = tab?.input;
    const isTuner = input instanceof vscode.TabInputCustom && input.viewType === TUNER_VIEW_TYPE;
    return isTuner && locateGame(input.uri.fsPath) ? input.uri : [];
  });
}

/** The user has cancelled the replay that recording takes. Only an error's message comes from the worker. */
function ignoreCancelling(error: Error): void {
  if (error.message !== new Cancelled().message) throw error;
}
