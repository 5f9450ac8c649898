import type { Expression, FunctionExpression, TableExpression, Variable } from "../../runtime/lua/syntax/ast";
import { OBJECT_PARAMETERS, PLAYER_EVENTS_SCRIPT } from "../api/conventions";
import { CALLBACKS } from "../api/engineApi";
import { uniqueBy } from "../collections";
import { type Definition, definitionWithValue } from "../source/definitions";
import { fileOf, isImplicit, parentOf } from "../source/tree";
import type { Project } from "./project";
import {
  ANY_OBJECT,
  GUESSED_OBJECT,
  objectOf,
  type Shape,
  shapesOf,
  tableOf,
  type TableShape,
  type Type,
  union,
  UNKNOWN,
} from "./types";

/** The member that a function is defined as. */
interface Role {
  owner: Type;
  /** For a slot of a class, such as `[3]`, the name of its callback. */
  name: string;
}

interface Callback {
  class: TableShape;
  name: string;
}

/** A parameter that is given objects of more classes than this is for any object. */
const MAX_CLASSES = 3;
const CALLBACKS_BY_SLOT = new Map([...CALLBACKS].map(([name, { slot }]) => [slot, name]));

/** Infers parameters from where their function is defined, and from the objects that it is called with. */
export class Parameters {
  readonly roleOf: (node: FunctionExpression) => Role | undefined;

  constructor(private readonly project: Project) {
    this.roleOf = project.memos.of(undefined, (node) => this.findRole(node));
  }

  /** The callback of a game object class that a function is, if any. */
  callbackOf(node: FunctionExpression): Callback | undefined {
    const role = this.roleOf(node);
    const [table] = role && CALLBACKS.has(role.name) ? this.project.classes.among(role.owner) : [];
    return role && table && { class: table, name: role.name };
  }

  typeOf(parameter: Definition): Type {
    const { name, node, position } = parameter;
    if (node.kind !== "function") return UNKNOWN;
    const boss = position === 0 ? this.project.cards.receiverOf(node) : undefined;
    if (boss) return boss;
    const callback = position < 2 ? this.callbackOf(node) : undefined;
    if (callback && position === 0) return [objectOf(callback.class)];
    const declared = this.project.annotatedTypes.ofDefinition(parameter);
    if (callback?.name === "colli" && !declared?.some((shape) => shape.kind === "object" && shape.class))
      return [ANY_OBJECT];
    if (declared?.some((shape) => shape.kind !== "unknown" && shape !== GUESSED_OBJECT)) return declared;
    const owner = name === "self" && position === 0 ? this.roleOf(node)?.owner : undefined;
    if (owner && !declared?.includes(GUESSED_OBJECT))
      return union(owner.map((shape) => this.receiverOf(shape, parameter)));
    const passed = this.objectsPassedTo(node, position);
    if (passed.length > 0 && passed.length <= MAX_CLASSES) return [...passed, ...UNKNOWN];
    if (declared?.includes(GUESSED_OBJECT)) return declared;
    return passed.length > 0 || OBJECT_PARAMETERS.has(name) ? [GUESSED_OBJECT, ...UNKNOWN] : UNKNOWN;
  }

  /** THlib sets most members of a player or a boss in helpers that are handed the object. */
  private objectsPassedTo(node: FunctionExpression, position: number): Type {
    const { calls, thlib, types } = this.project;
    const parameter = node.parameters[position];
    if (!mayHoldObject(parameter)) return [];
    if (parameter.name === "self" && PLAYER_EVENTS_SCRIPT.test(fileOf(node).path))
      return shapesOf(thlib.typeAt("player"), "object");
    const objects = calls.argumentsFor(parameter).flatMap((value) => shapesOf(types.of(value), "object"));
    return uniqueBy(
      objects.filter((object) => object.class),
      ({ key }) => key,
    );
  }

  /** What `self` is in a method of a table. */
  private receiverOf(owner: Shape, parameter: Definition): Type {
    if (owner.kind === "unknown") return [GUESSED_OBJECT, owner];
    if (owner.kind !== "table") return [owner];
    if (this.project.classes.isClass(owner)) return [objectOf(owner)];
    // A `self` that is spelt out is often the object that a helper is handed.
    return isImplicit(parameter) ? [owner] : [owner, ...UNKNOWN];
  }

  private findRole(node: FunctionExpression): Role | undefined {
    const { classes, types } = this.project;
    const definition = definitionWithValue(node);
    const table = parentOf(node);
    if (table?.kind === "table") {
      const maker = parentOf(table);
      const isMade = maker?.kind === "call" && (classes.isMadeBy(maker) || classes.takesCallbacks(maker));
      const owner = tableOf(isMade ? maker : table);
      const name =
        definition?.name ??
        (classes.isClass(owner) ? CALLBACKS_BY_SLOT.get(indexIn(table, node)) : undefined);
      return name === undefined ? undefined : { owner: [owner], name };
    }
    const target = definition?.target;
    if (!target || (target.kind !== "field" && target.kind !== "index")) return undefined;
    const slot = target.kind === "index" && target.key.kind === "number" ? target.key.value : 0;
    return { owner: types.of(target.object), name: CALLBACKS_BY_SLOT.get(slot) ?? definition.name };
  }
}

/** Most parameters are plainly numbers, which spares a search for the callers. */
function mayHoldObject(parameter: Variable): boolean {
  const uses = fileOf(parameter.owner).usesOf(parameter).map(parentOf);
  return (
    uses.some((use) => use?.kind === "field") ||
    (!/^_?[xy]$/.test(parameter.name) &&
      uses.every((use) => use?.kind !== "binary" || /^(and|or)$/.test(use.operator)))
  );
}

/** The number under which a constructor stores a value, or 0. */
function indexIn({ fields }: TableExpression, value: Expression): number {
  const field = fields.find((candidate) => candidate.value === value);
  if (field?.kind === "keyed") return field.key.kind === "number" ? field.key.value : 0;
  return fields.filter(({ kind }) => kind === "positional").findIndex((item) => item === field) + 1;
}
