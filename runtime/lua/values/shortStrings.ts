// V8 looks a new string up in its table of all names before it can be a key, which costs several times the access
// itself. Short pieces of a text recur, so handing out the same string again has that done only once.

/** So many bytes and their count fit in a double. */
const MAX_LENGTH = 6;
const SLOT_BITS = 14;
/** Fibonacci hashing. */
const SPREAD = 0x9e3779b1;

const contents = new Float64Array(1 << SLOT_BITS);
const strings = new Array<string>(1 << SLOT_BITS).fill("");

/** `text.slice(start, end)`, for offsets that are not negative. */
export function substring(text: string, start: number, end: number): string {
  const length = end - start;
  if (length < 1 || length > MAX_LENGTH || end > text.length) return text.slice(start, end);
  return length === 1 ? text[start] : shared(text, start, end);
}

function shared(text: string, start: number, end: number): string {
  let content = end - start;
  let hash = 0;
  for (let i = start; i < end; i++) {
    const byte = text.charCodeAt(i);
    content = content * 256 + byte;
    hash = Math.imul(hash + byte, SPREAD);
  }
  const slot = hash >>> (32 - SLOT_BITS);
  if (contents[slot] !== content) {
    contents[slot] = content;
    strings[slot] = text.slice(start, end);
  }
  return strings[slot];
}
