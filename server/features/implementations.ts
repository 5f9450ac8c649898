// From a name to its type, and from a class or method to those that derive from it.

import type { Location } from "vscode-languageserver";
import { uniqueBy } from "../collections";
import { annotationOf } from "../inference/annotatedTypes";
import type { Project } from "../inference/project";
import { namedShape, type Shape, shapesOf, tableOf, type Type } from "../inference/types";
import { typeDeclarationsOf } from "../source/annotations";
import { type Definition, definitionWithValue } from "../source/definitions";
import { definitionsOf, fileOf } from "../source/tree";
import type { TypeExpression } from "../source/typeExpressions";
import type { Script } from "../workspace";
import { definition } from "./definition";
import { type Referent, referentAt } from "./references";

export function typeDefinition(script: Script, offset: number): Location[] {
  const { project } = script;
  const referent = referentAt(script, offset);
  if (!referent) return [];
  // An alias leaves no trace in the type that it stands for.
  const declared = definitionsOfReferent(referent)
    .flatMap((each) => namesIn(annotationOf(each)?.type))
    .flatMap((name) => placesOf(project, namedShape(name)));
  if (declared.length > 0) return unique(declared);
  // The class is of more use than the table that its constructor fills.
  const type = typeOf(project, referent);
  const named = type.filter((shape) => shape.kind !== "table" || definitionWithValue(shape.origin));
  return unique((named.length > 0 ? named : type).flatMap((shape) => placesOf(project, shape)));
}

/** Of a class, the classes that derive from it. Of a method, its bodies in its class and in those. */
export function implementations(script: Script, offset: number): Location[] {
  const { project } = script;
  project.settle();
  const referent = referentAt(script, offset);
  if (!referent) return [];
  const type = typeOf(project, referent);
  const isMethod =
    referent.kind === "member" && type.some(({ kind }) => kind === "closure" || kind === "callable");
  const found = isMethod
    ? overridesOf(project, referent.owner, referent.member.name)
    : subclassesOf(project, type);
  const inherited = isMethod ? shapesOf(type, "closure").flatMap((shape) => placesOf(project, shape)) : [];
  return found.length > 0 ? unique([...inherited, ...found]) : definition(script, offset);
}

function overridesOf(project: Project, owner: Type, name: string): Location[] {
  const derives = derivationTest(project, owner);
  return [...project.files.values()]
    .flatMap((file) => (file.text.includes(name) ? file.index.functions : []))
    .flatMap((node) => {
      const place = definitionWithValue(node);
      const isOverride = place?.name === name && project.parameters.roleOf(node)?.owner.some(derives);
      return isOverride ? fileOf(node).locationOf(place) : [];
    });
}

function subclassesOf(project: Project, type: Type): Location[] {
  const derives = derivationTest(project, type);
  const own = new Set(type.map((shape) => classOf(shape).key));
  const candidates = [...project.files.values()].flatMap((file) => [
    ...typeDeclarationsOf(file).map(({ name }) => namedShape(name)),
    ...[...file.index.definitionsByValue.keys()].flatMap((value) =>
      value.kind === "table" || value.kind === "call" ? tableOf(value) : [],
    ),
  ]);
  return candidates
    .filter((shape) => !own.has(shape.key) && derives(shape))
    .flatMap((shape) => placesOf(project, shape));
}

function derivationTest({ members }: Project, bases: Type): (shape: Shape) => boolean {
  const keys = new Set(bases.filter(({ kind }) => kind !== "unknown").map((base) => classOf(base).key));
  return (shape) => members.lineageOf(classOf(shape)).some(({ key }) => keys.has(key));
}

function classOf(shape: Shape): Shape {
  return (shape.kind === "object" && shape.class) || shape;
}

function typeOf({ members, types }: Project, referent: Referent): Type {
  if (referent.kind === "type") return [namedShape(referent.name)];
  if (referent.kind === "member") return members.typeOf(referent.owner, referent.member.name);
  return types.ofDefinitions(definitionsOfReferent(referent));
}

function definitionsOfReferent(referent: Referent): readonly Definition[] {
  if (referent.kind === "variable") return definitionsOf(referent.variable);
  return referent.kind === "member" ? referent.member.definitions : [];
}

function namesIn(type: TypeExpression | undefined): string[] {
  if (type?.is === "union") return type.options.flatMap(namesIn);
  if (type?.is === "collection") return namesIn(type.element);
  return type?.is === "name" ? [type.name] : [];
}

function placesOf(project: Project, given: Shape): Location[] {
  const shape = classOf(given);
  if (shape.kind === "collection") return shape.element.flatMap((element) => placesOf(project, element));
  if (shape.kind === "named")
    return project.memberTable.declarationsOf(shape.name).map((place) => place.file.locationOf(place));
  if (shape.kind !== "table" && shape.kind !== "closure") return [];
  const node = shape.kind === "table" ? shape.origin : shape.node;
  return [fileOf(node).locationOf(definitionWithValue(node) ?? node)];
}

function unique(locations: Location[]): Location[] {
  return uniqueBy(locations, ({ uri, range: { start } }) => `${uri} ${start.line} ${start.character}`);
}
