import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { realPath, unlessFailing } from "../../host/disk/diskFiles";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { SharpMod, sharpProjectOf } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import { fromBytes } from "../../runtime/files/bytes";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { type Breakpoint, parseHitCondition } from "../../runtime/session/debugger/breakpoints";
import { BreakpointLines } from "./breakpointLines";

/** The editor's breakpoints, which it sets before the project's folder is known. */
export class BreakpointStore {
  private readonly byPath = new Map<string, Breakpoint[]>();

  /** Moves each to a line that can stop, and says what became of it. */
  set(path: string, requested: readonly DebugProtocol.SourceBreakpoint[]): DebugProtocol.Breakpoint[] {
    const source = requested.length > 0 && unlessFailing(() => fromBytes(scriptAt(path)));
    const lines = new BreakpointLines(source || "");
    const accepted: Breakpoint[] = [];
    this.byPath.set(path, accepted);
    return requested.map(({ line: wanted, condition, hitCondition, logMessage }) => {
      const line = lines.place(wanted);
      if (line === undefined) return { verified: false, message: t`There is no code at or after this line.` };
      if (!parseHitCondition(hitCondition ?? ""))
        return { verified: false, message: t`A hit count is written like 5, >= 5 or % 5.` };
      accepted.push({ line, condition, hitCondition, logMessage });
      return { verified: true, line };
    });
  }

  /** By each file's path in the project. */
  inProject(folder: ProjectFolder): [string, Breakpoint[]][] {
    const byGamePath = new Map<string, Breakpoint[]>();
    for (const [file, breakpoints] of this.byPath) {
      for (const path of gamePathsOf(file, folder))
        byGamePath.set(path, [...(byGamePath.get(path) ?? []), ...breakpoints]);
    }
    return [...byGamePath];
  }
}

/** What the game runs of a file. */
function scriptAt(file: string): Uint8Array {
  if (!isSharpProject(file)) return readFileSync(file);
  const mod = SharpMod.of(sharpProjectOf(file));
  return mod.entry(mod.pathsOf(file)[0])?.bytes ?? new Uint8Array();
}

/** The editor may have opened a file through a link, or in another letter case. */
function gamePathsOf(file: string, folder: ProjectFolder): Set<string> {
  const real = realPath(file);
  const spellings = [
    file,
    ...folder.parts.map((part) => join(part.folder, relative(realPath(part.folder), real))),
  ];
  return new Set(spellings.flatMap((spelling) => folder.pathOf(spelling) ?? []));
}
