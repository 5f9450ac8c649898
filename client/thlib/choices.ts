// What the user can choose for a run of a card or stage. Each choice is kept in a setting.

import * as vscode from "vscode";
import type { LocatedGame } from "../../host/project/locateGame";
import { presetNames, readPreset } from "../../host/project/presetFiles";
import { t } from "../../l10n";
import type { PracticeChoices } from "../../runtime/project/thlib/practice";
import type { Player } from "../../runtime/project/thlib/scenes";
import { pick } from "../common/prompts";
import { remember, thlibSettings } from "../common/settings";
import { asText } from "./sceneLenses";

const POWERS = [0, 100, 200, 300, 400];

export function choicesFromSettings(game: LocatedGame, source: vscode.Uri): PracticeChoices {
  const settings = thlibSettings(source);
  const text = (key: string): string | undefined => String(settings.get(key) ?? "") || undefined;
  const [power, presetName] = [settings.get("power"), text("preset")];
  const choices = {
    difficulty: text("difficulty"),
    player: text("player"),
    power: typeof power === "number" ? power : undefined,
    invincible: settings.get("invincible") === true,
    setup: text("setup"),
  };
  try {
    return { ...choices, preset: presetName === undefined ? undefined : readPreset(game, presetName) };
  } catch (error) {
    void vscode.window.showWarningMessage(t`The game runs without a preset. ${(error as Error).message}`);
    return choices;
  }
}

/** False if the user backs out. */
export async function choosePlayer(source: vscode.Uri, players: readonly Player[]): Promise<boolean> {
  const settings = thlibSettings(source);
  const items = [{ label: t`Default player`, className: "" }, ...players].flatMap(({ label, className }) =>
    [false, true].map((invincible) => ({
      label: asText(invincible ? t`${label}, invincible` : label),
      description: asText(className),
      className,
      invincible,
      isCurrent: className === settings.get("player") && invincible === settings.get("invincible"),
    })),
  );
  const choice = await pick(currentFirst(items), { title: t`Play as` });
  if (choice && !choice.isCurrent) {
    await remember(source, "thlib.player", choice.className);
    await remember(source, "thlib.invincible", choice.invincible);
  }
  return choice !== undefined;
}

export function chooseDifficulty(source: vscode.Uri, names: readonly string[]): Promise<void> {
  const items = names.map((name) => ({ label: asText(name), value: name }));
  return choose(source, "difficulty", t`Difficulty`, [...items, { label: t`Default difficulty` }]);
}

export function choosePower(source: vscode.Uri): Promise<void> {
  const items = POWERS.map((value) => ({
    label: String(value),
    description: t`shown as ${(value / 100).toFixed(2)}`,
    value,
  }));
  return choose(source, "power", t`Power`, [{ label: t`The stage's own power` }, ...items]);
}

export function choosePreset(source: vscode.Uri, game: LocatedGame): Promise<void> {
  const items = presetNames(game).map((name) => ({ label: asText(name), value: name }));
  return choose(source, "preset", t`Preset`, [...items, { label: t`No preset` }]);
}

/** An item without a value clears the setting. */
async function choose(
  source: vscode.Uri,
  key: string,
  title: string,
  items: (vscode.QuickPickItem & { value?: string | number })[],
): Promise<void> {
  const current = String(thlibSettings(source).get(key) ?? "");
  const marked = items.map((item) => ({ ...item, isCurrent: String(item.value ?? "") === current }));
  const choice = await pick(currentFirst(marked), { title });
  if (choice) await remember(source, `thlib.${key}`, choice.value);
}

/** So that Enter alone changes nothing. */
function currentFirst<Item extends vscode.QuickPickItem & { isCurrent: boolean }>(items: Item[]): Item[] {
  const current = items.find(({ isCurrent }) => isCurrent);
  if (!current) return items;
  const description = [current.description, t`current`].filter(Boolean).join(" · ");
  return [{ ...current, description }, ...items.filter((item) => item !== current)];
}
