import { t } from "../../../l10n";
import type { Parameter, Signature } from "../../../runtime/catalog/types";
import type { CallExpression, Expression, FieldExpression } from "../../../runtime/lua/syntax/ast";
import { THLIB_REPLACEMENTS } from "../../api/conventions";
import { type ApiSymbol, isOfEngine, signaturesOf } from "../../api/engineApi";
import type { Project } from "../../inference/project";
import { calleeNameOf } from "../../source/names";
import { argumentsOf, fileOf, isMultiple } from "../../source/tree";
import { dotToColon, type Finding, type Fix, replaceWith, type Rule } from "../rule";
import { checkScriptCall, missingMessage, surplusMessage } from "../scriptArguments";
import { mismatchOf } from "../typeMismatch";
import { passesTableByMistake } from "./colonCall";

export const wrongArguments: Rule = {
  code: "wrong-arguments",
  severity: "warning",
  *check({ project, file, settings }) {
    for (const call of file.index.calls) {
      if (passesTableByMistake(project, call)) continue;
      const symbol = project.calls.symbolOf(call);
      if (!symbol?.function || symbol.fullName === "lstg.New") {
        const finding = checkScriptCall(project, call);
        if (finding) yield finding;
        continue;
      }
      if (!isOfEngine(symbol) && !settings.intellisense.generalLua) continue;
      const { callee } = call;
      if (
        !project.isComplete &&
        callee.kind === "name" &&
        !callee.variable &&
        THLIB_REPLACEMENTS.has(callee.name)
      )
        continue;
      const isMethodByDot =
        symbol.fullName.includes(":") &&
        callee.kind === "field" &&
        !call.method &&
        project.types.of(callee.object)[0].kind === "host";
      const finding = isMethodByDot ? checkReceiver(call, callee) : checkForms(project, call, symbol);
      if (finding) yield finding;
    }
  },
};

function checkReceiver(call: CallExpression, callee: FieldExpression): Finding | undefined {
  const file = fileOf(call);
  const first = call.arguments.at(0);
  if (first && file.textOf(first) === file.textOf(callee.object)) return undefined;
  return {
    span: callee.field,
    message: t`'${callee.field.name}' is a method, and is called with ':'.`,
    fix: { title: t`Call it with ':'`, edits: [dotToColon(callee)] },
  };
}

function checkForms(project: Project, call: CallExpression, symbol: ApiSymbol): Finding | undefined {
  const { length } = call.arguments;
  // `malformed-colour` has a better message for the number of a colour's arguments.
  if (symbol.fullName === "lstg.Color" && length > 1 && length !== 4) return undefined;
  const problems = signaturesOf(symbol.function).map((form) => problemWith(project, call, symbol.name, form));
  if (!problems.every((problem) => problem !== undefined)) return undefined;
  const [problem] = problems.sort((a, b) => b.fitted - a.fitted);
  // Another engine may have a use for further arguments.
  return problem.isSurplus && isOfEngine(symbol) && !project.api.traits.hasCompleteCatalog
    ? undefined
    : problem;
}

/** `fitted` ranks the forms of a function: the one that took the most arguments is the one that was meant. */
function problemWith(
  project: Project,
  call: CallExpression,
  name: string,
  { parameters, rest }: Signature,
): (Finding & { fitted: number; isSurplus?: true }) | undefined {
  const values = argumentsOf(call);
  for (const [fitted, value] of values.entries()) {
    const parameter = parameters[fitted] ?? rest;
    if (!parameter) {
      const span = { start: value.start, end: values[values.length - 1].end };
      const message = surplusMessage(name, parameters.length);
      return isMultiple(value)
        ? undefined
        : { span, message, fitted, isSurplus: true, severity: "information" };
    }
    const mismatch =
      value.kind === "nil" && parameter.presence !== "required"
        ? undefined
        : mismatchOf(project, value, parameter.type);
    if (mismatch && !standsForName(project, parameter, mismatch))
      return {
        span: value,
        message: t`Bad argument '${parameter.name}' to '${name}': ${parameter.type} expected, got ${mismatch}.`,
        fix: parameter.type === "lstg.Color" ? asColour(value) : undefined,
        fitted,
      };
  }
  const missing = parameters
    .slice(values.length)
    .filter(({ presence, type }) => presence === "required" && type !== "any" && type !== "boolean");
  if (missing.length === 0 || isMultiple(values.at(-1))) return undefined;
  return { span: calleeNameOf(call) ?? call, message: missingMessage(name, missing), fitted: values.length };
}

function asColour(value: Expression): Fix | undefined {
  const digits = /^0x([\da-f]{6}|[\da-f]{8})$/i.exec(fileOf(value).textOf(value))?.[1];
  return digits === undefined ? undefined : replaceWith(value, `lstg.Color(0x${digits.padStart(8, "F")})`);
}

/** LuaSTG-x takes a resource or a render mode wherever it takes its name. */
function standsForName({ api }: Project, { meaning }: Parameter, given: string): boolean {
  const type =
    meaning?.is === "resource" ? "lstg.Resource" : meaning?.is === "blendMode" && "lstg.RenderMode";
  return api.traits.hasResourceObjects && given === type;
}
