import type * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { t } from "../../l10n";
import { registerCommands } from "../common/commands";
import type { RunController } from "../run/runController";
import type { CodeFiles } from "../sharp/codeFiles";
import { Cursor } from "./documents";
import { NumberTuning } from "./numberTuning";
import { Previews } from "./previews";
import { SpriteSheet } from "./spriteSheet";
import { findTexture } from "./textures";

export function registerTuning(
  context: vscode.ExtensionContext,
  session: RunController,
  languageClient: LanguageClient,
  codeFiles: CodeFiles,
): void {
  const cursor = new Cursor(session.navigation);
  const previews = new Previews(session, codeFiles);
  const numbers = new NumberTuning(session, cursor, previews);
  const sheet = new SpriteSheet(context.extensionUri, cursor, previews, (call) =>
    findTexture(call, session, languageClient),
  );
  context.subscriptions.push(cursor, previews, numbers, sheet);

  /** A key binding may give the count of steps. */
  const stepsIn = (argument: unknown): number => (typeof argument === "number" ? argument : 1);
  registerCommands(context, {
    "luastg.increaseNumber": (steps) => numbers.nudge(stepsIn(steps)),
    "luastg.decreaseNumber": (steps) => numbers.nudge(-stepsIn(steps)),
    "luastg.insertCoordinates": async () => {
      if (session.state === "ended") throw new Error(t`No game is running.`);
      session.panel.notify.tuning.startPointing();
      // So that Escape reaches it.
      await session.panel.focus();
    },
    "luastg.sliceSpriteSheet": () => sheet.open(),
  });
}
