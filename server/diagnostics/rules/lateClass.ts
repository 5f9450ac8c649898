import { t } from "../../../l10n";
import type { CallExpression } from "../../../runtime/lua/syntax/ast";
import { CLASS_REGISTRARS } from "../../api/conventions";
import { taskOwnerAround } from "../../inference/calls";
import { calledName } from "../../source/names";
import { ancestorsOf, contains, enclosingFunction, isTopLevel } from "../../source/tree";
import type { Script } from "../../workspace";
import type { Rule } from "../rule";

export const lateClass: Rule = {
  code: "late-class",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    const registrations = file.index.calls.filter((call) => CLASS_REGISTRARS.has(calledName(call) ?? ""));
    for (const call of file.index.calls) {
      if (!project.classes.isMadeBy(call)) continue;
      const scope = enclosingFunction(call);
      if (
        registrations.some((registration) => registration.start > call.start && contains(scope, registration))
      )
        continue;
      // A sketch's classes are registered once more when its file has run.
      const followsRegistration =
        !project.isSketch &&
        isTopLevel(call) &&
        registrations.some((registration) => isTopLevel(registration) && registration.arguments.length === 0);
      if (!followsRegistration && !runsDuringPlay(script, call)) continue;
      const registrar = project.api.traits.hasExtendedClasses ? "RegisterClasses" : "InitAllClass";
      yield {
        span: call.callee,
        message: t`This class is defined after classes are registered, so its callbacks will not run. Define it earlier, or call ${registrar}() after them.`,
      };
    }
  },
};

function runsDuringPlay({ project }: Script, call: CallExpression): boolean {
  const main = project.isSketch ? project.members.global("main").definitions.map(({ value }) => value) : [];
  return (
    taskOwnerAround(call) !== undefined ||
    ancestorsOf(call).some(
      (outer) => outer.kind === "function" && (main.includes(outer) || project.parameters.callbackOf(outer)),
    )
  );
}
