import type { Meaning, ResourceKind } from "../../runtime/catalog/types";
import type { Span, StringExpression, TableExpression, Variable } from "../../runtime/lua/syntax/ast";
import { CLASS_TABLE } from "../api/conventions";
import { isOfEngine } from "../api/engineApi";
import type { Member } from "../inference/members";
import type { Project } from "../inference/project";
import { shapesOf, tableOf, type Type } from "../inference/types";
import { variablesDeclaredBy } from "../source/definitions";
import { type Access, accessOf, contentOf, dottedPathOf } from "../source/names";
import { isImplicit, nodeAt, parentOf, touches } from "../source/tree";
import type { Script } from "../workspace";

/** What a name or string stands for. */
export type Subject =
  | { kind: "variable"; variable: Variable }
  /** A global is a member of `_G`. */
  | { kind: "member"; member: Member; owner: Type; isClassName?: boolean }
  | { kind: "resource"; name: string; kinds: ResourceKind[] }
  | { kind: "file"; path: string }
  | { kind: "value"; value: string; meaning: Meaning };

export type SubjectOf<Kind extends Subject["kind"]> = Extract<Subject, { kind: Kind }>;

/** The subject under the cursor, and the text that names it. */
export type Target = Subject & { span: Span };

export type TargetOf<Kind extends Subject["kind"]> = SubjectOf<Kind> & { span: Span };

export function targetAt(script: Script, offset: number): Target | undefined {
  const target = findTarget(script, offset);
  return target && isServed(script, target) ? target : undefined;
}

/** With the general Lua features off, only what LuaSTG gives a meaning to is. */
export function isServed({ project, settings }: Script, subject: Subject): boolean {
  if (settings.intellisense.generalLua) return true;
  if (subject.kind !== "member") return subject.kind !== "variable";
  const { member, owner, isClassName } = subject;
  if (isClassName || member.property || shapesOf(owner, "object").length > 0) return true;
  const held = shapesOf(project.members.typeOf(owner, member.name), "api").map(({ symbol }) => symbol);
  return [member.symbol, ...held].some((symbol) => symbol && isOfEngine(symbol));
}

function memberTarget(project: Project, { object, key }: Access): TargetOf<"member"> {
  const owner = project.types.of(object);
  return {
    kind: "member",
    span: key,
    owner,
    member: project.members.find(owner, key.name),
    isClassName: dottedPathOf(object) === CLASS_TABLE,
  };
}

/** The kinds of resource that a string names where it stands. */
export function resourceKindsOf(project: Project, literal: StringExpression): ResourceKind[] {
  const kinds = project.expectations
    .of(literal)
    .flatMap(({ meaning }) =>
      meaning.is === "resource" ? meaning.kinds : meaning.is === "newResource" ? meaning.kind : [],
    );
  return [...new Set(kinds)];
}

function findTarget(script: Script, offset: number): Target | undefined {
  const { project, file } = script;
  const { members } = project;
  const node = nodeAt(file.chunk, offset);
  const parent = parentOf(node);
  if (node.kind === "name") {
    if (node.variable) return { kind: "variable", span: node, variable: node.variable };
    const owner = project.environments.ownerOf(node);
    return { kind: "member", span: node, owner, member: members.find(owner, node.name) };
  }
  const access = accessOf(node.kind === "string" && parent?.kind === "index" ? parent : node);
  if (access && touches(access.key, offset)) return memberTarget(project, access);
  if (node.kind === "string") return stringTarget(script, node);
  if (node.kind === "table") return fieldTarget(project, node, offset);
  const declared = [node, parent ?? node]
    .flatMap(variablesDeclaredBy)
    .find((variable) => !isImplicit(variable) && touches(variable, offset));
  return declared && { kind: "variable", span: declared, variable: declared };
}

function fieldTarget({ members }: Project, table: TableExpression, offset: number): Target | undefined {
  const field = table.fields.find((each) => each.kind === "named" && touches(each.name, offset));
  if (field?.kind !== "named") return undefined;
  const owner = [tableOf(table)];
  return { kind: "member", span: field.name, owner, member: members.find(owner, field.name.name) };
}

function stringTarget({ project, file }: Script, literal: StringExpression): Target | undefined {
  const { value } = literal;
  const span = contentOf(literal);
  const expected = resourceKindsOf(project, literal);
  if (expected.length > 0) return { kind: "resource", span, name: value, kinds: expected };
  const meaning = project.expectations.of(literal)[0]?.meaning;
  if (meaning?.is === "path" || meaning?.is === "module") {
    const found = project.paths.find(meaning.is, value, file);
    return found && !project.tree.isDirectory(found.path)
      ? { kind: "file", span, path: found.path }
      : undefined;
  }
  if (meaning) return { kind: "value", span, value, meaning };
  // A name that is on its way to the engine through a table or a variable.
  const kinds = project.resources.named(value).map(({ kind }) => kind);
  return kinds.length > 0 ? { kind: "resource", span, name: value, kinds } : undefined;
}
