import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { t } from "../../l10n";
import { toText } from "../../runtime/files/bytes";
import { baseName, isSameName, joinPath } from "../../runtime/files/paths";
import { decodeText } from "../../runtime/files/text";
import { ZipArchive } from "../../runtime/formats/zip/zipArchive";
import { codeOf, isFile, withoutComments } from "../../runtime/project/scripts";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import { RECORDING_EXTENSION } from "../../runtime/session/recording/format";
import { canonicalPath, DiskFiles, realPath, unlessFailing } from "../disk/diskFiles";
import { checkDestination, replaceFile } from "../disk/replaceFile";
import { hiddenFolderMessage, locateGame } from "../project/locateGame";
import { SharpMod } from "../project/sharpMod";
import { filesOf, LIBRARIES } from "./copyLibrary";
import { buildSharpOutput, type OutputOptions, type SharpOutput } from "./sharpOutput";

/** Hidden files, the system's litter, recordings, and the projects of LuaSTG's node editors. */
const LEFT_OUT = new RegExp(
  `^(\\..*|node_modules|Thumbs\\.db|desktop\\.ini|.*\\.(${RECORDING_EXTENSION}|lstges|lstgproj|luastg))$`,
  "i",
);
const COMPRESSED = /\.(png|jpe?g|webp|ogg|flac|mp3|zip)$/i;
/** As many as a zip without Zip64 can count. */
const MAX_ENTRIES = 0xffff;
/** The zip is made in memory. */
const MAX_MEGABYTES = 1024;
/** So that the same files make the same zip. */
const FIXED_TIME = new Date(2000, 0, 1);

interface PackedMod {
  fileCount: number;
  /** Those of ours that the mod requires and had no copy of. */
  libraries: string[];
  /** The zips of the mod that were left out, besides the one that was written. */
  earlierZips: string[];
  warning?: string;
}

/** The mod that a path is in, or the Editor Sharp project that it names. */
export function packableMod(
  path: string,
  options: OutputOptions,
): { folder: string; defaultZip: string; pack(zip: string): Promise<PackedMod> } {
  const located = locateGame(path);
  const project = located && "project" in located ? located.project : undefined;
  if (project === undefined) {
    const folder = modFolderOf(path);
    return { folder, defaultZip: defaultZipOf(folder), pack: (zip) => packMod(folder, zip) };
  }
  const folder = dirname(project);
  const pack = async (zip: string): Promise<PackedMod> =>
    packSharpOutput(buildSharpOutput(project, options), zip);
  return { folder, defaultZip: join(folder, `${SharpMod.of(project).name}.zip`), pack };
}

/** The folder of the THlib mod that a path is in. */
export function modFolderOf(path: string): string {
  const located = locateGame(path);
  if (located && "modFolder" in located) return located.modFolder;
  if (located?.mod && isFile(located.files, `mod/${located.mod}/root.lua`))
    return join(located.files.root, "mod", located.mod);
  throw new Error(t`${basename(resolve(path))} is not in a THlib mod: a folder whose root.lua loads THlib.`);
}

/** Inside the mod, as one beside an installed mod would hide it. */
export function defaultZipOf(folder: string): string {
  return join(folder, `${basename(folder)}.zip`);
}

/** Writes a mod as the zip that THlib loads from `mod/`: root.lua at the top, and names in UTF-8. */
export async function packMod(folder: string, zip: string): Promise<PackedMod> {
  const files = new DiskFiles(folder);
  checkZipDestination(zip, basename(defaultZipOf(files.root)));
  const target = existsSync(zip) ? canonicalPath(zip) : join(canonicalPath(dirname(zip)), basename(zip));
  const entryPaths = listEntries(files).filter(
    (path) => path !== STAND_INS_FILE && join(files.root, path) !== target,
  );
  const earlierZips = findEarlierZips(files, entryPaths);
  const paths = entryPaths.filter((path) => !earlierZips.includes(path));
  const sizes = paths.map((path) => files.stat(path)).map((info) => (info?.kind === "file" ? info.size : 0));
  checkSize(folder, sizes);

  const contents = new Map(
    paths.map((path) => [path, path.endsWith("/") ? new Uint8Array() : files.read(path)]),
  );
  const isHiding = target === `${files.root}.zip` && basename(dirname(target)) === "mod";
  return {
    ...(await writeZip(contents, target)),
    earlierZips,
    warning: isHiding ? hiddenFolderMessage(`mod/${basename(files.root)}`) : undefined,
  };
}

