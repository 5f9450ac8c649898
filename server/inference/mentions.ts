import type { StringExpression } from "../../runtime/lua/syntax/ast";
import { groupBy } from "../lists";
import type { Access } from "../source/names";
import type { Project } from "./project";

const DATA_FILE = /\.(json|xml|csv)$/i;
const MAX_DATA_LENGTH = 1 << 22;

/** Where a name turns up at all. Code that takes names from data is beyond inference, but its data is not. */
export class Mentions {
  readonly accessesOf: (member: string) => readonly Access[];
  private readonly literals: () => Map<string, StringExpression[]>;
  private dataWords?: Set<string>;

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.accessesOf = memos.of<string, Access[]>([], (member) =>
      [...project.files.values()].flatMap((file) => file.accessesOf(member)),
    );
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
}
