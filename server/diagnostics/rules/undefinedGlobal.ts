import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import type { Expression, NameExpression } from "../../../runtime/lua/syntax/ast";
import { hasLookalike } from "../../../runtime/lua/syntax/lookalikes";
import { EDITOR_GLOBALS } from "../../api/conventions";
import { isDefined } from "../../inference/members";
import { variablesVisibleAt } from "../../source/definitions";
import { callOf, enclosingFunction, parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { isTested } from "../guards";
import { type Finding, insertAt, misnamed, replaceWith, type Rule } from "../rule";
import { foreignFunctionOf } from "./otherFlavour";

const LITERALS = ["true", "false", "nil"];

export const undefinedGlobal: Rule = {
  code: "undefined-global",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    yield* hiddenGlobals(script);
    for (const name of new Set(file.index.names.flatMap((use) => (use.variable ? [] : use.name)))) {
      if (isAccountedFor(script, name)) continue;
      const globals = project.members.namesOf(project.members.globals);
      const reported = new Set<Expression>();
      for (const use of file.usesOf(name)) {
        if (project.environments.mayHold(use) || isUnreachedFallback(script, use)) continue;
        if (callOf(use) && foreignFunctionOf(script, use)) continue;
        // A function that is missing is one mistake in a file, and a variable is one in each function.
        const scope = callOf(use) ? file.chunk : enclosingFunction(use);
        const finding = reported.has(scope) ? undefined : describe(script, use, globals);
        if (!finding) continue;
        if (!finding.fix) reported.add(scope);
        yield finding;
      }
    }
  },
};

/** One finding for each environment, which is the one mistake. */
function* hiddenGlobals({ project: { environments, members }, file }: Script): Generator<Finding> {
  const reported = new Set<Expression>();
  for (const use of file.index.environments.length > 0 ? file.index.names : []) {
    const isolation = use.variable || environments.mayHold(use) ? undefined : environments.isolationOf(use);
    if (!isolation || reported.has(isolation) || !isDefined(members.global(use.name))) continue;
    reported.add(isolation);
    const isModule = isolation.kind === "call";
    yield {
      span: use,
      message: t`'${use.name}' is nil here, as '${isModule ? "module" : "setfenv"}' has hidden the globals.`,
      fix:
        isModule && file.text[isolation.argumentsStart] === "("
          ? {
              title: t`Add package.seeall`,
              edits: [insertAt(isolation.arguments[0].end, ", package.seeall")],
            }
          : undefined,
    };
  }
}

function isAccountedFor(script: Script, name: string): boolean {
  const { project, file, settings } = script;
  const { api, members, mentions } = project;
  return (
    ["", "self", "_"].includes(name) ||
    isDefined(members.global(name)) ||
    // That has a rule of its own.
    hasLookalike(name) ||
    api.flavoursWith(name) !== undefined ||
    (members.copiesEngineToGlobals() && project.goneWithout().has(`lstg.${name}`)) ||
    EDITOR_GLOBALS.has(name) ||
    settings.diagnostics.globals.includes(name) ||
    (file.usesOf(name).some(isTested) && !isTypoOfLocal(script, name)) ||
    (members.makesUnnamedGlobals() && (mentions.literalsOf(name).length > 0 || mentions.isInDataFile(name)))
  );
}

/** In `newer or older`, as scripts for several releases of THlib write, where this release has the class `newer`. */
function isUnreachedFallback({ project: { classes, types } }: Script, use: NameExpression): boolean {
  const parent = parentOf(use);
  if (
    parent?.kind !== "binary" ||
    parent.operator !== "or" ||
    parent.left.kind !== "name" ||
    parent.left.variable
  )
    return false;
  const type = types.of(parent.left);
  return classes.among(type).length === type.length;
}

/** A test for a global that may be absent is deliberate, unless the name is used only there and is nearly a local's. */
function isTypoOfLocal({ project, file }: Script, name: string): boolean {
  const [use, another] = file.usesOf(name);
  return (
    !another &&
    nearestTo(name, variablesVisibleAt(file, use.start).keys()) !== undefined &&
    [...project.files.values()].every((other) => other === file || other.usesOf(name).length === 0)
  );
}

function describe({ project, file }: Script, use: NameExpression, globals: Set<string>): Finding | undefined {
  const problem = t`'${use.name}' is not defined.`;
  const nearby = [...variablesVisibleAt(file, use.start).keys(), ...LITERALS];
  if (!project.isComplete) {
    // Its framework cannot be read, so a mod may use any global. Only a typo of a name in scope is reported.
    const meant = use.name.length > 4 ? nearestTo(use.name, nearby) : undefined;
    return meant === undefined ? undefined : misnamed(use, problem, meant);
  }
  const inEngine = `lstg.${use.name}`;
  if (project.api.symbols.has(inEngine))
    return {
      span: use,
      message: t`${problem} The engine has '${inEngine}'.`,
      fix: replaceWith(use, inEngine),
    };
  return misnamed(use, problem, nearestTo(use.name, [...nearby, ...globals]));
}
