import { ALL_FUNCTIONS } from "../catalog/catalog";
import { baseName, directoryOf, foldersUpFrom, joinPath } from "../files/paths";
import { CORE_SCRIPTS } from "../scripts/core";
import {
  anyScriptMatches,
  codeOf,
  type Folder,
  hasAny,
  hasStages,
  isDirectory,
  isFile,
  isXInstallation,
  MOD_ENTRY,
  textOf,
} from "./scripts";

/** What Run starts. `root` is relative to the folder that was searched, and `sketch` to `root`. */
export interface Target {
  root: string;
  sketch?: string;
}

const LAUNCH_SCRIPTS = ["launch", "launch.lua"];
const ENTRY_SCRIPTS = ["core.lua", "main.lua", "src/main.lua"];
/** Any of these makes a folder more than a main.lua with its modules. */
export const PROJECT_FILES = ["config.json", ...LAUNCH_SCRIPTS, "core.lua", "src/main.lua"];
const ENGINE_CONFIG = /"(file_system|graphics_system|audio_system|timing)"\s*:/;
const MAIN_LOOP = /\b(FrameFunc|RenderFunc|GameInit)\b/;
const SKETCH_MAIN = /^(function\s+main\s*\(|main\s*=)/m;
const LOADS_SCRIPTS = /\b(require|dofile|DoFile|Include)\b/;
const ENGINE_NAMES =
  /\blstg\s*\.|\b(FrameFunc|THlib|_editor_class)\b|\btask\.(New|Wait)\b|\bClass\(object\)|\bNew\((bullet|enemy|object)\b|\bInitAllClass\(/;
const REQUIRE = /\brequire[\s(]*["']([^"'\n]+)/g;
const STRING = /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|\[(=*)\[[^]*?\]\3\]/g;
const FREE_NAME = /(?<![\w:]|[^.]\.)[A-Za-z_]\w*/g;
/** Code whose names may be given values: by a declaration, as parameters, or by an assignment. */
const BINDING = /\b(local|for)\b[^=\n]*|\bfunction\b[^()\n]*\([^()]*|\b\w+\s*=(?!=)/g;

let sketchGlobals: ReadonlySet<string> | undefined;

/**
 * The project that a file or folder belongs to, or else the Lua file as a sketch. Absent for anything
 * else. `files` should start well above `path`, as the search goes up to its root.
 */
export function findTarget(files: Folder, path: string): Target | undefined {
  if (!files.stat(path)) return undefined;
  const isFolder = isDirectory(files, path);
  const start = isFolder ? path : directoryOf(path);
  const folders = foldersUpFrom(start);

  // Settings come first, because an entry script often sits on a search path below the real root.
  const root =
    folders.find((folder) => hasSettings(files, folder)) ??
    folders.find((folder) => isXInstallation(files, folder) || hasMainLoop(files, folder));
  if (root !== undefined) return { root };
  const modRoot = folders.find((folder) => hasStages(files, folder));
  if (modRoot !== undefined) return { root: modRoot, sketch: MOD_ENTRY };
  const sketchRoot = folders.find((folder) => isPartOfSketch(files, folder, path));
  if (sketchRoot !== undefined) return { root: sketchRoot, sketch: "main.lua" };
  if (isFolder) {
    if (hasAny(files, path, PROJECT_FILES)) return { root: path };
    const main = joinPath(path, "main.lua");
    if (!isFile(files, main)) return undefined;
    return mayHideMainLoop(files, main) ? { root: path } : { root: path, sketch: "main.lua" };
  }
  return /\.lua$/i.test(path) ? { root: start, sketch: baseName(path) } : undefined;
}

/** Whether a script shows that it is written for the core scripts: it has `main`, or is a main.lua that uses their names. */
export function isSketch(files: Folder, path: string): boolean {
  const code = codeOf(files, path);
  if (SKETCH_MAIN.test(code)) return true;
  if (baseName(path) !== "main.lua") return false;
  const modules = [...code.matchAll(REQUIRE)].map(([, name]) =>
    codeOf(files, joinPath(directoryOf(path), `${name.replace(/\.+/g, "/")}.lua`)),
  );
  return usesSketchGlobals([code, ...modules].join("\n").replace(STRING, '""'));
}

/** Whether a folder holds a LuaSTG project, mod or sketch, rather than some other Lua. */
export function looksLikeLuaStg(files: Folder, directory = ""): boolean {
  return hasSettings(files, directory) || anyScriptMatches(files, directory, ENGINE_NAMES);
}

/** Whether a folder has LuaSTG Sub's `config.json`, rather than another program's. */
export function hasEngineConfig(files: Folder, directory: string): boolean {
  return ENGINE_CONFIG.test(textOf(files, joinPath(directory, "config.json")));
}

export function hasSettings(files: Folder, directory: string): boolean {
  const launches = (name: string): boolean =>
    /\b(lstg|setting)\b/.test(codeOf(files, joinPath(directory, name)));
  return hasEngineConfig(files, directory) || LAUNCH_SCRIPTS.some(launches);
}

/** A sketch may be called main.lua too, but it leaves the main loop to the core scripts. */
function hasMainLoop(files: Folder, directory: string): boolean {
  if (/(^|\/)src$/.test(directory) && isFile(files, joinPath(directory, "main.lua"))) return false;
  return ENTRY_SCRIPTS.some((name) => {
    const code = codeOf(files, joinPath(directory, name));
    return (
      MAIN_LOOP.test(code) || (LOADS_SCRIPTS.test(code) && anyScriptMatches(files, directory, MAIN_LOOP))
    );
  });
}

/** Whether a script loads a pack, or is too large to search. */
function mayHideMainLoop(files: Folder, path: string): boolean {
  const info = files.stat(path);
  const isUnread = info?.kind === "file" && info.size > 0 && textOf(files, path) === "";
  return isUnread || /\bLoadPack/.test(codeOf(files, path));
}

/** Whether a folder has a sketch in main.lua, and `path` is that folder or a module that the sketch requires. */
function isPartOfSketch(files: Folder, directory: string, path: string): boolean {
  if (!isSketch(files, joinPath(directory, "main.lua"))) return false;
  if (path === directory) return true;
  if (!path.endsWith(".lua") || SKETCH_MAIN.test(codeOf(files, path))) return false;
  const module = path.slice(directory ? directory.length + 1 : 0, -".lua".length);
  // Dots in the pattern match either separator, and keep the name from being read as one.
  const name = module.replace(/\W/g, ".");
  return anyScriptMatches(files, directory, new RegExp(`\\brequire[\\s(]*["']${name}["']`));
}

function usesSketchGlobals(code: string): boolean {
  // A game may copy the engine's functions into its globals itself.
  if (code === "" || /\bpairs\(lstg\)/.test(code)) return false;
  const globals = (sketchGlobals ??= listSketchGlobals());
  const bound = new Set(code.match(BINDING)?.join(" ").match(/\w+/g));
  return code.match(FREE_NAME)?.some((name) => globals.has(name) && !bound.has(name)) ?? false;
}

function listSketchGlobals(): Set<string> {
  const defined = Object.values(CORE_SCRIPTS).flatMap(
    (text) => text.match(/(?<=^function )\w+(?=\()|^\w+(?= =)/gm) ?? [],
  );
  const imported = ALL_FUNCTIONS.flatMap(([name]) => /^lstg\.(\w+)$/.exec(name)?.[1] ?? []);
  return new Set([...defined, ...imported, "player", "stage"]);
}
