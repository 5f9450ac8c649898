import { fromBytes, fromText, toText } from "../../files/bytes";
import { ScriptError } from "../../lua/errors";
import { type Helper, tableOfHelpers } from "../../lua/library/library";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";
import { callsLike, findCalls, matchCall } from "../../project/thlib/calls";
import type { CalledScene, Practice } from "../../project/thlib/practice";
import { parsePreset, toLua } from "../../project/thlib/presets";
import {
  chooseByName,
  difficultiesOf,
  endsWithPath,
  findDifficulty,
  onDifficulty,
  parsePlace,
  type Scene,
  scenesCalled,
  scenesFrom,
  UnknownScene,
  variantsOf,
} from "../../project/thlib/scenes";
import source from "../../scripts/engine/practice.lua";
import { opaque } from "../../state/layouts";
import { runBuiltin } from "../bindings/common/builtinScripts";
import { toRecord } from "../bindings/common/records";
import type { VirtualFileSystem } from "../files/virtualFileSystem";
import type { World } from "../world";
import { SceneFinder, type SceneTables } from "./sceneFinder";

/** A game that has loaded, and that enters its card or stage in the next frame or has done so. */
export interface RunningPractice {
  choice: Practice;
  /** The card's table. Absent for a stage or a whole boss. */
  card: LuaValue;
  isEntered: boolean;
  /**
   * Chooses another scene, difficulty or player, before the scene is entered. The run then equals one that had
   * chosen so from the start. The scene must be of the same kind, and have a boss only if the first had one.
   */
  change(choice: Practice): void;
}

/** What the game had made when it had loaded. Starting a scene adds to that. */
type Made = readonly (Scene & SceneTables)[];

/** Watches a THlib game make its cards and stages, and then starts one of them or reports them all. */
export function startPractice(script: ScriptEngine, world: World, thlib: LuaTable): void {
  const { files, settings, onScenesFound } = world;
  const finder = script.keep(new SceneFinder(script, (file) => noteDependence(world, file)));
  const stockPlayers = script.keep(new Set<LuaTable>());
  const helpers = tableOfHelpers(script, {
    card: helper((card) => finder.noteCard(card)),
    stage: helper((name) => finder.noteStage(name)),
    stockPlayers: helper(() => finder.players().forEach(({ entry }) => stockPlayers.add(entry))),
    isReady: helper(() => finder.scenes().length > 0),
    report: helper(() => onScenesFound?.(finder.list())),
  });
  const values: Record<string, LuaValue> = { thlib, finder: helpers };

  const { practice } = settings;
  if (practice) {
    const preset = practice.preset === undefined ? undefined : parsePreset(practice.preset);
    const kept = script.keep({ scenes: [] as Made, rechoose: undefined as LuaValue });
    const running = script.keep<RunningPractice>({
      choice: opaque(practice),
      card: undefined,
      isEntered: false,
      change(choice) {
        running.choice = opaque(choice);
        script.call(kept.rechoose);
      },
    });
    const choose = (): LuaValue => {
      if (!world.practice)
        kept.scenes = opaque(
          finder.scenes(finder.bossHolders().slice(0, practice.isOfVersion1 ? 2 : undefined)),
        );
      const scene = chooseScene(running.choice, kept.scenes, finder, files);
      running.card = practice.wholeBoss ? undefined : scene.card;
      world.practice = running;
      return toRecord(script, scene);
    };
    values.practice = toRecord(
      script,
      {
        wholeBoss: practice.wholeBoss,
        isOfVersion1: practice.isOfVersion1,
        skipsDebuggerMenu: practice.skipsDebuggerMenu,
        power: practice.power,
        invincible: practice.invincible,
        setup: fromText(practice.setup ?? ""),
        preset: preset && toLua(script, preset),
      },
      tableOfHelpers(script, {
        hasFile: helper((path) => files.hasFile(String(path))),
        unloadedScript: helper(() => unloadedScript(practice, finder, files)),
        chooseScene: helper(choose),
        onChange: helper((callback) => void (kept.rechoose = callback)),
        choosePlayer: helper((ofPreset) => {
          running.isEntered = true;
          return choosePlayer(running.choice, finder, stockPlayers, ofPreset, script);
        }),
      }),
    );
  }
  runBuiltin(script, { name: "practice", source }, {}, values);
}

/** A scene that is named by its place depends on the lines of its script, but a reload need not restart for every edit. */
function noteDependence({ settings: { practice }, projectFiles, files }: World, file: string): void {
  const { observer } = projectFiles;
  if (!practice || !observer) return;
  if ("query" in practice) {
    const place = parsePlace(practice.query);
    if (place && endsWithPath(file, place.file))
      observer.dependsOn(file, (text) => text.split("\n", place.line).join("\n"));
  } else if (file === files.directory.findFile(practice.file)?.path) {
    observer.dependsOn(file, (text) => {
      const calls = findCalls(text);
      const call = matchCall(calls, practice.scene);
      const onItsLines = calls.filter(
        (other) => call && other.firstLine <= call.lastLine && other.lastLine >= call.firstLine,
      );
      return JSON.stringify([
        call?.id,
        callsLike(calls, practice.scene).length,
        onItsLines.map(({ callee }) => callee),
      ]);
    });
  }
}

