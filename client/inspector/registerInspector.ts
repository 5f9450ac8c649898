import * as vscode from "vscode";
import { VIEWS } from "../../protocol/inspector";
import { type Layer, LAYERS } from "../../protocol/overlayLayers";
import { registerCommands } from "../common/commands";
import type { RunController } from "../run/runController";
import { ObjectsView } from "./objectsView";
import { SideView } from "./sideView";
import { Subject } from "./subject";

/** Each acts on the object whose row it was chosen on, or else on the selection. */
const EDIT_COMMANDS = {
  "luastg.deleteObject": "delete",
  "luastg.killObject": "kill",
  "luastg.suspendObject": "suspend",
  "luastg.resumeObject": "resume",
} as const;

export function registerInspector(context: vscode.ExtensionContext, session: RunController): void {
  const subject = new Subject(session);
  const objects = new ObjectsView(session, subject);
  const views = VIEWS.map((name) => new SideView(name, context.extensionUri, session, subject));

  context.subscriptions.push(
    subject,
    objects,
    ...views,
    followCursor(session),
    subject.onDidSelect(() => views[VIEWS.indexOf("inspector")].reveal()),
  );
  registerCommands(context, {
    "luastg.selectObject": (target) => subject.select(serialOf(target)),
    "luastg.groupObjects": () => objects.chooseGrouping(),
    "luastg.filterObjects": () => objects.editFilter(),
    "luastg.clearObjectFilter": () => objects.setFilter(""),
  });
  for (const [name, action] of Object.entries(EDIT_COMMANDS)) {
    registerCommands(context, { [name]: (target) => subject.act(action, serialOf(target)) });
  }
  for (const layer of Object.keys(LAYERS) as Layer[]) {
    const name = `luastg.toggle${layer[0].toUpperCase()}${layer.slice(1)}`;
    registerCommands(context, { [name]: () => session.panel.notify.overlay.toggle(layer) });
  }
}

/** @param target a number, or a row of the tree */
function serialOf(target: unknown): number | undefined {
  const serial: unknown = typeof target === "object" && target ? Reflect.get(target, "serial") : target;
  return typeof serial === "number" ? serial : undefined;
}

/** Tells the picture which line the cursor is on, so that what was spawned there lights up. */
function followCursor(session: RunController): vscode.Disposable {
  // The light stays on while the game's panel has the focus, for as long as the line is in view.
  let editor = vscode.window.activeTextEditor;
  let told: string | undefined;
  const tell = (): void => {
    const isInView = editor && vscode.window.visibleTextEditors.includes(editor);
    const file = editor && isInView ? session.folder?.pathOf(editor.document.uri.fsPath) : undefined;
    const line = editor && file !== undefined ? { file, line: editor.selection.active.line + 1 } : undefined;
    const news = JSON.stringify(line ?? null);
    if (news === told) return;
    told = news;
    session.panel.notify.overlay.lightUp(line);
  };
  const follow = (moved: vscode.TextEditor | undefined): void => {
    if (moved?.document.uri.scheme === "file") editor = moved;
    tell();
  };
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    vscode.window.onDidChangeVisibleTextEditors(tell),
    // The page may be a new one.
    session.onDidChangeState(() => {
      told = undefined;
      tell();
    }),
  );
}
