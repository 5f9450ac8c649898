import { append, getOrInsert } from "../collections";
import { type TypeDeclaration, typeDeclarationsOf } from "../source/annotations";
import { define, type Definition } from "../source/definitions";
import type { WriteGroup } from "../source/fileIndex";
import type { SourceFile } from "../source/sourceFile";
import { fileOf } from "../source/tree";
import { isIneffective } from "./overrides";
import type { Project } from "./project";
import { apiShape, namedShape, type Shape, UNKNOWN } from "./types";

/** Each round can follow one more step of `a.b = {}`, `a.b.c = {}` across files. */
const MAX_ROUNDS = 8;
const NO_MEMBERS: ReadonlyMap<string, Definition[]> = new Map();

/** Every write to a member or a global in the project, filed under the shape it goes to. */
export class MemberTable {
  private readonly members = new Map<string, Map<string, Definition[]>>();
  /** What each file has filed, and under which key. */
  private readonly filings = new Map<SourceFile, { key: string; writes: readonly Definition[] }[]>();
  private readonly declarations = new Map<string, TypeDeclaration[]>();
  private linkCount = 0;

  constructor(private readonly project: Project) {}

  of({ key }: Shape): ReadonlyMap<string, Definition[]> {
    return this.members.get(key) ?? NO_MEMBERS;
  }

  declarationsOf(typeName: string): readonly TypeDeclaration[] {
    return this.declarations.get(typeName) ?? [];
  }

  /** Finding where a write goes takes inference, which reads this table, so it is done in rounds. */
  add(files: readonly SourceFile[]): void {
    for (const file of files) this.addDeclarations(file);
    let pending = files.flatMap(({ index }) =>
      index.writeGroups.map((group) => ({ group, keys: [] as string[] })),
    );
    for (let round = 0; round < MAX_ROUNDS && pending.length > 0; round++) {
      this.project.memos.clear();
      const linkCount = this.linkCount;
      pending = pending.filter(({ group, keys }) => !this.link(group, keys));
      if (this.linkCount === linkCount) break;
    }
    this.project.memos.clear();
  }

  remove(file: SourceFile): void {
    const touched = new Map<string, Map<string, number>>();
    for (const { key, writes } of this.filings.get(file) ?? []) {
      const counts = getOrInsert(touched, key, () => new Map<string, number>());
      for (const { name } of writes) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const isOwn = ({ node }: Definition): boolean => fileOf(node) === file;
    for (const [key, counts] of touched) {
      const members = this.members.get(key);
      for (const [name, count] of counts) {
        const list = members?.get(name) ?? [];
        // The script that is being typed in was filed last. A search of the thousands of writes to `last` would slow each key.
        if (list.length > count && list.slice(-count).every(isOwn)) list.length -= count;
        else if (members) keepIn(members, name, (write) => !isOwn(write));
      }
      if (members?.size === 0) this.members.delete(key);
    }
    this.filings.delete(file);
    for (const { name } of typeDeclarationsOf(file))
      keepIn(this.declarations, name, (declaration) => declaration.file !== file);
  }

  clear(): void {
    this.members.clear();
    this.filings.clear();
    this.declarations.clear();
  }

  /** Files a group under those of its owners that are not yet in `keys`, and tells whether all are now known. */
  private link(group: WriteGroup, keys: string[]): boolean {
    const owners = this.project.types.of(group.owner);
    for (const owner of owners) {
      if (!canOwnMembers(owner) || keys.includes(owner.key)) continue;
      keys.push(owner.key);
      this.addWrites(owner, fileOf(group.owner), group.writes);
      this.linkCount++;
    }
    return owners.every(({ kind }) => kind !== "unknown" && kind !== "primitive");
  }

  private addDeclarations(file: SourceFile): void {
    const globals = apiShape(this.project.api.globals);
    for (const writes of file.index.globalWrites.values()) this.addWrites(globals, file, writes);
    for (const declaration of typeDeclarationsOf(file)) {
      append(this.declarations, declaration.name, declaration);
      const fields = declaration.fields.map((field) => ({
        ...define(field, file.chunk, []),
        annotated: field,
      }));
      this.addWrites(namedShape(declaration.name), file, fields);
    }
  }

  private addWrites(owner: Shape, file: SourceFile, all: readonly Definition[]): void {
    const { key } = owner;
    const writes =
      owner.kind === "api"
        ? all.filter((write) => !isIneffective(this.project.api, owner.symbol, write))
        : all;
    const members = getOrInsert(this.members, key, () => new Map<string, Definition[]>());
    for (const write of writes) append(members, write.name, write);
    append(this.filings, file, { key, writes });
  }
}

/** A global that nothing defines may come from a framework that is not in the project, and so has members. */
function canOwnMembers({ key, kind }: Shape): boolean {
  return key !== UNKNOWN[0].key && kind !== "primitive" && kind !== "collection" && kind !== "callable";
}

function keepIn<Item>(lists: Map<string, Item[]>, name: string, isKept: (item: Item) => boolean): void {
  const kept = lists.get(name)?.filter(isKept) ?? [];
  if (kept.length > 0) lists.set(name, kept);
  else lists.delete(name);
}
