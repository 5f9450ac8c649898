import type { Flavour } from "../../runtime/catalog/types";
import { isStandIns, namesGoneWithout } from "../../runtime/project/standIns";
import { EngineApi } from "../api/engineApi";
import type { FileTree } from "../files/fileTree";
import type { SourceFile } from "../source/sourceFile";
import { AnnotatedTypes } from "./annotatedTypes";
import { Calls } from "./calls";
import { Cards } from "./cards";
import { Classes } from "./classes";
import { Constants } from "./constants";
import { Effects } from "./effects";
import { Environments } from "./environments";
import { Escapes } from "./escapes";
import { Expectations } from "./expectations";
import { ExpressionTypes } from "./expressionTypes";
import { Members } from "./members";
import { MemberTable } from "./memberTable";
import { Memos } from "./memo";
import { Mentions } from "./mentions";
import { Parameters } from "./parameters";
import { Paths } from "./paths";
import { Requirements } from "./requirements";
import { Resources } from "./resources";
import { Thlib } from "./thlib";

export interface ProjectLayout {
  /**
   * A game brings its framework. A mod's is elsewhere, or packed, and a sketch runs on the core scripts.
   * A fragment is a script for THlib that is in no game or mod, such as one that an Editor Sharp project includes.
   */
  kind: "game" | "mod" | "sketch" | "fragment";
  flavour: Flavour;
  tree: FileTree;
  /** For a mod that is read with its game: where the tree's `HOST_FOLDER` is on its drive. */
  hostPath?: string;
  uriOf(path: string): string;
  isSavedAsUtf16(path: string): boolean;
  /** Whether the editor reads a script in another encoding than it was saved in. */
  isUndecoded: (path: string) => boolean;
}

/** Scripts that share their globals, and all that is inferred from them. */
export class Project {
  readonly api: EngineApi;
  readonly tree: FileTree;
  readonly memos = new Memos();
  readonly paths = new Paths(this);
  readonly memberTable = new MemberTable(this);
  readonly types = new ExpressionTypes(this);
  readonly annotatedTypes = new AnnotatedTypes(this);
  readonly calls = new Calls(this);
  readonly classes = new Classes(this);
  readonly parameters = new Parameters(this);
  readonly constants = new Constants(this);
  readonly expectations = new Expectations(this);
  readonly resources = new Resources(this);
  readonly effects = new Effects(this);
  readonly environments = new Environments(this);
  readonly escapes = new Escapes(this);
  readonly mentions = new Mentions(this);
  readonly requirements = new Requirements(this);
  readonly thlib = new Thlib(this);
  readonly cards = new Cards(this);
  readonly members: Members;
  /** The names that the stand-ins files have the game go without. */
  readonly goneWithout = this.memos.single<ReadonlySet<string>>(new Set(), () => {
    const files = [...this.files.values()].filter(({ path }) => isStandIns(path));
    return new Set(files.flatMap(({ text }) => namesGoneWithout(text).map(({ name }) => name)));
  });
  private readonly filesByPath = new Map<string, SourceFile>();
  private excerpt?: SourceFile;
  private isSettled = false;

  constructor(
    readonly layout: ProjectLayout,
    files: readonly SourceFile[],
  ) {
    this.api = EngineApi.of(layout.flavour);
    this.tree = layout.tree;
    this.members = new Members(this);
    for (const file of files) this.filesByPath.set(file.path, file);
    this.settle();
  }

  get files(): ReadonlyMap<string, SourceFile> {
    return this.filesByPath;
  }

  /** Whether it is one script with those that it loads, and not a whole folder. */
  get isSketch(): boolean {
    return this.layout.kind === "sketch" || this.layout.kind === "fragment";
  }

  /** Whether every script that runs is here to read, so that what none of them defines does not exist. */
  get isComplete(): boolean {
    return this.layout.kind === "game" || this.layout.kind === "sketch";
  }

  /** Scripts and assets. A sketch may lie in a home folder, which is not searched below its top. */
  knownFiles(): readonly string[] {
    return this.isSketch ? this.tree.list("") : this.tree.allFiles();
  }

  /** Costs in proportion to the one file. What the others' writes go to is looked at again only by `settle`. */
  update(path: string, file: SourceFile | undefined): void {
    const previous = this.filesByPath.get(path);
    if (previous) this.memberTable.remove(previous);
    if (file) this.filesByPath.set(path, file);
    else this.filesByPath.delete(path);
    this.calls.forgetLists();
    this.memberTable.add(file ? [file] : []);
    this.isSettled = false;
  }

  /** Lets inference see an excerpt of a file that is being typed in, beside that file as last parsed. */
  showExcerpt(excerpt: SourceFile | undefined): void {
    if (excerpt === this.excerpt) return;
    if (this.excerpt) this.memberTable.remove(this.excerpt);
    this.excerpt = excerpt;
    this.memberTable.add(excerpt ? [excerpt] : []);
  }

  /** Takes note that files have come or gone. */
  forgetListing(): void {
    this.tree.forget();
    this.paths.forget();
    this.mentions.forgetData();
    this.memos.clear();
    this.isSettled = false;
  }

  /** Brings everything up to date, as diagnostics and renaming need. */
  settle(): void {
    if (this.isSettled) return;
    this.paths.forget();
    this.resources.forgetRecent();
    this.memberTable.clear();
    this.memberTable.add([...this.filesByPath.values()]);
    this.isSettled = true;
  }
}
