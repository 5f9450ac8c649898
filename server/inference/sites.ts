import type { Expression, Span, StringExpression, TableExpression } from "../../runtime/lua/syntax/ast";
import { typeDeclarationsOf } from "../source/annotations";
import { definitionWithValue, nameOfField } from "../source/definitions";
import { calledName, contentOf, isAssigned } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { definitionsOf, fileOf, parentOf } from "../source/tree";
import type { Project } from "./project";
import { namedShape, type Shape, shapesOf, tableOf, type Type, withoutNil } from "./types";

/** A place that names a member or a global. */
export interface Site {
  file: SourceFile;
  span: Span;
  owner: Type;
  isDefinition: boolean;
}

/** Every place in the project that has a name as a key, whatever it is a key of. */
export function sitesOf(project: Project, name: string): Site[] {
  const { environments, files, members, mentions, types } = project;
  const sites: Site[] = mentions.accessesOf(name).map(({ node, object, key }) => ({
    file: fileOf(node),
    span: key,
    owner: types.of(object),
    isDefinition: isAssigned(node),
  }));
  for (const literal of mentions.literalsOf(name)) {
    const owner = rawOwnerOf(literal);
    if (owner)
      sites.push({
        file: fileOf(literal),
        span: contentOf(literal),
        owner: types.of(owner),
        isDefinition: false,
      });
  }
  for (const file of files.values()) {
    if (!file.text.includes(name)) continue;
    for (const use of file.usesOf(name))
      sites.push({ file, span: use, owner: environments.ownerOf(use), isDefinition: isAssigned(use) });
    for (const span of file.index.globalWrites.get(name) ?? [])
      if (!span.target) sites.push({ file, span, owner: members.globals, isDefinition: true });
    for (const declaration of typeDeclarationsOf(file)) {
      for (const span of declaration.fields.filter((field) => field.name === name))
        sites.push({ file, span, owner: [namedShape(declaration.name)], isDefinition: true });
    }
    for (const table of file.index.tables) {
      for (const span of table.fields.map(nameOfField))
        if (span?.name === name)
          sites.push({ file, span, owner: typeOfConstructor(project, table), isDefinition: true });
    }
  }
  return sites;
}

/**
 * The sites that are sure to name the same member as one of an owner: those on it, on its bases and on its subclasses,
 * and so on from each of these. Two subclasses are joined only through a site on a base of both.
 */
export function joinedSites({ members }: Project, owner: Type, sites: readonly Site[]): Set<Site> {
  const own = new Set<string>();
  const inherited = new Set<string>();
  const add = (type: Type): void => {
    for (const shape of type.filter(hasIdentity)) {
      own.add(shape.key);
      for (const { key } of members.lineageOf(shape)) inherited.add(key);
    }
  };
  const isRelated = (shape: Shape): boolean =>
    hasIdentity(shape) &&
    (inherited.has(shape.key) || members.lineageOf(shape).some(({ key }) => own.has(key)));
  add(owner);
  const joined = new Set<Site>();
  for (let count = -1; count < own.size;) {
    count = own.size;
    for (const site of sites) {
      if (joined.has(site) || !site.owner.some(isRelated)) continue;
      joined.add(site);
      add(site.owner);
    }
  }
  return joined;
}

/** Whether inference cannot tell which table or class a value is. */
export function isVague(type: Type): boolean {
  return withoutNil(type).some(
    (shape) => shape.kind === "unknown" || shape.key === "table" || shape.key === "object",
  );
}

/** Whether code that knows nothing of a value's type may reach its members. */
export function isExposed({ escapes }: Project, type: Type): boolean {
  return withoutNil(type).some((shape) =>
    shape.kind === "table" ? escapes.of(shape).escapes : shape.key !== "api _G",
  );
}

/** Whether a string is a key by its place, and so among the sites. */
export function isKey(literal: StringExpression): boolean {
  const parent = parentOf(literal);
  if (parent?.kind === "table")
    return parent.fields.some((field) => field.kind === "keyed" && field.key === literal);
  return parent?.kind === "index" || rawOwnerOf(literal) !== undefined;
}

/** The `t` of `rawget(t, "key")`. */
function rawOwnerOf(literal: StringExpression): Expression | undefined {
  const call = parentOf(literal);
  const isRaw =
    call?.kind === "call" && call.arguments[1] === literal && /^raw[gs]et$/.test(calledName(call) ?? "");
  return isRaw ? call.arguments[0] : undefined;
}

function hasIdentity(shape: Shape): boolean {
  return shape.kind !== "primitive" && shape.key !== "?" && shape.key !== "object";
}

/** With the class that an annotation gives to the variable or parameter that takes it. */
function typeOfConstructor({ calls, types }: Project, table: TableExpression): Type {
  const parameters = calls.parametersTaking(table);
  const takers = [definitionWithValue(table), ...parameters.map((variable) => definitionsOf(variable)[0])];
  return [
    tableOf(table),
    ...takers.flatMap((taker) => (taker ? shapesOf(types.ofDefinition(taker), "named") : [])),
  ];
}
