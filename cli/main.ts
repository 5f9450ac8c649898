import { createRequire } from "node:module";
import { runLuaInThread } from "./lua/luaThread";

// `lstg lua FILE` has a bundle of its own, as loading the game engine would take longer than many scripts run.
const isPlainLua = process.argv[2] === "lua" && process.argv.at(3)?.startsWith("-") === false;
if (isPlainLua) runLuaInThread(process.argv.slice(3));
else createRequire(__filename)("./cliAll.js");
