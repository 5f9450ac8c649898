import { createCompiledEngine } from "../../runtime/lua/backends/compiled";
import { runLua } from "./runLua";

runLua((options) => createCompiledEngine({ ...options, hasDeepStack: true }), process.argv.slice(2));
