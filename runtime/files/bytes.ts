// Lua strings are bytes. We hold them in JavaScript strings, one byte a character, and convert to
// and from real text (as UTF-8) only where they meet the outside: paths, logs, messages.

const NON_ASCII = /[\u0080-\uffff]/;
/** Few enough characters to pass as arguments in one call. */
const CHUNK_SIZE = 8192;

export function fromBytes(bytes: Uint8Array): string {
  let result = "";
  for (let start = 0; start < bytes.length; start += CHUNK_SIZE) {
    result += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK_SIZE));
  }
  return result;
}

export function toBytes(luaString: string): Uint8Array {
  const bytes = new Uint8Array(luaString.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = luaString.charCodeAt(i);
  return bytes;
}

export function fromText(text: string): string {
  return NON_ASCII.test(text) ? fromBytes(new TextEncoder().encode(text)) : text;
}

export function toText(luaString: string): string {
  if (!NON_ASCII.test(luaString)) return luaString;
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(toBytes(luaString));
}
