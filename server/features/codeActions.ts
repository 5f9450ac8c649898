import type { CodeAction, Diagnostic, TextEdit } from "vscode-languageserver";
import { t } from "../../l10n";
import { DIAGNOSTIC_SOURCE, type DiagnosticData } from "../diagnostics/diagnose";
import { fixAllLookalikes, lookalikeCharacter } from "../diagnostics/rules/lookalikeCharacter";
import type { Script } from "../workspace";

/** For each diagnostic, its fix if it has one, and a comment that turns it off. */
export function codeActions(script: Script, diagnostics: readonly Diagnostic[]): CodeAction[] {
  const { file } = script;
  const ours = diagnostics.filter(({ source }) => source === DIAGNOSTIC_SOURCE);
  const action = (diagnostic: Diagnostic, title: string, edits: TextEdit[]): CodeAction => ({
    title,
    kind: "quickfix",
    diagnostics: [diagnostic],
    edit: { changes: { [file.uri]: edits } },
  });
  const fixes: CodeAction[] = ours.flatMap((diagnostic) => {
    const { fix } = (diagnostic.data ?? {}) as DiagnosticData;
    return fix ? { ...action(diagnostic, fix.title, fix.edits), isPreferred: true } : [];
  });
  const lookalike = ours.find(({ code }) => code === lookalikeCharacter.code);
  const fixAll = lookalike && fixAllLookalikes(script);
  if (fixAll) {
    const edits = fixAll.edits.map(({ span, text }) => ({ range: file.rangeOf(span), newText: text }));
    fixes.push(action(lookalike, fixAll.title, edits));
  }
  const suppressions = ours
    .filter(({ code }) => code !== "syntax-error")
    .map((diagnostic) => {
      const start = { line: diagnostic.range.start.line, character: 0 };
      const indentation = file.indentationAt(file.offsetAt(diagnostic.range.start));
      const newText = `${indentation}-- luastg-ignore: ${diagnostic.code}${file.lineBreak}`;
      return action(diagnostic, t`Ignore ${diagnostic.code} on this line`, [
        { range: { start, end: start }, newText },
      ]);
    });
  return [...fixes, ...suppressions];
}
