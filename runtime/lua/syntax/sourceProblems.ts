// What is wrong with a chunk's text, where LuaJIT's own message would not say.

import { fromText, toBytes, toText } from "../../files/bytes";
import { LFS_SIGNATURE } from "../../files/reader";
import { MAX_SOURCE_LENGTH } from "../values/budget";
import { causesOf, distinct, findLookalikes, type Lookalike, spell } from "./lookalikes";
import type { ParseResult } from "./parser";

/** A byte order mark, or failing that two ASCII characters of two bytes each. */
const UTF_16 = /^(\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0])/;
/** A byte outside ASCII before one of Lua's own characters, as in GBK and Shift-JIS. */
const SPLIT_CHARACTER = /[\x81-\xfe][\\[\]]/;

export function problemBeforeParsing(source: string): string | undefined {
  if (source.length <= MAX_SOURCE_LENGTH) return undefined;
  const megabytes = (length: number): number => Math.ceil(length / (1 << 20));
  return `1: the script has ${megabytes(source.length)} MB, and the limit is ${megabytes(MAX_SOURCE_LENGTH)} MB`;
}

/** The first syntax error as `line: message`. For a file, it says so if its encoding may be the cause. */
export function describeSyntaxError(source: string, isFile: boolean, { errors, lines }: ParseResult): string {
  const [{ line, message }] = errors;
  if (source.startsWith(LFS_SIGNATURE))
    return "1: the script is only a Git LFS pointer; run `git lfs pull` to fetch it";
  if (isFile && UTF_16.test(source))
    return "1: the file is saved as UTF-16, which Lua cannot read; save it as UTF-8";
  const text = source.slice(lines.startOf(line), lines.startOf(line + 1));
  if (!isFile || !SPLIT_CHARACTER.test(text) || isUtf8(text))
    return `${line}: ${message}${fromText(noteOn(causesOf(line, lookalikesIn(source))))}`;
  const cause = "in GBK or Shift-JIS, Lua takes half of some characters for \\ or a bracket";
  return `${line}: ${message} (this line is not UTF-8: ${cause}; save the file as UTF-8)`;
}

/** What to add to the message of an error at a line, as text. It is empty unless the line has lookalike characters. */
export function noteOnLookalikes(source: string, line: number): string {
  return noteOn(lookalikesIn(source).filter((lookalike) => lookalike.line === line));
}

function noteOn(lookalikes: readonly Lookalike[]): string {
  if (lookalikes.length === 0) return "";
  const descriptions = distinct(lookalikes).map((lookalike) => {
    const { kind, replacement } = lookalike;
    return `the ${kind} ${spell(lookalike)}${replacement.trim() && ` in place of '${replacement}'`}`;
  });
  return ` (line ${lookalikes[0].line} has ${descriptions.join(", and ")})`;
}

/** Chinese Windows saves in GBK what is not in UTF-8. */
function lookalikesIn(source: string): Lookalike[] {
  if (!/[\x80-\xff]/.test(source)) return [];
  const inUtf8 = findLookalikes(toText(source));
  return inUtf8.length > 0 || isUtf8(source)
    ? inUtf8
    : findLookalikes(new TextDecoder("gbk").decode(toBytes(source)));
}

function isUtf8(bytes: string): boolean {
  return !new TextDecoder().decode(toBytes(bytes)).includes("\ufffd");
}
