import { toText } from "../../files/bytes";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { LuaFunction, LuaTable, type LuaValue } from "../../lua/values/values";
import {
  type Difficulty,
  identify,
  type MadeScene,
  type Origin,
  type Player,
  type Scene,
  type SceneList,
} from "../../project/thlib/scenes";
import { defineFields } from "../../state/layouts";

/** What it takes to start a scene. */
export interface SceneTables {
  /** A card's table, or a stage's key in `stage.stages`. */
  value: LuaValue;
  /** The class of a card's boss, and the card's place in its `cards`. */
  owner?: { class: LuaTable; index: number };
}

type Found = MadeScene & SceneTables;

const MAX_LEVELS = 40;
/** THlib makes stages of its own, for Spell Practice and for its editor. */
const LIBRARY_GROUPS = /^(Spell Practice|SC Debugger)\b/;
const LIBRARY_MENUS = /(^|\/)thlib\/ui\//i;

/** Reads the cards, stages and players of a THlib game from its Lua state. It runs no script. */
export class SceneFinder {
  private readonly cards = new Map<LuaTable, Origin[]>();
  private readonly stages = new Map<LuaValue, Origin[]>();

  /** By file, the text whose lines the origins have. A reload may since have moved them. */
  readonly sources = new Map<string, string | undefined>();

  /** @param onNewFile hears of each file as it first shows among the origins */
  constructor(
    private readonly script: ScriptEngine,
    private readonly onNewFile?: (file: string) => void,
  ) {}

  /** These two are called by the function that has just made one, and take note of the stack. */
  noteCard(card: LuaValue): void {
    if (card instanceof LuaTable && !this.cards.has(card)) this.cards.set(card, this.origins());
  }

  noteStage(name: LuaValue): void {
    this.stages.set(name, this.origins());
  }

  /** The stages by group, and then the cards in the order in which they were made. */
  scenes(bossHolders = this.bossHolders()): (Scene & SceneTables)[] {
    return identify([...this.findStages(), ...this.findCards(bossHolders)]);
  }

  difficulties(): Difficulty[] {
    const ranks = this.findStages().map(({ difficulty = "", rank }) => [difficulty, rank] as const);
    return [...new Map(ranks)].map(([name, rank]) => ({ name, rank }));
  }

  /** An entry of `player_list` that names no class is a team, or a mistake. */
  players(): (Player & { isClass: boolean; entry: LuaTable })[] {
    return tablesIn(this.find("player_list")).map((entry) => ({
      label: textOf(entry.get(1)) ?? "",
      className: textOf(entry.get(2)) ?? "",
      isClass: this.isClass(entry.get(2)),
      entry,
    }));
  }

  /** Without the tables of the Lua state. */
  list(): SceneList {
    return {
      scenes: this.scenes().map(({ value: _value, owner: _owner, ...scene }) => scene),
      difficulties: this.difficulties(),
      players: this.players().flatMap(({ label, className, isClass }) =>
        isClass ? { label, className } : [],
      ),
    };
  }

  isClass(globalName: LuaValue): boolean {
    return typeof globalName === "string" && this.find(globalName)?.get("init") instanceof LuaFunction;
  }

  /** Where the editor and `boss.define` keep the classes of bosses, and then where an author may. */
  bossHolders(): (LuaTable | undefined)[] {
    const paths = [["_editor_class"], ["boss", "record"], [], ["package", "loaded"]];
    return paths.map((path) => this.find(...path));
  }

  private findStages(): (Found & { rank: number })[] {
    const groups = [...(this.find("stage", "groups")?.entries() ?? [])];
    return groups.flatMap(([key, group]) => {
      const difficulty = textOf(key);
      if (difficulty === undefined || !(group instanceof LuaTable) || LIBRARY_GROUPS.test(difficulty))
        return [];
      const rank = group.get("difficulty");
      return itemsOf(group).flatMap((value) => {
        const [name, origins = []] = [textOf(value), this.stages.get(value)];
        if (name === undefined || LIBRARY_MENUS.test(origins.at(-1)?.file ?? "")) return [];
        return { kind: "stage", name, difficulty, rank: typeof rank === "number" ? rank : 1, origins, value };
      });
    });
  }

  private findCards(holders: (LuaTable | undefined)[]): Found[] {
    const cards = new Map<LuaTable, Found>();
    const add = (card: LuaTable, origins: Origin[]): void =>
      void cards.set(card, { kind: "card", name: textOf(card.get("name")) ?? "", origins, value: card });
    for (const [card, origins] of this.cards) add(card, origins);

    for (const [key, bossClass] of holders.flatMap((holder) => [...(holder?.entries() ?? [])])) {
      if (!(bossClass instanceof LuaTable && bossClass.get("init") instanceof LuaFunction)) continue;
      const boss = typeof key === "number" ? String(key) : textOf(key);
      for (const [place, card] of itemsOf(bossClass.get("cards")).entries()) {
        if (!(card instanceof LuaTable)) continue;
        // A copy of a card, or one that is written as a table, has not been through THlib's function.
        if (!cards.has(card) && card.get("is_combat") === true)
          add(card, this.definitionOf(card.get("init")));
        const found = cards.get(card);
        if (!found || found.owner) continue;
        found.owner = { class: bossClass, index: place + 1 };
        found.boss = boss;
        found.bossName = textOf(bossClass.get("name"));
        found.difficulty = difficultyOf(bossClass, boss);
      }
    }
    return [...cards.values()];
  }

  private origins(): Origin[] {
    const stack = this.script.stack(MAX_LEVELS);
    const end = stack.findIndex(({ what }) => what === "main chunk");
    return stack.slice(0, end < 0 ? undefined : end + 1).flatMap(({ file, line }, level) => {
      const called = /^function '(.*)'$/.exec(stack[level - 1]?.what ?? "")?.[1];
      if (file === undefined || !line) return [];
      if (!this.sources.has(file)) {
        this.onNewFile?.(file);
        this.sources.set(file, this.script.sources.get(file));
      }
      return { file, line, called };
    });
  }

  private definitionOf(callback: LuaValue): Origin[] {
    const { file, line = 0 } = (callback instanceof LuaFunction && this.script.definitionOf(callback)) || {};
    return file === undefined ? [] : [{ file, line }];
  }

  private find(...path: string[]): LuaTable | undefined {
    return tableAt(this.script.globals, ...path);
  }
}

// A reload that moves lines leaves these as they were, and chooses the same scene by them.
defineFields(SceneFinder, { unhashed: ["cards", "stages", "sources"] });

export function tableAt(start: LuaTable, ...path: string[]): LuaTable | undefined {
  let found: LuaValue = start;
  for (const key of path) found = found instanceof LuaTable ? found.get(key) : undefined;
  return found instanceof LuaTable ? found : undefined;
}

/** Editor Sharp calls a boss for one difficulty `Name:Hard`. */
function difficultyOf(bossClass: LuaTable, key: string | undefined): string | undefined {
  const difficulty = textOf(bossClass.get("difficulty")) ?? /:([^:]+)$/.exec(key ?? "")?.[1];
  return difficulty === "All" || difficulty === "" ? undefined : difficulty;
}

function itemsOf(list: LuaValue): LuaValue[] {
  return list instanceof LuaTable ? Array.from({ length: list.length() }, (_, i) => list.get(i + 1)) : [];
}

export function tablesIn(list: LuaValue): LuaTable[] {
  return itemsOf(list).filter((item) => item instanceof LuaTable);
}

function textOf(value: LuaValue): string | undefined {
  return typeof value === "string" ? toText(value) : undefined;
}
