import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command, Option } from "commander";
import { packableMod, packedMessage } from "../../host/authoring/modZip";
import { buildSharpOutput, writeSharpOutput } from "../../host/authoring/sharpOutput";
import { createProject, TEMPLATES } from "../../host/authoring/templates";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { allowReadOption } from "../options/gameOptions";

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

interface CompileOptions {
  output: string;
  allowRead?: string[];
  missingAssets: string;
}

export function addCompileCommand(program: Command): void {
  const missingAssets = new Option(
    "--missing-assets <action>",
    "with placeholder, a missing resource is left out",
  );
  program
    .command("compile")
    .description("Write the mod that an Editor Sharp project compiles to.")
    .argument("<file>", "a .lstges or .lstgproj file")
    .requiredOption("-o, --output <folder>", "a folder that is new or empty, or holds an earlier output")
    .addOption(missingAssets.choices(["error", "placeholder"]).default("error"))
    .addOption(allowReadOption())
    .action(async (file: string, options: CompileOptions, command: Command) => {
      if (!existsSync(file)) command.error(`error: ${file} does not exist`);
      if (!isSharpProject(file)) command.error(`error: ${file} is not a .lstges or .lstgproj file`);
      try {
        const skipsMissing = options.missingAssets === "placeholder";
        const output = buildSharpOutput(file, { allowed: options.allowRead, skipsMissing });
        for (const warning of output.warnings) console.error(`warning: ${warning}`);
        await writeSharpOutput(output, options.output);
        console.log(`Wrote ${output.files.size} files to ${options.output}.`);
      } catch (error) {
        for (const line of (error as Error).message.split("\n")) console.error(`error: ${line}`);
        process.exitCode = 1;
      }
    });
}

export function addPackCommand(program: Command): void {
  program
    .command("pack")
    .description("Pack a THlib mod into the zip that the real engine loads.")
    .argument("<path>", "the mod's folder, any file in it, or an Editor Sharp project")
    .option("-o, --output <file>", "the zip to write (default: NAME.zip in the mod's folder)")
    .addOption(allowReadOption())
    .action(
      async (
        path: string,
        { output, allowRead }: { output?: string; allowRead?: string[] },
        command: Command,
      ) => {
        try {
          const mod = packableMod(path, { allowed: allowRead });
          const zip = output ?? mod.defaultZip;
          const packed = await mod.pack(zip);
          console.log(packedMessage(zip, packed));
          if (packed.warning) console.error(`warning: ${packed.warning}`);
        } catch (error) {
          command.error(`error: ${(error as Error).message}`);
        }
      },
    );
}
