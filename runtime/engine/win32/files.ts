// Files and directories by their paths. Like `io`, these know nothing of search paths and packs.

import { fromBytes } from "../../files/bytes";
import { baseName, joinPath, normalisePath } from "../../files/paths";
import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import { shifted } from "../../lua/library/ffi/memory";
import type { SystemFailure } from "../../lua/operatingSystem";
import { ROOT } from "../files/workingDirectory";
import { type Charset, inBothForms } from "./codePages";
import { type ErrorName, INVALID_HANDLE_VALUE, type Process } from "./process";
import { timeOfFiles } from "./time";

export const MAX_PATH = 260;
export const FILE_ATTRIBUTE_DIRECTORY = 0x10;
const FILE_ATTRIBUTE_ARCHIVE = 0x20;
const INVALID_FILE_ATTRIBUTES = -1;
const MOVEFILE_REPLACE_EXISTING = 0x1;
/** The attributes, three times and the size, with which `WIN32_FIND_DATA` begins too. */
const ATTRIBUTE_DATA_SIZE = 36;
const FIND_DATA_NAME_OFFSET = 44;
/** What the game's program is called. No such file exists. */
const PROGRAM = "LuaSTG.exe";

/** By `errno`. */
const FAILURES = new Map<number, ErrorName>([
  [17, "ALREADY_EXISTS"],
  [22, "INVALID_NAME"],
  [28, "DISK_FULL"],
  [41, "DIR_NOT_EMPTY"],
]);

interface Entry {
  attributes: number;
  size: number;
}

class Search {
  /** @param remaining the last comes next */
  constructor(readonly remaining: (Entry & { name: string })[]) {}
}

export function fileFunctions(process: Process): NativeFunctions {
  const { directory } = process.world.files;
  return {
    FindClose: (search) => process.close(search, Search),
    ...inBothForms((charset) => {
      const pathOf = (path: Argument): string => readPath(charset, path);
      const findFirst = (pattern: Argument, data: Argument): number => {
        const search = startSearch(process, pathOf(pattern));
        if (typeof search === "string") return process.fail(search, INVALID_HANDLE_VALUE);
        findNext(process, charset, search, data);
        return process.open(search);
      };
      return {
        FindFirstFile: findFirst,
        FindFirstFileEx: (pattern, _level, data) => findFirst(pattern, data),
        FindNextFile: (handle, data) =>
          process.withHandle(handle, Search, (search) => findNext(process, charset, search, data)),
        GetFileAttributes: (path) =>
          entryAt(process, pathOf(path))?.attributes ??
          process.fail(absence(process, pathOf(path)), INVALID_FILE_ATTRIBUTES),
        GetFileAttributesEx(path, _level, data) {
          const entry = entryAt(process, pathOf(path));
          if (entry) writeAttributeData(process, entry, data);
          return entry ? true : process.fail(absence(process, pathOf(path)));
        },
        SetFileAttributes(path, attributes) {
          const found = truePath(process, pathOf(path));
          if (found === undefined) return process.fail(absence(process, pathOf(path)));
          process.fileAttributes.set(found, attributes.uint & ~FILE_ATTRIBUTE_DIRECTORY);
          return true;
        },
        CreateDirectory: (path) => outcome(process, pathOf(path), directory.makeDirectory(pathOf(path))),
        RemoveDirectory: (path) =>
          directory.findFile(pathOf(path))
            ? process.fail("DIRECTORY")
            : outcome(process, pathOf(path), directory.removeIfEmpty(pathOf(path))),
        DeleteFile: (path) => outcome(process, pathOf(path), directory.remove(pathOf(path))),
        MoveFile: (from, to) => move(process, pathOf(from), pathOf(to), false),
        MoveFileEx: (from, to, flags) =>
          move(process, pathOf(from), pathOf(to), (flags.uint & MOVEFILE_REPLACE_EXISTING) !== 0),
        CopyFile(from, to, failsIfExists) {
          const file = directory.findFile(pathOf(from));
          if (!file) return process.fail(absence(process, pathOf(from)));
          if (failsIfExists.int && entryAt(process, pathOf(to))) return process.fail("FILE_EXISTS");
          return outcome(process, pathOf(to), directory.write(pathOf(to), fromBytes(directory.read(file))));
        },
        GetCurrentDirectory: (capacity, buffer) =>
          charset.write(buffer, capacity.uint, fullPath(process, ".")),
        SetCurrentDirectory: (path) =>
          directory.findFile(pathOf(path))
            ? process.fail("DIRECTORY")
            : outcome(process, pathOf(path), directory.enter(pathOf(path))),
        GetFullPathName(path, capacity, buffer, namePart) {
          if (pathOf(path) === "") return process.fail("INVALID_NAME");
          const full = fullPath(process, pathOf(path));
          const length = charset.write(buffer, capacity.uint, full);
          const folder = charset.encode(full.replace(/[^\\]*$/, ""));
          if (length < capacity.uint)
            namePart.setPointer(full.endsWith("\\") ? undefined : shifted(buffer.address, folder.length));
          return length;
        },
        GetModuleFileName(_module, buffer, capacity) {
          const length = charset.write(buffer, capacity.uint, fullPath(process, joinPath(ROOT, PROGRAM)));
          return length < capacity.uint ? length : process.fail("INSUFFICIENT_BUFFER", capacity.uint);
        },
        GetTempPath: (capacity, buffer) =>
          charset.write(buffer, capacity.uint, `${specialFolder(process, "AppData/Local/Temp")}\\`),
      };
    }),
  };
}

