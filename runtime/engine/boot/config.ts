import { isOutsideRoot } from "../../files/paths";
import { ScriptError } from "../../lua/errors";
import type { WorkingDirectory } from "../files/workingDirectory";
import { DEFAULT_FRAME_RATE } from "../framework/clock";
import type { World } from "../world";
import { JsonValue } from "./jsonValue";

/** The parts of config.json that matter here. */
interface Config {
  resources: ResourceEntry[];
  width?: number;
  height?: number;
  frameRate?: number;
  title?: string;
  effectVolume?: number;
  musicVolume?: number;
}

interface ResourceEntry {
  path: string;
  type: "directory" | "archive";
  name?: string;
}

/** The options of the command line that matter here. Each gives undefined for a bad value. */
const OPTIONS = new Map<string, (value: string) => Partial<Config> | undefined>([
  ["--graphics_system.width", (value) => (isCount(value) ? { width: Number(value) } : undefined)],
  ["--graphics_system.height", (value) => (isCount(value) ? { height: Number(value) } : undefined)],
  ["--timing.frame_rate", (value) => (isCount(value) ? { frameRate: Number(value) } : undefined)],
  ["--window.title", (title) => ({ title })],
  [
    "--audio_system.sound_effect_volume",
    (value) => (isFraction(value) ? { effectVolume: Number(value) } : undefined),
  ],
  [
    "--audio_system.music_volume",
    (value) => (isFraction(value) ? { musicVolume: Number(value) } : undefined),
  ],
]);

/** Reads config.json, if there is one, then its includes and the command line, which override it. */
export function readConfig({ files, settings, traits }: World): Config {
  if (!traits.readsConfig && !traits.readsNestedConfig) return { resources: [] };
  // The configured rate, even if only the default, overrides that of the launch script.
  const config: Config = { resources: [], frameRate: DEFAULT_FRAME_RATE };
  for (const file of configFiles(files.directory)) (traits.readsConfig ? merge : mergeNested)(config, file);
  for (const argument of traits.readsOptions ? settings.args : []) {
    const [, name = "", value = ""] = /^([^=]*)=(.*)/s.exec(argument) ?? [];
    const read = OPTIONS.get(name);
    const changes = read?.(value);
    if (read && !changes) throw new ScriptError(`invalid command line argument '${argument}'`);
    Object.assign(config, changes);
  }
  return config;
}

/** The config.json of older versions, of which only the canvas size counts. They ignore a faulty one. */
export function applyFlatConfig({ display, files, reporter, traits }: World): void {
  if (!traits.readsCanvasConfig && !traits.readsDisplayConfig) return;
  try {
    const root = open(files.directory, "config.json");
    const side = (key: "width" | "height"): number =>
      root?.field(traits.readsCanvasConfig ? `canvas_${key}` : key)?.positiveInteger() ?? display[key];
    display.resize(side("width"), side("height"));
    root?.field("file_system")?.fail("needs LuaSTG Sub 0.21.19 or later");
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    reporter.warnOnce(`${error.message}. This version of the engine ignores it.`);
  }
}

/** All but the frame rate, which waits for the launch script. */
export function applyConfig(world: World, config: Config): void {
  const { display, mixer } = world;
  display.title = config.title;
  display.resize(config.width ?? display.width, config.height ?? display.height);
  mixer.effectVolume = Math.fround(config.effectVolume ?? 1);
  mixer.musicVolume = Math.fround(config.musicVolume ?? 1);
  for (const resource of config.resources) addResource(world, resource);
}

function addResource({ files, reporter }: World, { path, type, name }: ResourceEntry): void {
  const { directory } = files;
  if (type === "directory") files.addSearchPath(path);
  else if (directory.findFile(path)) files.packs.mount(path, undefined, name);
  const located = directory.locate(path);
  const isFound = directory.findDirectory(path) !== undefined || directory.findFile(path) !== undefined;
  if (located === undefined || (isOutsideRoot(located) && !isFound))
    reporter.warnOnce(`config.json names ${path}, which is outside the project and cannot be read.`);
}

function open(directory: WorkingDirectory, path: string): JsonValue | undefined {
  const file = directory.findFile(path);
  return file && JsonValue.parse(file.path, directory.read(file));
}

function* configFiles(directory: WorkingDirectory): Generator<JsonValue> {
  const main = open(directory, "config.json");
  if (!main) return;
  yield main;
  for (const include of main.field("include")?.items() ?? []) {
    const path = include.requiredField("path").filePath();
    const included = open(directory, path);
    if (included) yield included;
    else if (!include.field("optional")?.boolean()) include.fail(`names ${path}, which does not exist`);
    included?.field("include")?.fail("is not allowed in an included file");
  }
}

function merge(config: Config, root: JsonValue): void {
  mergeResources(config, root.field("file_system")?.field("resources"), "directory");
  mergeSections(config, root, "timing");
}

function mergeNested(config: Config, root: JsonValue): void {
  const sections = root.field("initialize");
  if (!sections) return;
  mergeResources(config, sections.field("file_systems"), "normal");
  mergeSections(config, sections, "application");
}

/** @param folderType what the file calls a resource that is no archive */
function mergeResources(config: Config, list: JsonValue | undefined, folderType: string): void {
  for (const resource of list?.items() ?? []) {
    const isArchive = resource.field("type")?.oneOf([folderType, "archive"]) === "archive";
    config.resources.push({
      path: resource.requiredField("path").filePath(),
      type: isArchive ? "archive" : "directory",
      name: resource.field("name")?.string(),
    });
  }
}

/** @param timing the section that has the frame rate */
function mergeSections(config: Config, root: JsonValue, timing: string): void {
  const graphics = root.field("graphics_system");
  config.width = graphics?.field("width")?.positiveInteger() ?? config.width;
  config.height = graphics?.field("height")?.positiveInteger() ?? config.height;
  config.frameRate = root.field(timing)?.field("frame_rate")?.positiveInteger() ?? config.frameRate;
  config.title = root.field("window")?.field("title")?.string() ?? config.title;
  const audio = root.field("audio_system");
  config.effectVolume = audio?.field("sound_effect_volume")?.fraction() ?? config.effectVolume;
  config.musicVolume = audio?.field("music_volume")?.fraction() ?? config.musicVolume;
}

function isCount(text: string): boolean {
  return Number.isInteger(Number(text)) && Number(text) > 0;
}

function isFraction(text: string): boolean {
  return text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1;
}
