import {
  BufferImageSource,
  CompressedSource,
  ImageSource,
  type TEXTURE_FORMATS,
  type TextureSource,
} from "pixi.js";
import { t } from "../../l10n";
import type { ImageSize } from "../../runtime/engine/files/projectFiles";
import { BadFile, Reader } from "../../runtime/engine/media/reader";
import { type BlockFormat, readDds, unpackPixels } from "../../runtime/engine/pictures/dds";
import { jpegSegments, measurePicture } from "../../runtime/engine/pictures/pictureSize";
import { decodeQoi } from "../../runtime/engine/pictures/qoi";

export interface GpuLimits {
  /** The most pixels that a texture may have along one side. */
  maxTextureSize: number;
  hasExtension(name: string): boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;

const EXIF = 0xe1;
const BLOCK_FORMATS: Record<BlockFormat, [TEXTURE_FORMATS, extension: string]> = {
  bc1: ["bc1-rgba-unorm", "WEBGL_compressed_texture_s3tc"],
  bc2: ["bc2-rgba-unorm", "WEBGL_compressed_texture_s3tc"],
  bc3: ["bc3-rgba-unorm", "WEBGL_compressed_texture_s3tc"],
  bc4: ["bc4-r-unorm", "EXT_texture_compression_rgtc"],
  bc5: ["bc5-rg-unorm", "EXT_texture_compression_rgtc"],
  bc7: ["bc7-rgba-unorm", "EXT_texture_compression_bptc"],
};

/** Gives the pixels as they are stored: not premultiplied, turned or colour-corrected. Throws `BadFile`. */
export async function decodePicture(bytes: Bytes, mipmaps: boolean, gpu: GpuLimits): Promise<TextureSource> {
  const file = new Reader(bytes);
  const size = measurePicture(bytes);
  checkSize(size, gpu);
  const options = { ...size, alphaMode: "no-premultiply-alpha", autoGenerateMipmaps: mipmaps } as const;
  const fromPixels = (resource: Bytes): TextureSource =>
    new BufferImageSource({ ...options, resource, format: "rgba8unorm" });
  if (file.has("qoif", 0)) return fromPixels(decodeQoi(bytes));
  if (!file.has("DDS ", 0))
    return new ImageSource({ ...options, resource: await decodeInBrowser(bytes, file) });

  const { format, levels } = readDds(file);
  const data = levels.map(({ offset, length }) => bytes.subarray(offset, offset + length));
  if (typeof format !== "string") return fromPixels(unpackPixels(data[0], format));
  const [gpuFormat, extension] = BLOCK_FORMATS[format];
  if (!gpu.hasExtension(extension))
    throw new BadFile(t`this GPU does not take its compression, ${format.toUpperCase()}`);
  const hasAllLevels = 2 ** levels.length > Math.max(size.width, size.height);
  const resource = hasAllLevels ? data : [data[0]];
  return new CompressedSource({ ...options, autoGenerateMipmaps: false, format: gpuFormat, resource });
}

export function checkSize({ width, height }: ImageSize, { maxTextureSize: limit }: GpuLimits): void {
  if (Math.max(width, height) > limit)
    throw new BadFile(t`it is ${width}×${height}, and this GPU takes ${limit}×${limit}`);
}

export function destroyPicture(texture: TextureSource): void {
  const { resource } = texture;
  texture.destroy();
  if (resource instanceof ImageBitmap) resource.close();
}

async function decodeInBrowser(bytes: Bytes, file: Reader): Promise<ImageBitmap> {
  // A browser turns a photograph as its Exif data says, and the real engine does not.
  const exif = file.has("\xff\xd8", 0) && [...jpegSegments(file)].find(({ marker }) => marker === EXIF);
  const parts = exif ? [bytes.subarray(0, exif.start), bytes.subarray(exif.end)] : [bytes];
  return createImageBitmap(new Blob(parts), { premultiplyAlpha: "none", colorSpaceConversion: "none" }).catch(
    () => {
      throw new BadFile(t`its pixels are damaged`);
    },
  );
}
