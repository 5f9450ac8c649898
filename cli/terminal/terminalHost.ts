import { cpuTime } from "../../host/playtest/headless";
import { withMemoryGuard } from "../../host/playtest/memoryGuard";
import type { GameHost, LogLevel } from "../../runtime/engine/gameTypes";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import type { CreateScriptEngine, ScriptEngineName } from "../../runtime/lua/scriptEngine";
import { STDOUT, writeText } from "./standardStreams";

/** A game prints to standard output, and logs to standard error. */
export class TerminalHost implements GameHost {
  readonly createScriptEngine: CreateScriptEngine;
  private isMidLine = false;

  constructor(
    readonly files: ProjectFiles,
    engine: ScriptEngineName,
  ) {
    this.createScriptEngine = withMemoryGuard(SCRIPT_ENGINES[engine]);
  }

  readonly print = (text: string): void => {
    writeText(STDOUT, text);
    if (text) this.isMidLine = !text.endsWith("\n");
  };

  readonly log = (level: LogLevel, message: string): void => console.error(`${level}: ${message}`);

  readonly now = (): number => performance.now();

  readonly cpuTime = cpuTime;

  /** On a line of its own, whatever the game has printed. */
  printLine(text: string): void {
    this.print(`${this.isMidLine ? "\n" : ""}${text}\n`);
  }
}
