import type { Game } from "../../engine/game";
import { spawnLineOf, type StackEntry } from "../../lua/errors";
import type { IndexedObject, ObjectIndex, ObjectIndexContext } from "../frames/objectIndex";
import { labelOfClass } from "../values/classNames";
import { constantNames } from "../values/objects";

export interface OutlineQuery {
  grouping: "class" | "group" | "layer";
  /** Words that must each be in an object's class, group or spawn line, or be its `#number`. */
  filter: string;
}

/** The objects that share a class, group or layer. */
export interface Branch {
  name: string;
  /** The group or layer as a number, if it has a name too. */
  detail?: string;
  count: number;
  /** The collision group of its oldest object. */
  group: number;
}

export interface ObjectLabel {
  serial: number;
  className: string;
  group: number;
  x: number;
  y: number;
  spawn: StackEntry | undefined;
}

/** The objects of each branch, as indexes into the object index. */
type Branches = Map<string, number[]>;

/** The objects of a frame, named and sorted for a tree. */
export class Outline {
  private sorted: { key: string; branches: Branches } | undefined;

  /** @param game at the frame of the object index or later, for its names */
  constructor(
    private readonly game: Game,
    private readonly objectIndex: ObjectIndex,
    private readonly context: ObjectIndexContext,
  ) {}

  branches(query: OutlineQuery): Branch[] {
    const branches = [...this.sort(query)].map(([name, objects]) => ({
      name,
      objects,
      first: this.objectIndex.at(objects[0]),
    }));
    const { grouping } = query;
    branches.sort((a, b) =>
      grouping === "class" ? a.name.localeCompare(b.name, "en") : a.first[grouping] - b.first[grouping],
    );
    return branches.map(({ name, objects, first }) => {
      const detail = grouping === "class" ? name : String(rounded(first[grouping]));
      return {
        name,
        detail: detail === name ? undefined : detail,
        count: objects.length,
        group: first.group,
      };
    });
  }

  /** Some of a branch's objects, oldest first. */
  objects(query: OutlineQuery, branch: string, start: number, count: number): ObjectLabel[] {
    const objects = this.sort(query).get(branch) ?? [];
    return objects.slice(start, start + count).map((index) => this.label(this.objectIndex.at(index)));
  }

  locate(query: OutlineQuery, serial: number): { branch: string; index: number } | undefined {
    const object = this.objectIndex.indexOf(serial) ?? -1;
    for (const [branch, objects] of this.sort(query)) {
      const index = objects.indexOf(object);
      if (index >= 0) return { branch, index };
    }
    return undefined;
  }

  /** The object that is `by` places younger, going round. From none, 1 gives the oldest and -1 the youngest. */
  neighbour(serial: number | undefined, by: number): ObjectLabel | undefined {
    const { objectIndex } = this;
    if (objectIndex.count === 0) return undefined;
    const from = objectIndex.indexOf(serial ?? -1) ?? (by < 0 ? 0 : -1);
    return this.label(
      objectIndex.at((((from + by) % objectIndex.count) + objectIndex.count) % objectIndex.count),
    );
  }

  label({ serial, classId, group, x, y, trace }: IndexedObject): ObjectLabel {
    return {
      serial,
      className: this.className(classId),
      group,
      x,
      y,
      spawn: spawnLineOf(this.context.traces[trace]),
    };
  }

  /** A tree asks once for its branches, and again for each that is open. */
  private sort(query: OutlineQuery): Branches {
    const key = `${query.grouping} ${query.filter}`;
    if (this.sorted?.key !== key) this.sorted = { key, branches: this.sortAfresh(query) };
    return this.sorted.branches;
  }

  private sortAfresh({ grouping, filter }: OutlineQuery): Branches {
    const groups = constantNames(this.game, "GROUP_");
    const constants = grouping === "layer" ? constantNames(this.game, "LAYER_") : groups;
    const nameOf = memoize((key) =>
      grouping === "class" ? this.className(key) : (constants.get(rounded(key)) ?? String(rounded(key))),
    );
    const tests = filter
      .toLowerCase()
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => this.testFor(word, groups));

    const branches: Branches = new Map();
    for (let index = 0; index < this.objectIndex.count; index++) {
      const object = this.objectIndex.at(index);
      if (!tests.every((test) => test(object))) continue;
      const name = nameOf(grouping === "class" ? object.classId : object[grouping]);
      if (!branches.get(name)?.push(index)) branches.set(name, [index]);
    }
    return branches;
  }

  private testFor(word: string, groups: ReadonlyMap<number, string>): (object: IndexedObject) => boolean {
    if (/^#\d+$/.test(word)) return ({ serial }) => serial === Number(word.slice(1));
    const has = (text = ""): boolean => text.toLowerCase().includes(word);
    const inClass = memoize((classId) => has(this.className(classId)));
    const inGroup = memoize((group) => has(groups.get(group)));
    const inSpawn = memoize((trace) => {
      const spawn = spawnLineOf(this.context.traces[trace]);
      return has(spawn && `${spawn.file ?? spawn.source}:${spawn.line}`);
    });
    return ({ classId, group, trace }) => inClass(classId) || inGroup(group) || inSpawn(trace);
  }

  private className(classId: number): string {
    const objectClass = this.game.world.pool.classes.all.at(classId);
    // Only a call in a watch or a condition can make a class that a replay does not.
    return objectClass ? labelOfClass(this.game, objectClass).name : "unnamed";
  }
}

/** An object index keeps layers as 32-bit floats. */
function rounded(value: number): number {
  return Number(value.toPrecision(7));
}

function memoize<Result>(compute: (key: number) => Result): (key: number) => Result {
  const results = new Map<number, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}
