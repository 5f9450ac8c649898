import { createRequire } from "node:module";
import type { Command } from "commander";

export function addLspCommand(program: Command): void {
  program
    .command("lsp")
    .description("Run the language server, for an editor.")
    .requiredOption("--stdio", "speak the Language Server Protocol on standard input and output")
    .option("--clientProcessId <id>", "end when this process does")
    // The server is the extension's own bundle, which reads these options itself.
    .action(() => void createRequire(__filename)("./languageServer.js"));
}
