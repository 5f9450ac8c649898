import type { Comment } from "../../runtime/lua/syntax/parser";
import type { SourceFile } from "../source/sourceFile";

const OWN_COMMENT = /^-*\s*luastg-ignore(-file)?\b:?([\w\s,-]*?)(?:\s--.*|[^\w\s,-].*)?$/;
/** The Lua Language Server's form, which games already use for `undefined-global`. */
const SHARED_COMMENT = /^-\s*@diagnostic\s+(disable(?:-next-line|-line)?|enable)\s*(?::([\w\s,-]*)|$)/;

/** Its codes for what has another code here. */
const SHARED_CODES = new Map([
  ["redundant-parameter", "wrong-arguments"],
  ["missing-parameter", "wrong-arguments"],
  ["param-type-mismatch", "wrong-arguments"],
  ["unused-function", "unused-local"],
  ["lowercase-global", "forgotten-local"],
  ["undefined-field", "unknown-function"],
]);

interface Suppression {
  /** Absent for all. */
  code: string | undefined;
  firstLine: number;
  lastLine: number;
}

interface Directive {
  action: string;
  codes: string[];
}

/** Tells whether a comment turns a code off on a line, counted from 1. */
export function suppressionsOf(file: SourceFile): (code: string, line: number) => boolean {
  const suppressions: Suppression[] = [];
  for (const comment of file.comments) {
    const directive = readDirective(file, comment);
    if (!directive) continue;
    const { action, codes } = directive;
    const line = file.lines.lineOf(comment.start);
    if (action === "enable") {
      for (const open of suppressions)
        if (open.firstLine > 0 && (codes.length === 0 || codes.includes(open.code ?? "")))
          open.lastLine = Math.min(open.lastLine, line);
    } else {
      const firstLine = action === "disable-file" ? 0 : action === "disable-next-line" ? line + 1 : line;
      const lastLine = action.endsWith("-line") ? firstLine : Infinity;
      for (const code of codes.length > 0 ? codes : [undefined])
        suppressions.push({ code, firstLine, lastLine });
    }
  }
  return (wanted, line) =>
    suppressions.some(
      ({ code = wanted, firstLine, lastLine }) => code === wanted && firstLine <= line && line <= lastLine,
    );
}

/** Either form of comment, in the words of the Lua Language Server's. */
function readDirective(file: SourceFile, { text, start }: Comment): Directive | undefined {
  const codesIn = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);
  const shared = SHARED_COMMENT.exec(text);
  if (shared)
    return {
      action: shared[1],
      codes: codesIn(shared[2] ?? "").map((code) => SHARED_CODES.get(code) ?? code),
    };
  const own = OWN_COMMENT.exec(text);
  if (!own) return undefined;
  const action = own[1] ? "disable-file" : file.startsLine(start) ? "disable-next-line" : "disable-line";
  return { action, codes: codesIn(own[2]) };
}
