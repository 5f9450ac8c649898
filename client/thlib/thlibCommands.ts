import * as vscode from "vscode";
import { t } from "../../l10n";
import type { Practice } from "../../runtime/engine/gameTypes";
import { findPlayers, listScenes } from "../../runtime/project/thlib/mods";
import { type SceneId, sceneLabel } from "../../runtime/project/thlib/scenes";
import { givenUri, registerCommands } from "../commands";
import type { LocatedGame } from "../project/locateGame";
import { ProjectFolder } from "../project/projectFolder";
import { pick } from "../prompts";
import { chooseSource, findGame } from "../run/findGame";
import type { RunSession } from "../run/runSession";
import { remember, thlibSettings } from "../settings";
import { SceneLenses } from "./sceneLenses";

type Place = Pick<Practice, "file" | "scene">;

export function registerThlibCommands(context: vscode.ExtensionContext, session: RunSession): void {
  const lenses = new SceneLenses();
  context.subscriptions.push(
    lenses,
    vscode.languages.registerCodeLensProvider({ language: "lua", scheme: "file" }, lenses),
  );
  registerCommands(context, {
    "luastg.runScene": (resource, scene) =>
      runScene(session, givenUri(resource), scene as SceneId | undefined),
    "luastg.choosePlayer": async (resource) => {
      const source = chooseSource(givenUri(resource), session.source);
      const game = source && (await findGame(source));
      if (game) await choosePlayer(game, source);
    },
  });
}

/** Without a scene, the user picks one, and then the player. */
async function runScene(
  session: RunSession,
  resource: vscode.Uri | undefined,
  scene: SceneId | undefined,
): Promise<void> {
  const source = chooseSource(resource, session.source);
  const game = source && (await findGame(source));
  if (!game) return;
  const file = new ProjectFolder(game.files, source.fsPath).pathOf(source.fsPath);
  const place = scene?.kind && file !== undefined ? { file, scene } : await pickScene(game);
  if (!place || (!scene && !(await choosePlayer(game, source)))) return;

  await session.run(source, (launch) => {
    // Read at each restart, so that a new choice of player takes effect.
    const settings = thlibSettings(source);
    const practice = {
      ...place,
      player: settings.get<string>("player") || undefined,
      invincible: settings.get("invincible") === true,
      setup: settings.get<string>("setup") || undefined,
    };
    return { ...launch, name: sceneLabel(place.scene), settings: { ...launch.settings, practice } };
  });
}

async function pickScene({ files, mod }: LocatedGame): Promise<Place | undefined> {
  const items = (mod === undefined ? [] : listScenes(files, mod)).map(
    ({ file, boss, firstLine, kind, name, index }) => ({
      label: `$(${kind === "card" ? "sparkle" : "milestone"}) ${sceneLabel({ kind, name, index })}`,
      description: [boss, `${file.split("/").at(-1)}:${firstLine}`].filter(Boolean).join(" · "),
      place: { file, scene: { kind, name, index } },
    }),
  );
  if (items.length > 0) {
    const options = { title: t`Run a card or stage`, matchOnDescription: true };
    return (await pick(items, options))?.place;
  }
  void vscode.window.showInformationMessage(
    mod === undefined
      ? t`Open a file of a THlib mod first.`
      : t`No script of ${mod} makes a card or stage as it loads.`,
  );
  return undefined;
}

/** False if the user backs out. */
async function choosePlayer({ files, mod }: LocatedGame, source: vscode.Uri): Promise<boolean> {
  const settings = thlibSettings(source);
  const found = findPlayers(files, mod);
  const players = found.length > 0 ? found : [{ label: t`Default player`, className: "" }];
  const items = players.flatMap(({ label, className }) =>
    [false, true].map((invincible) => ({
      label: invincible ? t`${label}, invincible` : label,
      description: className,
      invincible,
      isCurrent: className === settings.get("player") && invincible === settings.get("invincible"),
    })),
  );
  items.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
  const choice = await pick(items, { title: t`Play as` });
  if (choice && !choice.isCurrent) {
    await remember(source, "thlib.player", choice.description);
    await remember(source, "thlib.invincible", choice.invincible);
  }
  return choice !== undefined;
}
