import { language, t } from "../../l10n";
import { BLEND_MODES } from "../../runtime/api/lstg";
import type { Flavour, Meaning, PropertyEntry } from "../../runtime/api/types";
import { formatNumber } from "../../runtime/lua/numbers";
import type { FunctionExpression, Variable } from "../../runtime/lua/syntax/ast";
import { FLAVOUR_NAMES } from "../../runtime/project";
import { type ApiSymbol, signaturesOf } from "../api/engineApi";
import { resourceNoun, unitText } from "../api/wording";
import { annotationOf, documentationOf, documentationOfFunction } from "../inference/annotatedTypes";
import { isDefined } from "../inference/members";
import { labelOf, shapesOf, type Type } from "../inference/types";
import type { Project } from "../project/project";
import type { Definition } from "../source/definitions";
import { definitionsOf, fileOf } from "../source/tree";
import { luaBlock, paragraphs, plain, prose } from "./markdown";
import { pictureOfFile, pictureOfResource } from "./pictures";
import type { Target, TargetOf } from "./target";
import { engineHeader, headerText, scriptHeader, typeText } from "./typeText";

/** The Markdown that hovers and completion items show. Empty if nothing is known. */
export function describe(project: Project, target: Target): string {
  switch (target.kind) {
    case "variable":
      return describeVariable(project, target.variable);
    case "member":
      return describeMember(project, target);
    case "resource":
      return describeResource(project, target);
    case "file":
      return paragraphs(plain(target.path), pictureOfFile(project, target.path));
    case "value":
      return target.meaning.is === "blendMode" && Object.hasOwn(BLEND_MODES, target.value)
        ? BLEND_MODES[target.value][language()]
        : "";
  }
}

export function meaningText(meaning: Meaning | undefined): string | undefined {
  if (meaning?.is === "unit") return unitText(meaning.unit);
  if (meaning?.is === "range") return `${meaning.min}–${meaning.max}`;
  return meaning?.is === "oneOf" ? meaning.values.map((value) => `\`"${value}"\``).join(", ") : undefined;
}

export function describeSymbol(symbol: ApiSymbol): string {
  const entry = symbol.function ?? symbol.constant;
  const caveat = symbol.isAbsent
    ? t`LuaSTG has this, but the panel cannot run it yet.`
    : symbol.function?.inert && t`Does nothing when run in the panel.`;
  return paragraphs(entry?.[language()], flavoursText(entry?.flavours), caveat);
}

function describeVariable(project: Project, variable: Variable): string {
  const definitions = definitionsOf(variable);
  const prefix = variable.owner.parameters.includes(variable) ? "(parameter) " : "local ";
  return describeValue(project, {
    prefix,
    name: variable.name,
    type: project.types.ofDefinitions(definitions),
    definitions,
  });
}

function describeMember(project: Project, { member, owner }: TargetOf<"member">): string {
  const { name, property, symbol, definitions } = member;
  if (property) return describeProperty(name, property);
  const callback = project.members.callbackEntryOf(owner, name);
  if (!isDefined(member)) return callback?.[language()] ?? "";
  if (symbol?.constant && definitions.length === 0) {
    const { type, value } = symbol.constant;
    return paragraphs(
      luaBlock(`${symbol.fullName}: ${type}${value === undefined ? "" : ` = ${literalText(value)}`}`),
      describeSymbol(symbol),
    );
  }
  const prefix = project.members.areGlobals(owner) ? "" : "(member) ";
  const type = project.members.typeOf(owner, name);
  return paragraphs(describeValue(project, { prefix, name, type, definitions }), callback?.[language()]);
}

