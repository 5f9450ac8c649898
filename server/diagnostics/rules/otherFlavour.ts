import { t } from "../../../l10n";
import { flavourName } from "../../../runtime/catalog/flavours/flavour";
import type { FlavourRange } from "../../../runtime/catalog/types";
import type { Expression } from "../../../runtime/lua/syntax/ast";
import { type ApiSymbol, isFunction } from "../../api/engineApi";
import { describeFlavours } from "../../api/wording";
import { isDefined } from "../../inference/members";
import { shapesOf, type Type } from "../../inference/types";
import { type Access, accessOf, calleeNameOf, isAssigned } from "../../source/names";
import type { Script } from "../../workspace";
import { isTested } from "../guards";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import { replaceWith, type Rule } from "../rule";

export const otherFlavour: Rule = {
  code: "other-flavour",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    const { api, members } = project;
    const only = (flavours: readonly FlavourRange[] = []): string => {
      const names = describeFlavours(flavours);
      return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(t` and `);
    };
    const here = flavourName(api.flavour);

    const isOneSided = oneSidedTest(script);
    for (const access of objectAccesses(script, (name) => !api.has(api.properties.get(name) ?? {}))) {
      const { key } = access;
      if (!isOneSided(access)) continue;
      const message = t`'${key.name}' is a property only in ${only(api.properties.get(key.name)?.flavours)}, and this is ${here}.`;
      yield { span: key, message, fix: key.name === "omega" ? replaceWith(key, "omiga") : undefined };
    }
    const absentModules = new Set<ApiSymbol>();
    for (const call of file.index.calls) {
      const name = calleeNameOf(call);
      const flavours = name && foreignFunctionOf(script, call.method ? call : call.callee);
      if (!flavours) continue;
      // A module that is absent altogether is one mistake, however many of its functions are called.
      const owner = accessOf(call.callee)?.object;
      const module = shapesOf(owner ? project.types.of(owner) : [], "api").at(0)?.symbol;
      if (module && absentModules.has(module)) continue;
      if (module && ![...module.members.values()].some(isFunction)) absentModules.add(module);
      yield {
        span: name,
        message: t`'${name.name}' exists only in ${only(flavours)}, and this is ${here}.`,
      };
    }
    for (const name of file.index.names) {
      const flavours = name.variable || isAssigned(name) ? undefined : api.flavoursWith(name.name);
      if (!flavours || isDefined(members.global(name.name)) || file.usesOf(name.name).some(isTested))
        continue;
      yield { span: name, message: t`'${name.name}' exists only in ${only(flavours)}, and this is ${here}.` };
    }
  },
};

/** The flavours that have a function which this one lacks, be it called by its own name or by a global's. */
export function foreignFunctionOf(script: Script, callee: Expression): readonly FlavourRange[] | undefined {
  if (callee.kind === "name") return callee.variable ? undefined : foreignGlobalOf(script, callee.name);
  const access = accessOf(callee);
  return access && foreignMemberOf(script, access);
}

/** How the catalog would name a member, for each of the owner's shapes that is the engine's. */
export function engineNamesOf(owner: Type, name: string): string[] {
  return [
    ...shapesOf(owner, "api").map(({ symbol }) => `${symbol.fullName}.${name}`),
    ...shapesOf(owner, "host").map((host) => `${host.name}:${name}`),
  ];
}

function foreignGlobalOf({ project, file }: Script, name: string): readonly FlavourRange[] | undefined {
  const { api, members } = project;
  const flavours = api.flavoursWith(`lstg.${name}`);
  if (!flavours) return undefined;
  const isCopy = members
    .global(name)
    .definitions.every(({ value }) => value?.kind === "field" && value.field.name === name);
  const isSupplied =
    !isCopy ||
    project.goneWithout().has(`lstg.${name}`) ||
    isDefined(members.find(members.typeOf(members.globals, "lstg"), name));
  return isSupplied || file.usesOf(name).some(isTested) ? undefined : flavours;
}

function foreignMemberOf(
  { project, file }: Script,
  { object, key: { name } }: Access,
): readonly FlavourRange[] | undefined {
  const { api, members, types } = project;
  const owner = types.of(object);
  const fullNames = engineNamesOf(owner, name);
  if (project.goneWithout().has(fullNames[0])) return undefined;
  if (fullNames.length !== owner.length) return undefined;
  const flavours = api.flavoursWith(fullNames[0]);
  if (!flavours || isDefined(members.find(owner, name))) return undefined;
  return file.accessesOf(name).some(({ node }) => node.kind !== "call" && isTested(node))
    ? undefined
    : flavours;
}
