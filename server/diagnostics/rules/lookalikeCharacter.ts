import { t } from "../../../l10n";
import type { Span } from "../../../runtime/lua/syntax/ast";
import {
  causesOf,
  distinct,
  findLookalikes,
  type Lookalike,
  type LookalikeKind,
  spell,
} from "../../../runtime/lua/syntax/lookalikes";
import type { LuaSyntaxError } from "../../../runtime/lua/syntax/parser";
import { groupBy, memoize } from "../../collections";
import { isDefined } from "../../inference/members";
import type { SourceFile } from "../../source/sourceFile";
import { firstFrom } from "../../source/tree";
import type { Script } from "../../workspace";
import type { Fix, Rule } from "../rule";

/** A name with one of these may have full-width punctuation on purpose, as `速度（快）` does. */
const FOREIGN_LETTER = /(?![ -~])[\p{L}\p{N}]/u;
/** Except for punctuation that separates. */
const SEPARATOR = /[\s\p{Cf}，、“”‘’＝]/u;

/** The search for the cause of each takes time in proportion to the file. */
const MAX_ERRORS = 500;

export const lookalikeCharacter: Rule = {
  code: "lookalike-character",
  severity: "error",
  isOfSyntax: true,
  *check(script) {
    const brokenLines = brokenLinesOf(script.file);
    for (const [line, lookalikes] of groupBy(mistypedIn(script), ({ line }) => line)) {
      const message = distinct(lookalikes).map(describe).join(" ");
      const span = { start: lookalikes[0].start, end: lookalikes[lookalikes.length - 1].end };
      const fix = replacing(lookalikes, t`Change to ASCII characters`);
      yield { span, message, fix, severity: brokenLines.has(line) ? undefined : "warning" };
    }
  },
};

/** For a text that was pasted, and has them on many lines. */
export function fixAllLookalikes(script: Script): Fix | undefined {
  const lookalikes = mistypedIn(script);
  if (lookalikes.at(0)?.line === lookalikes.at(-1)?.line) return undefined;
  return replacing(lookalikes, t`Change to ASCII characters in the whole file`);
}

/** Those of some syntax errors that this rule does not explain. */
export function withOtherCause(script: Script, errors: LuaSyntaxError[]): LuaSyntaxError[] {
  const mistyped = errors.length > 0 ? mistypedIn(script) : [];
  return errors.filter(({ line }) => causesOf(line, mistyped).length === 0);
}

/** Most scripts have Chinese in their comments alone, which spares reading their tokens again. */
function hasAsciiCode({ text, errors, comments, index: { strings } }: SourceFile): boolean {
  const isIn = (spans: readonly Span[], offset: number): boolean =>
    offset < (spans[firstFrom(spans, offset) - 1]?.end ?? 0);
  return (
    errors.length === 0 &&
    [...text.matchAll(/[\u0080-\uffff]+/g)].every(
      ({ index }) => isIn(comments, index) || isIn(strings, index),
    )
  );
}

const lookalikesOf = memoize((file: SourceFile) => (hasAsciiCode(file) ? [] : findLookalikes(file.text)));

function brokenLinesOf(file: SourceFile): Set<number> {
  const lookalikes = lookalikesOf(file);
  return new Set(
    file.errors.slice(0, MAX_ERRORS).flatMap(({ line }) => causesOf(line, lookalikes).at(0)?.line ?? []),
  );
}

/** All but those in names that are spelt so on purpose. */
function mistypedIn({ project, file }: Script): Lookalike[] {
  const lookalikes = lookalikesOf(file);
  const brokenLines = brokenLinesOf(file);
  const onSoundLines = new Set(
    lookalikes.flatMap(({ line, token }) => (brokenLines.has(line) ? [] : token.text)),
  );
  return lookalikes.filter(({ token: { text, isName } }) => {
    if (!isName || !FOREIGN_LETTER.test(text) || SEPARATOR.test(text) || !onSoundLines.has(text)) return true;
    return file.usesOf(text).length > 0 && !isDefined(project.members.global(text));
  });
}

function replacing(lookalikes: readonly Lookalike[], title: string): Fix {
  return { title, edits: lookalikes.map((lookalike) => ({ span: lookalike, text: lookalike.replacement })) };
}

function describe(lookalike: Lookalike): string {
  const { kind, replacement } = lookalike;
  const kinds: Record<LookalikeKind, string> = {
    "full-width space": t`full-width space`,
    "no-break space": t`no-break space`,
    "non-ASCII space": t`non-ASCII space`,
    "zero-width space": t`zero-width space`,
    "invisible character": t`invisible character`,
    "quotation mark": t`quotation mark`,
    "full-width character": t`full-width character`,
    symbol: t`symbol`,
  };
  const subject = `${kinds[kind]} ${spell(lookalike)}`;
  return replacement.trim() === ""
    ? t`Lua reads the ${subject} as part of a name.`
    : t`Lua does not read the ${subject} as '${replacement}'.`;
}
