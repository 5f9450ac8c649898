import type { Diagnostic, DiagnosticSeverity, DiagnosticTag, TextEdit } from "vscode-languageserver";
import type { Severity } from "../settings";
import { contains } from "../source/tree";
import type { Script } from "../workspace";
import { deadCodeOf } from "./guards";
import { RULES } from "./rules";
import { suppressionsOf } from "./suppression";

export const DIAGNOSTIC_SOURCE = "luastg";
/** In the order of the protocol's numbers, from 1. */
export const SEVERITIES: readonly Severity[] = ["error", "warning", "information", "hint"];
const MAX_FINDINGS_PER_RULE = 500;
/** Importing the value would put the whole protocol library into `lstg`, and slow its start. */
const UNNECESSARY: typeof DiagnosticTag.Unnecessary = 1;

/** Travels with a diagnostic, so that a request for quick fixes needs no analysis. */
export interface DiagnosticData {
  fix?: { title: string; edits: TextEdit[] };
}

/** Gives each rule's diagnostics in turn, so that a caller can answer other questions in between. */
export function* diagnoseInSteps(script: Script): Generator<Diagnostic[]> {
  const { project, file, settings } = script;
  project.settle();
  const isSuppressed = suppressionsOf(file);
  const brokenLines = new Set(file.errors.map(({ start }) => file.lines.lineOf(start)));
  const deadCode = deadCodeOf(script);
  for (const rule of RULES) {
    const chosen = settings.diagnostics.severity[rule.code];
    if (chosen === "off" || (rule.isGeneralLua && !settings.intellisense.generalLua)) continue;
    const diagnostics: Diagnostic[] = [];
    for (const { span, message, fix, severity } of rule.check(script)) {
      const line = file.lines.lineOf(span.start);
      const isIgnored =
        !rule.isOfSyntax && (brokenLines.has(line) || deadCode.some((block) => contains(block, span)));
      if (isIgnored || isSuppressed(rule.code, line)) continue;
      const edits = fix?.edits.map((edit) => ({ range: file.rangeOf(edit.span), newText: edit.text }));
      const level = chosen && SEVERITIES.includes(chosen) ? chosen : (severity ?? rule.severity);
      diagnostics.push({
        range: file.rangeOf(span),
        severity: (SEVERITIES.indexOf(level) + 1) as DiagnosticSeverity,
        code: rule.code,
        source: DIAGNOSTIC_SOURCE,
        message,
        tags: rule.marksUnusedCode ? [UNNECESSARY] : undefined,
        data: { fix: fix && edits && { title: fix.title, edits } } satisfies DiagnosticData,
      });
      if (diagnostics.length === MAX_FINDINGS_PER_RULE) break;
    }
    yield diagnostics;
  }
}

/** In source order. */
export function diagnose(script: Script): Diagnostic[] {
  return [...diagnoseInSteps(script)]
    .flat()
    .sort(
      ({ range: a }, { range: b }) => a.start.line - b.start.line || a.start.character - b.start.character,
    );
}
