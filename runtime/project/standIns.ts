// The file in which an author keeps stand-ins for what cannot run here, and the names that a game goes without.

export const STAND_INS_FILE = "stand-ins.lua";

const TAG = "---@without";
const TAGGED_LINE = /^\s*---\s*@without\s+(\S.*?)\s*$/;
const HEADER = `-- LuaSTG IDE runs this file before the game's own scripts. The real engine does not run it.
-- Define here what a native library or a private fork of the engine would give the game.
-- A line with the tag @without makes what it names do nothing. Delete the line to undo that.
`;

/** Where a run looks for the file, in the order that they run. */
export function standInsPaths(mod: string | undefined): string[] {
  return mod === undefined ? [STAND_INS_FILE] : [STAND_INS_FILE, `mod/${mod}/${STAND_INS_FILE}`];
}

export function isStandIns(path: string): boolean {
  return standInsPaths(path.split("/").at(1)).includes(path);
}

export function namesGoneWithout(text: string): { name: string; line: number }[] {
  return text.split(/\r\n?|\n/).flatMap((content, index) => {
    const name = TAGGED_LINE.exec(content)?.[1];
    return name === undefined ? [] : [{ name, line: index + 1 }];
  });
}

/** A name comes from a game, and must not be able to end its comment. */
export function canGoWithout(name: string): boolean {
  return /^\P{Cc}+$/u.test(name) && namesGoneWithout(withoutLine(name))[0]?.name === name;
}

export function withoutLine(name: string): string {
  return `${TAG} ${name}`;
}

/** What to add at the end of the file so that the game goes without a name. */
export function additionFor(name: string, text: string): string {
  if (!canGoWithout(name) || namesGoneWithout(text).some((entry) => entry.name === name)) return "";
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const start = text === "" ? `${HEADER}\n` : text.endsWith("\n") ? "" : lineEnd;
  return start + withoutLine(name) + lineEnd;
}
