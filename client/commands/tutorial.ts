import * as vscode from "vscode";
import { registerCommands } from "../common/commands";
import type { RunController } from "../run/runController";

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
