import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command, Option } from "commander";
import { packableMod, packedMessage } from "../../host/authoring/modZip";
import {
  buildSharpOutput,
  convertSharpProject,
  type OutputOptions,
  writeSharpOutput,
} from "../../host/authoring/sharpOutput";
import { createProject, TEMPLATES } from "../../host/authoring/templates";
import { isSharpProject, ROOT_SCRIPT } from "../../runtime/formats/editorSharp/mod";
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

export function addCompileCommands(program: Command): void {
  addSharpCommand(
    program.command("compile").description("Write the mod that an Editor Sharp project compiles to."),
    "a folder that is new or empty, or holds an earlier output",
    async (file, folder, options) => {
      const output = buildSharpOutput(file, options);
      warnOf(output.warnings);
      await writeSharpOutput(output, folder);
      console.log(`Wrote ${output.files.size} files to ${folder}.`);
    },
  );
  addSharpCommand(
    program.command("convert").description("Convert an Editor Sharp project to a mod of readable Lua files."),
    "a folder that is new or empty",
    async (file, folder, options) => {
      warnOf(await convertSharpProject(file, folder, options));
      console.log(`Wrote the mod to ${folder}. Start reading at ${join(folder, ROOT_SCRIPT)}.`);
    },
  );
}

function addSharpCommand(
  command: Command,
  outputHelp: string,
  write: (file: string, folder: string, options: OutputOptions) => Promise<void>,
): void {
  const missingAssets = new Option(
    "--missing-assets <action>",
    "with placeholder, a missing resource is left out",
  );
  command
    .argument("<file>", "a .lstges or .lstgproj file")
    .requiredOption("-o, --output <folder>", outputHelp)
    .addOption(missingAssets.choices(["error", "placeholder"]).default("error"))
    .addOption(allowReadOption())
    .action(async (file: string, options: CompileOptions) => {
      if (!existsSync(file)) command.error(`error: ${file} does not exist`);
      if (!isSharpProject(file)) command.error(`error: ${file} is not a .lstges or .lstgproj file`);
      try {
        const skipsMissing = options.missingAssets === "placeholder";
        await write(file, options.output, { allowed: options.allowRead, skipsMissing });
      } catch (error) {
        for (const line of (error as Error).message.split("\n")) console.error(`error: ${line}`);
        process.exitCode = 1;
      }
    });
}

function warnOf(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`warning: ${warning}`);
}

export function addPackCommand(program: Command): void {
  program
    .command("pack")
    .description("Pack a THlib mod into the zip that the real engine loads.")
    .argument("<path>", "the mod's folder, any file in it, or an Editor Sharp project")
    .option("-o, --output <file>", "the zip to write (default: NAME.zip in the mod's folder)")
    .addOption(allowReadOption())
    .action(async (path: string, { output, allowRead }: Partial<CompileOptions>, command: Command) => {
      try {
        const mod = packableMod(path, { allowed: allowRead });
        const zip = output ?? mod.defaultZip;
        const packed = await mod.pack(zip);
        console.log(packedMessage(zip, packed));
        warnOf(packed.warning?.split("\n") ?? []);
      } catch (error) {
        command.error(`error: ${(error as Error).message}`);
      }
    });
}
