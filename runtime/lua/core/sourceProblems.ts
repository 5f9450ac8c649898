// Why a chunk cannot be loaded, where the parser's own message would not say.

import { toBytes } from "../bytes";
import { LFS_SIGNATURE } from "../errors";
import { MAX_SOURCE_LENGTH } from "../limits";
import type { ParseResult } from "../syntax/parser";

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
  if (!isFile || !SPLIT_CHARACTER.test(text) || isUtf8(text)) return `${line}: ${message}`;
  const cause = "in GBK or Shift-JIS, Lua takes half of some characters for \\ or a bracket";
  return `${line}: ${message} (this line is not UTF-8: ${cause}; save the file as UTF-8)`;
}

function isUtf8(bytes: string): boolean {
  return !new TextDecoder().decode(toBytes(bytes)).includes("\ufffd");
}
