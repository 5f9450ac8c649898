import { join } from "node:path";
import { Argument, type Command } from "commander";
import { createProject, TEMPLATES } from "../../host/authoring/templates";

export function addNewCommand(program: Command): void {
  program
    .command("new")
    .description("Make a project from a template.")
    .addArgument(new Argument("<template>", "what to start from").choices(TEMPLATES.map(({ id }) => id)))
    .argument("<folder>", "a folder that is new or empty")
    .action((id: string, folder: string, _options: unknown, command: Command) => {
      const [template] = TEMPLATES.filter((other) => other.id === id);
      try {
        // This code runs from dist/.
        createProject(join(__dirname, ".."), template, folder);
      } catch (error) {
        command.error(`error: ${(error as Error).message}`);
      }
      console.log(`Made ${folder}. Start reading at ${join(folder, template.entry)}.`);
    });
}
