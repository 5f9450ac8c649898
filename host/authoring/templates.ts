import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { t } from "../../l10n";

export interface Template {
  id: string;
  label(): string;
  detail(): string;
  /** Within the installed extension or package. */
  folder: string;
  /** The file to start reading at. */
  entry: string;
}

export const TEMPLATES: readonly Template[] = [
  {
    id: "sketch",
    label: () => t`Sketch`,
    detail: () => t`One file, with a player and bullets ready to use. The place to begin. It runs only here.`,
    folder: "templates/sketch",
    entry: "main.lua",
  },
  {
    id: "sub",
    label: () => t`LuaSTG Sub project`,
    detail: () => t`A small game on the engine's own API, with no framework. It also runs on LuaSTG Sub.`,
    folder: "templates/sub",
    entry: "main.lua",
  },
  {
    id: "thlib",
    label: () => t`THlib mod`,
    detail: () =>
      t`A stage on four difficulties, with enemies, a midboss, dialogue and a spell card. It needs a THlib game to run in.`,
    folder: "templates/thlib",
    entry: "scripts/boss.lua",
  },
  {
    id: "luna",
    label: () => "Luna",
    detail: () => t`A finished game made as a sketch, with waves, a boss and menus, to learn from.`,
    folder: "examples/luna",
    entry: "main.lua",
  },
];

/** Hidden files, such as `.git`, and those that Windows' Explorer makes by itself. */
const UNSEEN = /^(\..*|desktop\.ini|Thumbs\.db)$/i;

/** Why a project cannot be made in a folder, if it cannot. */
export function obstacleAt(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  if (!statSync(folder).isDirectory()) return t`${folder} is a file.`;
  return readdirSync(folder).some((name) => !UNSEEN.test(name)) ? t`${folder} is not empty.` : undefined;
}

export function checkEmpty(folder: string): void {
  const obstacle = obstacleAt(folder);
  if (obstacle) throw new Error(obstacle);
}

/** @param home the folder of the installed extension or package */
export function createProject(home: string, template: Template, folder: string): void {
  checkEmpty(folder);
  copyFolder(join(home, template.folder), folder);
}

/** Unlike `cpSync`, this does not pass on the mode of an installation that is read-only. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, target);
    else writeFileSync(target, readFileSync(source), { flag: "wx" });
  }
}
