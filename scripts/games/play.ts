// Plays the games of one checkout through their menus into a stage, and prints a report of each as JSON.

import { basename, join, posix } from "node:path";
import { DiskFiles } from "../../host/disk/diskFiles";
import { launchOf } from "../../host/project/launch";
import { type LocatedGame, locateGame } from "../../host/project/locateGame";
import { flavourName, resolveFlavour } from "../../runtime/catalog/flavours/flavour";
import { KEYBOARD_CODES as KEY } from "../../runtime/catalog/lstg/keys";
import { Game } from "../../runtime/engine/game";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { joinPath } from "../../runtime/files/paths";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { HostError, ScriptError } from "../../runtime/lua/errors";
import { isDirectory } from "../../runtime/project/scripts";
import { findTarget, looksLikeLuaStg } from "../../runtime/project/target";
import { Hasher } from "../../runtime/state/hasher";

export interface Report {
  game: string;
  engine: string;
  progress: string;
  obstacle?: string;
  without: string[];
}

interface Attempt {
  frames: number;
  /** The frame at which a stage began. */
  stageStart?: number;
  hasQuit?: boolean;
  /** A game that never has two objects has no stage to find. */
  hasObjects?: boolean;
  error?: Error;
}

/** THlib's, which other frameworks have kept. */
const PLAYER_GROUP = 4;
const MAX_DEPTH = 3;
/** How long a pattern of keys gets to find a stage. */
const MENU_FRAMES = 1200;
const FRAMES_PER_PRESS = 30;
const FRAMES_HELD = 3;

/** The key for each press in the menus, counted from 0. */
type MenuPattern = (press: number) => number;

const RANDOM_KEYS = [KEY.Z, KEY.Z, KEY.Z, KEY.Z, KEY.Enter, KEY.Up, KEY.Down];
const MENU_PATTERNS: readonly MenuPattern[] = [
  () => KEY.Z,
  // The first entry of a menu may lead nowhere, and some menus take only Enter.
  ...[1, 2, 3, 4, 5].map((seed) => (press: number) => {
    const hash = new Hasher().word(seed).word(press).high >>> 0;
    return RANDOM_KEYS[hash % RANDOM_KEYS.length];
  }),
];

const [checkout, stageFrames] = [process.argv[2], Number(process.argv[3])];
console.log(JSON.stringify(findGames(new DiskFiles(checkout), "", MAX_DEPTH).map(report)));

function findGames(files: DiskFiles, folder: string, depth: number): string[] {
  const target = findTarget(files, folder);
  if (target?.root === folder && target.sketch === undefined && looksLikeLuaStg(files, folder))
    return [folder];
  const folders = files
    .list(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => joinPath(folder, name));
  return depth === 0
    ? []
    : folders.filter((path) => isDirectory(files, path)).flatMap((path) => findGames(files, path, depth - 1));
}

function report(folder: string): Report {
  const game = locateGame(join(checkout, folder)) as LocatedGame;
  const { settings } = launchOf(game, { missingAssets: "placeholder" });
  const without: string[] = [];
  const attempts: Attempt[] = [];
  for (const pattern of MENU_PATTERNS) {
    const attempt = playWithoutMissing(game, settings, pattern, without);
    attempts.push(attempt);
    if (attempt.stageStart !== undefined || !attempt.hasObjects) break;
  }
  const best = attempts.find(({ stageStart }) => stageStart !== undefined) ?? attempts[0];
  const result = {
    game: posix.join(basename(checkout), folder),
    engine: flavourName(resolveFlavour(settings.flavour)),
    progress: describe(best),
    obstacle: best.error?.message.split("\n")[0],
    without,
  };
  console.error(`${result.game}: ${result.progress}. ${result.obstacle ?? ""}`);
  return result;
}

/** Accepts each offer to go on without a function, as a user would, and adds its name to `without`. */
function playWithoutMissing(
  game: LocatedGame,
  settings: RunSettings,
  pattern: MenuPattern,
  without: string[],
): Attempt {
  for (;;) {
    const attempt = play(game, { ...settings, without }, pattern);
    const name = attempt.error instanceof ScriptError ? attempt.error.advice?.missingName : undefined;
    if (name === undefined || without.includes(name)) return attempt;
    without.push(name);
  }
}

function play({ files }: LocatedGame, settings: RunSettings, pattern: MenuPattern): Attempt {
  const ignore = (): void => undefined;
  const createScriptEngine = SCRIPT_ENGINES.compiled;
  const game = new Game(settings, {
    files,
    createScriptEngine,
    print: ignore,
    log: ignore,
    now: () => performance.now(),
  });
  const attempt: Attempt = { frames: 0 };
  try {
    game.boot();
    while (!attempt.hasQuit && attempt.frames < lastFrameOf(attempt, pattern)) {
      const [press, phase] = [
        Math.floor(attempt.frames / FRAMES_PER_PRESS),
        attempt.frames % FRAMES_PER_PRESS,
      ];
      const isPress = phase >= FRAMES_PER_PRESS - FRAMES_HELD;
      const inMenus = isPress ? [pattern(press)] : [];
      // Letting go gets past dialogue and the offer to continue.
      const inStage = isPress ? [] : [KEY.Z];
      attempt.hasQuit = game.step({
        ...NO_INPUT,
        keys: attempt.stageStart === undefined ? inMenus : inStage,
      }).quit;
      attempt.frames++;
      if (attempt.stageStart === undefined && isInStage(game)) attempt.stageStart = attempt.frames;
    }
  } catch (error) {
    if (!(error instanceof ScriptError || error instanceof HostError)) throw error;
    attempt.error = error;
  }
  return { ...attempt, hasObjects: game.peakObjects > 1 };
}

/** A game that has no stage plays its full time too, under the first pattern. */
function lastFrameOf({ stageStart }: Attempt, pattern: MenuPattern): number {
  if (stageStart !== undefined) return stageStart + stageFrames;
  return pattern === MENU_PATTERNS[0] ? Math.max(MENU_FRAMES, stageFrames) : MENU_FRAMES;
}

/** Menus have objects too, even ones that collide, but no player. */
function isInStage({ world }: Game): boolean {
  return world.pool.groups[PLAYER_GROUP].first !== undefined;
}

function describe({ frames, stageStart, hasQuit, error }: Attempt): string {
  const ending = hasQuit ? ", and then it quits" : "";
  if (stageStart !== undefined)
    return `${frames - stageStart} frames of a stage, from frame ${stageStart}${ending}`;
  return error && frames === 0 ? "It does not start" : `${frames} frames, with no stage${ending}`;
}
