// What a game's scripts and data show that it wants, before it runs.

import { fromBytes, toText } from "../../runtime/files/bytes";
import { MAX_PATH_LENGTH } from "../../runtime/files/limits";
import { baseName, isOutsideRoot, PARENT, toGamePath } from "../../runtime/files/paths";
import { BUILT_IN_PASSWORD } from "../../runtime/formats/zip/zipArchive";
import { unlessFailing } from "../disk/diskFiles";

const QUOTED = /"([^"\\\n]*(?:\\[^][^"\\\n]*)*)"|'([^'\\\n]*(?:\\[^][^'\\\n]*)*)'/.source;
const LUA_TOKEN = new RegExp(`${QUOTED}|(--)?\\[(=*)\\[([^]*?)(?:\\]\\4\\]|$)|(--).*`, "g");
/** As in `name .. ".txt"`, `"%d.txt"` and the pattern `"%.txt$"`. */
const BARE_EXTENSION = /(?:^|%\d*[sd]?|[*?)+])\.(\w+)\)?\$?$/;
const LISTS_FOLDERS = /\b(EnumFiles(Ex)?|FindFiles|lfs\.dir|listFiles)\b/;
const STRING_OR_VARIABLE = /(?:["']([^"'\n]+)["']|([\w.]+))/.source;
const WRITES = new RegExp(`\\bio\\.open\\s*\\(\\s*${STRING_OR_VARIABLE}\\s*,\\s*["'][wa]`, "g");
const LOADS_PACK = /\bLoad(?:Pack|Archive)\b.*/g;
const LAST_ARGUMENT = new RegExp(`,\\s*${STRING_OR_VARIABLE}\\s*\\)`, "g");

/** Names are in lower case, as games are written for Windows. */
export class Mentions {
  /** The paths above the game's folder. */
  readonly outsidePaths = new Set<string>();
  private readonly paths = new Set<string>();
  /** What comes before each slash or dot of a path. */
  private readonly pathStarts = new Set<string>();
  private readonly names = new Set<string>();
  private readonly words = new Set<string>();
  private readonly extensions = new Set<string>();
  private readonly listedFolders = new Set<string>();
  private readonly writtenPaths = new Set<string>();
  private readonly code: string[] = [];

  add(bytes: Uint8Array, kind: "script" | "data"): void {
    const source = toText(fromBytes(bytes));
    const { code, strings } =
      kind === "script" ? splitScript(source) : { code: "", strings: stringsInData(source) };
    const listsFolders = LISTS_FOLDERS.test(code);
    for (const string of strings) {
      if (string.length > MAX_PATH_LENGTH) continue;
      const text = string.toLowerCase();
      const path = toGamePath(text) ?? "";
      const typed = /[\\/]$/.test(text) ? `${path}/` : path;
      this.paths.add(typed);
      for (const { index } of typed.matchAll(/[/.]/g)) this.pathStarts.add(typed.slice(0, index));
      for (const name of text.split(/[\\/]/)) this.names.add(name);
      for (const word of text.split(/[\\/.]/)) this.words.add(word);
      this.extensions.add(BARE_EXTENSION.exec(text)?.[1] ?? "");
      if (listsFolders) this.listedFolders.add(baseName(path));
      if (isOutsideRoot(path) && baseName(path) !== PARENT)
        this.outsidePaths.add(path.replace(/\/[^/]*[?%].*/, ""));
    }
    this.code.push(code);
    for (const { 1: literal, 2: variable, index } of code.matchAll(WRITES)) {
      const path = literal ?? stringIn(variable, code, index);
      if (path) this.writtenPaths.add(toGamePath(path.toLowerCase()) ?? "");
    }
  }

  /** Those that the scripts may give to a pack. */
  passwords(): Set<string> {
    const code = this.code.join("\n");
    const calls = (code.match(LOADS_PACK) ?? []).join("\n");
    const given = [...calls.matchAll(LAST_ARGUMENT)].map(
      ([, literal, variable]) => literal ?? stringIn(variable, code) ?? variable,
    );
    return new Set(code.includes("LoadPackSub") ? [...given, BUILT_IN_PASSWORD] : given);
  }

  hasName(name: string): boolean {
    return this.names.has(name.toLowerCase());
  }

  /** Whether the name stands without its extension, as a module's does. */
  hasStem(name: string): boolean {
    const stem = name.toLowerCase().replace(/\.[^.]*$/, "");
    return this.names.has(stem) || this.words.has(stem);
  }

  /** Whether a script makes up names that end as this one does. */
  hasExtension(name: string): boolean {
    const extension = /\.(\w+)$/.exec(name.toLowerCase())?.[1];
    return extension !== undefined && this.extensions.has(extension);
  }

  /** Whether a script that lists folders names this one. */
  lists(folder: string): boolean {
    return folder !== "" && this.listedFolders.has(baseName(folder).toLowerCase());
  }

  /** Whether a path or a module's name starts with this folder. A plain word such as "level" does not count. */
  leadsInto(folder: string): boolean {
    const start = folder.toLowerCase();
    if (start.includes("/") && this.paths.has(start)) return true;
    return this.pathStarts.has(start);
  }

  writes(path: string): boolean {
    return this.writtenPaths.has(path.toLowerCase());
  }

  /** Comments do not count. */
  uses(pattern: RegExp): boolean {
    return this.code.some((code) => pattern.test(code));
  }
}

/** The string that a variable was last given before a place in the code, or else first. A parameter has none. */
function stringIn(variable: string, code: string, place = 0): string | undefined {
  const name = `\\b${variable.replaceAll(".", "\\.")}\\b`;
  const assigned = `${name}\\s*=(?!=)\\s*(?:["']([^"'\\n]+)["'](?!\\s*\\.\\.))?`;
  const matches = [...code.matchAll(new RegExp(`${assigned}|\\bfunction\\b[^(]*\\([^)]*${name}`, "g"))];
  return (matches.findLast(({ index }) => index < place) ?? matches.find(([, string]) => string))?.[1];
}

function splitScript(source: string): { code: string; strings: string[] } {
  const strings: string[] = [];
  const code = source.replace(LUA_TOKEN, (token, ...groups: (string | undefined)[]) => {
    const [double, single, longComment, , long, comment] = groups;
    if (longComment ?? comment) return " ";
    strings.push(double ?? single ?? long ?? "");
    return token;
  });
  return { code, strings };
}

/** A glTF file names its parts by URI. */
function stringsInData(source: string): string[] {
  return [...source.matchAll(new RegExp(QUOTED, "g"))].map(([quoted]) => {
    const text = quoted.slice(1, -1);
    return unlessFailing(() => decodeURI(text)) ?? text;
  });
}
