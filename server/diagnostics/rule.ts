import { t } from "../../l10n";
import type { FieldExpression, Span } from "../../runtime/lua/syntax/ast";
import type { Severity } from "../settings";
import { fileOf } from "../source/tree";
import type { Script } from "../workspace";

export interface Rule {
  /** Stable: settings, comments and docs/reference/diagnostics.md go by it. */
  code: string;
  severity: Severity;
  /** Any Lua extension has it, so it goes with `luastg.intellisense.generalLua`. */
  isGeneralLua?: boolean;
  /** Its findings count on a line that does not parse, and in code that is switched off. */
  isOfSyntax?: boolean;
  /** The editor fades what it finds. */
  marksUnusedCode?: boolean;
  check(script: Script): Iterable<Finding>;
}

export interface Finding {
  span: Span;
  message: string;
  fix?: Fix;
  /** Lowers the rule's, for a finding that is less sure. A setting overrides both. */
  severity?: Severity;
}

export interface Fix {
  title: string;
  edits: Edit[];
}

interface Edit {
  span: Span;
  text: string;
}

export function replaceWith(span: Span, text: string): Fix {
  return { title: t`Change to '${text}'`, edits: [{ span, text }] };
}

export function insertAt(offset: number, text: string): Edit {
  return { span: { start: offset, end: offset }, text };
}

/** Turns `a.b` into `a:b`. */
export function dotToColon(access: FieldExpression): Edit {
  const dot = fileOf(access).text.lastIndexOf(".", access.field.start);
  return { span: { start: dot, end: dot + 1 }, text: ":" };
}

/** A finding about a name, which offers the one that was probably meant. */
export function misnamed(span: Span, problem: string, suggestion: string | undefined): Finding {
  if (suggestion === undefined) return { span, message: problem };
  return { span, message: t`${problem} Did you mean '${suggestion}'?`, fix: replaceWith(span, suggestion) };
}
