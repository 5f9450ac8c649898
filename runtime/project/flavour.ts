import type { Flavour } from "../api/types";
import { codeOf, type Folder, isDirectory, isFile, sampleScripts } from "./scripts";
import { hasEngineConfig } from "./target";
import { hasStages, isXInstallation, MOD_ENTRY } from "./xMods";

const X_CODE =
  /\bxclass\s*\(|\bobject3d\b|\blstg\.(RenderMode|Random|Triangles)\b|\bcc\.\w+Light\b|\bCreateRenderMode\b/;
const SUB_CODE =
  /\bObjFrame\s*\(\s*2|\b(EventFunc|SetScissorRect)\b|\blstg\.(CreateGameObjectClass|Input\.(Keyboard|Mouse))\b/;
const EXPLUS_CODE = /\b([GS]et(Current)?SuperPause|SetWorldFlag|GetVKeyStateEx)\b|\.rmove\b/;

/** The engine that a project, or a sketch in it, seems to be written for. `files` starts at its root. */
export function detectFlavour(files: Folder, sketch?: string): Flavour {
  // Only LuaSTG-x can run a mod without a game.
  if (sketch === MOD_ENTRY && hasStages(files)) return "x";
  if (sketch !== undefined) return X_CODE.test(codeOf(files, sketch)) ? "x" : "sub";
  if (isXInstallation(files, "")) return "x";
  if (hasEngineConfig(files, "") || isDirectory(files, "packages/thlib-scripts")) return "sub";

  const scripts = [...sampleScripts(files, "")];
  const uses = (pattern: RegExp): boolean => scripts.some((code) => pattern.test(code));
  // Frameworks for the other engines borrow from LuaSTG-x, which never runs core.lua.
  if (!isFile(files, "core.lua") && uses(X_CODE)) return "x";
  // The older engines cannot start without `launch`.
  if (uses(SUB_CODE) || !isFile(files, "launch")) return "sub";
  if (uses(EXPLUS_CODE) || isFile(files, "lib/Lobject.lua")) return "explus";
  return isFile(files, "core.lua") || isFile(files, "data/core.lua") ? "plus" : "sub";
}
