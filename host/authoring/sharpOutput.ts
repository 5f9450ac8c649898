// The mod that Editor Sharp would make of a project, for the real engine.

import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { t } from "../../l10n";
import { convertToLua } from "../../runtime/formats/editorSharp/conversion";
import { describeProblem } from "../../runtime/formats/editorSharp/document";
import {
  type ModProblem,
  OUTPUT_SCRIPT,
  ROOT_LUA,
  ROOT_SCRIPT,
  syntaxProblemsOf,
} from "../../runtime/formats/editorSharp/mod";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import { realPath } from "../disk/diskFiles";
import { writeInside } from "../disk/replaceFile";
import { formatLua } from "../format/formatLua";
import { GameFiles } from "../project/gameFiles";
import { SharpMod, sharpProjectOf } from "../project/sharpMod";
import { checkEmpty } from "./templates";

export interface SharpOutput {
  name: string;
  project: string;
  /** By path in the mod. A resource has the file that it is a copy of. */
  files: Map<string, { read(): Uint8Array; size: number; file?: string }>;
  warnings: string[];
}

export interface OutputOptions {
  /** Folders outside the project's own and its git repository, whose files may be copied. */
  allowed?: readonly string[];
  workspace?: readonly string[];
  /** Whether a resource that is missing is only a warning. */
  skipsMissing?: boolean;
}

const MAX_LISTED_PROBLEMS = 20;
const HEADER = "-- Generated from an Editor Sharp project. Edit that, and not this file.\n";

/** @throws Error that lists the project's problems, each with its file and line */
export function buildSharpOutput(
  path: string,
  { allowed = [], workspace, skipsMissing }: OutputOptions,
): SharpOutput {
  const project = sharpProjectOf(path);
  const { compiled, name } = SharpMod.of(project);
  // It may copy just what it could read as a game.
  const readable = new GameFiles(dirname(project), [
    { path: "mod", folder: dirname(project), project },
  ]).opening(allowed, workspace);
  const problems = [...compiled.problems, ...syntaxProblemsOf(compiled)];
  const files: SharpOutput["files"] = new Map();
  for (const { target, source, path: found, file, line, attribute } of compiled.resources) {
    const info = readable.stat(`mod/${target}`);
    if (found !== undefined && info?.kind === "file") {
      if (!files.has(target))
        files.set(target, { read: () => readable.read(`mod/${target}`), size: info.size, file: found });
      continue;
    }
    const message =
      found === undefined
        ? t`there is no file '${source}'`
        : t`'${source}' is outside the project's folder, and you have not allowed it to be read`;
    problems.push({ file, line, attribute, message, isWarning: found === undefined && skipsMissing });
  }
  const scripts = compiled.scripts.map((script) => [script.name, HEADER + script.lua]);
  for (const [script, lua] of [[ROOT_SCRIPT, ROOT_LUA], ...scripts])
    files.set(script, { read: () => Buffer.from(lua), size: Buffer.byteLength(lua) });

  const errors = problems.filter(({ isWarning }) => !isWarning).map(formatProblem);
  const rest =
    errors.length > MAX_LISTED_PROBLEMS ? [t`and ${errors.length - MAX_LISTED_PROBLEMS} more`] : [];
  if (errors.length > 0) throw new Error([...errors.slice(0, MAX_LISTED_PROBLEMS), ...rest].join("\n"));
  return { name, project, files, warnings: problems.map(formatProblem) };
}

/** Into a folder that is new or empty, or that holds an earlier output. Its other files stay. */
export async function writeSharpOutput({ files }: SharpOutput, folder: string): Promise<void> {
  const isEarlier = existsSync(join(folder, OUTPUT_SCRIPT));
  if (existsSync(folder) && !isEarlier && readdirSync(folder).length > 0)
    throw new Error(t`${folder} is not empty, and holds no earlier ${OUTPUT_SCRIPT}. Choose another folder.`);
  const sources = new Set([...files.values()].flatMap(({ file }) => file ?? []));
  const changed = [...files].filter(([path, { file }]) => {
    const target = realPath(join(folder, path));
    if (target !== file && sources.has(target))
      throw new Error(
        t`${target} is a resource of the project, and would be replaced. Choose another folder.`,
      );
    // Authors add to root.lua.
    return target !== file && !(path === ROOT_SCRIPT && existsSync(target));
  });
  mkdirSync(folder, { recursive: true });
  for (const [path, file] of changed) await writeInside(folder, path, file.read());
}

/**
 * Writes the project as a mod of formatted Lua files, which no longer needs it. Gives the warnings.
 * @throws Error if the folder has anything in it, or the project has errors
 */
export async function convertSharpProject(
  path: string,
  folder: string,
  options: OutputOptions,
): Promise<string[]> {
  checkEmpty(folder);
  const { project, files, warnings } = buildSharpOutput(path, options);
  const { compiled } = SharpMod.of(project);
  for (const { name } of compiled.scripts) files.delete(name);
  const standIns = join(dirname(project), STAND_INS_FILE);
  const scripts = new Map<string, string | Uint8Array>();
  if (lstatSync(standIns, { throwIfNoEntry: false })?.isFile())
    scripts.set(STAND_INS_FILE, readFileSync(standIns));
  for (const [name, lua] of convertToLua(compiled)) {
    const keep = ({ message }: Error): string => (warnings.push(`${name}: ${message}`), lua);
    scripts.set(name, await formatLua(lua, { path: join(folder, name) }).catch(keep));
  }
  // Formatting takes seconds.
  checkEmpty(folder);
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of files) if (!scripts.has(name)) await writeInside(folder, name, file.read());
  for (const [name, lua] of scripts) await writeInside(folder, name, lua);
  return warnings;
}

function formatProblem(problem: ModProblem): string {
  const shown = relative(process.cwd(), problem.file);
  return `${shown.startsWith("..") ? problem.file : shown}:${problem.line}: ${describeProblem(problem)}`;
}
