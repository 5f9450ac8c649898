import * as vscode from "vscode";
import { setLanguage } from "../l10n";
import { registerDebugger } from "./debug/registerDebugger";
import { registerExportCommands } from "./export/exportCommands";
import { registerInspector } from "./inspector/registerInspector";
import { registerFlavourItem } from "./flavour/flavourItem";
import { registerRecordingCommands } from "./run/recordingCommands";
import { startLanguageClient } from "./languageClient";
import { registerRunCommands } from "./run/runCommands";
import type { RunSession } from "./run/runSession";
import { registerTimelineCommands } from "./run/timelineCommands";
import { registerSaveCommands } from "./saves/saveCommands";
import { registerThlibCommands } from "./thlib/thlibCommands";
import { registerAddLibrary } from "./libraries/addLibrary";
import { registerTutorial } from "./tutorial";
import { registerPackCommand } from "./packing/packCommand";
import { registerNewProject } from "./templates/newProject";
import { registerTuner } from "./tuner/tunerEditor";

/** Each feature registers itself here, and puts what it must dispose in `context.subscriptions`. */
export function activate(context: vscode.ExtensionContext): { run: RunSession } {
  setLanguage(vscode.env.language);
  const run = registerRunCommands(context);
  registerTimelineCommands(context, run);
  registerRecordingCommands(context, run);
  registerExportCommands(context, run);
  registerDebugger(context, run);
  registerInspector(context, run);
  registerSaveCommands(context, run);
  registerThlibCommands(context, run);
  startLanguageClient(context, run);
  registerFlavourItem(context);
  registerTuner(context);
  registerAddLibrary(context);
  registerNewProject(context);
  registerPackCommand(context, run);
  registerTutorial(context);
  return { run };
}
