import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { type Files, writeFiles } from "../support/files";

export const inWorkspace = (path: string) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, path);

/** Writes files into the workspace, which starts empty, and shows the first in an editor. */
export async function openFiles(files: Files) {
  const root = vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? "";
  writeFiles(root, files);
  const first = vscode.Uri.file(join(root, Object.keys(files)[0]));
  return vscode.window.showTextDocument(first, { viewColumn: vscode.ViewColumn.One });
}

/** Asks until the answer is truthy, and gives it. */
export async function eventually<T>(ask: () => T | PromiseLike<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await delay(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Never true: ${ask}`);
}

export function activateExtension<Api>() {
  const extension = vscode.extensions.getExtension<Api>("luastg-ide.luastg-ide");
  if (!extension) throw new Error("The extension is not installed.");
  return extension.activate();
}

/** For the tests of one suite: the window's run, and what each test makes it write. */
export function useRun() {
  const run = { session: undefined, output: "" };
  let subscription: vscode.Disposable;
  before(async () => {
    run.session = (await activateExtension()).run;
    subscription = run.session.output.onDidWrite((text) => (run.output += text));
  });
  beforeEach(() => (run.output = ""));
  // The panel stays for the next test, since a new one takes seconds to load.
  afterEach(async () => {
    await vscode.commands.executeCommand("luastg.stop");
    await eventually(() => run.session.state === "ended");
  });
  after(() => {
    subscription.dispose();
    return vscode.commands.executeCommand("workbench.action.closeAllEditors");
  });
  return run;
}

/**
 * For the tests of one suite: stands in for the user at the extension's prompts, which VS Code gives a test no way to
 * answer. An error that the extension shows fails the test, and so does an answer that nothing asked for.
 */
export function usePrompts() {
  const answers: unknown[] = [];
  const errors: string[] = [];
  const prompts = {
    asked: [] as string[],
    told: [] as string[],
    /** Each is typed text, a button, a file, or the end of an item's label. */
    answer: (...more: (string | vscode.Uri)[]) => void answers.push(...more),
    cancel: () => void answers.push(undefined),
  };
  const ask = (question: string) => (prompts.asked.push(question), answers.shift());
  const showMessage = async (message, options) =>
    options?.modal ? ask(message) : void prompts.told.push(message);
  const standIns = {
    showErrorMessage: async (message) => void errors.push(message),
    showWarningMessage: showMessage,
    showInformationMessage: showMessage,
    showInputBox: async ({ prompt }) => ask(prompt),
    showOpenDialog: async ({ title }) => [ask(title)],
    async showQuickPick(items, { title }) {
      const wanted = ask(title);
      const item = items.find(({ label }) => label.endsWith(wanted));
      assert.ok(item, `'${wanted}' is not among ${items.map(({ label }) => label)}`);
      return item;
    },
  };
  const originals = Object.fromEntries(Object.keys(standIns).map((name) => [name, vscode.window[name]]));
  // The tests are in the extension's folder, so they get the same `vscode` object as it does.
  before(() => void Object.assign(vscode.window, standIns));
  afterEach(() => {
    prompts.asked.length = prompts.told.length = 0;
    assert.deepEqual({ errors: errors.splice(0), unused: answers.splice(0) }, { errors: [], unused: [] });
  });
  after(() => void Object.assign(vscode.window, originals));
  return prompts;
}
