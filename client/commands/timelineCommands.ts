import type * as vscode from "vscode";
import { t } from "../../l10n";
import { type Control, speedLabel, SPEEDS } from "../../protocol/player";
import { registerCommands } from "../common/commands";
import { askForText, pick } from "../common/prompts";
import type { RunController } from "../run/runController";

const PLAIN_COMMANDS: Record<string, Control> = {
  "luastg.pause": { action: "pause" },
  "luastg.play": { action: "play" },
  "luastg.togglePause": { action: "togglePause" },
  "luastg.stepFrame": { action: "step", count: 1 },
  "luastg.stepBackFrame": { action: "step", count: -1 },
  "luastg.faster": { action: "faster" },
  "luastg.slower": { action: "slower" },
  "luastg.takeOver": { action: "takeOver" },
  "luastg.loopFromHere": { action: "loopFromHere" },
  "luastg.loopToHere": { action: "loopToHere" },
  "luastg.toggleLoop": { action: "toggleLoop" },
};

/** Each takes its number as an argument, as from a key binding, and otherwise asks for it. */
const NUMBER_COMMANDS: Record<
  string,
  { ask(): Promise<number | undefined>; control(value: number): Control }
> = {
  "luastg.stepFrames": {
    ask: () => askForNumber(t`How many frames? A negative number steps back.`, /^-?[1-9]\d*$/),
    control: (count) => ({ action: "step", count }),
  },
  "luastg.goToFrame": {
    ask: () => askForNumber(t`Which frame? The first is 1.`, /^[1-9]\d*$/),
    control: (frame) => ({ action: "goTo", frame }),
  },
  "luastg.setSpeed": { ask: askForSpeed, control: (speed) => ({ action: "setSpeed", speed }) },
};

export function registerTimelineCommands(context: vscode.ExtensionContext, session: RunController): void {
  for (const [name, control] of Object.entries(PLAIN_COMMANDS)) {
    registerCommands(context, { [name]: () => session.control(control) });
  }
  for (const [name, command] of Object.entries(NUMBER_COMMANDS)) {
    const run = async (given: unknown): Promise<void> => {
      const value = typeof given === "number" ? given : await command.ask();
      if (value !== undefined) session.control(command.control(value));
    };
    registerCommands(context, { [name]: run });
  }
}

async function askForNumber(prompt: string, form: RegExp): Promise<number | undefined> {
  const validateInput = (text: string): string | undefined => (form.test(text.trim()) ? undefined : prompt);
  const text = await askForText({ prompt, validateInput });
  return text === undefined ? undefined : Number(text);
}

async function askForSpeed(): Promise<number | undefined> {
  const choices = SPEEDS.map((speed) => ({ label: speedLabel(speed), speed }));
  return (await pick(choices, { title: t`Speed of the game` }))?.speed;
}
