import { decode as decodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import type { TextureFile } from "../../protocol/languageServer";
import type { Expression } from "../../runtime/lua/syntax/ast";
import coreAtlas from "../../runtime/scripts/core/atlas.png";
import type { Project } from "../inference/project";
import type { Resource } from "../inference/resources";
import { fileOf, nodeAt, parentOf } from "../source/tree";
import type { Script } from "../workspace";

export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

type Rectangle = [x: number, y: number, width: number, height: number];

/** VS Code cuts Markdown off at 100,000 characters, which a picture of this size stays under. */
const MAX_SIDE = 128;
const MAX_MEGAPIXELS = 32;

/** Decoding an atlas takes a while, and the next sprite is likely to be on the same one. */
let latest: { bytes: Buffer; pixels: Pixels | undefined } | undefined;

/** A Markdown picture, with its size, if the file is a PNG or a JPEG. */
export function pictureOfFile(project: Project, path: string): string | undefined {
  const pixels = /\.(png|jpe?g)$/i.test(path) ? decodePicture(project.tree.read(path)) : undefined;
  return pixels && thumbnail(pixels, [0, 0, pixels.width, pixels.height]);
}

export function pictureOfResource(project: Project, resource: Resource, copiesLeft = 4): string | undefined {
  const { resources } = project;
  const textureSize = (name: string): number[] | undefined => {
    const pixels = pixelsOf(project, resources.named(name, ["texture"]).at(0));
    return pixels && [pixels.width, pixels.height];
  };
  const values = resources.loaderArgumentsOf(resource, { values: new Map(), textureSize });
  const named = (parameter: string, kind: Resource["kind"]): Resource | undefined => {
    const name = values.get(parameter);
    return typeof name === "string" ? resources.named(name, [kind]).at(0) : undefined;
  };
  const original = named("source", "sprite") ?? named("sprite", "sprite");
  if (original) return copiesLeft > 0 ? pictureOfResource(project, original, copiesLeft - 1) : undefined;
  const pixels = pixelsOf(project, resource.kind === "texture" ? resource : named("texture", "texture"));
  if (!pixels) return undefined;
  const [x, y, width, height] = ["x", "y", "width", "height"].map((parameter) => values.get(parameter));
  const isCut =
    typeof x === "number" && typeof y === "number" && typeof width === "number" && typeof height === "number";
  return thumbnail(
    pixels,
    isCut && width >= 1 && height >= 1 ? [x, y, width, height] : [0, 0, pixels.width, pixels.height],
  );
}

/** The file of the texture whose name ends at this offset. Of several, the last that its script has loaded by then. */
export function textureFileAt({ project, file }: Script, offset: number): TextureFile | undefined {
  const { constants, resources } = project;
  let argument = nodeAt(file.chunk, offset);
  for (let outer = parentOf(argument); outer?.end === argument.end; outer = parentOf(outer)) argument = outer;
  const textures = constants
    .passesThrough(argument)
    .slice(0, 1)
    .flatMap((pass) => resources.named(constants.textOf(argument as Expression, pass), ["texture"]));
  const own = textures.findLast(({ calls: [call] }) => fileOf(call) === file && call.start < offset);
  const found = readTexture(project, own ?? textures.at(0));
  return found?.bytes && { path: found.path, base64: Buffer.from(found.bytes).toString("base64") };
}

export function pixelsOf(project: Project, texture: Resource | undefined): Pixels | undefined {
  return decodePicture(readTexture(project, texture)?.bytes);
}

function readTexture(
  project: Project,
  texture: Resource | undefined,
): { path: string; bytes?: Uint8Array } | undefined {
  if (!texture) return undefined;
  const file = fileOf(texture.calls[0]);
  if (file.isBuiltIn) return { path: "atlas.png", bytes: coreAtlas };
  const path = project.resources.loaderArgumentsOf(texture).get("path");
  const found = typeof path === "string" ? project.paths.find("path", path, file) : undefined;
  return found && { path: found.path, bytes: project.tree.read(found.path) };
}

/** By content, as games have JPEG files that end in `.png`. */
export function decodePicture(content: Uint8Array | undefined): Pixels | undefined {
  if (!content) return undefined;
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (latest?.bytes.equals(bytes)) return latest.pixels;
  latest = { bytes, pixels: undefined };
  try {
    if (bytes[0] === 0xff)
      latest.pixels = decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: MAX_MEGAPIXELS });
    else if (bytes.readUInt32BE(16) * bytes.readUInt32BE(20) <= MAX_MEGAPIXELS * 1e6)
      latest.pixels = PNG.sync.read(bytes);
  } catch {
    // Another format, or a damaged file: the hover does without its picture.
  }
  return latest.pixels;
}

function thumbnail(source: Pixels, [left, top, width, height]: Rectangle): string {
  // A bullet is a few pixels wide, and is enlarged by a whole factor to keep them sharp.
  const longest = Math.max(width, height);
  const scale = longest > MAX_SIDE ? MAX_SIDE / longest : Math.max(1, Math.floor(MAX_SIDE / 2 / longest));
  const picture = new PNG({
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  });
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const [column, row] = [Math.floor(left + (x + 0.5) / scale), Math.floor(top + (y + 0.5) / scale)];
      if (!(column >= 0 && row >= 0 && column < source.width && row < source.height)) continue;
      const from = 4 * (row * source.width + column);
      picture.data.set(source.data.subarray(from, from + 4), 4 * (y * picture.width + x));
    }
  }
  return `![](data:image/png;base64,${PNG.sync.write(picture).toString("base64")})\n\n${Math.round(width)} × ${Math.round(height)}`;
}
