import {
  BufferImageSource,
  CompressedSource,
  ImageSource,
  type TEXTURE_FORMATS,
  TextureSource,
} from "pixi.js";
import { t } from "../../../l10n";
import type { ImageSize } from "../../../runtime/files/projectFiles";
import { BadFile, Reader } from "../../../runtime/files/reader";
import { type BlockFormat, readDds, unpackPixels } from "../../../runtime/formats/pictures/dds";
import { jpegSegments, measurePicture } from "../../../runtime/formats/pictures/pictureSize";
import { decodeQoi } from "../../../runtime/formats/pictures/qoi";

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

/** A texture to draw on. To the game it has its full size, though the GPU may hold it smaller. */
export class TargetTexture extends TextureSource {
  constructor(
    readonly fullSize: ImageSize,
    limits: GpuLimits,
  ) {
    super(fittedSize(fullSize, limits));
  }
}

/** Texture coordinates run from 0 to 1, so they still fit a texture that is squeezed along either side. */
export function fittedSize({ width, height }: ImageSize, { maxTextureSize }: GpuLimits): ImageSize {
  return { width: Math.min(width, maxTextureSize), height: Math.min(height, maxTextureSize) };
}

export function fits({ width, height }: ImageSize, { maxTextureSize }: GpuLimits): boolean {
  return Math.max(width, height) <= maxTextureSize;
}

/**
 * Gives the pixels as they are stored: not premultiplied, turned or colour-corrected. They are scaled down if the
 * GPU has no room for them. Throws `BadFile`.
 */
export async function decodePicture(bytes: Bytes, mipmaps: boolean, gpu: GpuLimits): Promise<TextureSource> {
  const file = new Reader(bytes);
  const size = measurePicture(bytes);
  const options = { alphaMode: "no-premultiply-alpha", autoGenerateMipmaps: mipmaps } as const;
  const fromImage = async (image: ImageBitmapSource): Promise<TextureSource> =>
    new ImageSource({ ...options, resource: await toBitmap(image, size, gpu) });
  const fromPixels = async (resource: Bytes): Promise<TextureSource> =>
    fits(size, gpu)
      ? new BufferImageSource({ ...options, ...size, resource, format: "rgba8unorm" })
      : fromImage(new ImageData(new Uint8ClampedArray(resource), size.width, size.height));
  if (file.has("qoif", 0)) return fromPixels(decodeQoi(bytes));
  if (!file.has("DDS ", 0)) return fromImage(withoutExif(bytes, file));

  const { width, height, format, levels } = readDds(file);
  const data = levels.map(({ offset, length }) => bytes.subarray(offset, offset + length));
  if (typeof format !== "string") return fromPixels(unpackPixels(data[0], format));
  const [gpuFormat, extension] = BLOCK_FORMATS[format];
  if (!gpu.hasExtension(extension))
    throw new BadFile(t`this GPU does not support its compression, ${format.toUpperCase()}`);
  // Compressed blocks cannot be scaled, but a mipmap is the same picture.
  const sizes = levels.map((_, level) => ({ width: width >>> level || 1, height: height >>> level || 1 }));
  const first = sizes.findIndex((levelSize) => fits(levelSize, gpu));
  if (first < 0) {
    throw new BadFile(
      t`it is ${width}×${height}, compressed and without mipmaps, and this GPU supports at most ${gpu.maxTextureSize} pixels a side`,
    );
  }
  const hasAllLevels = 2 ** levels.length > Math.max(width, height);
  const resource = hasAllLevels ? data.slice(first) : [data[first]];
  return new CompressedSource({
    ...options,
    ...sizes[first],
    autoGenerateMipmaps: false,
    format: gpuFormat,
    resource,
  });
}

export function destroyPicture(texture: TextureSource): void {
  const { resource } = texture;
  texture.destroy();
  if (resource instanceof ImageBitmap) resource.close();
}

/** A browser turns a readback as its Exif data says, and the real engine does not. */
function withoutExif(bytes: Bytes, file: Reader): Blob {
  const exif = file.has("\xff\xd8", 0) && [...jpegSegments(file)].find(({ marker }) => marker === EXIF);
  return new Blob(exif ? [bytes.subarray(0, exif.start), bytes.subarray(exif.end)] : [bytes]);
}

async function toBitmap(image: ImageBitmapSource, size: ImageSize, gpu: GpuLimits): Promise<ImageBitmap> {
  const { width, height } = fittedSize(size, gpu);
  return createImageBitmap(image, {
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
    ...(!fits(size, gpu) && { resizeWidth: width, resizeHeight: height }),
  }).catch(() => {
    throw new BadFile(t`its pixels are damaged`);
  });
}

export function createCanvas(
  { width, height }: ImageSize,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  return canvas;
}
