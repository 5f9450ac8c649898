import { createCompiledEngine } from "../runtime/lua/compiled";
import { runLua } from "./runLua";

runLua(createCompiledEngine, process.argv.slice(3));
