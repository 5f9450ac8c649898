import { joinPath } from "../files/paths";
import { anyScriptMatches, type Folder, isDirectory, isFile } from "./scripts";

/** A mod's first script. */
export const MOD_ENTRY = "root.lua";

/** Whether a folder has LuaSTG-x's own Lua layer. */
export function isXInstallation(files: Folder, directory: string): boolean {
  return ["src/core_x", "src/cocos"].some((path) => isDirectory(files, joinPath(directory, path)));
}

/** Whether a folder is a mod that makes stages. Any other root.lua is a sketch. */
export function hasStages(files: Folder, directory = ""): boolean {
  return (
    isFile(files, joinPath(directory, MOD_ENTRY)) && anyScriptMatches(files, directory, /\bstage\.New\b/)
  );
}

/** Whether a folder of an installation is a mod for a rewritten Lua layer, which our stand-in cannot run. */
export function needsOwnLayer(files: Folder, modFolder: string): boolean {
  return (
    isXInstallation(files, "") &&
    !anyScriptMatches(files, modFolder, /\bstage\.(New|group)\b|\bTHlib(\.lua)?["'\]]/)
  );
}
