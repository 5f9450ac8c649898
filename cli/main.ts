import { createRequire } from "node:module";
import type * as allCommands from "./allCommands";
import { runLuaInThread } from "./lua/luaThread";

// `lstg lua FILE` skips the bundle of the other commands, whose loading would more than double its start-up time.
const isPlainLua = process.argv[2] === "lua" && process.argv.at(3)?.startsWith("-") === false;
if (isPlainLua) runLuaInThread(process.argv.slice(3));
else void (createRequire(__filename)("./cliAll.js") as typeof allCommands).runCommand(process.argv.slice(2));