export function readPath(charset: Charset, path: Argument): string {
  return charset.read(path).replace(/^\\\\\?\\/, "");
}

/** Creates one of the user's folders, which lie among the saves, and gives its full path. */
export function specialFolder(process: Process, name: string): string {
  process.world.files.directory.createDirectory(joinPath(ROOT, name));
  return fullPath(process, joinPath(ROOT, name));
}

export function fullPath({ world }: Process, path: string): string {
  const { currentPath } = world.files.directory;
  const [, drive = "", rest] = /^([a-z]:)?([^]*)$/i.exec(path) ?? [];
  const inner = /^[\\/]/.test(rest) ? rest : `${currentPath.slice(2)}/${rest}`;
  const ending = /[^\\/][\\/]+$/.test(rest) ? "/" : "";
  const normalised = normalisePath(`.${inner}`) ?? "";
  return `${drive || currentPath.slice(0, 2)}/${normalised}${normalised && ending}`.replaceAll("/", "\\");
}

export function entryAt(process: Process, path: string): Entry | undefined {
  const { directory } = process.world.files;
  const found = truePath(process, path);
  if (found === undefined) return undefined;
  const file = directory.saveLayer.stat(found);
  const given = process.fileAttributes.get(found);
  return file?.kind === "file"
    ? { attributes: given ?? FILE_ATTRIBUTE_ARCHIVE, size: file.size }
    : { attributes: (given ?? 0) | FILE_ATTRIBUTE_DIRECTORY, size: 0 };
}

/** The result of a function that returns `BOOL`. */
export function outcome(process: Process, path: string, failure: SystemFailure | undefined): number {
  if (!failure) return 1;
  return process.fail(
    FAILURES.get(failure.code) ?? (failure.code === 2 ? absence(process, path) : "ACCESS_DENIED"),
  );
}

/** Why a path gives no file. */
export function absence({ world }: Process, path: string): ErrorName {
  const { directory } = world.files;
  if (path === "") return "PATH_NOT_FOUND";
  if (directory.findDirectory(path) !== undefined) return "ACCESS_DENIED";
  return directory.findDirectory(`${path}/..`) === undefined ? "PATH_NOT_FOUND" : "FILE_NOT_FOUND";
}

function truePath({ world }: Process, path: string): string | undefined {
  const { directory } = world.files;
  return path === "" ? undefined : (directory.findDirectory(path) ?? directory.findFile(path)?.path);
}

