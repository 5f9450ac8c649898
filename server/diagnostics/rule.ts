import { t } from "../../l10n";
import type { Span } from "../../runtime/lua/syntax/ast";
import type { Script } from "../project/workspace";
import type { Severity } from "../settings";

export interface Rule {
  /** Stable: settings, comments and docs/diagnostics.md go by it. */
  code: string;
  severity: Severity;
  /** Any Lua extension has it, so it goes with `luastg.intellisense.generalLua`. */
  isGeneralLua?: boolean;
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
  edits: { span: Span; text: string }[];
}

export function replaceWith(span: Span, text: string): Fix {
  return { title: t`Change to '${text}'`, edits: [{ span, text }] };
}

export function insertAt(offset: number, text: string): Fix["edits"][number] {
  return { span: { start: offset, end: offset }, text };
}

/** A finding about a name, which offers the one that was probably meant. */
export function misnamed(span: Span, problem: string, suggestion: string | undefined): Finding {
  if (suggestion === undefined) return { span, message: problem };
  return { span, message: t`${problem} Did you mean '${suggestion}'?`, fix: replaceWith(span, suggestion) };
}
