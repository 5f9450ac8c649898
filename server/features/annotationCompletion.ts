import { type CompletionItem, CompletionItemKind } from "vscode-languageserver";
import { t } from "../../l10n";
import type { Comment } from "../../runtime/lua/syntax/parser";
import { RULES } from "../diagnostics/rules";
import type { Project } from "../inference/project";
import { readGenerics, typeDeclarationsOf } from "../source/annotations";
import type { SourceFile } from "../source/sourceFile";
import { firstFrom, isImplicit } from "../source/tree";
import type { Script } from "../workspace";

type Choice = Pick<CompletionItem, "label" | "kind" | "detail"> & {
  /** Whether there is more to choose after it. */
  continues?: boolean;
};

const LUA_TYPES = "any boolean function integer nil number string table thread userdata".split(" ");
const DIAGNOSTIC_ACTIONS = ["disable-next-line", "disable-line", "disable", "enable"];
/** From the start of a comment to where its first type starts. */
const BEFORE_TYPE =
  /^@((param|field(\s+(public|protected|private|package))?|alias)\s+\S+\s|(type|return|vararg|overload)\s|(class|generic)\s[^:]*:)|^\|/;
/** A type that needs another name to go on: it is empty, or ends in an operator. */
const OPEN_TYPE = /(^|[|<(,:[])\s*$/;
/** A word after a whole type starts the description. */
const DESCRIBED = /[@#]|[\w\]>)?"']\s+[^\s|,:)>]/;

/** Completes in a `---@` comment. Absent anywhere else. */
export function annotationCompletions(script: Script, offset: number): CompletionItem[] | undefined {
  const { file, settings } = script;
  const index = firstFrom(file.comments, offset) - 1;
  const comment = file.comments[index] as Comment | undefined;
  if (!comment || comment.isLong || offset > comment.end || !settings.intellisense.generalLua)
    return undefined;
  const typed = /^---\s*([@|].{0,500})$/.exec(file.text.slice(comment.start, offset))?.[1];
  if (typed === undefined) return undefined;
  const word = /[\w.\u0080-\uffff-]*$/.exec(typed)?.[0] ?? "";
  const range = file.rangeOf({ start: offset - word.length, end: offset });
  return choicesAfter(script, typed.slice(0, typed.length - word.length), index).map(
    ({ continues, ...item }, rank) => ({
      ...item,
      sortText: String(rank).padStart(5, "0"),
      textEdit: { range, newText: continues ? `${item.label} ` : item.label },
      command: continues ? { title: "Suggest", command: "editor.action.triggerSuggest" } : undefined,
    }),
  );
}

function choicesAfter({ project, file }: Script, before: string, index: number): Choice[] {
  const keywords = (labels: string[]): Choice[] =>
    labels.map((label) => ({ label, kind: CompletionItemKind.Keyword }));
  if (before === "@") return tags();
  if (/^@diagnostic\s+$/.test(before)) return keywords(DIAGNOSTIC_ACTIONS);
  if (/^@diagnostic\s[^:]*:/.test(before)) return keywords(RULES.map(({ code }) => code));
  const run = runAround(file, index);
  if (/^@param\s+$/.test(before)) return parametersBelow(file, run, file.comments[index]);
  const head = BEFORE_TYPE.exec(before)?.[0];
  const type = before.slice(head?.length);
  if (head === undefined || !OPEN_TYPE.test(type) || DESCRIBED.test(type.replace(/,/g, "|"))) return [];
  const generics = run.flatMap(({ text }) => readGenerics(text));
  return [
    ...generics.map(([label]) => ({ label, kind: CompletionItemKind.TypeParameter })),
    ...keywords([...LUA_TYPES, "fun"]),
    ...typeNamesOf(project).map((label) => ({ label, kind: CompletionItemKind.Class })),
  ];
}

function tags(): Choice[] {
  const all: [label: string, detail: string, continues?: true][] = [
    ["param", t`A parameter and its type`, true],
    ["return", t`The type of a result`, true],
    ["type", t`The type of a variable`, true],
    ["class", t`A type of table`],
    ["field", t`A member of the class above`],
    ["alias", t`Another name for a type`],
    ["generic", t`A type that each call decides`],
    ["overload", t`Another way to call the function`, true],
    ["diagnostic", t`Turns a diagnostic off or on`, true],
  ];
  return all.map(([label, detail, continues]) => ({
    label,
    detail,
    continues,
    kind: CompletionItemKind.Keyword,
  }));
}

/** The comments that stand together with one. */
function runAround({ comments, text }: SourceFile, index: number): Comment[] {
  const joinsNext = (at: number): boolean =>
    at >= 0 && at + 1 < comments.length && text.slice(comments[at].end, comments[at + 1].start).trim() === "";
  let [first, last] = [index, index];
  while (joinsNext(first - 1)) first--;
  while (joinsNext(last)) last++;
  return comments.slice(first, last + 1);
}

/** Those of the function on the next line of code that have no `---@param` yet. */
function parametersBelow(file: SourceFile, run: Comment[], typing: Comment): Choice[] {
  const { end } = run[run.length - 1];
  const node = file.index.functions.find((each) => each.start >= end && each !== file.chunk);
  if (!node || /\S[^\n]*\n/.test(file.text.slice(end, node.start))) return [];
  const described = run.map(
    (comment) => comment !== typing && /^-\s*@param\s+([^\s?]+)/.exec(comment.text)?.[1],
  );
  return [
    ...node.parameters.filter((each) => !isImplicit(each)).map(({ name }) => name),
    ...(node.isVararg ? ["..."] : []),
  ]
    .filter((name) => !described.includes(name))
    .map((label) => ({ label, kind: CompletionItemKind.Variable, continues: true }));
}

function typeNamesOf({ api, classes, files, members }: Project): string[] {
  const declared = [...files.values()].flatMap(typeDeclarationsOf).map(({ name }) => name);
  const ofEngine = [...api.symbols.values()]
    .filter(({ methods }) => methods.size > 0)
    .map(({ fullName }) => fullName);
  const globalClasses = [...members.namesOf(members.globals)].filter((name) =>
    members.global(name).definitions.some(({ value }) => value?.kind === "call" && classes.isMadeBy(value)),
  );
  return [
    ...new Set(["lstg.GameObject", ...[...declared, ...globalClasses].sort(), ...ofEngine.sort()]),
  ].filter(Boolean);
}
