import type { DocumentHighlight, Location } from "vscode-languageserver";
import type { ResourceKind } from "../../runtime/catalog/types";
import type { Expression, Span } from "../../runtime/lua/syntax/ast";
import { isDefined } from "../inference/members";
import type { Project } from "../inference/project";
import type { Resource } from "../inference/resources";
import { isExposed, isKey, isVague, joinedSites, type Site, sitesOf } from "../inference/sites";
import { namedShape, shapesOf, type Type } from "../inference/types";
import { annotationNamesOf, annotationOfParameter } from "../source/annotationNames";
import { typeDeclarationsOf } from "../source/annotations";
import { ELEMENT } from "../source/definitions";
import { accessOf, contentOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { fileOf, isImplicit, parentOf, touches } from "../source/tree";
import type { Script } from "../workspace";
import { isServed, resourceKindsOf, type Target, targetAt, type TargetOf } from "./target";

export interface Occurrence {
  file: SourceFile;
  span: Span;
  isDefinition: boolean;
  /** For a member, what it is a member of here. */
  owner?: Type;
  /**
   * `unknown` where inference cannot tell what the name means. `indirect` where it seems to mean something
   * else, which code that inference cannot follow may yet take for the same.
   */
  doubt?: "unknown" | "indirect";
}

/** What has occurrences: a target, or a type that only annotations name. */
export type Referent = Target | { kind: "type"; name: string; span: Span };

export function references(script: Script, offset: number, withDefinitions: boolean): Location[] {
  script.project.settle();
  const referent = referentAt(script, offset);
  const occurrences = referent ? occurrencesOf(script, referent) : [];
  return occurrences
    .filter(({ isDefinition, doubt }) => doubt !== "indirect" && (withDefinitions || !isDefinition))
    .map(({ file, span }) => file.locationOf(span));
}

/** Of variables alone: the editor asks at every move of the cursor, and matches other words by itself. */
export function highlights(script: Script, offset: number): DocumentHighlight[] | undefined {
  const target = targetAt(script, offset);
  return target?.kind === "variable"
    ? occurrencesOf(script, target).map(({ file, span }) => ({ range: file.rangeOf(span) }))
    : undefined;
}

export function referentAt(script: Script, offset: number): Referent | undefined {
  const referent = annotatedAt(script, offset);
  if (!referent) return targetAt(script, offset);
  const isOurs =
    referent.kind === "type" ? script.settings.intellisense.generalLua : isServed(script, referent);
  return isOurs ? referent : undefined;
}

export function occurrencesOf(script: Script, referent: Referent): Occurrence[] {
  switch (referent.kind) {
    case "variable": {
      const { variable } = referent;
      const file = fileOf(variable.owner);
      const uses = [...file.usesOf(variable), annotationOfParameter(variable) ?? []]
        .flat()
        .map((span) => ({ file, span, isDefinition: false }));
      return isImplicit(variable) ? uses : [{ file, span: variable, isDefinition: true }, ...uses];
    }
    case "member":
      return ofMember(script, referent);
    case "resource":
      return ofResource(script.project, referent);
    case "type":
      return ofType(script.project, referent.name);
    default:
      return [];
  }
}

/** The string that gives a resource its name, or else the call that works the name out. */
export function nameSiteOf({ calls: [call], name }: Resource): Expression {
  return call.arguments.find((value) => value.kind === "string" && value.value === name) ?? call;
}

function annotatedAt(
  { project: { members, memberTable }, file }: Script,
  offset: number,
): Referent | undefined {
  const span = annotationNamesOf(file).find((name) => touches(name, offset));
  if (!span) return undefined;
  const { name, role } = span;
  if (role === "param") {
    const variable = file.index.functions
      .flatMap(({ parameters }) => parameters)
      .find((parameter) => parameter.name === name && annotationOfParameter(parameter) === span);
    return variable && { kind: "variable", span, variable };
  }
  if (role === "type" && memberTable.declarationsOf(name).length > 0) return { kind: "type", span, name };
  const declaration = typeDeclarationsOf(file).find(({ fields }) =>
    fields.some(({ start }) => start === span.start),
  );
  const owner = declaration ? [namedShape(declaration.name)] : members.globals;
  const member = members.find(owner, name);
  return member.definitions.length > 0 ? { kind: "member", span, owner, member } : undefined;
}

function ofMember({ project, file }: Script, target: TargetOf<"member">): Occurrence[] {
  const { classes, members, memberTable } = project;
  const { name, symbol, property } = target.member;
  const sites = sitesOf(project, name);
  const own = sites.filter((site) => site.file === file && site.span.start === target.span.start);
  const joined = joinedSites(project, [...target.owner, ...own.flatMap(({ owner }) => owner)], sites);
  const isSame = (site: Site): boolean => {
    if (!symbol && !property) return joined.has(site) || own.includes(site);
    const other = members.find(site.owner, name);
    return property ? other.property === property : other.symbol === symbol;
  };
  const same = new Set(sites.filter(isSame));
  const others = sites.filter((site) => !same.has(site));
  const owners = [target.owner, ...[...same].map(({ owner }) => owner)];

  if (owners.some((owner) => members.areGlobals(owner))) {
    const isType =
      memberTable.declarationsOf(name).length === 0 &&
      classes.among(members.typeOf(members.globals, name)).length > 0;
    const unknown = others.filter(({ owner }) => owner.every(({ kind }) => kind === "unknown"));
    return [
      ...same,
      ...(isType ? ofType(project, name) : []),
      ...(areGlobalsPassed(project) ? doubted(unknown, "indirect") : []),
      ...(areGlobalsExposed(project) ? inStrings(project, name) : []),
    ];
  }
  if (!owners.some((owner) => isExposed(project, owner))) return [...same];
  const isOfObject = shapesOf(target.owner, "object").length > 0;
  const isUnknown = ({ owner }: Site): boolean =>
    isVague(owner) && (isOfObject || members.find(owner, name).definitions.length === 0);
  const reachable = others.filter(({ owner }) => isExposed(project, owner));
  return [
    ...same,
    ...doubted(reachable.filter(isUnknown), "unknown"),
    ...doubted(
      reachable.filter((site) => !isUnknown(site)),
      "indirect",
    ),
    ...inStrings(project, name),
  ];
}

function doubted(sites: Site[], doubt: Occurrence["doubt"]): Occurrence[] {
  return sites.map((site) => ({ ...site, doubt }));
}

/** Whether the project's code may reach a global by a name that it holds in a string. */
function areGlobalsExposed({ files }: Project): boolean {
  return [...files.values()].some(
    (file) =>
      !file.isBuiltIn &&
      (file.usesOf("getfenv").length > 0 ||
        file.usesOf("_G").some((use) => accessOf(parentOf(use) ?? use)?.object !== use)),
  );
}

/** Whether one of the project's functions is given `_G`, so that a member of its parameter may be a global. */
function areGlobalsPassed({ calls, files }: Project): boolean {
  return [...files.values()].some(
    (file) =>
      !file.isBuiltIn &&
      file.usesOf("_G").some((use) => {
        const call = parentOf(use);
        return call?.kind === "call" && calls.invocationsOf(call).length > 0;
      }),
  );
}

/** The strings that may become a key, as THlib's `player_list` and `_sc_table` name classes. */
function inStrings({ expectations, mentions }: Project, name: string): Occurrence[] {
  return mentions
    .literalsOf(name)
    .filter((literal) => !isKey(literal) && !isConcatenated(literal))
    .filter((literal) => expectations.of(literal).every(({ meaning }) => meaning.is === "key"))
    .map((literal) => ({
      file: fileOf(literal),
      span: contentOf(literal),
      isDefinition: false,
      doubt: "indirect",
    }));
}

function isConcatenated(value: Expression): boolean {
  const parent = parentOf(value);
  return parent?.kind === "binary" && parent.operator === "..";
}

function ofType({ files, memberTable }: Project, name: string): Occurrence[] {
  const declarations = memberTable.declarationsOf(name);
  return [...files.values()].flatMap((file) =>
    annotationNamesOf(file)
      .filter((span) => span.role === "type" && span.name === name)
      .map((span) => ({
        file,
        span,
        isDefinition: declarations.some(
          (declared) => declared.file === file && declared.start === span.start,
        ),
      })),
  );
}

function ofResource(project: Project, { name, kinds }: TargetOf<"resource">): Occurrence[] {
  const { expectations, members, mentions, resources } = project;
  // One string may name several resources, as a picture's texture and sprite.
  const sites = new Set(resources.named(name, kinds).map(nameSiteOf));
  const joined = new Set<ResourceKind>([
    ...kinds,
    ...resources
      .named(name)
      .filter((other) => sites.has(nameSiteOf(other)))
      .map(({ kind }) => kind),
  ]);
  const strings = mentions.literalsOf(name).flatMap((literal): Occurrence | [] => {
    const occurrence = { file: fileOf(literal), span: contentOf(literal), isDefinition: sites.has(literal) };
    if (sites.has(literal) || resourceKindsOf(project, literal).some((kind) => joined.has(kind)))
      return occurrence;
    return expectations.of(literal).length === 0 ? { ...occurrence, doubt: "unknown" } : [];
  });
  // A loader may file what it loads under its name, as `MusicRecord` does in `music_list`.
  const keys = sitesOf(project, name).filter(
    ({ file, span, owner }) =>
      !/["']/.test(file.text[span.end]) &&
      !isDefined(members.find(owner, name)) &&
      members.find(owner, ELEMENT).definitions.length > 0,
  );
  return [...strings, ...doubted(keys, "indirect")];
}
