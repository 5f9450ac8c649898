import { CompletionItemKind } from "vscode-languageserver";
import { language } from "../../../l10n";
import type { Span, Variable } from "../../../runtime/lua/syntax/ast";
import { KEYWORDS } from "../../../runtime/lua/syntax/tokens";
import type { SyntaxNode } from "../../../runtime/lua/syntax/walk";
import SNIPPETS from "../../../syntaxes/snippets.json";
import { ENGINE_CALLBACKS } from "../../api/engineApi";
import type { Project } from "../../inference/project";
import { variablesVisibleAt } from "../../source/definitions";
import { isName } from "../../source/names";
import { blocksOf, definitionsOf, fileOf, nodeAt, parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { isServed } from "../target";
import { type Candidate, memberCandidate } from "./candidate";
import { rankByContext } from "./ranking";

const VALUE_KEYWORDS = ["false", "function", "nil", "not", "true"];

/** Where any name may stand: variables, globals and keywords. */
export function nameCandidates(script: Script, word: Span): Candidate[] {
  const { project, file, settings } = script;
  const node = nodeAt(file.chunk, word.end);
  if (parentOf(node)?.kind === "functionStatement" && node.kind === "name")
    return definitionCandidates(script, word);
  const variables = variablesVisibleAt(file, word.start);
  const startsStatement = parentOf(node)?.kind === "invalidStatement" || blocksOf(node).length > 0;
  const isValue = /[(,={[] *$/.test(file.text.slice(Math.max(0, word.start - 20), word.start));
  const candidates = [
    ...globalCandidates(script, node).filter(({ label }) => !variables.has(label)),
    ...(settings.intellisense.generalLua ? luaCandidates(project, [...variables.values()], isValue) : []),
    ...(startsStatement ? snippetCandidates() : []),
  ];
  return startsStatement ? candidates : rankByContext(script, word, candidates);
}

function globalCandidates(script: Script, typed: SyntaxNode): Candidate[] {
  const { members } = script.project;
  const owner = members.globals;
  return [...members.namesOf(owner)].filter(isName).flatMap((name) => {
    const member = members.global(name);
    const isBeingTyped = !member.symbol && member.definitions.every(({ target }) => target === typed);
    const isOffered =
      isServed(script, { kind: "member", owner, member }) ||
      member.definitions.some(({ node }) => fileOf(node).isBuiltIn);
    return isOffered && !isBeingTyped ? memberCandidate(script.project, owner, member, 3) : [];
  });
}

/** Variables and keywords, which any Lua extension offers. */
function luaCandidates(project: Project, variables: Variable[], isValue: boolean): Candidate[] {
  const all = project.api.traits.hasGoto ? [...KEYWORDS, "goto"] : KEYWORDS;
  const keywords = isValue ? VALUE_KEYWORDS : all;
  return [
    ...variables.map((variable) => variableCandidate(project, variable)),
    ...keywords.map((label) => ({ label, kind: CompletionItemKind.Keyword, rank: 2 })),
  ];
}

function variableCandidate({ classes, types }: Project, variable: Variable): Candidate {
  const type = types.ofDefinitions(definitionsOf(variable));
  const plainKind = type[0].kind === "closure" ? CompletionItemKind.Function : CompletionItemKind.Variable;
  const kind = classes.among(type).length > 0 ? CompletionItemKind.Class : plainKind;
  return { label: variable.name, kind, rank: 1, subject: { kind: "variable", variable } };
}

/** Offered from here, and not declared in the manifest, to keep them out of other Lua projects. */
function snippetCandidates(): Candidate[] {
  return Object.values(SNIPPETS).map(({ prefix, description, body }) => ({
    label: prefix,
    kind: CompletionItemKind.Snippet,
    rank: 4,
    detail: description[language()],
    snippet: body.join("\n"),
  }));
}

/** After `function`: the tables to add to, and the functions that the engine calls. */
function definitionCandidates({ project, file }: Script, word: Span): Candidate[] {
  const { members, classes } = project;
  const isTable = (name: string): boolean =>
    members
      .global(name)
      .definitions.some(
        ({ value }) => value?.kind === "table" || (value?.kind === "call" && classes.isMadeBy(value)),
      );
  const globals = [...members.namesOf(members.globals)]
    .filter(isTable)
    .map((name) => memberCandidate(project, members.globals, members.global(name), 1));
  const variables = [...variablesVisibleAt(file, word.start).keys()].map((label) => ({
    label,
    kind: CompletionItemKind.Variable,
    rank: 0,
  }));
  const callbacks = [...ENGINE_CALLBACKS]
    .filter(([name, entry]) => project.api.has(entry) && members.global(name).definitions.length === 0)
    .map(([name, { parameters }]) => ({
      ...memberCandidate(project, members.globals, members.global(name), 2),
      kind: CompletionItemKind.Event,
      snippet: `${name}(${parameters.map((parameter) => parameter.name).join(", ")})\n\t$0\nend`,
    }));
  return [...variables, ...globals, ...callbacks];
}
