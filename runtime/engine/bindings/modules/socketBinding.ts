import { isIn } from "../../../catalog/flavours";
import { MIME_FUNCTIONS, SOCKET_RANGE } from "../../../catalog/modules/socket";
import { libraryTable } from "../../../lua/library/library";
import type { LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/socket.lua";
import { type BindingContext, ModuleBinder } from "../common/bindingContext";
import { runBuiltin } from "../common/builtinScripts";

/** Converts what it can of a text, and gives the rest, which needs more text unless this was the last. */
type Converter = (text: string, isLast: boolean) => [converted: string, remainder: string];

const LINE_END = "\r\n";

/** `socket.core` and `mime.core`, which only `require` knows. */
export function bindSockets({ script, world: { reporter, settings } }: BindingContext): void {
  if (!isIn(settings.flavour, SOCKET_RANGE)) return;
  runBuiltin(
    script,
    { name: "socket", source },
    { inertCall: [1, (name: string) => reporter.inertCall(name)] },
  );

  const binder = new ModuleBinder(script);
  binder.bind(MIME_FUNCTIONS, {
    "mime.core.b64": (text, more) => recode(text, more, encodeBase64),
    "mime.core.unb64": (text, more) => recode(text, more, decodeBase64),
    "mime.core.qp": (text, more, lineEnd) =>
      recode(text, more, (whole, isLast) => encodeQuoted(whole, isLast, lineEnd)),
    "mime.core.unqp": (text, more) => recode(text, more, decodeQuoted),
    "mime.core.wrp": (room, text, length) => wrap(room, text, length, false),
    "mime.core.qpwrp": (room, text, length) => wrap(room, text, length, true),
    "mime.core.eol": normaliseLineEnds,
    "mime.core.dot": doubleDots,
  });
  binder.define("mime.core._VERSION", "MIME 1.0.3");
  libraryTable(script, "package.loaded").set("mime.core", binder.module);
}

function recode(text: string | undefined, more: string | undefined, convert: Converter): LuaValue[] {
  if (text === undefined) return [undefined, undefined];
  return more === undefined ? [convert(text, true)[0] || undefined, undefined] : convert(text + more, false);
}

function encodeBase64(text: string, isLast: boolean): ReturnType<Converter> {
  const end = text.length - (isLast ? 0 : text.length % 3);
  return [btoa(text.slice(0, end)), text.slice(end)];
}

function decodeBase64(text: string): ReturnType<Converter> {
  const digits = text.replace(/[^A-Za-z0-9+/=]/g, "");
  const end = digits.length - (digits.length % 4);
  const decodeGroup = (group: string): string =>
    atob(group.replaceAll("=", "A")).slice(0, group[2] === "=" ? 1 : group[3] === "=" ? 2 : 3);
  return [digits.slice(0, end).replace(/.{4}/g, decodeGroup), digits.slice(end)];
}

function encodeQuoted(text: string, isLast: boolean, lineEnd: string): ReturnType<Converter> {
  const quote = (byte: string): string =>
    `=${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  // What a blank or a CR becomes depends on the bytes after it.
  const remainder = /[ \t][^]?$|\r$/.exec(text)?.[0] ?? "";
  const converted = text.replace(/\r\n|[ \t](?=\r\n)|[^!-<>-~ \t]|[^]/g, (part, at: number) => {
    if (at >= text.length - remainder.length)
      return isLast && !/[!-<>-~]/.test(part) ? quote(part) : isLast ? part : "";
    if (part === LINE_END) return lineEnd;
    return /[!-<>-~]/.test(part) || (/[ \t]/.test(part) && !text.startsWith(LINE_END, at + 1))
      ? part
      : quote(part);
  });
  return [converted + (isLast && remainder ? `=${LINE_END}` : ""), remainder];
}

function decodeQuoted(text: string): ReturnType<Converter> {
  let remainder = "";
  const converted = text.replace(/=[^]{0,2}|\r[^]?|[^\t -~]/g, (part) => {
    if (part === "\r" || (part[0] === "=" && part.length < 3)) remainder = part;
    if (part[0] !== "=") return part === LINE_END ? part : "";
    if (part.length < 3 || part === `=${LINE_END}`) return "";
    return /^=[\da-f]{2}$/i.test(part) ? String.fromCharCode(parseInt(part.slice(1), 16)) : part;
  });
  return [converted, remainder];
}

/** A quoted line ends in `=`, and must not end within an escape. */
function wrap(room: number, text: string | undefined, length: number, isQuoted: boolean): LuaValue[] {
  const lineBreak = isQuoted ? `=${LINE_END}` : LINE_END;
  if (text === undefined) return [room < length ? lineBreak : undefined, length];
  const wrapped = text.replace(/[^]/g, (byte) => {
    if (byte === "\r") return "";
    const breaks = byte === "\n" || room <= (!isQuoted ? 0 : byte === "=" ? 3 : 1);
    if (breaks) room = length;
    if (byte === "\n") return LINE_END;
    room--;
    return breaks ? lineBreak + byte : byte;
  });
  return [wrapped, room];
}

/** @param state the code of the line end that the last text ended with, if another could complete it */
function normaliseLineEnds(state: number, text: string | undefined, lineEnd: string): LuaValue[] {
  if (text === undefined) return [undefined, 0];
  const converted = text.replace(/[^]/g, (byte) => {
    const last = String.fromCharCode(state);
    const [endsLine, followsEnd] = [byte, last].map((each) => LINE_END.includes(each));
    state = endsLine && !followsEnd ? byte.charCodeAt(0) : 0;
    if (!endsLine) return byte;
    return followsEnd && byte !== last ? "" : lineEnd;
  });
  return [converted, state];
}

/** @param state how many bytes of a line end came last */
function doubleDots(state: number, text: string | undefined): LuaValue[] {
  if (text === undefined) return [undefined, 2];
  const before = LINE_END.slice(0, state);
  const whole = before + text;
  const converted = whole.replaceAll(`${LINE_END}.`, "$&.").slice(before.length);
  return [converted, whole.endsWith(LINE_END) ? 2 : whole.endsWith("\r") ? 1 : 0];
}
