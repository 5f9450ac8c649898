import type {
  CallExpression,
  Expression,
  Identifier,
  NameExpression,
  Span,
  StringExpression,
} from "../../runtime/lua/syntax/ast";
import { KEYWORDS } from "../../runtime/lua/syntax/tokens";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { definitionsOf, fileOf, parentOf } from "./tree";

const NAME = /^[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*$/;
const MAX_PATH_LENGTH = 8;

export function isName(text: string): boolean {
  return NAME.test(text) && !(KEYWORDS as readonly string[]).includes(text);
}

/** A member, as `a.b`, `a["b"]` and `a:b()` name one. */
export interface Access {
  node: Expression;
  object: Expression;
  key: Identifier;
}

export function accessOf(node: SyntaxNode): Access | undefined {
  if (node.kind === "field") return { node, object: node.object, key: node.field };
  if (node.kind === "call" && node.method) return { node, object: node.callee, key: node.method };
  if (node.kind !== "index" || node.key.kind !== "string") return undefined;
  return { node, object: node.object, key: stringAsName(node.key) };
}

export function stringAsName(literal: StringExpression): Identifier {
  return { name: literal.value, ...contentOf(literal) };
}

/** A string literal without its delimiters. */
export function contentOf(literal: StringExpression): Span {
  const raw = fileOf(literal).textOf(literal);
  const opener = /^\[=*\[/.exec(raw)?.[0] ?? raw[0];
  const isClosed = raw.length >= 2 * opener.length && raw.endsWith(opener.replaceAll("[", "]"));
  return { start: literal.start + opener.length, end: literal.end - (isClosed ? opener.length : 0) };
}

/** The last name of `a`, `a.b` or `a["b"]`. */
export function lastNameOf(node: Expression): Identifier | undefined {
  if (node.kind === "name") return node;
  return node.kind === "call" ? undefined : accessOf(node)?.key;
}

export function calleeNameOf(call: CallExpression): Identifier | undefined {
  return call.method ?? lastNameOf(call.callee);
}

/** The `a` of `a.b[c]`. */
export function rootOf(node: Expression): NameExpression | undefined {
  let root = node;
  while (root.kind === "field" || root.kind === "index") root = root.object;
  return root.kind === "name" ? root : undefined;
}

/** `a.b.c`, for an expression made of names alone. */
export function dottedPathOf(node: Expression, room = MAX_PATH_LENGTH): string | undefined {
  if (node.kind === "name") return node.name;
  if (room === 0 || (node.kind !== "field" && node.kind !== "index")) return undefined;
  const key =
    node.kind === "field" ? node.field.name : node.key.kind === "string" ? node.key.value : undefined;
  const object = key === undefined ? undefined : dottedPathOf(node.object, room - 1);
  return object === undefined ? undefined : `${object}.${key}`;
}

/**
 * The name by which LuaSTG's conventions know an expression: its path through local aliases, without a
 * leading `_G.` or `lstg.`, as frameworks copy the engine's functions to globals.
 */
export function conventionalNameOf(node: Expression, room = MAX_PATH_LENGTH): string | undefined {
  if (room === 0) return undefined;
  if (node.kind === "field") {
    const object = conventionalNameOf(node.object, room - 1);
    if (object === "_G" || object === "lstg") return node.field.name;
    return object && `${object}.${node.field.name}`;
  }
  if (node.kind !== "name") return undefined;
  const definitions = node.variable && definitionsOf(node.variable);
  const aliased = definitions?.length === 1 ? definitions[0].value : undefined;
  return (aliased && conventionalNameOf(aliased, room - 1)) ?? node.name;
}

export function calledName(call: CallExpression): string | undefined {
  const name = conventionalNameOf(call.callee);
  return name && call.method ? `${name}:${call.method.name}` : name;
}

/** The `name` of `pcall(require, name)`. */
export function optionalModuleOf(call: CallExpression): Expression | undefined {
  const [callee, name] = call.arguments as (Expression | undefined)[];
  const isRequire = callee?.kind === "name" && callee.name === "require";
  return isRequire && calledName(call) === "pcall" ? name : undefined;
}

export function isAssigned(node: SyntaxNode): boolean {
  const parent = parentOf(node);
  if (parent?.kind === "functionStatement") return parent.target === node;
  return parent?.kind === "assignment" && parent.targets.some((target) => target === node);
}
