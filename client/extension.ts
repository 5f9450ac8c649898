import * as vscode from "vscode";
import { setLanguage } from "../l10n";
import { registerDebugger } from "./debug/registerDebugger";
import { registerExportCommands } from "./export/exportCommands";
import { registerFlavourItem } from "./flavour/flavourItem";
import { registerInspector } from "./inspector/registerInspector";
import { startLanguageClient } from "./languageClient";
import { registerAddLibrary } from "./libraries/addLibrary";
import { registerPackCommand } from "./packing/packCommand";
import { registerRecordingEditor } from "./replays/recordingEditor";
import { registerReplayEditor } from "./replays/replayEditor";
import { keepContextKeys } from "./run/contextKeys";
import { registerRecordingCommands } from "./run/recordingCommands";
import { registerRunCommands } from "./run/runCommands";
import { RunSession } from "./run/runSession";
import { registerTimelineCommands } from "./run/timelineCommands";
import { registerSaveCommands } from "./saves/saveCommands";
import { registerNewProject } from "./templates/newProject";
import { registerThlibCommands } from "./thlib/thlibCommands";
import { registerTuner } from "./tuner/tunerEditor";
import { registerTutorial } from "./tutorial";

/**
 * Each feature registers itself here, and puts what it must dispose in `context.subscriptions`.
 * @returns what the tests of the extension watch
 */
export function activate(context: vscode.ExtensionContext): { run: RunSession } {
  setLanguage(vscode.env.language);
  const session = new RunSession(context);
  context.subscriptions.push(session);
  registerRunCommands(context, session);
  keepContextKeys(context, session);
  registerTimelineCommands(context, session);
  registerRecordingCommands(context, session);
  registerRecordingEditor(context, session);
  registerReplayEditor(context, session);
  registerExportCommands(context, session);
  registerDebugger(context, session);
  registerInspector(context, session);
  registerSaveCommands(context, session);
  registerThlibCommands(context, session);
  startLanguageClient(context, session);
  registerFlavourItem(context);
  registerTuner(context, session);
  registerAddLibrary(context, session);
  registerNewProject(context);
  registerPackCommand(context, session);
  registerTutorial(context, session);
  return { run: session };
}
