import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  InsertTextFormat,
} from "vscode-languageserver";
import type { Project } from "../../inference/project";
import { variablesDeclaredBy } from "../../source/definitions";
import { type Access, accessOf, contentOf } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { firstFrom, nodeAt, parentOf, touches } from "../../source/tree";
import type { Script } from "../../workspace";
import { swatchFinder } from "../bulletPictures";
import { describe } from "../hover";
import { hasInOrder } from "../symbols";
import type { Candidate, Candidates } from "./candidate";
import { memberCandidates } from "./members";
import { nameCandidates } from "./names";
import { stringCandidates } from "./strings";

const SUGGEST_AGAIN = { title: "Suggest", command: "editor.action.triggerSuggest" };
/** A longer list is cut to what matches best, and the editor then asks again at the next key. */
const MAX_ITEMS = 500;

/** Offers completions, and keeps the last ones so that each is described only when it is looked at. */
export class Completion {
  private latest?: { project: Project; list: Candidate[] };

  /** `trigger` is the character that was just typed, if that is why the editor asks. */
  at(script: Script, offset: number, trigger?: string): CompletionList {
    const { span, list: all } = candidatesAt(script, offset, trigger) ?? {
      span: script.file.chunk,
      list: [],
    };
    const matches = all.length > MAX_ITEMS ? bestFirst(all, script.file.text.slice(span.start, offset)) : all;
    const list = matches.slice(0, MAX_ITEMS);
    this.latest = { project: script.project, list };
    // Without a range, the editor replaces the word at the cursor, and a long list is half the size.
    const isWord =
      /^\w*$/.test(script.file.textOf(span)) && !/["'\\/~]/.test(script.file.text[span.start - 1] ?? "");
    const range = isWord ? undefined : script.file.rangeOf(span);
    const swatchOf = swatchFinder(script.project);
    // VS Code paints the icon of a colour with the item's `detail`.
    const looksOf = (kind: CompletionItemKind, swatch?: string): Pick<CompletionItem, "kind" | "detail"> =>
      swatch ? { kind: CompletionItemKind.Color, detail: swatch } : { kind };
    const items = list.map(
      ({ label, kind, rank, order = 0, detail, text, snippet, continues, subject }, index) => ({
        label,
        ...looksOf(kind, subject && swatchOf(subject)),
        labelDetails: detail === undefined ? undefined : { description: detail },
        sortText: `${String(rank).padStart(2, "0")}${String(order).padStart(3, "0")}${label}`,
        insertText: range ? undefined : (snippet ?? text),
        textEdit: range && { range, newText: snippet ?? text ?? label },
        insertTextFormat: snippet === undefined ? undefined : InsertTextFormat.Snippet,
        command: continues ? SUGGEST_AGAIN : undefined,
        data: index,
      }),
    );
    return { items, isIncomplete: matches.length > MAX_ITEMS };
  }

  resolve(item: CompletionItem): CompletionItem {
    const candidate = this.latest?.list[item.data];
    const value =
      this.latest &&
      candidate?.label === item.label &&
      candidate.subject &&
      describe(this.latest.project, candidate.subject);
    return value ? { ...item, documentation: { kind: "markdown", value } } : item;
  }
}

/** Those that the editor would match, as they have the typed characters in order. */
function bestFirst(candidates: Candidate[], typed: string): Candidate[] {
  const wanted = typed.toLowerCase();
  const scored: { candidate: Candidate; score: number }[] = [];
  for (const candidate of candidates) {
    const label = candidate.label.toLowerCase();
    if (!hasInOrder(label, wanted)) continue;
    const closeness = label.startsWith(wanted) ? 0 : label.includes(wanted) ? 1 : 2;
    scored.push({ candidate, score: (100 * closeness + candidate.rank) * 100 + Math.min(label.length, 99) });
  }
  return scored.sort((a, b) => a.score - b.score).map(({ candidate }) => candidate);
}

function candidatesAt(script: Script, offset: number, trigger: string | undefined): Candidates | undefined {
  const { text, comments, index, chunk } = script.file;
  const comment = comments[firstFrom(comments, offset) - 1];
  if (comment && (comment.isLong ? offset < comment.end : offset <= comment.end)) return undefined;
  const literal = index.strings[firstFrom(index.strings, offset) - 1];
  if (literal && touches(contentOf(literal), offset)) return stringCandidates(script, literal, offset);

  const from = Math.max(0, offset - 200);
  const [, operator = "", word = ""] =
    /(?:(\.\.|::|[.:])[ \t]*)?([\w\u0080-\uffff]*)$/.exec(text.slice(from, offset)) ?? [];
  const span = { start: offset - word.length, end: offset };
  if (/^\d/.test(word) || operator === "::") return undefined;
  if (operator.length === 1) {
    const access = accessAround(script.file, text.lastIndexOf(operator, span.start - 1));
    return access && { span, list: memberCandidates(script, access, operator, span) };
  }
  const node = nodeAt(chunk, offset);
  const isNewName = [node, parentOf(node) ?? node]
    .flatMap(variablesDeclaredBy)
    .some((variable) => variable.name !== "self" && touches(variable, offset));
  return trigger || isNewName ? undefined : { span, list: nameCandidates(script, span) };
}

/** The access whose `.` or `:` is at an offset. */
function accessAround({ index: { accesses } }: SourceFile, offset: number): Access | undefined {
  for (let position = firstFrom(accesses, offset) - 1; position >= 0; position--) {
    const access = accessOf(accesses[position]);
    if (access && access.object.end <= offset && offset < access.key.start) return access;
  }
  return undefined;
}
