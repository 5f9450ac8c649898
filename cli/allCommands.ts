import { addCheckCommand } from "./check";
import { addLuaCommand } from "./lua";
import { addNewCommand } from "./new";
import { addPackCommand } from "./pack";
import { addPlayCommand } from "./play";
import { addRunCommand } from "./run";
import { runProgram } from "./program";

void runProgram([
  addNewCommand,
  addRunCommand,
  addPlayCommand,
  addCheckCommand,
  addPackCommand,
  addLuaCommand,
]);
