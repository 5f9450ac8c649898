import { CompletionItemKind } from "vscode-languageserver";
import { t } from "../../../l10n";
import type { Span } from "../../../runtime/lua/syntax/ast";
import type { Member } from "../../inference/members";
import type { Type } from "../../inference/types";
import type { Project } from "../../project/project";
import type { Target } from "../target";

export interface Candidate {
  label: string;
  kind: CompletionItemKind;
  /** Lower comes first. */
  rank: number;
  detail?: string;
  /** What to insert, if not the label. */
  text?: string;
  snippet?: string;
  /** Whether more is to be chosen after it, as after a folder. */
  continues?: boolean;
  /** What to describe, once the item is looked at. */
  target?: Target;
}

export interface Candidates {
  /** The text that a choice replaces. */
  span: Span;
  list: Candidate[];
}

export const NOWHERE: Span = { start: 0, end: 0 };

/** Judges a member by the look of its definition, since inferring thousands of them would be slow. */
export function memberCandidate(project: Project, owner: Type, member: Member, rank: number): Candidate {
  const { name, property, symbol, definitions } = member;
  const value = definitions.at(0)?.value;
  let kind: CompletionItemKind = project.members.areGlobals(owner)
    ? CompletionItemKind.Variable
    : CompletionItemKind.Field;
  if (property) kind = CompletionItemKind.Property;
  else if (symbol)
    kind =
      symbol.function || symbol.isAbsent
        ? CompletionItemKind.Function
        : symbol.constant
          ? CompletionItemKind.Constant
          : CompletionItemKind.Module;
  else if (
    value?.kind === "function" ||
    (value?.kind === "field" && project.types.of(value)[0].kind === "api")
  )
    kind = CompletionItemKind.Function;
  else if (value?.kind === "call" && project.classes.isMadeBy(value)) kind = CompletionItemKind.Class;
  else if (/^[A-Z][A-Z\d_]+$/.test(name)) kind = CompletionItemKind.Constant;
  const detail = property && (property.readOnly ? t`${property.type}, read-only` : property.type);
  return {
    label: name,
    kind,
    rank: name.startsWith("_") ? rank + 1 : rank,
    detail,
    target: { kind: "member", span: NOWHERE, owner, member },
  };
}
