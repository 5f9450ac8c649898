import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { type Files, writeFiles } from "../support/files";

/** Writes files into the workspace, which starts empty, and shows the first in an editor. */
export async function openFiles(files: Files) {
  const root = vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? "";
  writeFiles(root, files);
  const first = vscode.Uri.file(join(root, Object.keys(files)[0]));
  return vscode.window.showTextDocument(first, { viewColumn: vscode.ViewColumn.One });
}

/** Asks until the answer is truthy, and gives it. */
export async function eventually<T>(ask: () => T | PromiseLike<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await delay(50)) {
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
  afterEach(() => vscode.commands.executeCommand("workbench.action.closeAllEditors"));
  after(() => subscription.dispose());
  return run;
}
