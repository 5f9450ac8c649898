// An Editor Sharp project on disk, as the mod that it compiles to. Nothing is written.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse } from "node:path";
import { t } from "../../l10n";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "../../runtime/files/limits";
import { CaseBlindNames, isWindowsName } from "../../runtime/files/paths";
import { decodeText } from "../../runtime/files/text";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import {
  type CompiledMod,
  compileMod,
  type CompileOptions,
  isSharpProject,
  type ModProblem,
  ROOT_LUA,
  ROOT_SCRIPT,
  scriptToRun,
  type SharpSources,
  syntaxProblemsOf,
} from "../../runtime/formats/editorSharp/mod";
import { followLines } from "../../runtime/formats/editorSharp/sharpFile";
import { canonicalPath, diskPaths, DriveFiles, realPath, unlessFailing } from "../disk/diskFiles";

/** A file of the mod: made here, or a resource on disk, or made here from a file on disk. */
interface Entry {
  file?: string;
  bytes?: Uint8Array;
}

/** Compiles again whenever one of the project's files has changed. Paths are from the mod's root. */
export class SharpMod {
  private static last: SharpMod | undefined;
  private cached: { mod: CompiledMod; stamps: [string, string][]; entries: Map<string, Entry> } | undefined;

  /** @param start the node from which its stage runs, and its file's lines when it was last there */
  private constructor(
    readonly project: string,
    private start?: { file: string; line: number; lines: string[] },
  ) {}

  /** One run looks for its project several times, so the last one is kept. */
  static of(project: string): SharpMod {
    if (SharpMod.last?.project !== project) SharpMod.last = new SharpMod(project);
    return SharpMod.last;
  }

  /** The same project for one run, in which a stage starts from a node. That node is followed through edits. */
  startingAt(file: string, line: number): SharpMod {
    return new SharpMod(this.project, { file, line, lines: splitLines(readText(file)) });
  }

  get compiled(): CompiledMod {
    return this.current().mod;
  }

  /** What the editor would call the mod's zip. */
  get name(): string {
    const { name } = this.compiled;
    return name !== "" && isWindowsName(name) && !/[\\/]/.test(name) ? name : parse(this.project).name;
  }

  entry(path: string): Entry | undefined {
    return this.current().entries.get(path);
  }

  /** The paths that a file on disk has in the mod. */
  pathsOf(file: string): string[] {
    const real = realPath(file);
    return [...this.current().entries].flatMap(([path, entry]) => (entry.file === real ? path : []));
  }

  /** The scripts that these texts of its files would give, by their paths in the mod. Nothing is kept. */
  scriptsOf(unsaved: ReadonlyMap<string, string>): Map<string, Uint8Array> {
    const mod = compileProject(this.project, (file) => unsaved.get(file), { start: this.start });
    const changed = [...entriesOf(mod)].flatMap(([path, { file, bytes }]) =>
      bytes && file && unsaved.has(file) ? [[path, bytes] as const] : [],
    );
    return new Map(changed);
  }

  /** Absent if there is no such directory. */
  list(directory: string): string[] | undefined {
    const prefix = directory && `${directory}/`;
    const inside = [...this.current().entries.keys()].filter((path) => path.startsWith(prefix));
    const names = new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]));
    return names.size > 0 ? [...names] : undefined;
  }

  private current(): NonNullable<SharpMod["cached"]> {
    if (this.cached?.stamps.every(([path, stamp]) => stampOf(path) === stamp)) return this.cached;
    if (this.start) {
      const { file, line } = this.start;
      const lines = splitLines(readText(file));
      this.start = { file, line: followLines(this.start.lines, lines)(line) ?? line, lines };
    }
    const [finder, stamps] = [new FileFinder(), new Map<string, string>()];
    // Taken before each file is read, so that a save in the middle of compiling is noticed.
    const stamp = (file: string): undefined => void stamps.set(file, stampOf(file));
    const mod = compileProject(this.project, stamp, { start: this.start }, finder);
    // A missing resource may appear at any time, which changes the folder that it is put in.
    for (const folder of finder.folders.keys()) stamp(folder);
    return (this.cached = { mod, stamps: [...stamps], entries: entriesOf(mod) });
  }
}

