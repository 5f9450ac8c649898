import { CompletionItemKind } from "vscode-languageserver";
import type { Span } from "../../../runtime/lua/syntax/ast";
import { CALLBACKS } from "../../api/engineApi";
import { uniqueBy } from "../../collections";
import { isVague } from "../../inference/sites";
import { shapesOf, type Type } from "../../inference/types";
import { type Access, conventionalNameOf, dottedPathOf, isName, rootOf } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { isServed } from "../target";
import { type Candidate, memberCandidate } from "./candidate";

/** After `a.` or `a:`. */
export function memberCandidates(script: Script, access: Access, operator: string, word: Span): Candidate[] {
  const { project } = script;
  const { members } = project;
  const isPlayer = conventionalNameOf(access.object) === "player";
  const owner = [...project.types.of(access.object), ...(isPlayer ? project.thlib.characters() : [])];
  const isDefining = parentOf(access.node)?.kind === "functionStatement";
  if (isDefining && project.cards.among(owner).length > 0)
    return cardCandidates(script, owner, operator, word);
  if (isDefining && project.classes.among(owner).length > 0)
    return callbackCandidates(script, owner, operator, word);

  const candidates: Candidate[] = [];
  for (const name of members.namesOf(owner)) {
    const member = members.find(owner, name);
    // `self.` takes the first name of the next line for its own, until more is typed.
    const isBeingTyped =
      !member.property && !member.symbol && member.definitions.every(({ target }) => target === access.node);
    // On an object, such a name is no metamethod: THlib has `player.__slow_flag`.
    const isMetamethod = name.startsWith("__") && shapesOf(owner, "object").length === 0;
    if (isBeingTyped || !isName(name) || isMetamethod) continue;
    if (operator === ":" && !mayBeCalled(members.typeOf(owner, name))) continue;
    if (isServed(script, { kind: "member", owner, member }))
      candidates.push(memberCandidate(project, owner, member, member.property ? 1 : 0));
  }
  const isOpen = isVague(owner) && script.settings.intellisense.generalLua;
  const used = isOpen ? namesUsedWith(script, access, operator) : [];
  const guesses = used.map((label) => ({ label, kind: CompletionItemKind.Field, rank: 0 }));
  return uniqueBy([...candidates, ...guesses], ({ label }) => label);
}

/** For a value of no known type: the members that other code uses on the same variable, or the same path from it. */
function namesUsedWith({ file }: Script, typed: Access, operator: string): string[] {
  const path = dottedPathOf(typed.object);
  const variable = rootOf(typed.object)?.variable;
  return (path === undefined ? [] : file.namedAccesses())
    .filter(({ node }) => node !== typed.node && (operator === "." || node.kind === "call"))
    .filter(({ object }) => rootOf(object)?.variable === variable && dottedPathOf(object) === path)
    .map(({ key }) => key.name)
    .filter(isName);
}

function mayBeCalled(type: Type): boolean {
  return type.some(({ kind }) => kind === "closure" || kind === "api" || kind === "callable");
}

function hasParameters({ text }: SourceFile, word: Span): boolean {
  return /^[\w \t]*\(/.test(text.slice(word.end, word.end + 100));
}

/** After `function card:`, the callbacks that the project's THlib calls. */
function cardCandidates({ project, file }: Script, owner: Type, operator: string, word: Span): Candidate[] {
  const list = operator === ":" ? "" : "self";
  return project.cards.callbackNames().map((name) => ({
    label: name,
    kind: CompletionItemKind.Event,
    rank: project.members.ownDefinitions(owner[0], name).some(({ start }) => start !== word.start) ? 1 : 0,
    detail: `(${list})`,
    snippet: hasParameters(file, word) ? undefined : `${name}(${list})\n\t$0\nend`,
  }));
}

/** After `function cls:`, each callback with its parameters. Those that the class has already come last. */
function callbackCandidates(
  { project, file }: Script,
  owner: Type,
  operator: string,
  word: Span,
): Candidate[] {
  return [...CALLBACKS].map(([name, { parameters }]) => {
    const member = project.members.find(owner, name);
    const isOwn = project.members.ownDefinitions(owner[0], name).some(({ start }) => start !== word.start);
    const [inherited] =
      name === "init"
        ? shapesOf(project.members.typeOf(project.classes.relatedTo(owner, "base"), name), "closure")
        : [];
    const names = (inherited?.node.parameters.length ? inherited.node.parameters : parameters).map(
      (parameter) => parameter.name,
    );
    const list = (operator === ":" ? names.slice(1) : names).join(", ");
    const snippet = `${name}(${name === "init" ? `\${1:${list}}` : list})\n\t$0\nend`;
    return {
      label: name,
      kind: CompletionItemKind.Event,
      rank: isOwn ? 1 : 0,
      detail: `(${list})`,
      snippet: hasParameters(file, word) ? undefined : snippet,
      subject: { kind: "member", owner, member },
    };
  });
}
