// The reasons for which a rename cannot be made safely, whatever the new name. Each is a message for the user.

import { t } from "../../l10n";
import type { CallExpression, Expression, Span } from "../../runtime/lua/syntax/ast";
import { isOfEngine } from "../api/engineApi";
import { thlibHooks } from "../api/thlibHooks";
import { valueAssignedTo } from "../diagnostics/objectAccesses";
import { isInHost } from "../files/hostGame";
import { isNew } from "../inference/calls";
import { GAP } from "../inference/constants";
import { isExposed, isVague, joinedSites } from "../inference/namesakes";
import type { Project } from "../inference/project";
import { fillsGaps } from "../inference/resources";
import { shapesOf, type TableShape } from "../inference/types";
import { calledName, dottedPathOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { fileOf, isImplicit, nodeAt, parentOf } from "../source/tree";
import { nameSiteOf, type Occurrence, type Referent } from "./references";
import type { TargetOf } from "./target";

/** The keys that Lua or the engine reads from tables that scripts make. */
const RESERVED_KEYS =
  /^(is_class|default_function|\..+|__(index|newindex|call|tostring|add|sub|mul|div|mod|pow|unm|concat|len|eq|lt|le|gc|mode|metatable))$/;

const THLIB_SCRIPT = /thlib|(^|\/)(core\.lua$|lib\/L|plus\/)/i;

export function hazardOf(
  project: Project,
  referent: Referent,
  occurrences: Occurrence[],
): string | undefined {
  const inHost = occurrences.find(({ file, doubt }) => !doubt && isInHost(file.path));
  if (inHost)
    return t`The game that this mod runs in has this name too, at ${placeOf(inHost.file, inHost.span)}. Rename does not change that game.`;
  switch (referent.kind) {
    case "variable":
      return isImplicit(referent.variable) ? t`A method's 'self' cannot be renamed.` : undefined;
    case "member":
      return ofMember(project, referent, occurrences);
    case "resource":
      return ofResource(project, referent, occurrences);
    default:
      return occurrences.some(({ file }) => file.isBuiltIn) && referent.kind === "type"
        ? t`'${referent.name}' is a name of the engine.`
        : undefined;
  }
}

/** Whether a name, where it stands, is one that the engine or its scripts give a meaning to. */
export function isEngines({ members }: Project, { file, owner = [] }: Occurrence, name: string): boolean {
  const { symbol, property, definitions } = members.find(owner, name);
  return (
    file.isBuiltIn ||
    (symbol ?? property ?? members.callbackEntryOf(owner, name)) !== undefined ||
    definitions.some(({ node }) => fileOf(node).isBuiltIn)
  );
}

function ofMember(
  project: Project,
  target: TargetOf<"member">,
  occurrences: Occurrence[],
): string | undefined {
  const { api, members, types } = project;
  const { name } = target.member;
  const sure = occurrences.filter(({ doubt }) => !doubt);
  if (RESERVED_KEYS.test(name) || sure.some((place) => isEngines(project, place, name)))
    return t`'${name}' is a name of the engine.`;

  const isDefinedHere = occurrences.some(({ file, isDefinition }) => isDefinition && !file.isBuiltIn);
  if (!isDefinedHere && !(members.areGlobals(target.owner) && project.isComplete))
    return t`Nothing in this project defines '${name}', so it cannot be renamed.`;
  if (isThlibHook(project, target, occurrences))
    return t`Run Card and Run Stage use THlib's '${name}', so it cannot be renamed.`;
  if (
    !project.isComplete &&
    sure.every(({ isDefinition }) => isDefinition) &&
    members.areGlobals(target.owner)
  )
    return t`Nothing in this mod reads '${name}'. It may be meant for the game, whose scripts Rename cannot see.`;

  const owners = sure.flatMap(({ owner = [] }) => owner);
  const builtIn = occurrences.filter(({ file, owner }) => file.isBuiltIn && owner);
  const isReadByScripts = builtIn.some(({ owner = [] }) => isVague(owner));
  const mayBeStored = members.areGlobals(target.owner)
    ? project.classes.among(members.typeOf(target.owner, name)).length > 0
    : isExposed(project, owners);
  if (mayBeStored && project.mentions.isInDataFile(name))
    return t`'${name}' is also in a JSON, XML or CSV file of this project, which Rename cannot change.`;

  const offered = occurrences.flatMap(({ owner = [], file }) => (file.isBuiltIn ? [] : owner));
  const tables = shapesOf(offered, "table").filter((table) => !project.classes.isClass(table));
  const handover = handoverOf(project, tables, isReadByScripts);
  if (handover)
    return t`The engine may read '${name}' from the table that it is given at ${placeOf(fileOf(handover), handover)}.`;

  const isOfObjects = builtIn.some(({ owner = [] }) => shapesOf(owner, "object").length > 0);
  const isShared =
    api.properties.has(name) ||
    api.fieldsOf("lstg.Color").has(name) ||
    isOfObjects ||
    occurrences.some((place) => !place.file.isBuiltIn && isEngines(project, place, name));
  const ambiguous = isShared && occurrences.find(({ file, owner = [] }) => !file.isBuiltIn && isVague(owner));
  if (ambiguous && !members.areGlobals(target.owner))
    return t`The engine has a '${name}' too, and there is no telling which is meant at ${placeOf(ambiguous.file, ambiguous.span)}.`;
  if (isReadByScripts && shapesOf(owners, "object").length > 0) return t`'${name}' is a name of the engine.`;

  const lookup = concatenationsGiving(project, name).find((key) => {
    const index = parentOf(key);
    if (index?.kind !== "index" || index.key !== key) return false;
    const site = { file: fileOf(key), span: key, owner: types.of(index.object), isDefinition: false };
    return (
      joinedSites(project, owners, [site]).size > 0 || (isVague(site.owner) && isExposed(project, owners))
    );
  });
  return lookup && builtAt(name, lookup);
}

function isThlibHook(
  { isComplete, members, thlib }: Project,
  { owner, member: { name } }: TargetOf<"member">,
  occurrences: Occurrence[],
): boolean {
  if (isComplete && shapesOf(thlib.typeAt("stage.group.PracticeStart"), "closure").length === 0) return false;
  if (members.areGlobals(owner)) return thlibHooks().globals.has(name);
  const isInThlib = ({ file, doubt }: Occurrence): boolean =>
    doubt !== "indirect" && THLIB_SCRIPT.test(file.path);
  return thlibHooks().members.has(name) && occurrences.some(isInThlib);
}

/** Where one of some tables goes to the engine: as an argument, as a part of one, or as the value of a property. */
function handoverOf(project: Project, tables: TableShape[], countsScripts: boolean): Expression | undefined {
  const { api, calls, escapes, files, members, types } = project;
  if (tables.length === 0) return undefined;
  const isOurs = (value: Expression | undefined): boolean =>
    value !== undefined &&
    // Frameworks call the methods of plain tables with a game object as `self`.
    dottedPathOf(value) !== "self" &&
    shapesOf(types.of(value), "table").some((shape) =>
      tables.some((table) => members.lineageOf(shape).includes(table)),
    );
  const readsTables = (call: CallExpression): boolean =>
    calls
      .calleeOf(call)
      .some((shape) =>
        shape.kind === "api"
          ? isOfEngine(shape.symbol) && !isNew(call)
          : countsScripts && shape.kind === "closure" && fileOf(shape.node).isBuiltIn,
      );
  const scripts = [...files.values()].filter(({ isBuiltIn }) => !isBuiltIn);
  return (
    tables.flatMap((table) => escapes.of(table).calls).find(readsTables) ??
    scripts
      .flatMap(({ index }) => index.calls)
      .find((call) => readsTables(call) && call.arguments.some(isOurs)) ??
    scripts
      .flatMap((file) => file.namedAccesses())
      .filter(({ key, node }) => api.properties.has(key.name) && isOurs(valueAssignedTo(node)))
      .find(({ object }) => types.of(object).some(({ kind }) => kind === "object" || kind === "unknown"))
      ?.node
  );
}

function ofResource(
  project: Project,
  target: TargetOf<"resource">,
  occurrences: Occurrence[],
): string | undefined {
  const { expectations, resources } = project;
  const { name, kinds } = target;
  const sites = resources.named(name, kinds).map(nameSiteOf);
  if (sites.length === 0 || sites.some((site) => site.kind !== "string" || fileOf(site).isBuiltIn))
    return t`'${name}' is computed where it is loaded, so it cannot be renamed.`;
  for (const { file, span } of occurrences.filter(({ doubt }) => !doubt)) {
    const literal = nodeAt(file.chunk, span.start);
    const derived = literal.kind === "string" ? nameDerivedFrom(project, literal) : undefined;
    if (derived)
      return t`'${name}' is also part of a path or of another name, at ${placeOf(fileOf(derived), derived)}.`;
  }
  const use = concatenationsGiving(project, name).find((value) =>
    expectations
      .of(value)
      .some(({ meaning }) => meaning.is === "resource" && meaning.kinds.some((kind) => kinds.includes(kind))),
  );
  return use && builtAt(name, use);
}

/** The path, or the name of another resource, that a string becomes a part of in the functions that it is passed to. */
function nameDerivedFrom({ calls, expectations }: Project, literal: Expression): Expression | undefined {
  const isPartOf = new Map<Expression, boolean>([[literal, false]]);
  for (const [value, isPart] of isPartOf) {
    const isName = expectations
      .of(value)
      .some(({ meaning: { is } }) => is === "path" || is === "module" || (isPart && is === "newResource"));
    if (isName) return value;
    const parent = parentOf(value);
    const isFormat =
      parent?.kind === "call" && (parent.method?.name === "format" || calledName(parent) === "string.format");
    if (isFormat || parent?.kind === "binary" || parent?.kind === "parenthesized") {
      isPartOf.set(parent, isPart || isFormat || (parent.kind === "binary" && parent.operator === ".."));
      continue;
    }
    const variables =
      parent?.kind === "local"
        ? [parent.variables.at(parent.values.indexOf(value))]
        : (parent?.kind === "call" ? calls.invocationsOf(parent) : [])
            .filter(({ values }) => values.includes(value))
            .map(({ node, values, firstParameter }) =>
              node.parameters.at(firstParameter + values.indexOf(value)),
            );
    for (const variable of variables)
      for (const use of variable ? fileOf(variable.owner).usesOf(variable) : []) isPartOf.set(use, isPart);
  }
  return undefined;
}

/** The expressions, such as `"ball" .. i`, whose value may be a name. */
function concatenationsGiving({ constants, files, types }: Project, name: string): Expression[] {
  const found = new Set<Expression>();
  for (const literal of [...files.values()].flatMap(({ index }) => index.strings)) {
    if (literal.value === "" || !name.includes(literal.value)) continue;
    let whole: Expression = literal;
    for (
      let outer = parentOf(whole);
      outer?.kind === "binary" && outer.operator === "..";
      outer = parentOf(outer)
    )
      whole = outer;
    if (whole !== literal) found.add(whole);
  }
  const endsInNumber = (value: Expression): boolean =>
    value.kind === "binary" && value.operator === ".."
      ? endsInNumber(value.right)
      : types.of(value).every(({ key }) => key === "number");
  const fitting = [...found].filter((value) => /\d$/.test(name) || !endsInNumber(value));
  return fitting.filter((value) =>
    constants.passesThrough(value).some((pass) => {
      const text = constants.textOf(value, pass);
      return (
        text === name || (text.includes(GAP) && text.replaceAll(GAP, "").length > 1 && fillsGaps(name, text))
      );
    }),
  );
}

function builtAt(name: string, value: Expression): string {
  return t`The code at ${placeOf(fileOf(value), value)} may put '${name}' together from parts, so it cannot be renamed.`;
}

function placeOf(file: SourceFile, { start }: Span): string {
  return `${file.path}:${file.lines.lineOf(start)}`;
}
