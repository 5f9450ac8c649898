import type { Expression } from "../../runtime/lua/syntax/ast";
import { certainObjects, type ShapeOf, withoutNil } from "../inference/types";
import type { Project } from "../project/project";
import type { Script } from "../project/workspace";
import { type Access, isAssigned } from "../source/names";
import { fileOf, parentOf } from "../source/tree";
import { isTested } from "./guards";

export interface ObjectAccess extends Access {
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
 * Whether a name is written and never read, or read and never written. It is then no member of the
 * script's own, and must have been meant for the engine.
 */
export function isOneSided(project: Project, { node, key, objects }: ObjectAccess): boolean {
  const { classes, members, mentions, types } = project;
  const isWrite = isAssigned(node);
  if (mentions.literalsOf(key.name).some((literal) => parentOf(literal)?.kind !== "index")) return false;
  if (
    fileOf(node)
      .accessesOf(key.name)
      .some((other) => isTested(other.node))
  )
    return false;
  if (!isWrite && members.find(objects, key.name).definitions.length > 0) return false;
  const mayBeSameObject = ({ object }: Access): boolean =>
    withoutNil(types.of(object)).some((shape) => {
      if (shape.kind !== "object")
        return shape.kind === "unknown" || shape.kind === "named" || shape.key === "table";
      const other = shape.class;
      return !other || objects.some((own) => !own.class || classes.areRelated(own.class, other));
    });
  return !mentions
    .accessesOf(key.name)
    .some((other) => isAssigned(other.node) !== isWrite && mayBeSameObject(other));
}
