import { createCompiledEngine } from "../runtime/lua/compiled";
import { runLua } from "./runLua";

runLua((options) => createCompiledEngine({ ...options, hasDeepStack: true }), process.argv.slice(2));
