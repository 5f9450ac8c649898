import * as vscode from "vscode";
import { setTranslation } from "../l10n";
import { readTranslation } from "../l10n/bundles";
import { registerAddLibrary } from "./commands/addLibrary";
import { registerBookmarkCommands } from "./commands/bookmarkCommands";
import { registerExportCommands } from "./commands/exportCommands";
import { registerFlavourItem } from "./commands/flavourItem";
import { registerInsertBullet } from "./commands/insertBullet";
import { registerNewProject, registerPackCommand, registerTutorial } from "./commands/projectCommands";
import { registerRecordingCommands } from "./commands/recordingCommands";
import { keepContextKeys, registerRunCommands, registerTimelineCommands } from "./commands/runCommands";
import { registerSaveCommands } from "./commands/saveCommands";
import { registerDebugger } from "./debug/registerDebugger";
import { registerInspector } from "./inspector/registerInspector";
import { startLanguageClient } from "./languageClient";
import { registerRecordingEditor } from "./replays/recordingEditor";
import { registerReplayEditor } from "./replays/replayEditor";
import { RunController } from "./run/runController";
import { registerRemedies } from "./run/runRemedies";
import { registerSharpEditor } from "./sharp/registerSharpEditor";
import { registerTesting } from "./testing/registerTesting";
import { registerThlibCommands } from "./thlib/thlibCommands";
import { registerTuner } from "./tuner/tunerEditor";
import { registerTuning } from "./tuning/registerTuning";

/**
 * Each feature registers itself here, and puts what it must dispose in `context.subscriptions`.
 * @returns what the tests of the extension watch
 */
export function activate(context: vscode.ExtensionContext): { run: RunController } {
  setTranslation(readTranslation(vscode.env.language));
  const session = new RunController(context);
  context.subscriptions.push(session);
  registerRunCommands(context, session);
  keepContextKeys(context, session);
  registerRemedies(context, session);
  registerTimelineCommands(context, session);
  registerBookmarkCommands(context, session);
  registerRecordingCommands(context, session);
  registerRecordingEditor(context, session);
  registerReplayEditor(context, session);
  registerExportCommands(context, session);
  registerDebugger(context, session);
  registerInspector(context, session);
  registerSaveCommands(context, session);
  registerTesting(context, session, registerThlibCommands(context, session));
  const sharp = registerSharpEditor(context, session);
  const languageClient = startLanguageClient(context, session, sharp.intellisense);
  registerFlavourItem(context);
  registerTuner(context, session);
  registerTuning(context, session, languageClient, sharp.code);
  registerAddLibrary(context, session);
  registerNewProject(context);
  registerInsertBullet(context, languageClient);
  registerPackCommand(context, session);
  registerTutorial(context, session);
  return { run: session };
}