/** The same for the mod that an Editor Sharp project compiles to. */
async function packSharpOutput(
  { name, project, files, warnings }: SharpOutput,
  zip: string,
): Promise<PackedMod> {
  checkZipDestination(zip, `${name}.zip`);
  if ([...files.values()].some(({ file }) => file === realPath(zip)))
    throw new Error(t`${zip} is a resource of the project, and would be replaced. Choose another name.`);
  const sizes = [...files.values()].map(({ size }) => size);
  checkSize(project, sizes);
  const contents = new Map<string, Uint8Array>();
  for (const [path, file] of files) {
    for (const { index } of path.matchAll(/\//g)) contents.set(path.slice(0, index + 1), new Uint8Array());
    contents.set(path, file.read());
  }
  return { ...(await writeZip(contents, zip)), earlierZips: [], warning: warnings.join("\n") || undefined };
}

function checkZipDestination(zip: string, ownName: string): void {
  if (!zip.endsWith(".zip"))
    throw new Error(t`THlib finds only a mod whose name ends in .zip: ${basename(zip)}`);
  checkDestination(zip, (path) => {
    const names = namesIn(new DiskFiles(dirname(path)), basename(path));
    // A damaged file with the mod's name is an earlier zip too.
    return names ? holdsMod(names) : isSameName(basename(path), ownName);
  });
}

function checkSize(mod: string, sizes: number[]): void {
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_MEGABYTES * 2 ** 20)
    throw new Error(t`${mod} holds more than the ${MAX_MEGABYTES} MB that can be packed.`);
}

async function writeZip(
  contents: Map<string, Uint8Array>,
  zip: string,
): Promise<Pick<PackedMod, "fileCount" | "libraries">> {
  const libraries = missingLibraries(contents);
  for (const { path, text } of libraries.flatMap(filesOf))
    if (!contents.has(path)) contents.set(path, Buffer.from(text));
  const entries: Zippable = {};
  for (const [path, data] of contents)
    entries[path] = [data, { level: data.length === 0 || COMPRESSED.test(path) ? 0 : 6 }];
  await replaceFile(zip, zipSync(entries, { mtime: FIXED_TIME }));
  return { fileCount: [...contents.keys()].filter((path) => !path.endsWith("/")).length, libraries };
}

export function packedMessage(zip: string, { fileCount, libraries, earlierZips }: PackedMod): string {
  const added = libraries.length > 0 ? t`, with ${libraries.join(t` and `)}` : "";
  const files = t`${fileCount} files`;
  const packed = t`Packed ${files} into ${basename(zip)}${added}.`;
  return earlierZips.length > 0
    ? t`${packed} Left out as earlier zips of the mod: ${earlierZips.join(", ")}.`
    : packed;
}

/** Directories end in a slash. The engine sees one in a zip only if it has an entry of its own. */
function listEntries(files: DiskFiles): string[] {
  const entries: string[] = [];
  const visit = (directory: string, above: string[]): void => {
    const real = realpathSync(join(files.root, directory));
    if (above.includes(real)) throw new Error(t`${directory} is a link to a folder that it is in.`);
    for (const name of files.list(directory).filter((other) => !LEFT_OUT.test(other))) {
      const path = joinPath(directory, name);
      // Unpacked on Windows, it could lead out of the folder.
      if (name.includes("\\"))
        throw new Error(t`${path} cannot be packed, because its name has a backslash.`);
      if (entries.length === MAX_ENTRIES)
        throw new Error(t`${files.root} holds more than the ${MAX_ENTRIES} files that can be packed.`);
      const isDirectory = !isFile(files, path);
      entries.push(isDirectory ? `${path}/` : path);
      if (isDirectory) visit(path, [...above, real]);
    }
  };
  visit("", []);
  return entries;
}

/**
 * A mod may load a zip of pictures that has its name, or one of another mod. So it takes two of three signs: a zip
 * has the mod's name, it holds a mod, and no script names it.
 */
function findEarlierZips(files: DiskFiles, paths: string[]): string[] {
  const zips = paths.filter((path) => /\.zip$/i.test(path));
  if (zips.length === 0) return [];
  const scripts = paths
    .filter((path) => /\.lua$/i.test(path))
    .map((path) => toText(codeOf(files, path)).toLowerCase());
  return zips.filter((path) => {
    const name = baseName(path).toLowerCase();
    const signs = [
      name === basename(defaultZipOf(files.root)).toLowerCase(),
      holdsMod(namesIn(files, path) ?? []),
      !scripts.some((code) => code.includes(name)),
    ];
    return signs.filter(Boolean).length >= 2;
  });
}

/** Absent for a file that is no zip. */
function namesIn(files: DiskFiles, zip: string): string[] | undefined {
  return unlessFailing(() => [...new ZipArchive(files.open(zip), {}).entries.keys()]);
}

/** A file manager's zip has the mod's folder at the top. */
function holdsMod(names: string[]): boolean {
  return names.some((name) => /^([^/]+\/)?root\.lua$/i.test(name));
}

/** Here `require` finds our libraries by itself, but on the real engine they must come with the mod. */
function missingLibraries(contents: ReadonlyMap<string, Uint8Array>): string[] {
  const scripts = [...contents].flatMap(([path, bytes]) =>
    path.endsWith(".lua") ? withoutComments(decodeText(bytes)) : [],
  );
  const missing = new Set<string>();
  // A library's own scripts join the list, for those that it needs in turn.
  for (const code of scripts) {
    for (const [, name] of code.matchAll(/\brequire[\s(,]*["'](lstg\.\w+)/g)) {
      const isOurs = LIBRARIES.some(({ module }) => module === name);
      if (!isOurs || missing.has(name) || contents.has(`${name.replace(".", "/")}.lua`)) continue;
      missing.add(name);
      scripts.push(...filesOf(name).map(({ text }) => text));
    }
  }
  return [...missing].sort();
}