function move(process: Process, from: string, to: string, replaces: boolean): number {
  const { directory } = process.world.files;
  const [source, target] = [truePath(process, from), truePath(process, to)];
  if (source === undefined) return process.fail(absence(process, from));
  if (source === target) return 1;
  if (target !== undefined && !replaces) return process.fail("ALREADY_EXISTS");
  if (directory.findFile(from))
    return outcome(
      process,
      to,
      (target === undefined ? undefined : directory.remove(to)) ?? directory.rename(from, to),
    );
  const isInside = `${directory.locate(to)}/`.toLowerCase().startsWith(joinPath(source, "").toLowerCase());
  if (target !== undefined || isInside) return process.fail("ACCESS_DENIED");
  const isMoved =
    outcome(process, to, directory.makeDirectory(to)) &&
    directory.list(from).every((name) => move(process, `${from}/${name}`, `${to}/${name}`, false));
  return isMoved ? outcome(process, from, directory.removeIfEmpty(from)) : 0;
}

function startSearch(process: Process, path: string): Search | ErrorName {
  const { directory } = process.world.files;
  const [, folder, pattern] = /^([^]*[\\/])?([^]*)$/.exec(path) as (string | undefined)[];
  const at = (name: string): string => (folder ?? "") + name;
  let names: string[];
  if (pattern && /[*?]/.test(pattern)) {
    if (directory.findDirectory(at(".")) === undefined) return "PATH_NOT_FOUND";
    // In the order of NTFS.
    const sorted = directory.list(at(".")).sort((a, b) => (a.toUpperCase() < b.toUpperCase() ? -1 : 1));
    names = [".", "..", ...sorted].filter((name) => matches(pattern.toUpperCase(), name.toUpperCase()));
  } else {
    const found = pattern ? truePath(process, path) : undefined;
    const entry = entryAt(process, path);
    if (found === undefined || !entry) return pattern || !folder ? absence(process, path) : "FILE_NOT_FOUND";
    return new Search([{ ...entry, name: baseName(found || ROOT) }]);
  }
  const entries = names.map((name) => ({
    ...(entryAt(process, at(name)) ?? { attributes: FILE_ATTRIBUTE_DIRECTORY, size: 0 }),
    name,
  }));
  return entries.length > 0 ? new Search(entries.reverse()) : "FILE_NOT_FOUND";
}

/** As on Windows, `*.*` and `*.` find a name without an extension, and `?` may match nothing before a dot or the end. */
function matches(pattern: string, name: string): boolean {
  if (pattern === "*." && /[^.]\./.test(name)) return false;
  /** How much of the name the pattern can have matched so far. */
  let ends = new Set([0]);
  for (const sign of pattern.split("")) {
    const next = new Set<number>();
    for (const end of sign === "*" && ends.size > 0 ? [Math.min(...ends)] : ends) {
      const isAtEnd = end === name.length;
      if (sign === "*") for (let i = end; i <= name.length; i++) next.add(i);
      else if (sign === "?") next.add(isAtEnd || name[end] === "." ? end : end + 1);
      else if (name[end] === sign) next.add(end + 1);
      else if (sign === "." && isAtEnd) next.add(end);
    }
    ends = next;
  }
  return ends.has(name.length);
}

function findNext(process: Process, charset: Charset, search: Search, data: Argument): number {
  const entry = search.remaining.pop();
  if (!entry) return process.fail("NO_MORE_FILES");
  // The long name, and the short one, which is left empty.
  const bytes = data.bytes(FIND_DATA_NAME_OFFSET + (MAX_PATH + 14) * charset.unit).fill(0);
  bytes.set(charset.encode(entry.name), FIND_DATA_NAME_OFFSET);
  writeAttributeData(process, entry, data);
  return 1;
}

function writeAttributeData(process: Process, { attributes, size }: Entry, data: Argument): void {
  const view = data.view(ATTRIBUTE_DATA_SIZE);
  view.setUint32(0, attributes, true);
  for (const offset of [4, 12, 20]) view.setBigInt64(offset, timeOfFiles(process), true);
  view.setUint32(28, size / 2 ** 32, true);
  view.setUint32(32, size, true);
}
