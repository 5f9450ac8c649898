import { SUB_EXTENSIONS } from "../../catalog/lua/subExtensions";
import { integer, string } from "../../catalog/parameters";
import { Binder } from "../bind/bind";
import type { ScriptEngine } from "../scriptEngine";
import type { LuaFunction } from "../values/values";
import { libraryTable, returningMany } from "./library";
import { pack, packedSize, unpack } from "./string/packing";
import * as utf8 from "./string/utf8";

/** Adds `utf8`, `string.pack` and its relatives, after `openLibraries`. */
export function openSubExtensions(script: ScriptEngine): void {
  const iterator = (isLax: boolean): LuaFunction =>
    script.createFunction({
      ...returningMany([string("text"), integer("position")], (text, position) =>
        utf8.next(text, position, isLax),
      ),
      name: "codes",
    });
  const [strict, lax] = [iterator(false), iterator(true)];

  const binder = new Binder(script, { hostTypes: {}, onInertCall: () => undefined });
  binder.bind(SUB_EXTENSIONS, {
    "string.pack": (...args) => pack(args),
    "string.unpack": unpack,
    "string.packsize": packedSize,
    "utf8.char": (...codePoints) => codePoints.map(utf8.encode).join(""),
    "utf8.codepoint": utf8.codePoints,
    "utf8.codes": (text, isLax) => [isLax ? lax : strict, text, 0],
    "utf8.len": utf8.length,
    "utf8.offset": utf8.offset,
  });
  binder.define("utf8.charpattern", "[%z\x01-\x7f\xc2-\xfd][\x80-\xbf]*");
  libraryTable(script, "package.loaded").set("utf8", script.globals.get("utf8"));
}
