import * as vscode from "vscode";
import { ALL_CONTROLS, type Control } from "../../protocol/controls";
import { givenUri, registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import { chooseSource, gameInWorkspace } from "../project/findGame";
import type { RunController } from "../run/runController";

export function registerRunCommands(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.run": (resource) => run(session, givenUri(resource)),
    "luastg.restart": () => (session.source ? session.restart() : run(session, undefined)),
    "luastg.stop": () => session.panel.stop(),
    "luastg.findWayThrough": () => session.panel.notify.dodge.findWayThrough(),
    "luastg.mapSafeSpots": () => session.panel.notify.dodge.mapSafeSpots(),
  });
}

/** @param resource what a menu was opened on */
async function run(session: RunController, resource: vscode.Uri | undefined): Promise<void> {
  const active = vscode.window.activeTextEditor?.document;
  if (active?.isUntitled && resource?.scheme !== "file") {
    // A sketch's folder is where its pictures and modules are found, so it needs one.
    const saved = await vscode.workspace.save(active.uri);
    if (saved) await session.run(saved);
    return;
  }

  const source = chooseSource(resource, session.source);
  if (source) await session.run(source);
}

/** Keeps the keys that the manifest's menus and key bindings ask about. */
export function keepContextKeys(context: vscode.ExtensionContext, session: RunController): void {
  const values = new Map<string, boolean>();
  const set = (name: string, value: boolean): void => {
    if (values.get(name) !== value)
      void vscode.commands.executeCommand("setContext", `luastg.${name}`, value);
    values.set(name, value);
  };
  // VS Code's own `editorLangId` holds only while the editor has the focus. Another language keeps its Ctrl+F5.
  const setCanRun = (): void => {
    const language = vscode.window.activeTextEditor?.document.languageId;
    set("canRun", language ? language === "lua" : (session.source ?? gameInWorkspace()) !== undefined);
  };

  setCanRun();
  context.subscriptions.push(
    vscode.window.onDidChangeActiveTextEditor(setCanRun),
    vscode.workspace.onDidChangeWorkspaceFolders(setCanRun),
    session.onDidChangeState((state) => {
      set("running", state !== "ended");
      set("hasRun", true);
      setCanRun();
    }),
  );
}

/** Makes a command of each of the panel's controls. */
export function registerTimelineCommands(context: vscode.ExtensionContext, session: RunController): void {
  for (const [name, { argument, focusesGame, isInternal }] of ALL_CONTROLS) {
    const run = async (given: unknown): Promise<void> => {
      const value = argument && (typeof given === "number" ? given : await askFor(argument));
      if (argument && value === undefined) return;
      // Like Continue, this gives the game back the focus that the debugger took.
      if (focusesGame && session.isHalted) await session.panel.focus();
      Reflect.apply(session.controls[name], undefined, [value]);
    };
    if (!isInternal) registerCommands(context, { [`luastg.${name}`]: run });
  }
}

async function askFor(argument: NonNullable<Control["argument"]>): Promise<number | undefined> {
  const prompt = argument.prompt();
  if ("choices" in argument) return (await pick(argument.choices, { title: prompt }))?.value;
  const validateInput = (text: string): string | undefined =>
    argument.form.test(text.trim()) ? undefined : prompt;
  const text = await askForText({ prompt, validateInput });
  return text === undefined ? undefined : Number(text);
}
