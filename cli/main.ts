import { createRequire } from "node:module";
import { runLuaInThread } from "./lua/luaThread";

// `lstg lua FILE` skips the bundle of the other commands, whose loading would more than double its start-up time.
const isPlainLua = process.argv[2] === "lua" && process.argv.at(3)?.startsWith("-") === false;
if (isPlainLua) runLuaInThread(process.argv.slice(3));
else createRequire(__filename)("./cliAll.js");
