import type { DocumentHighlight, Location } from "vscode-languageserver";
import type { ResourceKind } from "../../runtime/catalog/types";
import type { Expression, Span } from "../../runtime/lua/syntax/ast";
import { isDefined, type Member } from "../inference/members";
import type { Project } from "../inference/project";
import type { Resource } from "../inference/resources";
import { shapesOf, withoutNil } from "../inference/types";
import { uniqueBy } from "../lists";
import { contentOf, isAssigned } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { fileOf, isImplicit } from "../source/tree";
import type { Script } from "../workspace";
import { memberTarget, resourceKindsOf, type Target, targetAt, type TargetOf } from "./target";

export interface Occurrence {
  file: SourceFile;
  span: Span;
  isDefinition: boolean;
  /** It has the name, in a place where inference cannot tell what it names. */
  isDoubtful?: boolean;
}

export function references(script: Script, offset: number, withDefinitions: boolean): Location[] {
  script.project.settle();
  const target = targetAt(script, offset);
  const occurrences = target ? occurrencesOf(script.project, target) : [];
  return occurrences
    .filter(({ isDefinition }) => withDefinitions || !isDefinition)
    .map(({ file, span }) => file.locationOf(span));
}

/** Of variables alone: the editor asks at every move of the cursor, and matches other words by itself. */
export function highlights(script: Script, offset: number): DocumentHighlight[] | undefined {
  const target = targetAt(script, offset);
  return target?.kind === "variable"
    ? occurrencesOf(script.project, target).map(({ file, span }) => ({ range: file.rangeOf(span) }))
    : undefined;
}

export function occurrencesOf(project: Project, target: Target): Occurrence[] {
  switch (target.kind) {
    case "variable": {
      const { variable } = target;
      const file = fileOf(variable.owner);
      const uses = file.usesOf(variable).map((span) => ({ file, span, isDefinition: false }));
      return isImplicit(variable) ? uses : [{ file, span: variable, isDefinition: true }, ...uses];
    }
    case "member":
      return uniqueBy(ofMember(project, target), ({ file, span }) => `${span.start} ${file.path}`);
    case "resource":
      return ofResource(project, target);
    default:
      return [];
  }
}

/** The string that gives a resource its name, or else the call that works the name out. */
export function nameSiteOf({ calls: [call], name }: Resource): Expression {
  return call.arguments.find((value) => value.kind === "string" && value.value === name) ?? call;
}

function ofMember(project: Project, target: TargetOf<"member">): Occurrence[] {
  const { members, mentions, files } = project;
  const { name, symbol, property } = target.member;
  const accesses = mentions.accessesOf(name).map((access) => ({ access, ...memberTarget(project, access) }));
  // A subclass's code sees the writes of its bases as well as its own, which joins them into one member.
  // The second time round reaches those that are joined through a later access.
  const definitions = new Set(target.member.definitions);
  const isSame = (other: Member): boolean =>
    property
      ? other.property === property
      : (symbol !== undefined && other.symbol === symbol) ||
        other.definitions.some((place) => definitions.has(place));
  for (const { member } of property ? [] : [...accesses, ...accesses])
    if (isSame(member)) for (const place of member.definitions) definitions.add(place);

  const occurrences: Occurrence[] = [...definitions].map((place) => ({
    file: fileOf(place.node),
    span: place,
    isDefinition: true,
  }));
  const isGlobal = members.areGlobals(target.owner) || isSame(members.global(name));
  for (const file of isGlobal ? files.values() : []) {
    for (const use of file.usesOf(name)) occurrences.push({ file, span: use, isDefinition: isAssigned(use) });
  }
  const isOfObject = shapesOf(target.owner, "object").length > 0;
  for (const { access, member, owner } of accesses) {
    const isVague = withoutNil(owner).every(
      (shape) => shape.kind === "unknown" || shape.key === "table" || (isOfObject && shape.key === "object"),
    );
    const isDoubtful = !isSame(member) && access.key.start !== target.span.start;
    if (isDoubtful && (isGlobal || !isVague || (!isOfObject && isDefined(member)))) continue;
    occurrences.push({
      file: fileOf(access.node),
      span: access.key,
      isDefinition: isAssigned(access.node),
      isDoubtful,
    });
  }
  return occurrences;
}

function ofResource(project: Project, { name, kinds }: TargetOf<"resource">): Occurrence[] {
  const { mentions, resources } = project;
  // One string may name several resources, as a picture's texture and sprite.
  const sites = new Set(resources.named(name, kinds).map(nameSiteOf));
  const joined = new Set<ResourceKind>([
    ...kinds,
    ...resources
      .named(name)
      .filter((other) => sites.has(nameSiteOf(other)))
      .map(({ kind }) => kind),
  ]);
  return mentions.literalsOf(name).flatMap((literal) => {
    const named = resourceKindsOf(project, literal);
    const isDoubtful = project.expectations.of(literal).length === 0 && !sites.has(literal);
    if (!isDoubtful && !sites.has(literal) && !named.some((kind) => joined.has(kind))) return [];
    return { file: fileOf(literal), span: contentOf(literal), isDefinition: sites.has(literal), isDoubtful };
  });
}
