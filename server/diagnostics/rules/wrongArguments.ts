import { t } from "../../../l10n";
import type { Parameter, Signature } from "../../../runtime/api/types";
import type { CallExpression } from "../../../runtime/lua/syntax/ast";
import { signaturesOf } from "../../api/engineApi";
import type { Project } from "../../project/project";
import { calleeNameOf } from "../../source/names";
import { argumentsOf, isMultiple } from "../../source/tree";
import { misfitOf } from "../fitting";
import type { Finding, Rule } from "../rule";

export const wrongArguments: Rule = {
  code: "wrong-arguments",
  severity: "warning",
  *check({ project, file, settings }) {
    for (const call of file.index.calls) {
      const symbol = project.calls.symbolOf(call);
      if (!symbol?.function || symbol.fullName === "lstg.New") continue;
      const isEngine = /^(lstg|cc)\./.test(symbol.fullName);
      if (!isEngine && !settings.intellisense.generalLua) continue;
      if (
        symbol.fullName.includes(":") &&
        call.callee.kind === "field" &&
        !call.method &&
        project.types.of(call.callee.object)[0].kind === "host"
      ) {
        const dot = file.text.lastIndexOf(".", call.callee.field.start);
        const fix = {
          title: t`Call it with ':'`,
          edits: [{ span: { start: dot, end: dot + 1 }, text: ":" }],
        };
        const passesSelf =
          call.arguments.length > 0 && file.textOf(call.arguments[0]) === file.textOf(call.callee.object);
        if (!passesSelf)
          yield {
            span: call.callee.field,
            message: t`'${symbol.name}' is a method, and is called with ':'.`,
            fix,
          };
        continue;
      }
      const problems = signaturesOf(symbol.function).map((form) =>
        problemWith(project, call, symbol.name, form),
      );
      // `malformed-colour` has a better word on the number of a colour's arguments.
      const isCounted =
        symbol.fullName === "lstg.Color" && call.arguments.length > 1 && call.arguments.length !== 4;
      if (isCounted || problems.includes(undefined)) continue;
      const [problem] = problems.filter((each) => each !== undefined).sort((a, b) => b.fitted - a.fitted);
      // Another engine may have a use for further arguments.
      if (!problem.isSurplus || !isEngine || project.api.isExact) yield problem;
    }
  },
};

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
      const message =
        parameters.length === 1
          ? t`'${name}' takes 1 argument here, and ignores the rest.`
          : t`'${name}' takes ${parameters.length} arguments here, and ignores the rest.`;
      return isMultiple(value)
        ? undefined
        : { span, message, fitted, isSurplus: true, severity: "information" };
    }
    const misfit =
      value.kind === "nil" && parameter.presence !== "required"
        ? undefined
        : misfitOf(project, value, parameter.type);
    if (misfit && !standsForName(project, parameter, misfit))
      return {
        span: value,
        message: t`Bad argument '${parameter.name}' to '${name}': ${parameter.type} expected, got ${misfit}.`,
        fitted,
      };
  }
  const missing = parameters
    .slice(values.length)
    .filter(({ presence, type }) => presence === "required" && type !== "any" && type !== "boolean");
  if (missing.length === 0 || isMultiple(values.at(-1))) return undefined;
  return {
    span: calleeNameOf(call) ?? call,
    message: t`'${name}' also needs ${missing.map((parameter) => `'${parameter.name}'`).join(", ")}.`,
    fitted: values.length,
  };
}

/** LuaSTG-x takes a resource or a render mode wherever it takes its name. */
function standsForName({ api }: Project, { meaning }: Parameter, given: string): boolean {
  const type =
    meaning?.is === "resource" ? "lstg.Resource" : meaning?.is === "blendMode" && "lstg.RenderMode";
  return api.flavour === "x" && given === type;
}
