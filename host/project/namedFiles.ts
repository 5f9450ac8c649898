// Which files of a folder belong to a script that lies among unrelated ones, as far as its strings show.

import { toText } from "../../runtime/files/bytes";
import { baseName, joinPath, toGamePath } from "../../runtime/files/paths";
import { codeOf, type Folder, isFile } from "../../runtime/project/scripts";
import { unlessFailing } from "../disk/diskFiles";

const MAX_SCRIPTS = 300;
const STRING = /"([^"\n]*)"|'([^'\n]*)'|\[=*\[([^\]\n]*)\]/g;
/** The kinds of file whose extension, or number, a script often adds to a name. */
const SCRIPT_OR_ASSET =
  /\.(lua|png|jpe?g|bmp|webp|qoi|dds|wav|ogg|mp3|flac|ttf|otf|fnt|psi|hlsl|fx|gltf|glb|bin)$/;

/** What some scripts name in their folder, with all that the scripts which they load name in turn. */
export class NamedFiles {
  /** Those that were searched, the given ones first. */
  readonly scripts: string[];
  /** In lower case, and of each path only the first name. */
  private readonly names = new Set<string>();
  private readonly stems = new Set<string>();

  constructor(files: Folder, entries: readonly string[]) {
    const scripts = new Set(entries);
    for (const entry of entries) this.names.add(entry.split("/")[0].toLowerCase());
    for (const script of scripts) {
      for (const match of toText(unlessFailing(() => codeOf(files, script)) ?? "").matchAll(STRING)) {
        const path = toGamePath(match.slice(1).join(""));
        if (!path) continue;
        this.add(path.toLowerCase());
        for (const loaded of scriptsMeantBy(path))
          if (scripts.size < MAX_SCRIPTS && isFile(files, loaded)) scripts.add(loaded);
      }
    }
    this.scripts = [...scripts];
  }

  /** Whether a file or folder directly in the folder is named: `a.txt`, `img/a.png`, `lib.util`, or `"shot" .. n .. ".png"`. */
  has(entry: string): boolean {
    const name = entry.toLowerCase();
    if (this.names.has(name) || this.stems.has(name)) return true;
    if (!SCRIPT_OR_ASSET.test(name)) return false;
    const stem = name.replace(SCRIPT_OR_ASSET, "");
    return this.stems.has(stem) || this.stems.has(stem.replace(/\d+$/, ""));
  }

  private add(path: string): void {
    const [name] = path.split("/");
    const [stem] = name.split(/[.%]/);
    this.names.add(name);
    if (stem) this.stems.add(stem);
  }
}

function scriptsMeantBy(path: string): string[] {
  if (/\.lua$/i.test(baseName(path))) return [path];
  const module = path.replaceAll(".", "/");
  return [`${module}.lua`, joinPath(module, "init.lua")];
}
