import { neighbourPath } from "../files/paths";
import type { WorkingDirectory } from "../files/workingDirectory";
import type { Subsystems } from "../subsystems";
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

/** Reads config.json, if there is one, and then its includes, which override it. */
export function readConfig(directory: WorkingDirectory): Config {
  const config: Config = { resources: [] };
  const main = open(directory, "config.json");
  if (!main) return config;
  merge(config, main);
  for (const include of main.field("include")?.items() ?? []) {
    const path = include.requiredField("path").filePath();
    const included = open(directory, path);
    if (included) merge(config, included);
    else if (!include.field("optional")?.boolean()) include.fail(`names ${path}, which does not exist`);
    included?.field("include")?.fail("is not allowed in an included file");
  }
  return config;
}

/** All but the frame rate, which waits for the launch script. */
export function applyConfig(engine: Subsystems, config: Config): void {
  const { display, mixer } = engine;
  display.title = config.title;
  display.resize(config.width ?? display.width, config.height ?? display.height);
  mixer.effectVolume = Math.fround(config.effectVolume ?? 1);
  mixer.musicVolume = Math.fround(config.musicVolume ?? 1);
  for (const resource of config.resources) addResource(engine, resource);
}

function addResource({ files, reporter }: Subsystems, { path, type, name }: ResourceEntry): void {
  const neighbour = type === "directory" ? neighbourPath(path) : undefined;
  if (type === "directory") files.addSearchPath(neighbour ?? path);
  else if (files.directory.findFile(path)) files.packs.mount(path, undefined, name);
  const found = neighbour ? files.directory.findDirectory(neighbour) : files.directory.locate(path);
  if (found === undefined)
    reporter.warnOnce(`config.json names ${path}, which is outside the project and cannot be read.`);
}

function open(directory: WorkingDirectory, path: string): JsonValue | undefined {
  const file = directory.findFile(path);
  return file && JsonValue.parse(file.path, directory.read(file));
}

function merge(config: Config, root: JsonValue): void {
  for (const resource of root.field("file_system")?.field("resources")?.items() ?? []) {
    const type = resource.field("type")?.oneOf(["directory", "archive"]) ?? "directory";
    config.resources.push({
      path: resource.requiredField("path").filePath(),
      type,
      name: resource.field("name")?.string(),
    });
  }
  const graphics = root.field("graphics_system");
  config.width = graphics?.field("width")?.positiveInteger() ?? config.width;
  config.height = graphics?.field("height")?.positiveInteger() ?? config.height;
  config.frameRate = root.field("timing")?.field("frame_rate")?.positiveInteger() ?? config.frameRate;
  config.title = root.field("window")?.field("title")?.string() ?? config.title;
  const audio = root.field("audio_system");
  config.effectVolume = audio?.field("sound_effect_volume")?.fraction() ?? config.effectVolume;
  config.musicVolume = audio?.field("music_volume")?.fraction() ?? config.musicVolume;
}
