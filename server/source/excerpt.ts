import { variablesVisibleAt } from "./definitions";
import { SourceFile } from "./sourceFile";
import { firstFrom } from "./tree";

/** Below this, parsing the whole file is quick enough. */
const LARGE_FILE_LENGTH = 50_000;
/** Enough of what comes before an edit to hold the `last = New(…)` or `card = …` that it refers to. */
const CONTEXT_LENGTH = 3000;

/**
 * Parses only the top-level statements around what has changed in a large file, so that completion keeps
 * up with typing. The excerpt is padded to keep its lines and columns, and sees the file's earlier locals.
 * Absent where it would save little, or would not hold the cursor's line.
 */
export function excerptOf(parsed: SourceFile, text: string, cursorLine: number): SourceFile | undefined {
  if (text.length < LARGE_FILE_LENGTH) return undefined;
  const old = parsed.text;
  const shorter = Math.min(old.length, text.length);
  const same = longest(shorter, (from, to) => old.slice(from, to) === text.slice(from, to));
  const sameAtEnd = longest(
    shorter - same,
    (from, to) =>
      old.slice(old.length - to, old.length - from) === text.slice(text.length - to, text.length - from),
  );

  const { statements } = parsed.chunk.body;
  const first = Math.min(firstFrom(statements, same - CONTEXT_LENGTH), firstFrom(statements, same) - 1);
  const start = statements[first - 1]?.end ?? 0;
  const oldEnd = statements.at(firstFrom(statements, old.length - sameAtEnd + 1))?.start ?? old.length;
  const end = oldEnd + text.length - old.length;
  if (end - start > text.length / 2) return undefined;

  const { line, character } = parsed.positionAt(start);
  const excerpt = new SourceFile({
    uri: parsed.uri,
    path: parsed.path,
    text: "\n".repeat(line) + " ".repeat(character) + text.slice(start, end),
    context: {
      file: parsed,
      start,
      variables: [...variablesVisibleAt(parsed, start + 1).values()].filter(
        ({ owner }) => owner === parsed.chunk,
      ),
    },
  });
  const isWhole =
    (start === 0 || cursorLine > line) &&
    (end === text.length || cursorLine < excerpt.positionAt(Infinity).line);
  return isWhole ? excerpt : undefined;
}

/** The length of the run, from 0, whose parts all match. By halves, as strings compare much faster than characters. */
function longest(limit: number, matches: (from: number, to: number) => boolean): number {
  let low = 0;
  for (let high = limit; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (matches(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
