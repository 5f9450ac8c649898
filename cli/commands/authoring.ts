import { join } from "node:path";
import { Argument, type Command } from "commander";
import { defaultZipOf, modFolderOf, packedMessage, packMod } from "../../host/authoring/modZip";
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

export function addPackCommand(program: Command): void {
  program
    .command("pack")
    .description("Pack a THlib mod into the zip that the real engine loads.")
    .argument("<path>", "the mod's folder, or any file in it")
    .option("-o, --output <file>", "the zip to write (default: NAME.zip in the mod's folder)")
    .action((path: string, { output }: { output?: string }, command: Command) => {
      try {
        const folder = modFolderOf(path);
        const zip = output ?? defaultZipOf(folder);
        const packed = packMod(folder, zip);
        console.log(packedMessage(zip, packed));
        if (packed.warning) console.error(`warning: ${packed.warning}`);
      } catch (error) {
        command.error(`error: ${(error as Error).message}`);
      }
    });
}
