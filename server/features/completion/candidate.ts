import { CompletionItemKind } from "vscode-languageserver";
import { t } from "../../../l10n";
import type { Span } from "../../../runtime/lua/syntax/ast";
import { isFunction } from "../../api/engineApi";
import type { Member } from "../../inference/members";
import type { Project } from "../../inference/project";
import type { Type } from "../../inference/types";
import type { Subject } from "../target";

export interface Candidate {
  label: string;
  kind: CompletionItemKind;
  /** Lower comes first. */
  rank: number;
  /** Within a rank, where the alphabet is not the natural order. */
  order?: number;
  detail?: string;
  /** What to insert, if not the label. */
  text?: string;
  snippet?: string;
  /** Whether more is to be chosen after it, as after a folder. */
  continues?: boolean;
  /** What to describe, once the item is looked at. */
  subject?: Subject;
}

export interface Candidates {
  /** The text that a choice replaces. */
  span: Span;
  list: Candidate[];
}

export function memberCandidate(project: Project, owner: Type, member: Member, rank: number): Candidate {
  const { name, property } = member;
  return {
    label: name,
    kind: kindOf(project, owner, member),
    rank: rank + (name.startsWith("__") ? 3 : name.startsWith("_") ? 1 : 0),
    detail: property && (property.readOnly ? t`${property.type}, read-only` : property.type),
    subject: { kind: "member", owner, member },
  };
}

/** Judges a member by the look of its definition, since inferring thousands of them would be slow. */
function kindOf(project: Project, owner: Type, member: Member): CompletionItemKind {
  const { name, property, symbol, definitions } = member;
  if (property) return CompletionItemKind.Property;
  if (symbol && isFunction(symbol)) return CompletionItemKind.Function;
  if (symbol) return symbol.constant ? CompletionItemKind.Constant : CompletionItemKind.Module;
  const value = definitions.at(0)?.value;
  if (value?.kind === "function") return CompletionItemKind.Function;
  if (value?.kind === "field" && project.types.of(value)[0].kind === "api")
    return CompletionItemKind.Function;
  if (value?.kind === "call" && project.classes.isMadeBy(value)) return CompletionItemKind.Class;
  if (/^[A-Z][A-Z\d_]+$/.test(name)) return CompletionItemKind.Constant;
  return project.members.areGlobals(owner) ? CompletionItemKind.Variable : CompletionItemKind.Field;
}
