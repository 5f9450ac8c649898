import type { FoldingRange } from "vscode-languageserver";
import type { Span } from "../../runtime/lua/syntax/ast";
import { walk } from "../../runtime/lua/syntax/walk";
import type { SourceFile } from "../source/sourceFile";
import { blocksOf } from "../source/tree";
import type { Script } from "../workspace";

/** Absent leaves folding to another extension, or to indentation. */
export function foldingRanges({ file, settings }: Script): FoldingRange[] | undefined {
  if (!settings.intellisense.generalLua) return undefined;
  const ranges: FoldingRange[] = [];
  // The line with the closer stays in sight.
  const fold = ({ start, end }: Span): unknown =>
    ranges.push({ startLine: file.positionAt(start).line, endLine: file.positionAt(end).line - 1 });
  walk(file.chunk, (node, parent) => {
    if (node.kind === "table" || node.kind === "string") fold(node);
    else if (parent) blocksOf(node).forEach(fold);
  });
  return [...ranges, ...commentRanges(file)].filter(({ startLine, endLine }) => endLine > startLine);
}

function commentRanges(file: SourceFile): FoldingRange[] {
  const ranges: FoldingRange[] = [];
  const regions: number[] = [];
  let run: FoldingRange | undefined;
  for (const { start, end, text } of file.comments) {
    const [startLine, endLine] = [file.positionAt(start).line, file.positionAt(end).line];
    const marker = /^\s*#?(end)?region\b/.exec(text);
    if (marker) {
      run = undefined;
      if (marker[1]) ranges.push({ startLine: regions.pop() ?? endLine, endLine, kind: "region" });
      else regions.push(startLine);
    } else if (!file.startsLine(start)) run = undefined;
    else if (run?.endLine === startLine - 1) run.endLine = endLine;
    else ranges.push((run = { startLine, endLine, kind: "comment" }));
  }
  return ranges;
}
