// Decides which tests a game has.

import { readdirSync } from "node:fs";
import { basename, extname, join, relative, sep } from "node:path";
import { toFailure } from "../../protocol/output";
import type { Launch } from "../../protocol/player";
import { isSameGame } from "../../runtime/formats/thlibReplay";
import { isHostGame } from "../../runtime/project/thlib/mods";
import type { PracticeChoices } from "../../runtime/project/thlib/practice";
import { isPlayedOn, type Scene, type SceneList } from "../../runtime/project/thlib/scenes";
import { RECORDING_EXTENSION } from "../../runtime/session/recording/format";
import type { Replay } from "../../runtime/session/recording/recording";
import { diskPaths, unlessFailing } from "../disk/diskFiles";
import { playingReplay, readGameReplay } from "../project/gameReplays";
import type { LocatedGame } from "../project/locateGame";
import { describeMismatch, readRecording, replaying } from "../project/recordingFiles";
import { asPublished } from "../site/selection";
import type { TestCase } from "./testCase";

/** How each card and stage is to be played. */
export interface TestChoices {
  practice: PracticeChoices;
  seeds: readonly number[];
  /** Names of classes, where `all` stands for the game's list. With none, the player is that of `practice`. */
  players: readonly string[];
  /** With none, a card is played on each that the game has. */
  difficulties: readonly string[];
  frames?: number;
  keys?: Replay;
}

/** A sketch may lie in a folder with much else, so only a project is searched in depth. */
const SEARCH_DEPTH = { sketch: 1, project: 6 };

/**
 * Each scene on each difficulty, with each seed and player. A game without scenes is one test for each seed.
 * @param list absent for a sketch, and for a game that failed as it was listed
 */
export function sceneTests(
  game: LocatedGame,
  launch: Launch,
  list: SceneList | undefined,
  choices: TestChoices,
): TestCase[] {
  const { name, settings } = launch;
  const { seeds } = choices;
  const common = { frames: choices.frames, replay: choices.keys };
  if (!list && game.sketch === undefined && (game.mod !== undefined || isHostGame(game.files, ""))) {
    // Asked for a stage, it passes over its launcher as the listing did, and so fails at the same line.
    const practice = { kind: "stage", query: "", invincible: false } as const;
    return [{ kind: "game", id: name, name, settings: { ...settings, practice } }];
  }
  if (!list || list.scenes.length === 0)
    return seeds.map((seed) => ({
      ...common,
      kind: "game",
      id: name,
      name,
      settings: { ...settings, seed },
    }));

  const listed = list.players.map(({ className }) => className);
  const named = [...new Set(choices.players.flatMap((player) => (player === "all" ? listed : player)))];
  const players = named.length > 0 ? named : [choices.practice.player];
  return list.scenes.flatMap((scene) => {
    const { kind, id, name, boss, place } = scene;
    return difficultiesFor(scene, list, choices.difficulties).flatMap((difficulty) =>
      players.flatMap((player) =>
        seeds.map((seed): TestCase => {
          // Nobody dodges, so with the game's own lives no test would come to its end.
          const practice = {
            ...choices.practice,
            kind,
            query: id,
            difficulty,
            player,
            hasEndlessLives: true,
          };
          return { ...common, kind, id, name, boss, place, settings: { ...settings, seed, practice } };
        }),
      ),
    );
  });
}

/** Such a test stands for all the cards and stages that could not be listed. */
export function isFailedLoad({ kind, settings }: TestCase): boolean {
  return kind === "game" && settings.practice !== undefined;
}

function difficultiesFor(
  scene: Scene,
  { difficulties: groups }: SceneList,
  wanted: readonly string[],
): readonly (string | undefined)[] {
  if (scene.difficulty !== undefined) {
    const isWanted = wanted.length === 0 || wanted.some((name) => isPlayedOn(scene, groups, name));
    return isWanted ? [scene.difficulty] : [];
  }
  if (wanted.length > 0) return wanted;
  // A card sees only the rank, and many games use stage groups of one rank as chapters.
  const distinct = groups.filter(({ rank }, i) => groups.findIndex((other) => other.rank === rank) === i);
  return distinct.length > 1 ? distinct.map(({ name }) => name) : [undefined];
}

/** The recordings and THlib replays of this game, in its folder and in its mod's. */
export async function recordedTests(game: LocatedGame, launch: Launch, frames?: number): Promise<TestCase[]> {
  const { files, sketch, mod } = game;
  const [mount] = files.mounts.map(({ folder }) => folder);
  const own = mount ?? (mod === undefined ? files.root : join(files.root, "mod", mod));
  const depth = sketch === undefined ? SEARCH_DEPTH.project : SEARCH_DEPTH.sketch;
  const found = new Set([own, files.root].flatMap((folder) => findRecorded(folder, depth)));
  const tests = [...found].map(async (file): Promise<TestCase | TestCase[]> => {
    const isOwn = diskPaths.inside(own, file) !== undefined;
    const id = relative(isOwn ? own : files.root, file).replaceAll(sep, "/");
    const kind = extname(file).toLowerCase() === ".rep" ? "replay" : "recording";
    const test = { kind, id, name: basename(file), file, frames, settings: launch.settings } as const;
    if (kind === "replay" && sketch !== undefined) return [];
    try {
      if (kind === "replay") {
        const opened = readGameReplay(file);
        const fits = isOwn || isSameGame(mod ?? "", opened.file.gameName);
        return fits ? { ...test, settings: playingReplay(launch, files.root, opened).settings } : [];
      }
      const recording = readRecording(file);
      // In another checkout, a game that has been rewritten is known only by its path from the recording.
      const byPathAlone = { ...recording, identity: undefined };
      if ([recording, byPathAlone].every((each) => describeMismatch(file, each, game))) return [];
      const { settings, replay } = replaying(launch, await asPublished(recording, game));
      return { ...test, settings, replay, checks: recording.checks };
    } catch (error) {
      // Elsewhere, nothing says that a damaged file is this game's.
      return isOwn ? { ...test, problem: toFailure(error) } : [];
    }
  });
  return (await Promise.all(tests)).flat();
}

function findRecorded(folder: string, depth: number): string[] {
  const entries = unlessFailing(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isFile())
        return [".rep", `.${RECORDING_EXTENSION}`].includes(extname(path).toLowerCase()) ? path : [];
      const isSearched = entry.isDirectory() && depth > 0 && !/^(\.|node_modules$)/.test(entry.name);
      return isSearched ? findRecorded(path, depth - 1) : [];
    });
}
