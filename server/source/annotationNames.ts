import type { Identifier, Variable } from "../../runtime/lua/syntax/ast";
import { memoize } from "../collections";
import { definitionWithValue } from "./definitions";
import type { SourceFile } from "./sourceFile";
import { fileOf, firstFrom } from "./tree";
import { readType } from "./typeExpressions";

/** A name in a `---@` comment: that of a parameter, a field or a type. */
export interface AnnotationName extends Identifier {
  role: "param" | "field" | "type";
}

const NAMED_TAG =
  /^(-\s*@(param|field)\s+(?:(?:public|protected|private|package)\s+)?)([\w.\u0080-\uffff]*)\??/;
const TYPE_TAG = /^-\s*(@(class|alias|type|return|vararg|overload)\s+(\(\w+\))?|\|)/;
/** Strings are matched in order to skip them, as are the parameters of `fun(name: type)`. */
const TYPE_NAME = /"[^"]*"|'[^']*'|(?<=[(,{]\s*)\w+\??\s*:|([A-Za-z_\u0080-\uffff][\w.\u0080-\uffff]*)/g;
/** What comes between one type of a tag and its next. */
const SEPARATORS: Partial<Record<string, RegExp>> = {
  class: /^\s*[:,]/,
  alias: /^\s+(?![@#])/,
  type: /^\s*,/,
  return: /^\s*\w*\s*,/,
};

/** In source order. */
export const annotationNamesOf = memoize((file: SourceFile): AnnotationName[] =>
  file.comments.flatMap(({ text, end, isLong }) => (isLong ? [] : namesIn(text, end - text.length))),
);

/** The name in the `---@param` that describes a parameter. */
export function annotationOfParameter(variable: Variable): Identifier | undefined {
  const { owner } = variable;
  if (!owner.parameters.includes(variable)) return undefined;
  const file = fileOf(owner);
  const definition = definitionWithValue(owner);
  const end = definition?.node.kind === "table" ? definition.start : (definition?.node ?? owner).start;
  let start = end;
  for (let index = firstFrom(file.comments, end) - 1; index >= 0; index--) {
    const comment = file.comments[index];
    if (file.text.slice(comment.end, start).trim() !== "") break;
    start = comment.start;
  }
  return annotationNamesOf(file).findLast(
    (name) => name.role === "param" && name.name === variable.name && name.start >= start && name.end <= end,
  );
}

function namesIn(text: string, offset: number): AnnotationName[] {
  const named = NAMED_TAG.exec(text);
  const tag = named ?? TYPE_TAG.exec(text);
  if (!tag) return [];
  const names: AnnotationName[] = [];
  const add = (role: AnnotationName["role"], name: string, at: number): unknown =>
    name && names.push({ role, name, start: offset + at, end: offset + at + name.length });
  if (named) add(named[2] === "param" ? "param" : "field", named[3], named[1].length);
  let separator = SEPARATORS[tag[2]];
  for (let at = tag[0].length; ;) {
    const { length } = readType(text.slice(at));
    for (const match of text.slice(at, at + length).matchAll(TYPE_NAME))
      add("type", match[1], at + match.index);
    const gap = separator?.exec(text.slice(at + length))?.[0];
    if (!gap) return names;
    at += length + gap.length;
    if (tag[2] === "alias") separator = undefined;
  }
}
