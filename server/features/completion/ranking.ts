// What suits the place of the cursor: by the meaning of its parameter, or else by what the project passes there.

import { CompletionItemKind } from "vscode-languageserver";
import { GROUP } from "../../../runtime/catalog/shorthands";
import type { Meaning } from "../../../runtime/catalog/types";
import type { CallExpression, Expression, Span, StringExpression } from "../../../runtime/lua/syntax/ast";
import { CONSTANT_FAMILIES } from "../../api/conventions";
import { isNew } from "../../inference/calls";
import type { Project } from "../../inference/project";
import { calledName, lastNameOf } from "../../source/names";
import { argumentsOf, fileOf, nodeAt, parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import type { Candidate } from "./candidate";

/** Where an argument stands, or is about to. */
interface Slot {
  call: CallExpression;
  position: number;
}

const MAX_OTHER_CALLS = 1000;
const CONSTANT_PREFIX = /^[A-Z]+_(?=[A-Z\d_]+$)/;
const WORD = /^[\w+.:-]{1,40}$/;

/** Moves the names that suit a place to the top, and adds the strings that do. */
export function rankByContext({ project, file }: Script, word: Span, candidates: Candidate[]): Candidate[] {
  const node = nodeAt(file.chunk, word.end);
  const slot = slotOf(node.kind === "call" ? node : parentOf(node), word.start);
  const value = node.kind === "name" || node.kind === "invalidExpression" ? node : undefined;
  const expected = slot
    ? project.expectations.ofArgument(slot.call, slot.position)
    : value
      ? project.expectations.of(value)
      : [];
  const meanings = expected.map(({ meaning }) => meaning);
  const names = meanings.flatMap((meaning) => namesMeaning(project, meaning));
  if (slot && names.length === 0) names.push(...usualConstantsAt(project, slot));
  const orders = new Map(names.map((name, index) => [name, index]));
  const wantsClass = meanings.some(({ is }) => is === "class") || (slot?.position === 0 && isNew(slot.call));
  const styles = new Set(wantsClass ? project.thlib.bulletStyles() : []);
  for (const candidate of candidates) {
    const { label, kind } = candidate;
    candidate.order = orders.get(label);
    if (orders.has(label) || (wantsClass && kind === CompletionItemKind.Class && !styles.has(label)))
      candidate.rank = 0;
  }
  const strings = new Set(
    meanings.flatMap((meaning) =>
      meaning.is === "oneOf" ? meaning.values : meaning.is === "key" ? project.thlib.keyNames() : [],
    ),
  );
  return [
    ...[...strings].map((value): Candidate => ({
      label: `"${value}"`,
      kind: CompletionItemKind.EnumMember,
      rank: 0,
      subject: { kind: "value", value, meaning: { is: "oneOf", values: [value] } },
    })),
    ...candidates,
  ];
}

/** The words that a function of the project compares an argument with, or that its other calls pass. */
export function usualStringsAt({ project }: Script, literal: StringExpression): string[] {
  const slot = slotOf(parentOf(literal), literal.start);
  const values = slot ? usualValuesAt(project, slot) : [];
  return [
    ...new Set(
      values.flatMap((value) => (value.kind === "string" && WORD.test(value.value) ? value.value : [])),
    ),
  ];
}

function slotOf(call: ReturnType<typeof parentOf>, offset: number): Slot | undefined {
  if (call?.kind !== "call" || offset < call.argumentsStart) return undefined;
  const before = argumentsOf(call).filter(
    (value) => value.end < offset && fileOf(call).text.slice(value.end, offset).search(/[,(]/) >= 0,
  );
  return { call, position: before.length };
}

function namesMeaning(project: Project, meaning: Meaning): string[] {
  if (meaning.is === "bulletStyle") return project.thlib.bulletStyles().sort();
  const family = meaning.is === "constant" ? meaning.family : meaning === GROUP && "group";
  return family ? globalsLike(project, CONSTANT_FAMILIES[family]) : [];
}

/** Other calls pass `SHAPE_RING`, say, so every `SHAPE_` fits. */
function usualConstantsAt(project: Project, slot: Slot): string[] {
  const prefixes = usualValuesAt(project, slot).flatMap((value) =>
    value.kind === "name" && !value.variable ? (CONSTANT_PREFIX.exec(value.name)?.[0] ?? []) : [],
  );
  return [...new Set(prefixes)].flatMap((prefix) => globalsLike(project, new RegExp(`^${prefix}`)));
}

/** In the order of their definitions. */
function globalsLike({ members }: Project, pattern: RegExp): string[] {
  return [...members.namesOf(members.globals)].filter((name) => pattern.test(name));
}

function usualValuesAt(project: Project, { call, position }: Slot): Expression[] {
  const { calls } = project;
  const made = isNew(call) && position > 0 ? lastNameOf(call.arguments[0])?.name : undefined;
  if (made === undefined && (isNew(call) || calls.symbolOf(call))) return [];
  const name = made === undefined ? calledName(call) : `${made}.init`;
  // `New(base, …)` and `base.init(self, …)` have their arguments in the same places.
  const className = /^(.*)\.init$/.exec(name ?? "")?.[1];
  const others = [
    ...(className === undefined ? [] : calls.instantiationsOf(className)),
    ...calls
      .named(name?.replace(/^.*[.:]/, "") ?? "")
      .slice(0, MAX_OTHER_CALLS)
      .filter((other) => calledName(other) === name),
  ];
  const passed = others.flatMap((other) => (other !== call && argumentsOf(other).at(position)) || []);
  const compared = calls
    .parametersAt(call, position)
    .flatMap((parameter) => fileOf(parameter.owner).usesOf(parameter).map(parentOf))
    .flatMap((test) =>
      test?.kind === "binary" && /^[=~]=$/.test(test.operator) ? [test.left, test.right] : [],
    );
  return [...compared, ...passed];
}
