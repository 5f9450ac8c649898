import { toText } from "../../files/bytes";
import type { AssetSource } from "../../files/projectFiles";
import { decodeText } from "../../files/text";
import { translateShader } from "../../formats/shaders";
import type { PixelShader } from "../../formats/shaders/pixelShader";
import { ShaderError } from "../../formats/shaders/shaderError";
import { PostEffect } from "../drawing/postEffect";
import { explainFailure } from "../files/loadErrors";
import type { World } from "../world";
import { Loader } from "./loader";

/** `LoadFX`. */
export function addEffect(world: World, name: string, path: string, translator = translateShader): void {
  new Loader(world).add(world.resources.shaders, name, () =>
    loadEffect(world, path, `load fx failed (name=${name}, path=${path})`, translator),
  );
}

/** A shader that cannot be translated is only reported, since the real engine may well take it. */
export function loadEffect(
  world: World,
  path: string,
  complaint: string,
  translator = translateShader,
): PostEffect {
  const file = findShader(world, path, complaint);
  const shader = file && translate(world, toText(path), translator);
  const id = world.resources.announce({ kind: "shader", path: file?.path ?? toText(path), shader });
  return new PostEffect(id, shader);
}

/** Absent if a placeholder is to stand in. `path` is a Lua string, and `complaint` starts the error. */
export function findShader(world: World, path: string, complaint: string): AssetSource | undefined {
  return explainFailure(complaint, () => new Loader(world).findAsset(path));
}

function translate(
  { files, reporter }: World,
  path: string,
  translator: typeof translateShader,
): PixelShader | undefined {
  const read = (name: string): string | undefined => {
    const file = files.find(name);
    return file && decodeText(files.read(file));
  };
  try {
    return translator(path, read(path) ?? "", read);
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    const { file, line } = error.place;
    reporter.warnOnce(
      `${files.find(file)?.path ?? file}:${line}: ${error.reason}. The game is drawn without this shader.`,
    );
    return undefined;
  }
}