function helper(call: (value: LuaValue) => unknown): Helper {
  return { parameters: [{ expected: "value" }], results: "one", reentrant: true, call };
}

/** The script that is asked for, if the game has not loaded it: a stage may load a boss's script only when it gets there. */
function unloadedScript(practice: Practice, finder: SceneFinder, files: VirtualFileSystem): LuaValue {
  const scenes = finder.scenes();
  if ("query" in practice && scenesCalled(scenes, practice.query).length > 0) return undefined;
  const loaded = new Set([
    ...files.foundPaths,
    ...scenes.flatMap(({ origins }) => origins.map(({ file }) => file)),
  ]);
  const asked = "query" in practice ? parsePlace(practice.query)?.file : practice.file;
  const file = asked === undefined ? undefined : (files.directory.findFile(asked) ?? files.find(asked));
  const isUnread = file && !loaded.has(file.path) && files.directory.findFile(file.path);
  return isUnread ? fromText(file.path) : undefined;
}

function chooseScene(
  practice: Practice,
  all: Made,
  finder: SceneFinder,
  files: VirtualFileSystem,
): Record<string, LuaValue> {
  const kind = "query" in practice ? practice.kind : practice.scene.kind;
  const scenes = all.filter((scene) => scene.kind === kind);
  const groups = finder.difficulties();
  const [scene, difficulty] =
    "query" in practice
      ? chooseByName(scenes, groups, practice)
      : chooseByCall(scenes, practice, finder, files);
  if (practice.wholeBoss && !scene.owner)
    throw new UnknownScene(`The card '${scene.id}' is not among the cards of any boss's class.`);

  const { rank } =
    findDifficulty(groups, difficulty ?? "") ??
    onDifficulty(difficultiesOf(groups), ({ name }) => name, "") ??
    {};
  return {
    [kind]: scene.value,
    class: scene.owner?.class,
    index: scene.owner?.index,
    rank: practice.isOfVersion1 ? undefined : rank,
    firstStage: all.find((other) => other.kind === "stage")?.value,
  };
}

/**
 * The call is looked for afresh at each boot, so that a reload finds it wherever it has moved to. The difficulty is a
 * setting for all calls, and so only a preference.
 */
function chooseByCall<Found extends Scene>(
  scenes: readonly Found[],
  practice: Practice & CalledScene,
  finder: SceneFinder,
  { directory }: VirtualFileSystem,
): [Found, string | undefined] {
  const { kind, name, index } = practice.scene;
  const file = directory.findFile(practice.file);
  const call =
    file &&
    matchCall(findCalls(finder.sources.get(file.path) ?? fromBytes(directory.read(file))), practice.scene);
  if (!call) throw new ScriptError(`${practice.file} no longer has the ${kind} '${name || index + 1}'.`);

  const found = scenesFrom(
    scenes,
    (origin) => origin.file === file.path && origin.line >= call.firstLine && origin.line <= call.lastLine,
  );
  const picked = found.find(({ id }) => id === practice.id);
  const candidates = picked ? variantsOf(found, picked) : found;
  const wanted = practice.difficulty ?? picked?.difficulty ?? "";
  const scene = practice.isOfVersion1
    ? found.at(0)
    : onDifficulty(candidates, (one) => one.difficulty, wanted);
  if (scene) return [scene, scene.difficulty ?? practice.difficulty];
  throw new ScriptError(
    `The game has loaded, but ${file.path}:${call.firstLine} did not run, so its ${kind} does not exist.`,
    [],
    { file: file.path, line: call.firstLine },
  );
}

/** An entry of `player_list`. There is none if the game's stages make a player of their own. */
function choosePlayer(
  { player: wanted, isOfVersion1 }: Practice,
  finder: SceneFinder,
  stock: ReadonlySet<LuaTable>,
  ofPreset: LuaValue,
  script: ScriptEngine,
): LuaValue {
  const players = finder.players();
  const classes = players.filter(({ isClass }) => isClass);
  if (wanted === undefined) {
    if (typeof ofPreset === "string")
      return players.find(({ className }) => className === toText(ofPreset))?.entry;
    const own = isOfVersion1 ? players.at(stock.size) : classes.find(({ entry }) => !stock.has(entry));
    return (own ?? classes.at(0))?.entry;
  }
  const listed = players.find(({ className }) => className === wanted);
  if (listed) return listed.entry;
  const name = fromText(wanted);
  if (finder.isClass(name)) return script.createTable([name, name, name]);
  const names = classes.map(({ className }) => className).join(", ");
  throw new ScriptError(`The game has no player '${wanted}'${names && `; it has ${names}`}.`);
}
