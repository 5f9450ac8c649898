import { parse, type ParseError } from "jsonc-parser";

/** By its byte order mark, which Notepad and PowerShell write. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** Without its byte order mark. GBK or Shift-JIS becomes `UNDECODED`, which is harmless in a comment. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export const UNDECODED = "\ufffd";

/** As much as can be made of it, with comments allowed. Nothing if it nests deeper than the stack. */
export function parseLooseJson(bytes: Uint8Array | string, errors?: ParseError[]): ReturnType<typeof parse> {
  try {
    return parse(typeof bytes === "string" ? bytes : decodeText(bytes), errors);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
