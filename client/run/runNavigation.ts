import * as vscode from "vscode";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { t } from "../../l10n";
import { SHARP_VIEW_TYPE } from "../../protocol/sharpTree";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import type { SourceLine } from "../../runtime/lua/errors";
import type { GamePanel } from "./gamePanel";

/** One for the window, which has a panel for the game and one for Compare. */
const nodeShown = new vscode.EventEmitter<vscode.Location>();

/** Opens files beside the game. */
export class RunNavigation {
  /** Fires when an Editor Sharp file has been opened as a tree, which should select that line. */
  readonly onDidShowNode = nodeShown.event;
  /** The tree of an Editor Sharp file fires this with the line of the node that it has selected. */
  readonly nodeSelected = new vscode.EventEmitter<vscode.Location>();

  constructor(
    private readonly panel: GamePanel,
    private readonly folder: () => ProjectFolder | undefined,
  ) {
    panel.events.add({ open: (position) => void this.open(position) });
  }

  /** Shows a line of the project. */
  async open(position: SourceLine): Promise<void> {
    const folder = this.folder();
    const location = folder && (await locate(position, folder));
    if (!location)
      return void vscode.window.showInformationMessage(t`${position.file} is not a file on disk.`);
    await this.show(location.uri, {
      selection: new vscode.Range(location.range.start, location.range.start),
    });
  }

  /** Shows a text file. It takes the focus only when no key of the game would be typed into it. */
  async show(uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
    if (!options.preserveFocus) await this.panel.keyboard.whenReleased();
    const placed = { viewColumn: this.panel.columnBeside, ...options };
    if (!isSharpProject(uri.path)) return void (await vscode.window.showTextDocument(uri, placed));
    await vscode.commands.executeCommand("vscode.openWith", uri, SHARP_VIEW_TYPE, placed);
    if (options.selection) nodeShown.fire(new vscode.Location(uri, options.selection));
  }
}

/** The code on a line. Absent if the file is not on disk, like a core script or one in an archive. */
export async function locate(
  position: SourceLine,
  folder: ProjectFolder,
): Promise<vscode.Location | undefined> {
  try {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.file(folder.fileOf(position.file)));
    const line = document.lineAt(Math.min(position.line, document.lineCount) - 1);
    const start = line.range.start.with({ character: line.firstNonWhitespaceCharacterIndex });
    return new vscode.Location(document.uri, line.range.with({ start }));
  } catch {
    return undefined;
  }
}
