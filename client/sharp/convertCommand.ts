import { basename, dirname, join, parse } from "node:path";
import * as vscode from "vscode";
import { convertSharpProject } from "../../host/authoring/sharpOutput";
import { obstacleAt } from "../../host/authoring/templates";
import { sharpProjectOf } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import { isWindowsName } from "../../runtime/files/paths";
import { isSharpProject, ROOT_SCRIPT } from "../../runtime/formats/editorSharp/mod";
import { asPlainText } from "../common/commands";
import { askForText } from "../common/prompts";
import { chooseSource, saveUnder } from "../project/findGame";

/** Writes an Editor Sharp project as Lua files, into a new folder beside it, and opens the first. */
export async function convertToLua(given: vscode.Uri | undefined): Promise<void> {
  const source = chooseSource(given, undefined);
  if (!source) return;
  if (!isSharpProject(source.path)) throw new Error(t`Open a .lstges or .lstgproj file first.`);
  const project = sharpProjectOf(source.fsPath);
  const parent = dirname(project);
  const name = await askForText({
    title: t`Convert ${basename(project)} to Lua`,
    prompt: t`The name of its folder, in ${parent}`,
    value: `${parse(project).name}-lua`,
    validateInput: (text) =>
      isWindowsName(text) ? obstacleAt(join(parent, text)) : t`A folder cannot have this name.`,
  });
  if (name === undefined) return;
  const [unsaved] = (await saveUnder(parent)).filter(({ uri }) => isSharpProject(uri.path));
  if (unsaved) throw new Error(t`Nothing was converted, as ${unsaved.fileName} could not be saved.`);

  const workspace = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath);
  const warnings = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: t`Converting to Lua…` },
    () =>
      convertSharpProject(project, join(parent, name), { workspace, skipsMissing: true }).catch(
        ({ message }: Error) => Promise.reject(new Error(asPlainText(message))),
      ),
  );
  await vscode.window.showTextDocument(vscode.Uri.file(join(parent, name, ROOT_SCRIPT)), { preview: false });
  if (warnings.length > 0) void vscode.window.showWarningMessage(asPlainText(warnings.join("; ")));
}
