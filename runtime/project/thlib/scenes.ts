import { ScriptError, type SourceLine } from "../../lua/errors";
import type { SceneKind } from "./calls";
import type { NamedScene, PracticeChoices } from "./practice";

/** A level of the stack on which a card or stage was made. */
export interface Origin extends SourceLine {
  /** The name of the function that this line called, if the stack knows one. */
  called?: string;
}

/** A card or stage, as the running game has made it. */
export interface Scene {
  kind: SceneKind;
  /** No other of its kind has the same. */
  id: string;
  /** Empty for a non-spell. */
  name: string;
  /** The name of a stage's group. A card has one only if its boss is for a single difficulty. */
  difficulty?: string;
  /** The name under which the class of a card's boss is kept. */
  boss?: string;
  /** What the game shows that boss as. */
  bossName?: string;
  /** Where its author would look for it: the one of `origins` that best tells it from the others. */
  place?: Origin;
  /** From the line that called THlib, out to the main chunk of a script. */
  origins: Origin[];
}

export type MadeScene = Omit<Scene, "id" | "place">;

/** A stage group, and the number that THlib's `difficulty` has in it. */
export interface Difficulty {
  name: string;
  rank: number;
}

export interface Player {
  label: string;
  className: string;
}

/** What a game offers to start at. It is plain JSON. */
export interface SceneList {
  scenes: Scene[];
  /** The stage groups. */
  difficulties: Difficulty[];
  players: Player[];
}

/** The game has no such card, stage or difficulty as the user asked for. */
export class UnknownScene extends ScriptError {}

const USUAL_DIFFICULTIES = ["Easy", "Normal", "Hard", "Lunatic", "Extra"].map((name, index) => ({
  name,
  rank: index + 1,
}));

/** Gives each its place and id. */
export function identify<Made extends MadeScene>(made: readonly Made[]): (Made & Scene)[] {
  const lineKey = (kind: SceneKind, { file, line }: SourceLine): string => `${kind} ${file}:${line}`;
  const sharers = countOf(
    made.flatMap(({ kind, origins }) => [...new Set(origins.map((origin) => lineKey(kind, origin)))]),
  );
  const namesakes = countOf(made.map(({ kind, name }) => `${kind} ${name}`));
  const cardsOfBoss = new Map<string | undefined, number>();
  const taken = new Set<string>();
  return made.map((scene) => {
    const { kind, name, boss, origins } = scene;
    const shared = (origin: Origin): number => sharers.get(lineKey(kind, origin)) ?? 0;
    const place = origins.toReversed().sort((a, b) => shared(a) - shared(b))[0] as Origin | undefined;
    const number = (cardsOfBoss.get(boss) ?? 0) + Number(kind === "card");
    cardsOfBoss.set(boss, number);

    const fallback =
      boss === undefined && place ? `${place.file}:${place.line}` : `${boss ?? kind}#${number}`;
    const base = name && namesakes.get(`${kind} ${name}`) === 1 ? name : fallback;
    let id = base;
    for (let copy = 2; taken.has(`${kind} ${id}`); copy++) id = `${base}#${copy}`;
    taken.add(`${kind} ${id}`);
    return { ...scene, id, place };
  });
}

/**
 * The scene that a name means, and the difficulty to run it on.
 * @throws UnknownScene that lists the choices
 */
export function chooseByName<Found extends Scene>(
  all: readonly Found[],
  groups: readonly Difficulty[],
  {
    kind,
    query,
    wholeBoss,
    difficulty: typed,
  }: NamedScene & Pick<PracticeChoices, "difficulty" | "wholeBoss">,
): [Found, string | undefined] {
  const scenes = all.filter((scene) => scene.kind === kind);
  const ofBoss = wholeBoss ? scenesOfBoss(scenes, query) : [];
  const found = ofBoss.length > 0 ? ofBoss : scenesCalled(scenes, query);
  const usual = onDifficulty(found, (scene) => scene.difficulty, "");
  if (!usual) {
    const choices = formatScenes(scenes).map((line) => `\n  ${line}`);
    const has = choices.length > 0 ? ` It has:${choices.join("")}` : ` It makes no ${kind} as it loads.`;
    throw new UnknownScene(`The game has no ${wholeBoss ? "boss" : kind} '${query}'.${has}`);
  }
  if (typed === undefined) return [usual, usual.difficulty];

  const known = findDifficulty(groups, typed);
  const difficulty = known?.name ?? typed;
  const variants = found.flatMap((scene) => variantsOf(scenes, scene));
  const exact = variants.find((scene) => isSameName(scene.difficulty, difficulty));
  if (exact) return [exact, difficulty];
  if (kind === "card" && known) return [usual, difficulty];
  const names =
    kind === "card"
      ? difficultiesOf(groups).map(({ name }) => name)
      : variants.map((scene) => scene.difficulty);
  throw new UnknownScene(
    `'${query}' has no difficulty '${typed}'. It has ${[...new Set(names)].join(", ")}.`,
  );
}

