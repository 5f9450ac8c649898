import { join } from "node:path";
import * as vscode from "vscode";
import { packableMod, packedMessage } from "../../host/authoring/modZip";
import { createProject, obstacleAt, type Template, TEMPLATES } from "../../host/authoring/templates";
import { t } from "../../l10n";
import { isWindowsName } from "../../runtime/files/paths";
import { givenUri, registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import { chooseSource, saveUnder } from "../project/findGame";
import type { RunController } from "../run/runController";

/** Opening a folder starts the extension afresh, so the file to show there is left under this key. */
const PENDING_ENTRY = "newProjectEntry";

/** It takes a template's id and the URI of the folder to make as arguments, and asks for what is missing. */
export function registerNewProject(context: vscode.ExtensionContext): void {
  registerCommands(context, {
    "luastg.newProject": (id, folder) => newProject(context, id, givenUri(folder)),
  });
  void showPendingEntry(context.globalState);
}

async function newProject(context: vscode.ExtensionContext, id: unknown, given?: vscode.Uri): Promise<void> {
  const template =
    TEMPLATES.find((other) => other.id === id) ??
    (await pick(TEMPLATES.map(toItem), { title: t`New Project` }))?.template;
  const folder = template && (given ?? (await askForFolder(template)));
  if (!template || !folder) return;
  createProject(context.extensionPath, template, folder.fsPath);

  const entry = vscode.Uri.joinPath(folder, template.entry);
  if (vscode.workspace.getWorkspaceFolder(entry)) return show(entry);
  await context.globalState.update(PENDING_ENTRY, entry.fsPath);
  const forceNewWindow = vscode.workspace.workspaceFolders !== undefined;
  await vscode.commands.executeCommand("vscode.openFolder", folder, { forceNewWindow });
}

function toItem(template: Template): vscode.QuickPickItem & { template: Template } {
  return { label: template.label(), detail: template.detail(), template };
}

async function askForFolder({ id }: Template): Promise<vscode.Uri | undefined> {
  const parent = await askForParent();
  if (!parent) return undefined;
  const name = await askForText({
    title: t`New Project`,
    prompt: t`The name of its folder, in ${parent.fsPath}`,
    value: `my-${id}`,
    validateInput: (text) =>
      isWindowsName(text) ? obstacleAt(join(parent.fsPath, text)) : t`A folder cannot have this name.`,
  });
  return name === undefined ? undefined : vscode.Uri.joinPath(parent, name);
}

async function askForParent(): Promise<vscode.Uri | undefined> {
  const title = t`Where to make the project`;
  const open = (vscode.workspace.workspaceFolders ?? []).map(({ name, uri }) => ({
    label: name,
    description: uri.fsPath,
    uri,
  }));
  const browse = { label: t`$(folder-opened) Browse…`, uri: undefined };
  const choice = open.length > 0 ? await pick([...open, browse], { title }) : browse;
  if (choice !== browse) return choice?.uri;
  return (await vscode.window.showOpenDialog({ title, canSelectFolders: true, canSelectFiles: false }))?.[0];
}

async function showPendingEntry(state: vscode.Memento): Promise<void> {
  const path = state.get<string>(PENDING_ENTRY);
  if (!path || !vscode.workspace.getWorkspaceFolder(vscode.Uri.file(path))) return;
  await state.update(PENDING_ENTRY, undefined);
  await show(vscode.Uri.file(path));
}

async function show(file: vscode.Uri): Promise<void> {
  await vscode.window.showTextDocument(file, { preview: false, viewColumn: vscode.ViewColumn.One });
}

/** It takes the URIs of something in the mod and of the zip as arguments, and otherwise asks. */
export function registerPackCommand(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.packMod": (source, zip) => pack(chooseSource(givenUri(source), session.source), givenUri(zip)),
  });
}

async function pack(source: vscode.Uri | undefined, given: vscode.Uri | undefined): Promise<void> {
  if (!source) return;
  const workspace = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath);
  const mod = packableMod(source.fsPath, { workspace });
  const defaultUri = vscode.Uri.file(mod.defaultZip);
  const zip = given ?? (await vscode.window.showSaveDialog({ defaultUri, filters: { Zip: ["zip"] } }));
  if (!zip) return;
  const [unsaved] = await saveUnder(mod.folder);
  if (unsaved) throw new Error(t`The mod was not packed, as ${unsaved.fileName} could not be saved.`);
  const packed = await mod.pack(zip.fsPath);
  const message = packedMessage(zip.fsPath, packed);
  if (packed.warning) void vscode.window.showWarningMessage(`${message} ${packed.warning}`);
  else void vscode.window.showInformationMessage(t`${message} Players put it in their game's mod folder.`);
}

/** Opens the tutorial, and ticks the walkthrough's steps as the user does them. */
export function registerTutorial(context: vscode.ExtensionContext, session: RunController): void {
  const ticked = new Set<string>();
  // The manifest's `completionEvents` are not enough. VS Code misses those that come before its walkthroughs have
  // loaded, and the panel's own buttons and keys run no command.
  const tick = (step: string): void => {
    if (ticked.has(step)) return;
    ticked.add(step);
    vscode.commands
      .executeCommand("welcome.markStepComplete", `${context.extension.id}#gettingStarted#${step}`)
      // While they load, it stores the tick and then fails to find the step.
      .then(undefined, () => undefined);
  };

  const page = vscode.Uri.joinPath(context.extensionUri, "docs", "guide", "tutorial.md");
  registerCommands(context, {
    "luastg.openTutorial": () => {
      tick("tutorial");
      return vscode.commands.executeCommand("markdown.showPreview", page);
    },
  });
  context.subscriptions.push(
    session.listen({
      selected: (serial) => serial !== undefined && tick("inspect"),
      moved(frame, length) {
        tick("create");
        tick("run");
        if (frame < length) tick("rewind");
      },
    }),
  );
}