/** @param unsaved is asked before each file is read, and gives its text if it is open in the editor */
export function compileProject(
  project: string,
  unsaved: (file: string) => string | undefined,
  options?: CompileOptions,
  finder = new FileFinder(),
): CompiledMod {
  const sources: SharpSources = {
    resolve: (...names) => finder.find(...names),
    readText: (file) => unsaved(file) ?? readText(file),
  };
  return compileMod(realPath(project), sources, options);
}

/** Those of the compiler, the first syntax error of each script, and a warning for each missing resource. */
export function problemsOf(mod: CompiledMod): (ModProblem & { code: string })[] {
  const missing = mod.resources.flatMap(({ file, line, attribute, source, path }) =>
    path ? [] : { file, line, attribute, message: t`there is no file '${source}'`, isWarning: true },
  );
  const byCode = {
    "invalid-node": mod.problems,
    "syntax-error": syntaxProblemsOf(mod),
    "missing-file": missing,
  };
  return Object.entries(byCode).flatMap(([code, problems]) =>
    problems.map((problem) => ({ ...problem, code })),
  );
}

/** The `.lstgproj` that a file is part of, if one lies beside it or in the folder above. Otherwise the file. */
export function sharpProjectOf(file: string): string {
  const real = realPath(canonicalPath(file));
  if (extname(real).toLowerCase() !== ".lstges") return real;
  const projects = [dirname(real), dirname(dirname(real))].flatMap((folder) =>
    new DriveFiles(folder).list("").flatMap((name) => (/\.lstgproj$/i.test(name) ? join(folder, name) : [])),
  );
  const includesIt = (project: string): boolean =>
    SharpMod.of(project).compiled.scripts.some(({ source }) => source === real);
  return projects.find(includesIt) ?? real;
}

/** A file that cannot be read counts as empty, which is reported. */
function readText(file: string): string {
  const isReadable = (): boolean =>
    isSharpProject(file) && statSync(file).size <= MAX_FILE_MEGABYTES * MEGABYTE;
  return unlessFailing(() => (isReadable() ? decodeText(readFileSync(file)) : "")) ?? "";
}

function stampOf(path: string): string {
  const stat = unlessFailing(() => statSync(path));
  return `${stat?.mtimeMs} ${stat?.ctimeMs} ${stat?.size}`;
}

/** Each script has the name of its source, so that every message names that. The editor's name for it includes it. */
function entriesOf(mod: CompiledMod): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { target, path } of mod.resources)
    if (path && !entries.has(target)) entries.set(target, { file: path });
  entries.set(ROOT_SCRIPT, { bytes: Buffer.from(ROOT_LUA) });
  for (const script of mod.scripts) {
    const name = basename(script.source);
    entries.set(script.name, { bytes: Buffer.from(`Include(${JSON.stringify(name)})\n`) });
    entries.set(name, { file: script.source, bytes: Buffer.from(scriptToRun(mod, script)) });
  }
  return entries;
}

/** Follows a path as Windows would, with either slash and in any letter case. */
export class FileFinder {
  /** Those in which a name was not found as it is spelt. */
  readonly folders = new Map<string, CaseBlindNames>();

  find(from: string, reference: string): string | undefined {
    const file = diskPaths.resolveFrom(from, reference.replaceAll("\\", "/"));
    const found = file === undefined ? undefined : this.respell(file);
    return found !== undefined && unlessFailing(() => statSync(found).isFile()) ? realPath(found) : undefined;
  }

  private respell(path: string): string | undefined {
    if (dirname(path) === path || unlessFailing(() => statSync(path))) return path;
    const folder = this.respell(dirname(path));
    if (folder === undefined) return undefined;
    const names = this.folders.get(folder) ?? new CaseBlindNames(new DriveFiles(folder).list(""));
    this.folders.set(folder, names);
    const name = names.find(basename(path));
    return name === undefined ? undefined : join(folder, name);
  }
}