/** Those that a line made, itself or through the functions that it called. */
export function scenesFrom<Found extends Scene>(
  scenes: readonly Found[],
  isLine: (origin: Origin) => boolean,
): Found[] {
  const direct = scenes.filter(({ place }) => place && isLine(place));
  return direct.length > 0 ? direct : scenes.filter(({ origins }) => origins.some(isLine));
}

/** Those that an id, a name or `FILE:LINE` means. A stage's name may leave out its `@Group`. */
export function scenesCalled<Found extends Scene>(scenes: readonly Found[], query: string): Found[] {
  const place = parsePlace(query);
  const readings = [
    scenes.filter(({ id }) => id === query),
    scenes.filter(({ name }) => name === query),
    scenes.filter((scene) => baseName(scene) === query),
    scenesFrom(scenes, ({ file, line }) => line === place?.line && endsWithPath(file, place.file)),
  ];
  return readings.find((found) => found.length > 0) ?? [];
}

/** The cards of the boss that has this name or class. A class's name may leave out its `:Difficulty`. */
function scenesOfBoss<Found extends Scene>(scenes: readonly Found[], query: string): Found[] {
  const exact = scenes.filter(({ boss }) => boss === query);
  return exact.length > 0
    ? exact
    : scenes.filter((scene) => [scene.bossName, baseBoss(scene)].includes(query));
}

export function parsePlace(query: string): SourceLine | undefined {
  const [, file, line] = /^(.+):(\d+)$/.exec(query) ?? [];
  return file ? { file: file.replaceAll("\\", "/").replace(/^\.\//, ""), line: Number(line) } : undefined;
}

/** The same card or stage on each difficulty that it is made for, itself included. */
export function variantsOf<Found extends Scene>(scenes: readonly Found[], scene: Found): Found[] {
  if (scene.difficulty === undefined) return [scene];
  // A loop may make several for each difficulty at one line, so they are paired by their order.
  const orderAtLine = (one: Found): number =>
    scenes.filter((other) => isSameLine(other, one) && other.difficulty === one.difficulty).indexOf(one);
  const others = scenes.filter(
    ({ kind, difficulty }) =>
      kind === scene.kind && difficulty !== undefined && difficulty !== scene.difficulty,
  );
  const orderInBoss = (one: Found): number => scenes.filter(({ boss }) => boss === one.boss).indexOf(one);
  const pairings = [
    others.filter((other) => scene.name && baseName(other) === baseName(scene)),
    others.filter((other) => isSameLine(other, scene) && orderAtLine(other) === orderAtLine(scene)),
    others.filter(
      (other) =>
        scene.boss && baseBoss(other) === baseBoss(scene) && orderInBoss(other) === orderInBoss(scene),
    ),
  ];
  return [scene, ...(pairings.find((found) => found.length > 0) ?? [])];
}

/** The one of that difficulty, or else the Normal one, or else the first. */
export function onDifficulty<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string | undefined,
  wanted: string,
): Item | undefined {
  const named = (name: string): Item | undefined => items.find((item) => isSameName(nameOf(item), name));
  return named(wanted) ?? named("Normal") ?? items.at(0);
}

/** The difficulties that a card can be run on. A mod of cards alone has no stage groups to say. */
export function difficultiesOf(groups: readonly Difficulty[]): readonly Difficulty[] {
  return groups.length > 0 ? groups : USUAL_DIFFICULTIES;
}

/** The usual names are understood even where no stage group has them, and so is a rank. */
export function findDifficulty(groups: readonly Difficulty[], name: string): Difficulty | undefined {
  return [...groups, ...USUAL_DIFFICULTIES].find(
    (other) => isSameName(other.name, name) || String(other.rank) === name,
  );
}

/** With no difficulty, all are. */
export function isPlayedOn(
  { difficulty }: Scene,
  groups: readonly Difficulty[],
  wanted: string | undefined,
): boolean {
  if (wanted === undefined || difficulty === undefined) return true;
  return isSameName(difficulty, findDifficulty(groups, wanted)?.name ?? wanted);
}

function isSameName(a: string | undefined, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

/** A table for the terminal, with a line for each. */
export function formatScenes(scenes: readonly Scene[]): string[] {
  return scenes.map(({ kind, id, name, boss, place }) => {
    const notes = [name !== id && name, boss, place && `${place.file}:${place.line}`].filter(Boolean);
    return `${kind.padEnd(5)}  ${id}  (${notes.join(", ")})`;
  });
}

function baseName({ kind, name }: Scene): string {
  return kind === "stage" ? name.replace(/@[^@]*$/, "") : name;
}

function baseBoss({ boss }: Scene): string | undefined {
  return boss?.replace(/:[^:]*$/, "");
}

function isSameLine(a: Scene, b: Scene): boolean {
  return a.kind === b.kind && a.place?.file === b.place?.file && a.place?.line === b.place?.line;
}

export function endsWithPath(path: string, end: string): boolean {
  return `/${path}`.toLowerCase().endsWith(`/${end}`.toLowerCase());
}

function countOf(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
