// What a file's name and first bytes show of it. docs/reference/sites.md states these rules for users.

import { baseName } from "../../runtime/files/paths";
import type { Reader } from "../../runtime/files/reader";

/** Why a file is not published. */
export type Reason =
  | "hidden"
  | "program"
  | "source"
  | "save"
  | "unnamed"
  | "otherGame"
  | "export"
  | "excluded";

/** By the name of a file, or of any folder above it. */
export const HIDDEN = /(^|\/)(\.[^/]*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;
export const SCRIPT = /(\.lua|(^|\/)launch)$/i;
/** What the engine loads by itself, and what scripts load under names that they put together. */
export const ASSET =
  /^config\.json$|\.(png|jpe?g|bmp|webp|qoi|dds|wav|ogg|mp3|flac|ttf|ttc|otf|fnt|psi|plist|hlsli?|fx|glsl|vert|frag|gltf|glb|obj|mtl)$/i;
/** A game that loads one of these says so by its whole name. */
export const DOCUMENT = /^(read_?me|licen[cs]e|copying|changelog|todo|notes?)\b|\.(md|html?|rep)$/i;
export const ONLY_SAVES = /(^|\/)userdata\/|^(snapshot|screenshot)s?\//i;
/** A game may also keep pictures and modules in these. */
export const MOSTLY_SAVES = /^(user|scores?|replays?|saves?|savedata)\//i;

const NEVER: [Reason, RegExp][] = [
  ["program", /\.(exe|dll|so|dylib|com|bat|cmd|ps1|sh|msi|jar|apk|lnk|url|pdb|lib)$/i],
  ["source", /\.(lstges|lstgproj|lstgdef|luastg|js\.map|code-workspace|sln|pem|key)$/i],
  ["source", /\.(psd|psb|kra|clip|pdn|xcf|sai|sai2|ai|ase|aseprite|blend|veg|sfk|flp)$/i],
  ["source", /~$|\.(bak|orig|tmp|swp|7z|rar|tar|gz)$/i],
  ["save", /^(setting|imgui\.ini|(\w*_)?log\.txt)$|\.(log|dmp|sav|lstgrec)$/i],
];
/** Those of Windows, Linux and macOS. */
const PROGRAM_SIGNATURES = ["MZ\x90\0", "MZP\0", "MZx\0", "\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"];

export function reasonByName(path: string): Reason | undefined {
  return NEVER.find(([, pattern]) => pattern.test(baseName(path)))?.[0];
}

export function isProgram(file: Reader): boolean {
  return PROGRAM_SIGNATURES.some((signature) => file.has(signature, 0));
}
