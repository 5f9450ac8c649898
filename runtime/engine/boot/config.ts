import type { WorkingDirectory } from "../files/workingDirectory";
import { JsonValue } from "./jsonValue";

/** The parts of config.json that matter here. */
interface Config {
  resources: { path: string; type: string; name?: string }[];
  width?: number;
  height?: number;
  frameRate?: number;
  title?: string;
  effectVolume?: number;
  musicVolume?: number;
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
