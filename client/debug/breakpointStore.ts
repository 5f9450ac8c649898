import { readFileSync } from "node:fs";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { t } from "../../l10n";
import { type Breakpoint, parseHitCondition } from "../../runtime/debug/debugger/breakpoints";
import { unlessFailing } from "../project/diskFiles";
import type { ProjectFolder } from "../project/projectFolder";
import { stoppableLines } from "./breakpointLines";

/** The editor's breakpoints, which it sets before the project's folder is known. */
export class BreakpointStore {
  private readonly byPath = new Map<string, Breakpoint[]>();

  /** Moves each to the next line that can stop, and says what became of it. */
  set(path: string, requested: readonly DebugProtocol.SourceBreakpoint[]): DebugProtocol.Breakpoint[] {
    const source = requested.length > 0 && unlessFailing(() => readFileSync(path, "utf8"));
    const lines = source ? stoppableLines(source) : [];
    const accepted: Breakpoint[] = [];
    this.byPath.set(path, accepted);
    return requested.map(({ line: wanted, condition, hitCondition, logMessage }) => {
      const line = lines.find((candidate) => candidate >= wanted);
      if (line === undefined) return { verified: false, message: t`There is no code at or after this line.` };
      if (!parseHitCondition(hitCondition ?? ""))
        return { verified: false, message: t`A hit count is written like 5, >= 5 or % 5.` };
      accepted.push({ line, condition, hitCondition, logMessage });
      return { verified: true, line };
    });
  }

  /** By each file's path in the project. */
  inProject(folder: ProjectFolder): [string, Breakpoint[]][] {
    return [...this.byPath].flatMap(([file, breakpoints]): [string, Breakpoint[]][] => {
      const path = folder.pathOf(file);
      return path === undefined ? [] : [[path, breakpoints]];
    });
  }
}