function describeProperty(name: string, property: PropertyEntry): string {
  const facts = [
    property.readOnly && `**${t`read-only`}**`,
    property.default !== undefined && t`default ${`\`${JSON.stringify(property.default)}\``}`,
    meaningText(property.meaning),
    flavoursText(property.flavours),
    property.classFlag && t`needs the class flag ${`\`"${property.classFlag}"\``}`,
  ];
  return paragraphs(
    luaBlock(`(property) ${name}: ${property.type}`),
    property[language()],
    facts.filter(Boolean).join(" · "),
  );
}

interface Value {
  prefix: string;
  name: string;
  type: Type;
  definitions: readonly Definition[];
}

function describeValue(project: Project, { prefix, name, type, definitions }: Value): string {
  const [closure] = shapesOf(type, "closure");
  if (closure) return describeFunction(project, name, closure.node);
  const symbol = shapesOf(type, "api").find(
    (shape) => shape.symbol.function ?? shape.symbol.isAbsent,
  )?.symbol;
  if (symbol) {
    const headers = signaturesOf(symbol.function).map(
      (form) =>
        `function ${headerText(engineHeader(symbol.fullName, form, symbol.fullName.includes(":") ? 1 : 0))}`,
    );
    return paragraphs(
      luaBlock(headers.join("\n") || `function ${symbol.fullName}(...)`),
      describeSymbol(symbol),
    );
  }
  const comment = definitions
    .slice(0, 8)
    .map((definition) => annotationOf(definition)?.description || documentationOf(definition)?.description)
    .find(Boolean);
  const [table] = project.classes.among(type);
  if (table) {
    const bases = project.classes
      .ancestryOf(table)
      .slice(1)
      .filter(project.classes.isClass)
      .flatMap((base) => labelOf(base) ?? []);
    const [init] = shapesOf(project.members.typeOf([table], "init"), "closure");
    const usage =
      init &&
      headerText({ ...scriptHeader(project, "New", init.node, 1), results: [] }).replace(
        "New(",
        `New(${name}${init.node.parameters.length > 1 || init.node.isVararg ? ", " : ""}`,
      );
    return paragraphs(
      luaBlock([[`(class) ${name}`, ...bases].join(" : "), usage].filter(Boolean).join("\n")),
      comment && prose(comment),
    );
  }
  const [{ value } = { value: undefined }] = definitions;
  const constant = definitions.length === 1 && value ? project.constants.valueOf(value) : undefined;
  const isShown =
    typeof constant === "number" ||
    typeof constant === "boolean" ||
    (typeof constant === "string" && value?.kind === "string");
  const shown = isShown ? ` = ${literalText(constant)}` : "";
  return paragraphs(
    luaBlock(`${prefix}${name}: ${typeText(project, type)}${shown}`),
    comment && prose(comment),
  );
}

function describeFunction(project: Project, name: string, node: FunctionExpression): string {
  const documentation = documentationOfFunction(node);
  const notes = [...(documentation?.parameters ?? [])]
    .filter(([, { description }]) => description)
    .map(([parameter, { description }]) => `- \`${parameter}\`: ${prose(description)}`);
  return paragraphs(
    luaBlock(`function ${headerText(scriptHeader(project, name, node))}`),
    prose(documentation?.description ?? ""),
    notes.join("\n"),
  );
}

function describeResource(project: Project, { name, kinds }: TargetOf<"resource">): string {
  const found = project.resources.named(name, kinds);
  const resource = found.find(({ kind }) => kind !== "texture") ?? found.at(0);
  const kind = resource?.kind ?? project.resources.namesOf(kinds).get(name);
  if (!kind) return "";
  const title = `${resourceNoun(kind)} **${plain(name)}**`;
  if (!resource) return paragraphs(title, t`Loaded by the running game.`);
  const [call] = resource.calls;
  const { path, lines } = fileOf(call);
  const values = project.resources.argumentsOf(resource);
  const [a, b, source] = [values.get("a"), values.get("b"), values.get("path")];
  const hitbox =
    typeof a === "number" &&
    typeof b === "number" &&
    `a = ${a}, b = ${b}${values.get("rect") === true ? ", rect" : ""}`;
  const facts = [
    hitbox,
    typeof source === "string" && plain(source),
    plain(`${path.replace(/^\//, "")}:${lines.lineOf(call.start)}`),
  ];
  return paragraphs(title, pictureOfResource(project, resource), facts.filter(Boolean).join(" · "));
}

function flavoursText(flavours: readonly Flavour[] | undefined): string | undefined {
  return flavours && t`only in ${flavours.map((flavour) => FLAVOUR_NAMES[flavour]).join(", ")}`;
}

function literalText(value: string | number | boolean): string {
  return typeof value === "number" ? formatNumber(value) : JSON.stringify(value);
}
