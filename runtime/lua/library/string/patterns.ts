// Reads a Lua pattern into a list of items, for matcher.ts.

export type Kind =
  | "one"
  | "?"
  | "*"
  | "+"
  | "-"
  | "("
  | "()"
  | ")"
  | "$"
  | "balance"
  | "frontier"
  | "again"
  | "error";

/** Every item has every field, so that the matcher sees one shape. */
export interface Item {
  kind: Kind;
  /** Marks the bytes that match. */
  bytes: Uint8Array;
  /** The pair of a `balance`, the digit of an `again`, or the message of an `error`. */
  text: string;
}

export interface Pattern {
  isAnchored: boolean;
  items: Item[];
}

const CACHE_SIZE = 500;
const cache = new Map<string, Pattern>();

const ALL_BYTES = new Uint8Array(256).fill(1);
const CLASSES = new Map(
  Object.entries({
    a: /[a-z]/i,
    c: /[^ -~\x80-\xff]/,
    d: /\d/,
    g: /[!-~]/,
    l: /[a-z]/,
    p: /[!-/:-@[-`{-~]/,
    s: /[ \t-\r]/,
    u: /[A-Z]/,
    w: /[a-z\d]/i,
    x: /[a-f\d]/i,
    z: /\0/,
  }).flatMap(([letter, members]) => {
    const bytes = ALL_BYTES.map((_, byte) => Number(members.test(String.fromCharCode(byte))));
    return [[letter, bytes] as const, [letter.toUpperCase(), complement(bytes)] as const];
  }),
);

export function compilePattern(source: string): Pattern {
  let pattern = cache.get(source);
  if (!pattern) {
    const isAnchored = source.startsWith("^");
    // As in C, a zero byte ends the pattern.
    pattern = { isAnchored, items: readItems(source.slice(Number(isAnchored)).split("\0")[0]) };
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(source, pattern);
  }
  return pattern;
}

/** A fault becomes an item, as LuaJIT reports it only if a match gets that far. */
function readItems(source: string): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < source.length;) {
    const [item, length] = readItem(source.slice(at));
    items.push(item);
    at += length;
  }
  return items;
}

function readItem(rest: string): [Item, number] {
  if (rest.startsWith("()")) return [item("()"), 2];
  if (rest[0] === "(" || rest[0] === ")") return [item(rest[0]), 1];
  if (rest === "$") return [item("$"), 1];
  if (/^%\d/.test(rest)) return [item("again", rest[1]), 2];
  if (rest.startsWith("%b"))
    return rest.length < 4 ? fault("unbalanced pattern") : [item("balance", rest.slice(2, 4)), 4];
  if (rest.startsWith("%f")) {
    if (rest[2] !== "[") return fault("missing '[' after '%f' in pattern");
    const [set, length] = readSingle(rest.slice(2));
    return [set.kind === "error" ? set : item("frontier", "", set.bytes), length + 2];
  }
  const [single, length] = readSingle(rest);
  const suffix = rest[length];
  const isRepeated = suffix === "?" || suffix === "*" || suffix === "+" || suffix === "-";
  return isRepeated ? [item(suffix, "", single.bytes), length + 1] : [single, length];
}

function readSingle(rest: string): [Item, number] {
  if (rest[0] === ".") return [item("one"), 1];
  if (rest === "%") return fault("malformed pattern (ends with '%')");
  if (rest[0] === "%") return [item("one", "", escaped(rest[1])), 2];
  if (rest[0] !== "[") return [item("one", "", only(rest[0])), 1];
  const first = rest[1] === "^" ? 2 : 1;
  let end = first;
  do {
    if (end >= rest.length) return fault("malformed pattern (missing ']')");
    end += rest[end] === "%" ? 2 : 1;
  } while (rest[end] !== "]");
  const bytes = readSet(rest.slice(first, end));
  return [item("one", "", first === 2 ? complement(bytes) : bytes), end + 1];
}

function readSet(members: string): Uint8Array {
  const bytes = new Uint8Array(256);
  for (let at = 0; at < members.length; at++) {
    if (members[at] === "%") {
      escaped(members[++at] ?? "]").forEach((isMember, byte) => (bytes[byte] |= isMember));
    } else if (members[at + 1] === "-" && at + 2 < members.length) {
      bytes.fill(1, members.charCodeAt(at), members.charCodeAt(at + 2) + 1);
      at += 2;
    } else {
      bytes[members.charCodeAt(at)] = 1;
    }
  }
  return bytes;
}

function escaped(character: string): Uint8Array {
  return CLASSES.get(character) ?? only(character);
}

function only(character: string): Uint8Array {
  const bytes = new Uint8Array(256);
  bytes[character.charCodeAt(0)] = 1;
  return bytes;
}

function complement(bytes: Uint8Array): Uint8Array {
  return bytes.map((isMember) => isMember ^ 1);
}

function item(kind: Kind, text = "", bytes: Uint8Array = ALL_BYTES): Item {
  return { kind, bytes, text };
}

function fault(message: string): [Item, number] {
  return [item("error", message), Infinity];
}
