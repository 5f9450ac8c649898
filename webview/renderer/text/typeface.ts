import type { AssetSource, FontAssetFace } from "../../../runtime/engine/assets";
import { extractFace } from "../../../runtime/engine/media/sfnt";

/** Stands in for a font that the project does not have, and for the characters that its fonts lack. */
const SYSTEM_FAMILIES = `"Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", sans-serif`;

let loadedCount = 0;

/** The font files of one run, as the browser knows them. Games load one large file at many sizes. */
export class Typefaces {
  private readonly loaded = new Map<string, Promise<FontFace | undefined>>();

  constructor(
    private readonly read: (source: AssetSource) => Promise<Uint8Array>,
    private readonly warn: (message: string) => void,
  ) {}

  /** A CSS `font` at the size of the first face, to which the others are scaled. */
  async cssFont(faces: readonly FontAssetFace[]): Promise<string> {
    const size = faces[0].height;
    const families = faces.map(async ({ source, index, height }) => {
      const face = source && (await this.load(source, index, height / size));
      return face ? `${face.family}, ` : "";
    });
    return `${size}px ${(await Promise.all(families)).join("")}${SYSTEM_FAMILIES}`;
  }

  dispose(): void {
    for (const loading of this.loaded.values())
      void loading.then((face) => face && document.fonts.delete(face));
  }

  private load(source: AssetSource, index: number, scale: number): Promise<FontFace | undefined> {
    const key = `${index} ${scale} ${source.path}`;
    const loading =
      this.loaded.get(key) ??
      this.read(source)
        .then((bytes) => register(extractFace(bytes, index), scale))
        // Browsers refuse some fonts that the real engine accepts, so this does not stop the game.
        .catch(() => {
          this.warn(`The font '${source.path}' cannot be read here; a system font stands in for it.`);
          return undefined;
        });
    this.loaded.set(key, loading);
    return loading;
  }
}

async function register(bytes: Uint8Array<ArrayBuffer>, scale: number): Promise<FontFace> {
  const descriptors: FontFaceDescriptors & { sizeAdjust: string } = { sizeAdjust: `${scale * 100}%` };
  const face = await new FontFace(`game-font-${loadedCount++}`, bytes, descriptors).load();
  document.fonts.add(face);
  return face;
}
