import { CompletionItemKind } from "vscode-languageserver";
import { language } from "../../../l10n";
import type { Span } from "../../../runtime/lua/syntax/ast";
import { KEYWORDS } from "../../../runtime/lua/syntax/tokens";
import SNIPPETS from "../../../syntaxes/snippets.json";
import { ENGINE_CALLBACKS } from "../../api/engineApi";
import type { Script } from "../../project/workspace";
import { isName } from "../../source/names";
import { variablesVisibleAt } from "../../source/scope";
import { blocksOf, definitionsOf, fileOf, nodeAt, parentOf } from "../../source/tree";
import { isOfLuaStg } from "../target";
import { type Candidate, memberCandidate, NOWHERE } from "./candidate";

/** Where any name may stand: variables, globals and keywords. */
export function nameCandidates(script: Script, word: Span): Candidate[] {
  const { project, file, settings } = script;
  const { api, members } = project;
  const node = nodeAt(file.chunk, word.end);
  if (parentOf(node)?.kind === "functionStatement" && node.kind === "name")
    return definitionCandidates(script, word);
  const expected =
    node.kind === "name" || node.kind === "invalidExpression" ? project.expectations.of(node) : [];
  const wantsClass =
    expected.some(({ meaning }) => meaning.is === "class") ||
    /\bNew\s*\(\s*$/.test(file.text.slice(Math.max(0, word.start - 20), word.start).replace(/task\.New/, ""));

  const candidates: Candidate[] = [];
  const variables = variablesVisibleAt(file, word.start);
  for (const name of members.namesOf(members.globals)) {
    const member = members.global(name);
    const isBeingTyped = !member.symbol && member.definitions.every(({ target }) => target === node);
    if (isBeingTyped || variables.has(name) || !isName(name)) continue;
    const isBuiltIn = member.definitions.some((place) => fileOf(place.node).isBuiltIn);
    if (
      !settings.intellisense.generalLua &&
      !isBuiltIn &&
      !isOfLuaStg(project, { kind: "member", span: NOWHERE, owner: members.globals, member })
    )
      continue;
    candidates.push(memberCandidate(project, members.globals, member, 3));
  }
  if (settings.intellisense.generalLua) {
    for (const [label, variable] of variables) {
      const type = project.types.ofDefinitions(definitionsOf(variable));
      const kind =
        project.classes.among(type).length > 0
          ? CompletionItemKind.Class
          : type[0].kind === "closure"
            ? CompletionItemKind.Function
            : CompletionItemKind.Variable;
      candidates.push({ label, kind, rank: 1, target: { kind: "variable", span: NOWHERE, variable } });
    }
    for (const label of [...KEYWORDS, ...(api.flavour === "sub" ? [] : ["goto"])])
      candidates.push({ label, kind: CompletionItemKind.Keyword, rank: 2 });
  }
  // Offered from here, and not declared in the manifest, to keep them out of other Lua projects.
  const startsStatement = parentOf(node)?.kind === "invalidStatement" || blocksOf(node).length > 0;
  for (const { prefix, description, body } of startsStatement ? Object.values(SNIPPETS) : []) {
    candidates.push({
      label: prefix,
      kind: CompletionItemKind.Snippet,
      rank: 4,
      detail: description[language()],
      snippet: body.join("\n"),
    });
  }
  for (const candidate of wantsClass ? candidates : [])
    if (candidate.kind === CompletionItemKind.Class) candidate.rank = 0;
  const values = expected.flatMap(({ meaning }) => (meaning.is === "oneOf" ? meaning.values : []));
  return [
    ...values.map((value) => ({ label: `"${value}"`, kind: CompletionItemKind.EnumMember, rank: 0 })),
    ...candidates,
  ];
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
