// The mod that Editor Sharp would make of a project, for the real engine.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { t } from "../../l10n";
import {
  type CompiledMod,
  OUTPUT_SCRIPT,
  ROOT_LUA,
  ROOT_SCRIPT,
  syntaxProblemsOf,
} from "../../runtime/formats/editorSharp/mod";
import { realPath } from "../disk/diskFiles";
import { writeInside } from "../disk/replaceFile";
import { GameFiles } from "../project/gameFiles";
import { SharpMod, sharpProjectOf } from "../project/sharpMod";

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
  for (const script of [{ name: ROOT_SCRIPT, lua: ROOT_LUA }, ...compiled.scripts]) {
    const header =
      script.lua === ROOT_LUA
        ? ""
        : "-- Generated from an Editor Sharp project. Edit that, and not this file.\n";
    const bytes = Buffer.from(header + script.lua);
    files.set(script.name, { read: () => bytes, size: bytes.length });
  }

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

function formatProblem({ file, line, attribute, message }: CompiledMod["problems"][number]): string {
  const shown = relative(process.cwd(), file);
  const place = `${shown.startsWith("..") ? file : shown}:${line}`;
  return attribute === undefined ? `${place}: ${message}` : `${place}: ${attribute}: ${message}`;
}
