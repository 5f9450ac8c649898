import { existsSync } from "node:fs";
import { basename } from "node:path";
import { escapeUTF8 as escape } from "entities";
import * as vscode from "vscode";
import { readRecording, recordedSource } from "../../host/project/recordingFiles";
import { t, translation } from "../../l10n";
import type { Practice } from "../../runtime/project/thlib/practice";
import { registerCommands } from "../common/commands";
import type { RunController } from "../run/runController";
import { PlayableEditors } from "./playableEditor";
import { definitions, type Description } from "./playablePage";

const PLAY = "luastg.playOpenRecording";
const SHOW_TEXT = "luastg.showRecordingText";

/** Shows what `.lstgrec` files hold, and plays them. */
export function registerRecordingEditor(context: vscode.ExtensionContext, session: RunController): void {
  const editors = new PlayableEditors(
    {
      viewType: "luastg.recording",
      tabsKey: "openRecordings",
      buttons: () => ({ [PLAY]: t`Play`, [SHOW_TEXT]: t`Open as Text` }),
      describe,
    },
    context,
  );
  registerCommands(context, {
    [PLAY]: (path) => {
      // It may have been saved over since it was opened.
      editors.show(String(path));
      return vscode.commands.executeCommand("luastg.openRecording", vscode.Uri.file(String(path)));
    },
    [SHOW_TEXT]: async (path) => {
      await session.panel.keyboard.whenReleased();
      await vscode.commands.executeCommand("vscode.openWith", vscode.Uri.file(String(path)), "default");
    },
  });
}

function describe(path: string): Description {
  const recording = readRecording(path);
  const { settings, frames, edits } = recording;
  const source = recordedSource(path, recording);
  const isInPlace = source !== undefined && existsSync(source);
  const elsewhere = settings.published
    ? t`A player made it in the exported ${recording.identity?.name}. It opens at its last frame.`
    : t`Its game was not found. Run the game, and then press Play.`;
  const facts: [string, string | undefined][] = [
    [t`Engine`, settings.flavour],
    [t`Mod`, settings.mod],
    [t`Starts at`, settings.practice && nameOf(settings.practice)],
    [t`Seed`, String(settings.seed)],
  ];
  const editRows = edits.map(({ frame, serial, lua }) => [`${t`frame ${frame}`}, #${serial}`, lua] as const);
  return {
    title: basename(path),
    subtitle: t`${frames.toLocaleString(translation().locale)} frames`,
    where: isInPlace ? t`Plays in ${vscode.workspace.asRelativePath(source, true)}` : elsewhere,
    // Playing looks for it in the workspace.
    hasGame: isInPlace || settings.published !== undefined,
    html: `
      <section>${definitions(facts.flatMap(([term, text]) => (text ? [[term, text] as const] : [])))}</section>
      ${edits.length > 0 ? `<section><h2>${escape(t`Edits`)}</h2>${definitions(editRows)}</section>` : ""}`,
  };
}

function nameOf(practice: Practice): string {
  return "query" in practice ? practice.query : practice.scene.name;
}
