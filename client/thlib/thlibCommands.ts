import * as vscode from "vscode";
import { type LocatedGame, thlibFolderOf } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import type { SharpMod } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import { fromText } from "../../runtime/files/bytes";
import { type CallId, sceneCallsOf } from "../../runtime/project/thlib/calls";
import type { CalledScene, NamedScene } from "../../runtime/project/thlib/practice";
import { onDifficulty } from "../../runtime/project/thlib/scenes";
import type { ListedScene } from "../../runtime/session/thlib/listing";
import { givenUri, registerCommands } from "../common/commands";
import { pick } from "../common/prompts";
import { thlibSettings } from "../common/settings";
import { chooseSource, findGame, saveUnder } from "../project/findGame";
import type { RunController } from "../run/runController";
import { choicesFromSettings, chooseDifficulty, choosePlayer, choosePower, choosePreset } from "./choices";
import { askForComparison } from "./comparisonPlan";
import { type IndexEntry, SceneIndex } from "./sceneIndex";
import { asText, cardDifficulties, SceneLenses, scenesIn } from "./sceneLenses";
import { registerSetupCommand } from "./setupCommand";

/** What to run. `difficulty` is that of a scene which the user has picked by name. */
interface Target {
  name: string;
  scene: CalledScene | NamedScene;
  wholeBoss?: boolean;
  difficulty?: string;
  /** What to play in place of the Editor Sharp project as it is. */
  mod?: SharpMod;
}

/** @returns the index of cards and stages, which the Testing view shares */
export function registerThlibCommands(context: vscode.ExtensionContext, session: RunController): SceneIndex {
  const index = new SceneIndex(context);
  const lenses = new SceneLenses(index);
  context.subscriptions.push(
    index,
    lenses,
    vscode.languages.registerCodeLensProvider({ language: "lua", scheme: "file" }, lenses),
  );
  const forGame =
    (act: (source: vscode.Uri, game: LocatedGame, ...more: never[]) => Promise<unknown>) =>
    async (resource: unknown, ...more: unknown[]): Promise<void> => {
      const source = chooseSource(givenUri(resource), session.source);
      const game = source && (await findGame(source));
      if (game) await act(source, game, ...(more as never[]));
    };
  registerCommands(context, {
    "luastg.runScene": forGame(async (source, game, call?: CallId, options?: { wholeBoss?: boolean }) => {
      const target = call?.kind
        ? await targetOfCall(index, source, game, call, options?.wholeBoss)
        : await pickTarget(source, await list(index, source, game));
      if (target) await runScene(session, source, game, target);
    }),
    "luastg.compare": forGame(async (source, game, call?: CallId) => {
      const entry =
        !game.sketch && (game.mod ?? thlibFolderOf(source.fsPath))
          ? await list(index, source, game)
          : undefined;
      const scene = entry && (await sceneToCompare(index, source, game, entry, call));
      if (!scene && entry?.scenes.length) return;
      const plan = await askForComparison(source, game, scene && { entry, scene });
      if (plan) await session.comparisons.start(plan);
    }),
    "luastg.choosePlayer": forGame(async (source, game) =>
      choosePlayer(source, (index.peek(source) ?? (await list(index, source, game))).players),
    ),
    "luastg.chooseDifficulty": forGame(async (source, game, names?: string[]) =>
      chooseDifficulty(
        source,
        Array.isArray(names) ? names : allDifficulties(await list(index, source, game)),
      ),
    ),
    "luastg.choosePower": forGame(choosePower),
    "luastg.choosePreset": forGame(choosePreset),
  });
  registerSetupCommand(context, session, index);
  return index;
}

export async function runScene(
  session: RunController,
  source: vscode.Uri,
  game: LocatedGame,
  target: Target,
): Promise<void> {
  const { name, scene, wholeBoss, mod } = target;
  const firstSetting = thlibSettings(source).get("difficulty");
  await session.run(source, (launch) => {
    const sharp = session.current?.game.files.sharp;
    if (sharp && mod) sharp.mod = mod;
    // Read at each restart, so that a new choice takes effect.
    const choices = choicesFromSettings(game, source);
    const isSettingNew = thlibSettings(source).get("difficulty") !== firstSetting;
    const difficulty = isSettingNew ? choices.difficulty : (target.difficulty ?? choices.difficulty);
    const practice = { ...scene, ...choices, wholeBoss, difficulty };
    return { ...launch, name, settings: { ...launch.settings, practice } };
  });
}

