import { addLuaCommand } from "./lua";
import { runProgram } from "./program";

void runProgram([addLuaCommand]);
