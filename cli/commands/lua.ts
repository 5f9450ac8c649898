import type { Command } from "commander";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import { runLuaInThread } from "../lua/luaThread";
import { runLua } from "../lua/runLua";
import { engineOption } from "../options/gameOptions";

export function addLuaCommand(program: Command): void {
  program
    .command("lua")
    .description("Run plain Lua as luajit would, with real files and clocks.")
    .addOption(engineOption())
    .argument("<file>", "the script, or - for standard input")
    .argument("[args...]", "what the script gets as ... and in arg")
    .passThroughOptions()
    .action((file: string, args: string[], { engine }: { engine: ScriptEngineName }) =>
      engine === "compiled"
        ? runLuaInThread([file, ...args])
        : runLua(SCRIPT_ENGINES[engine], [file, ...args]),
    );
}
