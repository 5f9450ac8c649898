import type { AssetSource, FontAssetFace } from "../../../runtime/engine/assets";
import { extractFace } from "../../../runtime/engine/media/sfnt";

/** Stands in for a font that the project does not have, and for the characters that its fonts lack. */
const SYSTEM_FAMILIES = `"Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", sans-serif`;

let loadedCount = 0;

/** The font files of one run, as the browser knows them. Games load one large file at many sizes. */
export class Typefaces {
  private readonly loaded = new Map<string, Promise<FontFace | undefined>>();
  private readonly everLoaded: Promise<FontFace | undefined>[] = [];
  /** The paths of the faces that have finished loading, by their keys. */
  private readonly settled = new Map<string, string>();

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

  /** Has these files read again, as they may have been saved. Fonts that reload together share one read. */
  forget(faces: readonly FontAssetFace[]): void {
    for (const [key, path] of this.settled) {
      if (!faces.some(({ source }) => source?.path === path)) continue;
      this.settled.delete(key);
      this.loaded.delete(key);
    }
  }

  dispose(): void {
    for (const loading of this.everLoaded) void loading.then((face) => face && document.fonts.delete(face));
  }

  private load(source: AssetSource, index: number, scale: number): Promise<FontFace | undefined> {
    const key = `${index} ${scale} ${source.path}`;
    const known = this.loaded.get(key);
    if (known) return known;
    const loading = this.read(source)
      .then((bytes) => register(extractFace(bytes, index), scale))
      // Browsers refuse some fonts that the real engine accepts, so this does not stop the game.
      .catch(
        () =>
          void this.warn(`The font '${source.path}' cannot be read here; a system font stands in for it.`),
      )
      .finally(() => this.settled.set(key, source.path));
    this.loaded.set(key, loading);
    this.everLoaded.push(loading);
    return loading;
  }
}

async function register(bytes: Uint8Array<ArrayBuffer>, scale: number): Promise<FontFace> {
  const descriptors: FontFaceDescriptors & { sizeAdjust: string } = { sizeAdjust: `${scale * 100}%` };
  const face = await new FontFace(`game-font-${loadedCount++}`, bytes, descriptors).load();
  document.fonts.add(face);
  return face;
}
