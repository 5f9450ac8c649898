import { createRequire } from "node:module";

// `lstg lua FILE` has a bundle of its own, as loading the game engine would take longer than many scripts run.
const isPlainLua = process.argv[2] === "lua" && process.argv.at(3)?.startsWith("-") === false;
createRequire(__filename)(isPlainLua ? "./cliLua.js" : "./cliAll.js");
