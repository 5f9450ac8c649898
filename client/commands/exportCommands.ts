import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import * as vscode from "vscode";
import { checkMediaDestination, type MediaFormat, writeMedia } from "../../host/disk/mediaFiles";
import { t } from "../../l10n";
import { CLIP_FORMATS, type ClipFormat, MAX_CLIP_FRAMES } from "../../protocol/export";
import type { TimelineState } from "../../protocol/player";
import type { FrameRange } from "../../runtime/session/timeline/timeline";
import { givenUri, registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import type { RunController } from "../run/runController";
import { registerSiteCommand } from "./siteCommand";

const formatChoices = (): (vscode.QuickPickItem & { format: ClipFormat })[] => [
  { format: "gif", label: "GIF", detail: t`Plays anywhere. Its size and frame rate are lower.` },
  { format: "webm", label: "WebM", detail: t`Every frame, at full size.` },
];

let isExportingClip = false;

/** Each takes the file as an argument, and a clip then its frames as `FROM-TO`. They ask for what is missing. */
export function registerExportCommands(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.exportScreenshot": (file) => exportScreenshot(session, givenFile(file)),
    "luastg.exportClip": async (file, frames) => {
      if (isExportingClip) throw new Error(t`A clip is being exported already.`);
      isExportingClip = true;
      await exportClip(session, givenFile(file), frames).finally(() => (isExportingClip = false));
    },
  });
  registerSiteCommand(context, session);
}

/** The menu of the panel's tab passes the panel's own URI. */
function givenFile(argument: unknown): vscode.Uri | undefined {
  const uri = givenUri(argument);
  return uri?.scheme === "webview-panel" ? undefined : uri;
}

async function exportScreenshot(session: RunController, given: vscode.Uri | undefined): Promise<void> {
  const picture = await session.panel.call.exporter.screenshot();
  const file = given ?? (await askForFile(session, "screenshot", "png"));
  if (file) await save(session, file, "png", picture);
}

async function exportClip(
  session: RunController,
  given: vscode.Uri | undefined,
  frames: unknown,
): Promise<void> {
  const timeline = await session.panel.call.exporter.pauseForClip();
  const text = typeof frames === "string" ? frames : await askForRange(suggestRange(timeline));
  if (text === undefined) return;
  const range = parseRange(text);
  if (typeof range === "string") throw new Error(range);
  const file = given ?? (await askForClipFile(session));
  if (!file) return;
  const format = CLIP_FORMATS.find((name) => extname(file.path).toLowerCase() === `.${name}`);
  if (!format) throw new Error(t`The name of a clip must end in .gif or .webm: ${basename(file.fsPath)}`);
  if (file.scheme === "file") checkMediaDestination(file.fsPath, format);

  session.panel.uncover();
  try {
    const clip = await encode(session, format, range);
    if (clip) await save(session, file, format, clip);
  } finally {
    // A refusal means that the panel has been closed.
    await session.panel.call.exporter.endClip().catch(() => undefined);
  }
}

/** Absent if the user cancels. */
function encode(
  session: RunController,
  format: ClipFormat,
  { from, to }: FrameRange,
): Thenable<string | undefined> {
  const location = vscode.ProgressLocation.Notification;
  const title = t`Exporting frames ${from} to ${to}`;
  return vscode.window.withProgress({ location, title, cancellable: true }, async (progress, token) => {
    // The way to the first frame may be a long replay.
    token.onCancellationRequested(() => session.controls.cancel());
    await session.panel.call.exporter.beginClip(format);
    for (let frame = from; frame <= to; frame++) {
      await session.panel.call.exporter.addToClip(frame).catch((error: unknown) => {
        if (!token.isCancellationRequested) throw error;
      });
      if (token.isCancellationRequested) return undefined;
      progress.report({ increment: 100 / (to - from + 1) });
    }
    return session.panel.call.exporter.finishClip();
  });
}

function askForRange(value: string): Thenable<string | undefined> {
  const validateInput = (text: string): string | undefined => {
    const range = parseRange(text);
    return typeof range === "string" ? range : undefined;
  };
  return askForText({
    title: t`Export Clip`,
    prompt: t`Which frames?`,
    value,
    validateInput,
  });
}

async function askForClipFile(session: RunController): Promise<vscode.Uri | undefined> {
  const choice = await pick(formatChoices(), { title: t`Export Clip` });
  return choice && askForFile(session, "clip", choice.format);
}

/** Suggests a name that is free, in the workspace folder of what was run. */
function askForFile(
  { source, root }: RunController,
  stem: string,
  extension: string,
): Thenable<vscode.Uri | undefined> {
  const folder = (source && vscode.workspace.getWorkspaceFolder(source)?.uri) ?? root;
  let defaultUri = folder && vscode.Uri.joinPath(folder, `${stem}.${extension}`);
  for (let number = 2; folder && defaultUri && existsSync(defaultUri.fsPath); number++)
    defaultUri = vscode.Uri.joinPath(folder, `${stem}-${number}.${extension}`);
  return vscode.window.showSaveDialog({ defaultUri, filters: { [extension.toUpperCase()]: [extension] } });
}

async function save(
  session: RunController,
  file: vscode.Uri,
  format: MediaFormat,
  base64: string,
): Promise<void> {
  if (file.scheme === "file") await writeMedia(file.fsPath, format, base64);
  // In a remote window, the dialogue can also choose a file of the local machine.
  else await vscode.workspace.fs.writeFile(file, Buffer.from(base64, "base64"));
  void vscode.window
    .showInformationMessage(t`Exported ${basename(file.fsPath)}.`, t`Open`)
    .then(async (choice) => {
      if (!choice) return;
      await session.panel.keyboard.whenReleased();
      await vscode.commands.executeCommand("vscode.open", file);
    });
}

const SUGGESTED_FRAMES = 180;

/** The loop, or else the frames that lead up to the one displayed. */
function suggestRange({ frame, loop }: TimelineState): string {
  const { from, to } = loop ?? { from: Math.max(1, frame - SUGGESTED_FRAMES + 1), to: frame };
  return `${from}-${to}`;
}

/** Reads `FROM-TO`, or else says what is wrong with it. */
function parseRange(text: string): FrameRange | string {
  const [, from, to] = (/^\s*(\d+)\s*[-–]\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (!(from >= 1)) return t`Give the first and the last frame, such as 1-180.`;
  if (to < from) return t`The last frame comes before the first.`;
  if (to - from >= MAX_CLIP_FRAMES) return t`A clip can have ${MAX_CLIP_FRAMES} frames at most.`;
  return { from, to };
}
