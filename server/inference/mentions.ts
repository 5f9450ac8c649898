import type { StringExpression } from "../../runtime/lua/syntax/ast";
import { getOrInsert, groupBy } from "../collections";
import { nameOfField } from "../source/definitions";
import { type Access, isAssigned } from "../source/names";
import type { Project } from "./project";

const DATA_FILE = /\.(json|xml|csv)$/i;
const MAX_DATA_LENGTH = 1 << 22;

/** How often a name is a member of anything at all. */
interface Usage {
  reads: number;
  writes: number;
  /** In table constructors. */
  keys: number;
}

/** Where a name turns up at all. Code that takes names from data is beyond inference, but its data is not. */
export class Mentions {
  readonly accessesOf: (member: string) => readonly Access[];
  private readonly literals: () => Map<string, StringExpression[]>;
  private readonly usages: () => Map<string, Usage>;
  private dataWords?: Set<string>;

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.accessesOf = memos.of<string, Access[]>([], (member) =>
      [...project.files.values()].flatMap((file) => file.accessesOf(member)),
    );
    this.usages = memos.single(new Map(), () => this.countUsages());
    this.literals = memos.single(new Map(), () =>
      groupBy(
        [...project.files.values()].flatMap(({ index }) => index.strings),
        ({ value }) => value,
      ),
    );
  }

  literalsOf(text: string): readonly StringExpression[] {
    return this.literals().get(text) ?? [];
  }

  usageOf(member: string): Usage {
    return this.usages().get(member) ?? { reads: 0, writes: 0, keys: 0 };
  }

  isInDataFile(text: string): boolean {
    const wordsOf = (path: string): string[] =>
      this.project.tree
        .readText(path)
        ?.slice(0, MAX_DATA_LENGTH)
        .match(/[^"',\s<>=]+/g) ?? [];
    this.dataWords ??= new Set(
      this.project
        .knownFiles()
        .filter((path) => DATA_FILE.test(path))
        .flatMap(wordsOf),
    );
    return this.dataWords.has(text);
  }

  forgetData(): void {
    this.dataWords = undefined;
  }

  private countUsages(): Map<string, Usage> {
    const usages = new Map<string, Usage>();
    const count = (name: string, use: keyof Usage): void => {
      getOrInsert(usages, name, () => ({ reads: 0, writes: 0, keys: 0 }))[use]++;
    };
    for (const file of this.project.files.values()) {
      for (const { node, key } of file.namedAccesses())
        count(key.name, isAssigned(node) ? "writes" : "reads");
      for (const { fields } of file.index.tables)
        for (const key of fields.map(nameOfField)) if (key) count(key.name, "keys");
    }
    return usages;
  }
}
