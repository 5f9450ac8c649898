import type { Range, TextDocumentEdit, WorkspaceEdit } from "vscode-languageserver";
import { t } from "../../l10n";
import type { Variable } from "../../runtime/lua/syntax/ast";
import { isDefined } from "../inference/members";
import type { Project } from "../inference/project";
import { append } from "../lists";
import { variablesVisibleAt } from "../source/definitions";
import { isName } from "../source/names";
import { fileOf, isImplicit } from "../source/tree";
import type { Script } from "../workspace";
import { nameSiteOf, type Occurrence, occurrencesOf } from "./references";
import { type Target, targetAt } from "./target";

const DOUBTFUL = "doubtful";

/** Its message is for the user. */
export class RenameRefused extends Error {}

export function prepareRename(script: Script, offset: number): Range | undefined {
  const target = renameableAt(script, offset);
  return target && script.file.rangeOf(target.span);
}

export function rename(script: Script, offset: number, newName: string): WorkspaceEdit | undefined {
  const target = renameableAt(script, offset);
  if (!target) return undefined;
  const occurrences = occurrencesOf(script.project, target).filter(({ file }) => !file.isBuiltIn);
  const objection =
    script.file.textOf(target.span) === newName
      ? undefined
      : objectionTo(script, target, newName, occurrences);
  if (objection) throw new RenameRefused(objection);
  const edits = new Map<string, TextDocumentEdit["edits"]>();
  for (const { file, span, isDoubtful } of occurrences) {
    append(edits, file.uri, {
      range: file.rangeOf(span),
      newText: newName,
      ...(isDoubtful && { annotationId: DOUBTFUL }),
    });
  }
  return {
    documentChanges: [...edits].map(([uri, list]) => ({ textDocument: { uri, version: null }, edits: list })),
    changeAnnotations: {
      [DOUBTFUL]: { label: t`The same name, where it may mean something else`, needsConfirmation: true },
    },
  };
}

function renameableAt(script: Script, offset: number): Target | undefined {
  const { project } = script;
  project.settle();
  const target = targetAt(script, offset);
  if (!target || target.kind === "file" || target.kind === "value") return undefined;
  if (target.kind === "variable") {
    if (isImplicit(target.variable)) throw new RenameRefused(t`A method's 'self' cannot be renamed.`);
  } else if (target.kind === "member") {
    const { name, symbol, property, definitions } = target.member;
    const callback = project.members.callbackEntryOf(target.owner, name);
    if (symbol || property || callback || definitions.some(({ node }) => fileOf(node).isBuiltIn))
      throw new RenameRefused(t`'${name}' is a name of the engine.`);
  } else {
    const sites = project.resources.named(target.name, target.kinds).map(nameSiteOf);
    if (sites.length === 0 || sites.some((site) => site.kind !== "string" || fileOf(site).isBuiltIn)) {
      throw new RenameRefused(t`'${target.name}' is computed where it is loaded, so it cannot be renamed.`);
    }
  }
  return target;
}

function objectionTo(
  { project }: Script,
  target: Target,
  newName: string,
  occurrences: Occurrence[],
): string | undefined {
  const isInStrings = target.kind !== "variable" && occurrences.every(isQuoted);
  const isValid = isInStrings ? /^[^"'\\\]\r\n]+$/.test(newName) : isName(newName);
  if (!isValid) return t`'${newName}' is not a valid name here.`;
  return isTaken(project, target, newName, occurrences) ? t`'${newName}' is already in use here.` : undefined;
}

function isQuoted({ file, span }: Occurrence): boolean {
  return /["'[]/.test(file.text[span.start - 1] ?? "") && /["'\]]/.test(file.text[span.end] ?? "");
}

function isTaken(project: Project, target: Target, newName: string, occurrences: Occurrence[]): boolean {
  const { members, resources } = project;
  const isHidden = (): boolean =>
    occurrences.some(({ file, span }) => variablesVisibleAt(file, span.start).has(newName));
  switch (target.kind) {
    case "resource":
      return resources.named(newName, target.kinds).length > 0;
    case "member":
      return (
        isDefined(members.find(target.owner, newName)) || (members.areGlobals(target.owner) && isHidden())
      );
    case "variable":
      return wouldCapture(target.variable, newName) || isHidden();
    default:
      return false;
  }
}

/** Whether a variable under a new name would hide an outer one, or a global, from code that uses it. */
function wouldCapture(variable: Variable, newName: string): boolean {
  const file = fileOf(variable.owner);
  return file.index.names.some(
    (use) =>
      use.name === newName &&
      (use.variable?.start ?? 0) < variable.start &&
      variablesVisibleAt(file, use.start).get(variable.name) === variable,
  );
}
