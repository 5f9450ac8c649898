import { t } from "../../../l10n";
import type { FontAssetFace } from "../../../runtime/engine/assets";
import type { TextFont } from "../../../runtime/engine/text/textTexture";
import type { AssetSource } from "../../../runtime/files/projectFiles";
import { Reader } from "../../../runtime/files/reader";
import { extractFace, traitsOfFaces } from "../../../runtime/formats/fonts/sfnt";
import { STRETCHES } from "./textTexture";

/** Stands in for a font that the project does not have, and for the characters that its fonts lack. */
const SYSTEM_FAMILIES = `"Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", sans-serif`;

let loadedCount = 0;

/** The font files of one run, as the browser knows them. Games load one large file at many sizes. */
export class Typefaces {
  private readonly loaded = new Map<string, Promise<FontFace | undefined>>();
  private readonly everLoaded: Promise<FontFace | undefined>[] = [];
  /** The paths of the faces that have finished loading, by their keys. */
  private readonly settled = new Map<string, string>();
  /** The names under which the families of font collections are registered. */
  private readonly families = new Map<string, Promise<string>>();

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

  /** The CSS families for a text layout. */
  async cssFamilies({ fontFiles, family }: TextFont): Promise<string> {
    if (!fontFiles) return `${CSS.escape(family || "_")}, ${SYSTEM_FAMILIES}`;
    const key = JSON.stringify([family, fontFiles.map(({ path }) => path)]);
    const name = this.families.get(key) ?? this.loadFamily(fontFiles, family);
    this.families.set(key, name);
    return `${await name}, ${SYSTEM_FAMILIES}`;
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

  /** Registers all its faces under one name, so that the browser picks among them. */
  private async loadFamily(files: readonly AssetSource[], family: string): Promise<string> {
    const name = newFamilyName();
    for (const source of files) {
      try {
        const bytes = await this.read(source);
        const faces = traitsOfFaces(new Reader(bytes));
        for (const [i, { families, weight, stretch, isItalic }] of faces.entries()) {
          if (!families.some((other) => other.toLowerCase() === family.toLowerCase())) continue;
          const traits = {
            weight: `${weight}`,
            stretch: STRETCHES[stretch],
            style: isItalic ? "italic" : "normal",
          };
          const face = await register(name, extractFace(bytes, i), traits);
          this.everLoaded.push(Promise.resolve(face));
        }
      } catch {
        this.warnOfStandIn(source);
      }
    }
    return name;
  }

  /** Browsers refuse some fonts that the real engine accepts, so this does not stop the game. */
  private warnOfStandIn({ path }: AssetSource): undefined {
    this.warn(t`The font '${path}' cannot be read here; a system font stands in for it.`);
  }

  private load(source: AssetSource, index: number, scale: number): Promise<FontFace | undefined> {
    const key = `${index} ${scale} ${source.path}`;
    const known = this.loaded.get(key);
    if (known) return known;
    const loading = this.read(source)
      .then((bytes) =>
        register(newFamilyName(), extractFace(bytes, index), { sizeAdjust: `${scale * 100}%` }),
      )
      .catch(() => this.warnOfStandIn(source))
      .finally(() => this.settled.set(key, source.path));
    this.loaded.set(key, loading);
    this.everLoaded.push(loading);
    return loading;
  }
}

function newFamilyName(): string {
  return `game-font-${loadedCount++}`;
}

async function register(
  family: string,
  bytes: Uint8Array<ArrayBuffer>,
  descriptors: FontFaceDescriptors & { sizeAdjust?: string },
): Promise<FontFace> {
  const face = await new FontFace(family, bytes, descriptors).load();
  document.fonts.add(face);
  return face;
}
