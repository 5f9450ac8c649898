import { language } from "../../l10n";
import { THLIB_FUNCTIONS, type ThlibEntry } from "../../runtime/catalog/thlib";
import type { Meaning } from "../../runtime/catalog/types";
import type { FunctionExpression, Variable } from "../../runtime/lua/syntax/ast";
import { BULLET_STYLE_BASE, KEY_TABLES, PLAYER_BASE, USUAL_KEYS } from "../api/conventions";
import { groupBy } from "../collections";
import { definitionWithValue } from "../source/definitions";
import { fileOf } from "../source/tree";
import { documentationOfFunction } from "./annotatedTypes";
import type { Project } from "./project";
import { labelOf, objectOf, shapesOf, type TableShape, type Type } from "./types";

interface Notes {
  description: string;
  parameters: Map<string, { description: string }>;
}

const PATHS_BY_NAME = groupBy(Object.keys(THLIB_FUNCTIONS), (path) => path.replace(/^.*\./, ""));

/** Finds THlib's functions, bullet styles and keys in the project's own copy of it. */
export class Thlib {
  /** What a path from the globals, such as `boss.card.New`, holds. */
  readonly typeAt: (path: string) => Type;
  private readonly entryOf: (node: FunctionExpression) => ThlibEntry | undefined;

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.typeAt = memos.of<string, Type>([], (path) =>
      path.split(".").reduce((owner, name) => project.members.typeOf(owner, name), project.members.globals),
    );
    this.entryOf = memos.of(undefined, (node) => this.findEntry(node));
  }

  isBulletStyle(table: TableShape): boolean {
    return this.derivesFrom(table, BULLET_STYLE_BASE);
  }

  /** The globals that hold one. */
  bulletStyles(): string[] {
    return this.globalsDerivedFrom(BULLET_STYLE_BASE);
  }

  /** An object of each of the game's characters, any of which `player` may be. */
  characters(): Type {
    return this.globalsDerivedFrom(PLAYER_BASE).flatMap((name) =>
      shapesOf(this.typeAt(name), "table").map(objectOf),
    );
  }

  /** What `KeyIsDown` takes. */
  keyNames(): readonly string[] {
    const names = KEY_TABLES.flatMap((path) => [...this.project.members.namesOf(this.typeAt(path))]);
    return names.length > 0 ? names : USUAL_KEYS;
  }

  meaningOf({ owner, name }: Variable): Meaning | undefined {
    return this.entryOf(owner)?.parameters[name]?.meaning;
  }

  /** A function's own comments, after our description of it if it is one of THlib's. */
  documentationOf(node: FunctionExpression): Notes | undefined {
    const own = documentationOfFunction(node);
    const entry = fileOf(node).isBuiltIn ? undefined : this.entryOf(node);
    if (!entry) return own;
    const notes = node.parameters.filter(({ name }) => Object.hasOwn(entry.parameters, name));
    // With other parameters, it is another function of the same name.
    if (2 * notes.length < Object.keys(entry.parameters).length) return own;
    const parameters: Notes["parameters"] = new Map(own?.parameters);
    for (const { name } of notes) parameters.set(name, { description: entry.parameters[name][language()] });
    const description = [entry[language()], own?.description].filter(Boolean).join("\n\n");
    return { description, parameters };
  }

  private derivesFrom(table: TableShape, baseName: string): boolean {
    const [, ...bases] = this.project.classes.ancestryOf(table);
    return bases.some((base) => labelOf(base) === baseName);
  }

  private globalsDerivedFrom(baseName: string): string[] {
    const { members } = this.project;
    return [...members.namesOf(members.globals)].filter(
      (name) =>
        members.global(name).definitions.at(0)?.value?.kind === "call" &&
        shapesOf(this.typeAt(name), "table").some((table) => this.derivesFrom(table, baseName)),
    );
  }

  private findEntry(node: FunctionExpression): ThlibEntry | undefined {
    const holders = PATHS_BY_NAME.get(definitionWithValue(node)?.name ?? "")?.filter((path) =>
      shapesOf(this.typeAt(path), "closure").some((shape) => shape.node === node),
    );
    // A class that inherits the function holds it too, and is listed after its base.
    return holders?.length ? THLIB_FUNCTIONS[holders[0]] : undefined;
  }
}
