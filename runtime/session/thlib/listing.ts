import { Game } from "../../engine/game";
import type { GameHost, RunSettings } from "../../engine/gameTypes";
import { NO_INPUT } from "../../engine/input/inputState";
import { fromBytes } from "../../files/bytes";
import { ScriptError } from "../../lua/errors";
import { type Folder, isFile } from "../../project/scripts";
import { callAt, type CallId, findCalls } from "../../project/thlib/calls";
import type { Scene, SceneList } from "../../project/thlib/scenes";

/** A game that has its own main loop never says that it has loaded. */
const MAX_FRAMES = 1200;

/** Carries the list out through the scripts, which need not run any further. */
class Listed extends Error {
  constructor(readonly list: SceneList) {
    super();
  }
}

/**
 * Boots a THlib game as a run of a card would, until it has made its cards and stages. A `Practice` with the same
 * settings accepts the `id` of each as its `query`.
 * @throws ScriptError if the game fails before then
 */
export function listScenes(settings: RunSettings, host: GameHost): SceneList {
  if (settings.sketch !== undefined) throw new ScriptError(`${settings.sketch} is not a THlib game or mod.`);
  const game = new Game({ ...settings, practice: undefined }, host);
  game.world.onScenesFound = (list) => {
    throw new Listed(list);
  };
  try {
    game.boot();
    while (game.frame < MAX_FRAMES && !game.step(NO_INPUT).quit);
  } catch (error) {
    if (error instanceof Listed) return error.list;
    throw error;
  }
  return { scenes: [], difficulties: [], players: [] };
}

/** A scene with the call that made it, unless its script is in a zip, where nobody edits it. */
export type ListedScene = Scene & { call?: CallId };

export function withCalls(scenes: readonly Scene[], files: Folder): ListedScene[] {
  const paths = new Set(scenes.flatMap(({ place }) => place?.file ?? []));
  const calls = new Map(
    [...paths].map((path) => [path, isFile(files, path) ? findCalls(fromBytes(files.read(path))) : []]),
  );
  return scenes.map((scene) => {
    const { kind, place } = scene;
    return {
      ...scene,
      call: place && callAt(calls.get(place.file) ?? [], kind, place.line, place.called)?.id,
    };
  });
}
