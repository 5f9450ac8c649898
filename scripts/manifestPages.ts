// The reference pages that are made from package.json.

import { contributes } from "../package.json";
import english from "../package.nls.json";
import chinese from "../package.nls.zh.json";
import { code, codeList, formatPage, table } from "./markdown";

const GENERATED = "`npm run docs` makes this page from `package.json`.";

/** The manifest has no place for these. */
const ARGUMENTS: Record<string, string> = {
  "luastg.run": "The URI of a file or folder",
  "luastg.stepFrames": "The number of frames. A negative number steps back.",
  "luastg.goToFrame": "The frame. The first is 1.",
  "luastg.setSpeed": "The speed, such as `0.25`",
  "luastg.saveRecording": "The URI of the file",
  "luastg.openRecording": "The URI of the file",
  "luastg.playGameReplay": "The URI of the file",
  "luastg.debugGameReplay": "The URI of the file",
  "luastg.newProject": "The name of a template, and the URI of the folder to create",
  "luastg.addLibrary": "The name of a module",
  "luastg.increaseNumber": "The number of steps, such as `0.1`",
  "luastg.decreaseNumber": "The number of steps",
  "luastg.exportScreenshot": "The URI of the file",
  "luastg.exportClip": 'The URI of a `.gif` or `.webm` file, and the frames, such as `"1-180"`',
  "luastg.packMod": "The URI of anything in the mod, and the URI of the zip",
  "luastg.exportForWeb": "The URI of anything in the game, and the URI of the folder or zip",
};

/** The parts of a JSON schema that the pages show. */
interface Schema {
  default?: unknown;
  description?: string;
  markdownDescription?: string;
  enum?: string[];
  enumDescriptions?: string[];
  minimum?: number;
  maximum?: number;
}

/** The text of docs/reference/commands.md. */
export function commandsPage(): Promise<string> {
  const rows = contributes.commands.map(({ command, title }) => {
    const binding = contributes.keybindings.find((candidate) => candidate.command === command);
    const keys = [binding?.key, binding?.mac ?? binding?.key].map((key = "") => keyLabel(key));
    return [textOf(title), textOf(title, chinese), code(command), ...keys];
  });
  return formatPage([
    "# Commands and keys",
    `In the command palette (F1), each of these commands starts with "LuaSTG:".\n${GENERATED}`,
    table(["Command", "中文", "Id", "Keys", "Keys on macOS"], rows),
    "The guide has the keys of [the game panel](../guide/running.md#play-in-the-panel),\n" +
      "[the timeline](../guide/rewinding.md#go-to-a-frame) and [the side bar](../guide/inspecting.md#use-the-keyboard).",
    "## Arguments",
    "A key binding, a task or another extension can pass arguments to these commands. Without them, a command asks\n" +
      "you, or uses the active file.",
    table(
      ["Id", "Arguments"],
      Object.entries(ARGUMENTS).map(([id, meaning]) => [code(id), meaning]),
    ),
  ]);
}

/** The text of docs/reference/settings.md. */
export function settingsPage(): Promise<string> {
  const settings = Object.entries<Schema>(contributes.configuration.properties);
  const launchKeys = Object.entries<Schema>(
    contributes.debuggers[0].configurationAttributes.launch.properties,
  );
  return formatPage([
    "# Settings",
    GENERATED,
    ...settings.flatMap(([name, schema]) => [`## ${code(name)}`, ...describeSetting(schema)]),
    "## Launch configurations",
    'A [configuration in `launch.json`](../guide/debugging.md#keep-a-launch-configuration) has `"type": "luastg"`,\n' +
      "and may have these keys:",
    table(
      ["Key", "Meaning", "Values"],
      launchKeys.map(([key, schema]) => [code(key), descriptionOf(schema), codeList(schema.enum ?? [])]),
    ),
  ]);
}

function describeSetting(schema: Schema): string[] {
  const { minimum, maximum, enumDescriptions = [] } = schema;
  const range = maximum === undefined ? "" : ` The range is ${minimum} to ${maximum}.`;
  const values = schema.enum?.map((value, i) => `- ${code(value)}: ${textOf(enumDescriptions[i])}`) ?? [];
  return [
    descriptionOf(schema),
    values.join("\n"),
    `The default is ${code(JSON.stringify(schema.default))}.${range}`,
  ];
}

function descriptionOf({ markdownDescription, description = "" }: Schema): string {
  return textOf(markdownDescription ?? description);
}

/** The text that a `%key%` of the manifest stands for. */
function textOf(reference: string, bundle: Record<string, string> = english): string {
  return bundle[reference.slice(1, -1)];
}

function keyLabel(key: string): string {
  return key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
