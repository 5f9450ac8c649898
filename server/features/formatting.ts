import type { CancellationToken, FormattingOptions, Range, TextEdit } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { t } from "../../l10n";
import type { Span } from "../../runtime/lua/syntax/ast";
import type { SourceFile } from "../source/sourceFile";
import type { Script } from "../workspace";

/** It rejects with a reason for the user. */
export type Formatter = (
  text: string,
  options: { path: string; indent: FormattingOptions; range?: Span; signal: AbortSignal },
) => Promise<string>;

/** Code with a syntax error is left alone, and without a message: the error is already marked. */
export async function formatting(
  { project, file, settings }: Script,
  { options, range }: { options: FormattingOptions; range?: Range },
  token: CancellationToken,
  formatLua: Formatter,
): Promise<TextEdit[] | undefined> {
  if (!settings.intellisense.generalLua || file.errors.length > 0) return undefined;
  // Saving such a file destroys the text that was not decoded.
  if (project.layout.isUndecoded(file.path))
    throw new Error(
      t`The editor cannot decode ${file.path}. Open it in its own encoding, and format it again.`,
    );
  const cancelled = new AbortController();
  token.onCancellationRequested(() => cancelled.abort());
  try {
    const formatted = await formatLua(file.text, {
      path: URI.parse(file.uri).fsPath,
      indent: options,
      range: range && wholeLinesOf(file, range),
      signal: cancelled.signal,
    });
    return editsTo(file, formatted);
  } catch (error) {
    if (cancelled.signal.aborted) return undefined;
    throw error;
  }
}

function wholeLinesOf(file: SourceFile, { start, end }: Range): Span {
  const after = end.character === 0 && end.line > start.line ? end.line : end.line + 1;
  return {
    start: file.offsetAt({ line: start.line, character: 0 }),
    end: file.offsetAt({ line: after, character: 0 }),
  };
}

/** One edit, from the first line that differs to the last. */
function editsTo(file: SourceFile, formatted: string): TextEdit[] {
  if (formatted === file.text) return [];
  const [before, after] = [file.text, formatted].map((text) => text.split(/(?<=\n)/));
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const offsetOf = (line: number): number => before.slice(0, line).join("").length;
  const range = file.rangeOf({ start: offsetOf(head), end: offsetOf(before.length - tail) });
  return [{ range, newText: after.slice(head, after.length - tail).join("") }];
}
