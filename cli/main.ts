import { createRequire } from "node:module";

// `lstg lua` has a bundle of its own, as loading the game engine would take longer than many scripts run.
createRequire(__filename)(process.argv[2] === "lua" ? "./cliLua.js" : "./cliAll.js");
