import { fromText, toText } from "../../../lua/bytes";
import { HostError } from "../../../lua/errors";
import { translateShader } from "../../../shaders";
import type { PixelShader } from "../../../shaders/pixelShader";
import { ShaderError } from "../../../shaders/shaderError";
import { decodeText } from "../../files/text";
import { Loader } from "../../resources/loader";
import type { Subsystems } from "../../subsystems";
import { PostEffect } from "./postEffect";

/** `LoadFX`. */
export function addEffect(
  engine: Subsystems,
  name: string,
  path: string,
  translator = translateShader,
): void {
  new Loader(engine).add(engine.resources.shaders, name, () =>
    loadEffect(engine, path, `load fx failed (name=${name}, path=${path})`, translator),
  );
}

/**
 * A missing file raises an error, but a shader that cannot be translated is only reported, since the
 * real engine may well take it. `path` is a Lua string.
 */
export function loadEffect(
  engine: Subsystems,
  path: string,
  complaint: string,
  translator = translateShader,
): PostEffect {
  const { files, resources } = engine;
  const file = files.find(toText(path));
  if (!file && !new Loader(engine).standsIn(path)) {
    throw new HostError(`${complaint}: the file does not exist${fromText(files.hintFor(toText(path)))}`);
  }
  const shader = file && translate(engine, toText(path), translator);
  const id = resources.announce({ kind: "shader", path: file?.path ?? toText(path), shader });
  return new PostEffect(id, shader);
}

function translate(
  { files, reporter }: Subsystems,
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
