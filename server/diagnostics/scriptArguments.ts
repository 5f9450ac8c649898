// The checks of calls to the project's own functions. For `New(class, …)`, that is the class's `init`.

import { t } from "../../l10n";
import type { Meaning } from "../../runtime/catalog/types";
import type { CallExpression, Expression } from "../../runtime/lua/syntax/ast";
import { CONSTANT_FAMILIES } from "../api/conventions";
import { type Invocation, isNew } from "../inference/calls";
import type { Project } from "../inference/project";
import { calleeNameOf, lastNameOf } from "../source/names";
import { argumentsOf, fileOf, isMultiple, parentOf } from "../source/tree";
import type { Finding } from "./rule";

export function checkScriptCall(project: Project, call: CallExpression): Finding | undefined {
  const invocations = project.calls.certainInvocationsOf(call);
  if (invocations.length === 0) return undefined;
  const problems = invocations.map((each) => missing(project, call, each) ?? surplus(call, each));
  return (
    swapped(project, call) ??
    misplacedColour(project, call) ??
    (problems.includes(undefined) ? undefined : problems[0])
  );
}

/** Whether an argument belongs in its neighbour's place, and its neighbour in its own. */
export function isSwapped(project: Project, value: Expression): boolean {
  const call = parentOf(value);
  return call?.kind === "call" && (swappedPairIn(project, call)?.includes(value) ?? false);
}

function swapped(project: Project, call: CallExpression): Finding | undefined {
  const pair = swappedPairIn(project, call);
  if (!pair) return undefined;
  const [first, second] = pair;
  const [one, other] = pair.map((value) => fileOf(call).textOf(value));
  return {
    span: { start: first.start, end: second.end },
    message: t`${one} and ${other} are in each other's places.`,
    fix: {
      title: t`Swap them`,
      edits: [
        { span: first, text: other },
        { span: second, text: one },
      ],
    },
  };
}

function swappedPairIn(project: Project, call: CallExpression): [Expression, Expression] | undefined {
  const meaningsOf = (value: Expression): Meaning[] =>
    project.expectations.of(value).map(({ meaning }) => meaning);
  const suits = (value: Expression, place: Expression): boolean =>
    meaningsOf(place).some((meaning) => fits(project, value, meaning));
  const values = call.arguments;
  for (let index = 1; index < values.length; index++) {
    const [first, second] = [values[index - 1], values[index]];
    if (!isFixed(first) || !isFixed(second)) continue;
    if (suits(first, second) && suits(second, first) && !suits(first, first)) return [first, second];
  }
  return undefined;
}

/** A colour where the style goes, as when the style is left out. */
function misplacedColour(project: Project, call: CallExpression): Finding | undefined {
  const span = call.arguments.find(
    (value) =>
      isColourConstant(value) &&
      project.expectations
        .of(value)
        .some(({ meaning, isStrict }) => isStrict && meaning.is === "bulletStyle"),
  );
  return span && { span, message: t`A bullet style goes here, and this is a colour.` };
}

function isFixed(value: Expression): boolean {
  return value.kind === "string" || value.kind === "number" || (value.kind === "name" && !value.variable);
}

function isColourConstant(value: Expression): boolean {
  return value.kind === "name" && CONSTANT_FAMILIES.colour.test(value.name);
}

function fits({ thlib, types }: Project, value: Expression, meaning: Meaning): boolean {
  if (meaning.is === "oneOf") return value.kind === "string" && meaning.values.includes(value.value);
  if (meaning.is === "bulletStyle")
    return types.of(value).some((shape) => shape.kind === "table" && thlib.isBulletStyle(shape));
  if (meaning.is !== "constant") return false;
  return (
    value.kind === "number" || (value.kind === "name" && CONSTANT_FAMILIES[meaning.family].test(value.name))
  );
}

function missing(
  { requirements }: Project,
  call: CallExpression,
  { node, values, firstParameter }: Invocation,
): Finding | undefined {
  if (isMultiple(values.at(-1))) return undefined;
  const needed = node.parameters.slice(firstParameter + values.length).filter(requirements.isRequired);
  const name = nameOf(call);
  return name && needed.length > 0 ? { span: name, message: missingMessage(name.name, needed) } : undefined;
}

/** Only for `New`, whose parameters are out of sight. The editor fills empty places with `_`. */
function surplus(call: CallExpression, { node, values, firstParameter }: Invocation): Finding | undefined {
  if (!isNew(call) || node.isVararg) return undefined;
  const count = Math.max(0, node.parameters.length - firstParameter);
  const extra = values.slice(count);
  const isNothing = (value: Expression): boolean =>
    value.kind === "nil" || (value.kind === "name" && value.name === "_");
  if (extra.every(isNothing)) return undefined;
  const name = nameOf(call)?.name ?? "init";
  const end = extra[extra.length - 1].end;
  const removal = { span: { start: argumentsOf(call)[count].end, end }, text: "" };
  return {
    span: { start: extra[0].start, end },
    message: surplusMessage(name, count),
    severity: "information",
    fix: extra.some(({ kind }) => kind === "call")
      ? undefined
      : { title: t`Remove the extra arguments`, edits: [removal] },
  };
}

function nameOf(call: CallExpression): ReturnType<typeof calleeNameOf> {
  return (isNew(call) ? lastNameOf(call.arguments[0]) : undefined) ?? calleeNameOf(call);
}

export function missingMessage(name: string, parameters: readonly { name: string }[]): string {
  return t`'${name}' also needs ${parameters.map((parameter) => `'${parameter.name}'`).join(", ")}.`;
}

export function surplusMessage(name: string, count: number): string {
  return count === 1
    ? t`'${name}' takes 1 argument here, and ignores the rest.`
    : t`'${name}' takes ${count} arguments here, and ignores the rest.`;
}