/** Where a loop makes several on each difficulty, the user picks one. */
async function targetOfCall(
  index: SceneIndex,
  source: vscode.Uri,
  game: LocatedGame,
  call: CallId,
  wholeBoss: boolean | undefined,
): Promise<Target | undefined> {
  const file = new ProjectFolder(game.files, source.fsPath).pathOf(source.fsPath) ?? "";
  const text = fromText((await vscode.workspace.openTextDocument(source)).getText());
  const { scenes = [] } =
    sceneCallsOf(text, scenesIn(index.peek(source), source)).find(
      ({ call: { id } }) => id.kind === call.kind && id.callee === call.callee && id.index === call.index,
    ) ?? {};
  const wanted = thlibSettings(source).get("difficulty", "");
  const { difficulty } = onDifficulty(scenes, (scene) => scene.difficulty, wanted) ?? {};
  const items = itemsFor(
    scenes.filter((scene) => scene.difficulty === difficulty),
    wholeBoss,
  );
  const item = items.length > 1 ? await pick(items, { title: t`Run a card or stage` }) : items.at(0);
  if (items.length > 1 && !item) return undefined;

  const unnamed = call.kind === "card" ? t`Card ${call.index + 1}` : t`Stage ${call.index + 1}`;
  const name = item?.target.name ?? (call.name || unnamed);
  return { name, scene: { file, scene: call, id: item?.id }, wholeBoss };
}

async function sceneToCompare(
  index: SceneIndex,
  source: vscode.Uri,
  game: LocatedGame,
  { scenes }: IndexEntry,
  call: CallId | undefined,
): Promise<ListedScene | undefined> {
  if (scenes.length === 0) return undefined;
  if (call?.kind) {
    const target = await targetOfCall(index, source, game, call, false);
    const id = target && "id" in target.scene ? target.scene.id : undefined;
    const scene = scenes.find((each) => each.kind === call.kind && each.id === id);
    if (scene || !target) return scene;
  }
  const items = itemsFor(scenes).map((item, position) => ({ ...item, scene: scenes[position] }));
  return (await pick(items, { title: t`Compare a card or stage`, matchOnDescription: true }))?.scene;
}

/** The user picks a scene, and then the player. */
async function pickTarget(source: vscode.Uri, { scenes, players }: IndexEntry): Promise<Target | undefined> {
  if (scenes.length === 0)
    return void vscode.window.showInformationMessage(
      t`This game makes no THlib card or stage as it loads. If they are in a mod, open a file of that mod first.`,
    );
  const items = [...itemsFor(scenes, false), ...itemsFor(scenes, true)];
  const item = await pick(items, { title: t`Run a card or stage`, matchOnDescription: true });
  return item && (await choosePlayer(source, players)) ? item.target : undefined;
}

export function itemsFor(
  scenes: readonly ListedScene[],
  wholeBoss = false,
): (vscode.QuickPickItem & { id: string; target: Target })[] {
  const isFirstOfBoss = (scene: ListedScene): boolean =>
    scene.boss !== undefined && scenes.find(({ boss }) => boss === scene.boss) === scene;
  return (wholeBoss ? scenes.filter(isFirstOfBoss) : scenes).map((listed) => {
    const { kind, id, boss, place, call, difficulty } = listed;
    const name = wholeBoss ? listed.bossName || (boss ?? id) : listed.name || id;
    const icon = wholeBoss ? "person" : kind === "card" ? "sparkle" : "milestone";
    const where = place && `${place.file.split("/").at(-1)}:${place.line}`;
    const notes = [wholeBoss && t`whole boss`, boss, kind === "card" && difficulty, where];
    const scene = place && call ? { file: place.file, scene: call, id } : { kind, query: id };
    return {
      label: `$(${icon}) ${asText(name)}`,
      description: asText(notes.filter(Boolean).join(" · ")),
      id,
      target: { name, scene, wholeBoss, difficulty },
    };
  });
}

function allDifficulties(entry: IndexEntry): string[] {
  return [...new Set([...cardDifficulties(entry), ...entry.difficulties.map(({ name }) => name)])];
}

export async function list(index: SceneIndex, source: vscode.Uri, game: LocatedGame): Promise<IndexEntry> {
  for (const { folder } of new ProjectFolder(game.files, source.fsPath).parts) await saveUnder(folder);
  const progress = { location: vscode.ProgressLocation.Window, title: t`Finding the cards and stages…` };
  return vscode.window.withProgress(progress, () =>
    index.list(game, source).catch((error: Error) => {
      throw new Error(t`The cards and stages cannot be listed. ${error.message}`);
    }),
  );
}
