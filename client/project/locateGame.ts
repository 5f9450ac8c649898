import { existsSync, realpathSync } from "node:fs";
import { join, parse, relative, sep } from "node:path";
import type { Flavour } from "../../runtime/api/types";
import { detectFlavour, findTarget } from "../../runtime/project";
import { DiskFiles } from "./diskFiles";

export interface LocatedGame {
  files: DiskFiles;
  /** The sketch's path in `files`. Absent for a project. */
  sketch?: string;
  flavour: Flavour;
}

/** The project or sketch that a path on disk belongs to, if any. */
export function locateGame(path: string): LocatedGame | undefined {
  if (!existsSync(path)) return undefined;
  const real = realpathSync(path);
  const drive = parse(real).root;
  const target = findTarget(new DiskFiles(drive), relative(drive, real).replaceAll(sep, "/"));
  if (!target) return undefined;
  const files = new DiskFiles(join(drive, target.root));
  return { files, sketch: target.sketch, flavour: detectFlavour(files, target.sketch) };
}
