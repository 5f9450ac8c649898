import type { Expression } from "../../runtime/lua/syntax/ast";
import { THLIB_OBJECT_MEMBERS } from "../api/conventions";
import type { Project } from "../inference/project";
import { certainObjects, type ShapeOf, type TableShape, withoutNil } from "../inference/types";
import { type Access, isAssigned } from "../source/names";
import { parentOf } from "../source/tree";
import type { Script } from "../workspace";
import { isTested } from "./guards";

interface ObjectAccess extends Access {
  objects: ShapeOf<"object">[];
}

/** The reads and writes, of names that pass a test, on what is sure to be a game object. */
export function* objectAccesses(
  { project, file }: Script,
  isWanted: (name: string) => boolean,
): Generator<ObjectAccess> {
  for (const access of file.namedAccesses()) {
    if (access.node.kind === "call" || !isWanted(access.key.name)) continue;
    const objects = certainObjects(project.types.of(access.object));
    if (objects.length > 0) yield { node: access.node, object: access.object, key: access.key, objects };
  }
}

export function valueAssignedTo(target: Expression): Expression | undefined {
  const statement = parentOf(target);
  return statement?.kind === "assignment"
    ? statement.values[statement.targets.findIndex((candidate) => candidate === target)]
    : undefined;
}

/**
 * Makes the test of whether a name is written and never read, or read and never written. It is then no
 * member of the script's own, and must have been meant for the engine. The test searches the project once
 * for each name, however often the script uses it.
 */
export function oneSidedTest({ project, file }: Script): (access: ObjectAccess) => boolean {
  const { classes, members, mentions } = project;
  const known = new Map<string, Counterparts | undefined>();
  const search = (name: string, isWrite: boolean): Counterparts | undefined =>
    (!project.isComplete && THLIB_OBJECT_MEMBERS.has(name)) ||
    mentions.literalsOf(name).some((literal) => parentOf(literal)?.kind !== "index") ||
    file.accessesOf(name).some((other) => isTested(other.node))
      ? undefined
      : counterpartsOf(project, name, isWrite);

  return ({ node, key: { name }, objects }) => {
    const isWrite = isAssigned(node);
    const question = `${isWrite} ${name}`;
    if (!known.has(question)) known.set(question, search(name, isWrite));
    const others = known.get(question);
    if (!others || (!isWrite && members.find(objects, name).definitions.length > 0)) return false;
    return !objects.some(({ class: own }) =>
      own
        ? others.ancestors.has(own) || classes.ancestryOf(own).some((base) => others.classes.has(base))
        : others.classes.size > 0,
    );
  };
}

/** The classes of the objects on which a name has the opposite use, and those with all their bases. */
interface Counterparts {
  classes: Set<TableShape>;
  ancestors: Set<TableShape>;
}

/** Absent if one of those uses may be on any object at all. */
function counterpartsOf(
  { classes, mentions, types }: Project,
  name: string,
  isWrite: boolean,
): Counterparts | undefined {
  const found = new Set<TableShape>();
  for (const { node, object } of mentions.accessesOf(name)) {
    if (isAssigned(node) === isWrite) continue;
    for (const shape of withoutNil(types.of(object))) {
      if (shape.kind === "object" && shape.class) found.add(shape.class);
      else if (["object", "unknown", "named"].includes(shape.kind) || shape.key === "table") return undefined;
    }
  }
  return { classes: found, ancestors: new Set([...found].flatMap((each) => classes.ancestryOf(each))) };
}
