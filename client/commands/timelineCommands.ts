import type * as vscode from "vscode";
import { ALL_CONTROLS, type Control } from "../../protocol/controls";
import { registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import type { RunController } from "../run/runController";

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
