import type { Command } from "commander";
import { defaultZipOf, modFolderOf, packedMessage, packMod } from "../../host/authoring/modZip";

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
