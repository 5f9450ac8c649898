import type { SourceFile } from "../source/sourceFile";

const OWN_COMMENT = /^-*\s*luastg-ignore(-file)?\b:?([\w\s,-]*?)(?:\s--.*|[^\w\s,-].*)?$/;
/** The Lua Language Server's form, which games already use for `undefined-global`. */
const SHARED_COMMENT = /^-\s*@diagnostic\s+(disable(?:-next-line|-line)?|enable)\s*:([\w\s,-]*)/;

interface Suppression {
  /** Empty for all. */
  codes: string[];
  firstLine: number;
  lastLine: number;
}

/** Tells whether a comment turns a code off on a line, counted from 1. */
export function suppressionsOf(file: SourceFile): (code: string, line: number) => boolean {
  const suppressions: Suppression[] = [];
  for (const { text, start } of file.comments) {
    const own = OWN_COMMENT.exec(text);
    const match = own ?? SHARED_COMMENT.exec(text);
    if (!match) continue;
    const codes = match[2].split(/[\s,]+/).filter(Boolean);
    const line = file.lines.lineOf(start);
    const isAlone = file.text.slice(file.lines.startOf(line), start).trim() === "";
    const scope = own ? (match[1] ?? (isAlone ? "disable-next-line" : "disable-line")) : match[1];
    if (scope === "enable") {
      for (const open of suppressions)
        if (open.firstLine > 0 && open.codes.some((code) => codes.includes(code)))
          open.lastLine = Math.min(open.lastLine, line);
    } else {
      const firstLine = scope === "-file" ? 0 : scope === "disable-next-line" ? line + 1 : line;
      suppressions.push({ codes, firstLine, lastLine: scope.endsWith("-line") ? firstLine : Infinity });
    }
  }
  return (code, line) =>
    suppressions.some(
      ({ codes, firstLine, lastLine }) =>
        firstLine <= line && line <= lastLine && (codes.length === 0 || codes.includes(code)),
    );
}
