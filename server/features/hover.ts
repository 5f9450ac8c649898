import type { Hover } from "vscode-languageserver";
import { language, t } from "../../l10n";
import { BLEND_MODES } from "../../runtime/catalog/lstg";
import { supportOf } from "../../runtime/catalog/support";
import type { FlavourRange, Meaning, PropertyEntry } from "../../runtime/catalog/types";
import type { FunctionExpression, Variable } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { formatNumber } from "../../runtime/lua/values/numbers";
import { type ApiSymbol, isFunction, signaturesOf } from "../api/engineApi";
import { describeFlavours, resourceNoun, unitText } from "../api/wording";
import { annotationOf, documentationOf } from "../inference/annotatedTypes";
import { isDefined } from "../inference/members";
import type { Project } from "../inference/project";
import { labelOf, shapesOf, type TableShape, type Type } from "../inference/types";
import type { Definition } from "../source/definitions";
import { definitionsOf, fileOf, nodeAt } from "../source/tree";
import type { Script } from "../workspace";
import { describeBullet } from "./bulletPictures";
import { nativeFunctionAt } from "./nativeFunctions";
import { pictureOfFile, pictureOfResource } from "./pictures";
import { type Subject, type SubjectOf, targetAt } from "./target";
import { engineHeader, headerText, scriptHeader, typeText } from "./typeText";

const MAX_COMMENTED_DEFINITIONS = 8;

/**
 * The Markdown that hovers and completion items show. Empty if nothing is known.
 * @param node where the subject is written, if it is yet
 */
export function describe(project: Project, subject: Subject, node?: SyntaxNode): string {
  const native = node && subject.kind === "member" ? nativeFunctionAt(project, node) : undefined;
  if (native) return paragraphs(native.declaration && codeBlock(native.declaration, "c"), ...native.notes);
  return paragraphs(describeBullet(project, subject, node), describeSubject(project, subject));
}

function describeSubject(project: Project, subject: Subject): string {
  switch (subject.kind) {
    case "variable":
      return describeVariable(project, subject.variable);
    case "member":
      return describeMember(project, subject);
    case "resource":
      return describeResource(project, subject);
    case "file":
      return paragraphs(plain(subject.path), pictureOfFile(project, subject.path));
    case "value":
      return subject.meaning.is === "blendMode" && Object.hasOwn(BLEND_MODES, subject.value)
        ? BLEND_MODES[subject.value][language()]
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
  const caveat = {
    works: undefined,
    "stand-in": t`A stand-in when run in the panel: its answer is fixed or simulated.`,
    "does nothing": t`Does nothing when run in the panel.`,
  }[symbol.function ? supportOf(symbol.fullName, symbol.function) : "works"];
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

function describeMember(project: Project, { member, owner }: SubjectOf<"member">): string {
  const { name, property, symbol, definitions } = member;
  if (property) return describeProperty(name, property);
  const callback = project.members.callbackEntryOf(owner, name);
  if (!isDefined(member)) return callback?.[language()] ?? "";
  if (symbol?.constant && definitions.length === 0) {
    const { type, value } = symbol.constant;
    return paragraphs(
      codeBlock(`${symbol.fullName}: ${type}${value === undefined ? "" : ` = ${literalText(value)}`}`),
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
    codeBlock(`(property) ${name}: ${property.type}`),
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
  const engineFunction = shapesOf(type, "api").find(({ symbol }) => isFunction(symbol));
  if (engineFunction) return describeEngineFunction(engineFunction.symbol);
  const comment = definitions
    .slice(0, MAX_COMMENTED_DEFINITIONS)
    .map((definition) => annotationOf(definition)?.description || documentationOf(definition)?.description)
    .find(Boolean);
  const [table] = project.classes.among(type);
  const code = table
    ? classText(project, name, table)
    : `${prefix}${name}: ${typeText(project, type)}${fixedValueText(project, definitions)}`;
  return paragraphs(codeBlock(code), comment && prose(comment));
}

function describeEngineFunction(symbol: ApiSymbol): string {
  const { fullName } = symbol;
  const headers = signaturesOf(symbol.function).map(
    (form) => `function ${headerText(engineHeader(fullName, form, fullName.includes(":") ? 1 : 0))}`,
  );
  return paragraphs(codeBlock(headers.join("\n") || `function ${fullName}(...)`), describeSymbol(symbol));
}

/** Its bases, and how to make an object of it. */
function classText(project: Project, name: string, table: TableShape): string {
  const { classes, members } = project;
  const bases = classes.ancestryOf(table).slice(1).filter(classes.isClass);
  const title = [`(class) ${name}`, ...bases.flatMap((base) => labelOf(base) ?? [])].join(" : ");
  const [init] = shapesOf(members.typeOf([table], "init"), "closure");
  // A bullet style is given to another class, and never to `New`.
  if (!init || project.thlib.isBulletStyle(table)) return title;
  const { parameters } = scriptHeader(project, "New", init.node, 1);
  return `${title}\n${headerText({ name: "New", parameters: [name, ...parameters], results: [] })}`;
}

/** ` = value` for what is given one value that needs no run, or else nothing. */
function fixedValueText({ constants }: Project, definitions: readonly Definition[]): string {
  const value = definitions.length === 1 ? definitions[0].value : undefined;
  const constant = value && constants.valueOf(value);
  // A string that is worked out may have gaps.
  const isShown =
    typeof constant === "number" ||
    typeof constant === "boolean" ||
    (typeof constant === "string" && value?.kind === "string");
  return isShown ? ` = ${literalText(constant)}` : "";
}

function describeFunction(project: Project, name: string, node: FunctionExpression): string {
  const documentation = project.thlib.documentationOf(node);
  const notes = [...(documentation?.parameters ?? [])]
    .filter(([, { description }]) => description)
    .map(([parameter, { description }]) => `- \`${parameter}\`: ${prose(description)}`);
  return paragraphs(
    codeBlock(`function ${headerText(scriptHeader(project, name, node))}`),
    prose(documentation?.description ?? ""),
    notes.join("\n"),
  );
}

function describeResource(project: Project, { name, kinds }: SubjectOf<"resource">): string {
  const resource = project.resources.principal(name, kinds);
  const kind = resource?.kind ?? project.resources.namesOf(kinds).get(name);
  if (!kind) return "";
  const title = `${resourceNoun(kind)} **${plain(name)}**`;
  if (!resource) return paragraphs(title, t`Loaded by the running game.`);
  const [call] = resource.calls;
  const { path, lines } = fileOf(call);
  const values = project.resources.loaderArgumentsOf(resource);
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

function flavoursText(flavours: readonly FlavourRange[] | undefined): string | undefined {
  return flavours && t`only in ${describeFlavours(flavours).join(", ")}`;
}

function literalText(value: string | number | boolean): string {
  return typeof value === "number" ? formatNumber(value) : JSON.stringify(value);
}

export function hover(script: Script, offset: number): Hover | undefined {
  const target = targetAt(script, offset);
  const value = target && describe(script.project, target, nodeAt(script.file.chunk, offset));
  return value
    ? { contents: { kind: "markdown", value }, range: script.file.rangeOf(target.span) }
    : undefined;
}

/** Keeps a game's text from becoming links, pictures or HTML. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~!&]/g, "\\$&");
}

/** A script's comment: plain, except that its code spans stay. */
export function prose(text: string): string {
  return text
    .split(/(`[^`\n]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : plain(part)))
    .join("");
}

function codeBlock(code: string, syntax = "lua"): string {
  return `\`\`\`${syntax}\n${code.replaceAll("```", "'''")}\n\`\`\``;
}

function paragraphs(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
