// Asks what Compare is to play side by side.

import type * as vscode from "vscode";
import type { LocatedGame } from "../../host/project/locateGame";
import { t } from "../../l10n";
import type { Variant } from "../../protocol/player";
import type { Practice } from "../../runtime/project/thlib/practice";
import { findDifficulty, type Scene, variantsOf } from "../../runtime/project/thlib/scenes";
import { askForText, pick } from "../common/prompts";
import type { ComparisonPlan } from "../run/comparisons";
import { runSettingsFor } from "../run/prepareRun";
import { choicesFromSettings } from "./choices";
import type { IndexEntry } from "./sceneIndex";
import { asText, cardDifficulties } from "./sceneLenses";

/** Each has a thread and a WebGL context of its own. */
const MAX_RUNS = 6;
const USUAL_SEED_COUNT = 4;

/** A card or stage, on a difficulty. */
interface Version {
  scene: Scene;
  difficulty: string;
}

/**
 * @param chosen absent for a sketch, or a game that is to play from its start
 * @returns nothing if the user backs out
 */
export async function askForComparison(
  source: vscode.Uri,
  game: LocatedGame,
  chosen?: { entry: IndexEntry; scene: Scene },
): Promise<ComparisonPlan | undefined> {
  const name = chosen && (chosen.scene.name || chosen.scene.id);
  const practiceOf = ({ kind, id, difficulty: own }: Scene, difficulty = own): Practice => {
    const choices = choicesFromSettings(game, source);
    // A death clears the field, which would hide what there is to compare. The hits are still counted.
    return { kind, query: id, ...choices, difficulty: difficulty ?? choices.difficulty, invincible: true };
  };
  const versions = chosen ? versionsOf(chosen.entry, chosen.scene).slice(0, MAX_RUNS) : [];
  if (versions.length > 1) {
    const names = versions.map(({ difficulty }) => asText(difficulty));
    const items = [{ label: t`Difficulties`, description: names.join(", ") }, { label: t`Seeds…` }];
    const item = await pick(items, { title: t`Compare` });
    if (!item) return undefined;
    const variants = (): Variant[] =>
      versions.map(({ scene, difficulty }) => ({
        name: difficulty,
        settings: { practice: practiceOf(scene, difficulty) },
      }));
    if (item === items[0]) return { source, name, variants };
  }
  const seeds = await askForSeeds(runSettingsFor(source).seed ?? 0);
  const variants = (): Variant[] => {
    const practice = chosen && practiceOf(chosen.scene);
    return (seeds ?? []).map((seed) => ({ name: t`Seed ${seed}`, settings: { seed, practice } }));
  };
  return seeds && { source, name, variants };
}

/** The easiest first. A card that is written once for all difficulties tells them apart as it runs. */
function versionsOf(entry: IndexEntry, chosen: Scene): Version[] {
  if (chosen.kind === "card" && chosen.difficulty === undefined)
    return cardDifficulties(entry)
      .map((difficulty) => ({ scene: chosen, difficulty }))
      .sort(byRank(entry));
  return variantsOf(entry.scenes, chosen)
    .flatMap((scene) => (scene.difficulty === undefined ? [] : { scene, difficulty: scene.difficulty }))
    .sort((a, b) => byRank(entry)(a, b) || entry.scenes.indexOf(a.scene) - entry.scenes.indexOf(b.scene));
}

function byRank({ difficulties }: IndexEntry): (a: Version, b: Version) => number {
  const rankOf = ({ difficulty }: Version): number => findDifficulty(difficulties, difficulty)?.rank ?? 0;
  return (a, b) => rankOf(a) - rankOf(b);
}

async function askForSeeds(first: number): Promise<number[] | undefined> {
  const rule = t`Type from 2 to ${MAX_RUNS} different whole numbers.`;
  const text = await askForText({
    title: t`Compare`,
    prompt: t`Which seeds?`,
    value: Array.from({ length: USUAL_SEED_COUNT }, (_, index) => first + index).join(", "),
    validateInput: (typed) => (parseSeeds(typed) ? undefined : rule),
  });
  return text === undefined ? undefined : parseSeeds(text);
}

/** They may be typed with full-width digits and commas. */
function parseSeeds(text: string): number[] | undefined {
  const words = text
    .normalize("NFKC")
    .split(/[\s,、]+/)
    .filter(Boolean);
  const seeds = [...new Set(words.map(Number))];
  const isValid =
    words.every((word) => /^\d{1,10}$/.test(word)) && seeds.length >= 2 && seeds.length <= MAX_RUNS;
  return isValid ? seeds : undefined;
}
