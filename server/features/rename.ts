import type { Range, TextDocumentEdit, WorkspaceEdit } from "vscode-languageserver";
import { t } from "../../l10n";
import type { Variable } from "../../runtime/lua/syntax/ast";
import { append } from "../collections";
import { isInHost } from "../files/hostGame";
import { isDefined } from "../inference/members";
import type { Project } from "../inference/project";
import { joinedSites, sitesOf } from "../inference/sites";
import { variablesVisibleAt } from "../source/definitions";
import { isName } from "../source/names";
import { fileOf } from "../source/tree";
import type { Script } from "../workspace";
import { type Occurrence, occurrencesOf, type Referent, referentAt } from "./references";
import { hazardOf, isEngines, nameDerivedFrom } from "./renameHazards";

const DOUBTFUL = "doubtful";

/** Its message is for the user. */
export class RenameRefused extends Error {}

interface Plan {
  referent: Referent;
  /** Those to change, or to offer. */
  occurrences: Occurrence[];
}

export function prepareRename(script: Script, offset: number): Range | undefined {
  const plan = planAt(script, offset);
  return plan && script.file.rangeOf(plan.referent.span);
}

export function rename(script: Script, offset: number, newName: string): WorkspaceEdit | undefined {
  const plan = planAt(script, offset);
  if (!plan) return undefined;
  const isUnchanged = script.file.textOf(plan.referent.span) === newName;
  const objection = isUnchanged ? undefined : objectionTo(script.project, plan, newName);
  if (objection) throw new RenameRefused(objection);
  const edits = new Map<string, TextDocumentEdit["edits"]>();
  for (const { file, span, doubt } of plan.occurrences) {
    append(edits, file.uri, {
      range: file.rangeOf(span),
      newText: newName,
      ...(doubt && { annotationId: DOUBTFUL }),
    });
  }
  return {
    documentChanges: [...edits].map(([uri, list]) => ({ textDocument: { uri, version: null }, edits: list })),
    changeAnnotations: {
      [DOUBTFUL]: { label: t`The same name, where it may mean something else`, needsConfirmation: true },
    },
  };
}

function planAt(script: Script, offset: number): Plan | undefined {
  const { project } = script;
  project.settle();
  const referent = referentAt(script, offset);
  if (!referent || referent.kind === "file" || referent.kind === "value") return undefined;
  const found = occurrencesOf(script, referent);
  const hazard = hazardOf(script, referent, found);
  if (hazard) throw new RenameRefused(hazard);
  const occurrences = found.filter((place) => {
    if (isInHost(place.file.path)) return false;
    if (referent.kind === "member") return !isEngines(project, place, referent.member.name);
    // The first string of `LoadImageGroup("item", "item", …)` starts the names of other resources.
    return !place.file.isBuiltIn && !(place.doubt && nameDerivedFrom(project, place));
  });
  // An edit of such a file lands in the wrong column, and saving it destroys the text that was not decoded.
  const undecoded = [...new Set(occurrences.map(({ file }) => file.path))].filter(project.layout.isUndecoded);
  if (undecoded.length > 0)
    throw new RenameRefused(
      t`The editor cannot decode ${undecoded.join(", ")}. Set 'files.encoding', or open each file in its own encoding, and rename again.`,
    );
  return { referent, occurrences };
}

function objectionTo(project: Project, plan: Plan, newName: string): string | undefined {
  const { referent, occurrences } = plan;
  const isInStrings = referent.kind !== "variable" && occurrences.every(isQuoted);
  const parts = referent.kind === "type" ? newName.split(".") : [newName];
  const isValid = isInStrings ? /^[^"'\\\]\r\n]+$/.test(newName) : parts.every(isName);
  if (!isValid) return t`'${newName}' is not a valid name here.`;
  return isTaken(project, plan, newName) ? t`'${newName}' is already in use here.` : undefined;
}

function isQuoted({ file, span }: Occurrence): boolean {
  return /["'[]/.test(file.text[span.start - 1] ?? "") && /["'\]]/.test(file.text[span.end] ?? "");
}

function isTaken(project: Project, { referent, occurrences }: Plan, newName: string): boolean {
  const { members, memberTable, resources } = project;
  const isHidden = (): boolean =>
    occurrences.some(({ file, span, doubt }) => !doubt && variablesVisibleAt(file, span.start).has(newName));
  switch (referent.kind) {
    case "resource":
      return resources.named(newName, referent.kinds).length > 0;
    case "member": {
      const owners = occurrences.flatMap(({ owner = [], doubt }) => (doubt ? [] : owner));
      return (
        isDefined(members.find(referent.owner, newName)) ||
        members.callbackEntryOf(referent.owner, newName) !== undefined ||
        // A subclass may have it, or a read that expects nothing there.
        joinedSites(project, owners, sitesOf(project, newName)).size > 0 ||
        (occurrences.some(({ span }) => "kind" in span && span.kind === "name") && isHidden())
      );
    }
    case "variable":
      return wouldCapture(referent.variable, newName) || isHidden();
    default:
      return memberTable.declarationsOf(newName).length > 0;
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
