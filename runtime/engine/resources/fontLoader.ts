import { fromText, toText } from "../../files/bytes";
import { MEGABYTE } from "../../files/limits";
import { directoryOf, joinPath } from "../../files/paths";
import type { AssetSource, LineMetrics } from "../../files/projectFiles";
import { BadFile } from "../../files/reader";
import { UNDECODED } from "../../files/text";
import {
  parseTypeface,
  SYSTEM_LINE_METRICS,
  SYSTEM_TYPEFACE,
  type Typeface,
} from "../../formats/fonts/typeface";
import { HostError } from "../../lua/errors";
import { defineFields } from "../../state/layouts";
import type { FontAssetFace } from "../assets";
import type { Texture } from "../drawing/images";
import { withFontErrors } from "../files/loadErrors";
import type { WorkingDirectory } from "../files/workingDirectory";
import { BitmapFont, type BitmapFontDefinition } from "../text/bitmapFont";
import { parseFancy2dFont, parseHgeFont } from "../text/bitmapFontFiles";
import { type SizedFace, VectorFont } from "../text/vectorFont";
import type { World } from "../world";
import { Loader } from "./loader";

const WINDOWS_FONT = /^[a-z]:[\\/]+windows[\\/]+fonts[\\/]/i;
/** The real engine cannot fit a larger glyph on its atlas. */
const MAX_PIXEL_SIZE = 1024;
const MAX_BITMAP_FONT_MEGABYTES = 16;

/** A box for each printable ASCII character, to draw from the placeholder picture. */
const PLACEHOLDER_FONT: BitmapFontDefinition = {
  ascender: 16,
  descender: 0,
  lineHeight: 17,
  glyphs: new Map(
    Array.from({ length: 95 }, (_, i) => [
      String.fromCharCode(32 + i),
      { x: 0, y: 0, width: 10, height: 16, left: 0, top: 16, advance: 12 },
    ]),
  ),
};

type BitmapFontFile = BitmapFontDefinition & { texturePath: string };

export interface FaceRequest {
  path: string;
  /** Within a collection. */
  index: number;
  /** Either may be 0, and is then the same as the other. */
  width: number;
  height: number;
}

/** Makes fonts in the active pool. Names and paths are Lua strings. */
export class FontLoader {
  /** Why a vector font did not load, by its name. Most scripts only find out when they draw with it. */
  readonly failures = new Map<string, string>();
  private readonly loader: Loader;
  private readonly typefaces = new Map<string, Typeface>();

  constructor(private readonly world: World) {
    this.loader = new Loader(world);
  }

  /** With `texturePath` the file is a fancy2d font, and otherwise an HGE one. */
  bitmap(name: string, path: string, texturePath: string | undefined, mipmaps: boolean): void {
    const { loader, world } = this;
    loader.add(world.resources.bitmapFonts, name, () =>
      withFontErrors(path, () => {
        const source = loader.findAsset(path);
        if (!source) return new BitmapFont(PLACEHOLDER_FONT, loader.readTexture(path, false));
        const file = this.readBitmapFont(source, texturePath);
        return new BitmapFont(file, this.readPicture(path, file.texturePath, mipmaps));
      }),
    );
  }

  /** A failure is logged, not raised. */
  vector(name: string, requests: readonly FaceRequest[]): boolean {
    const { reporter, resources } = this.world;
    return this.loader.add(resources.fonts, name, () => {
      try {
        const faces = requests.map((request) => withFontErrors(request.path, () => this.openFace(request)));
        const assetFaces = faces.map(({ source, index, width, height }) => ({
          source,
          index,
          width,
          height,
        }));
        this.failures.delete(name);
        if (faces.length === 0) return undefined;
        return new VectorFont(faces, ({ ascender, lineHeight }) =>
          resources.announce({ kind: "font", faces: assetFaces, ascender, lineHeight }),
        );
      } catch (error) {
        if (!(error instanceof HostError)) throw error;
        this.failures.set(name, error.message);
        reporter.warnOnce(toText(error.message));
        return undefined;
      }
    });
  }

  private readBitmapFont(source: AssetSource, texturePath: string | undefined): BitmapFontFile {
    const { files, reporter } = this.world;
    const bytes = files.read(source);
    if (bytes.length > MAX_BITMAP_FONT_MEGABYTES * MEGABYTE)
      throw new BadFile(`it is larger than the limit of ${MAX_BITMAP_FONT_MEGABYTES} MB`);
    const file = texturePath ? { ...parseFancy2dFont(bytes), texturePath } : this.readHge(source, bytes);
    if (file.glyphs.has(UNDECODED))
      reporter.warnOnce(
        `${source.path} has characters that are not in UTF-8, and so cannot be drawn. Save it as UTF-8.`,
      );
    return file;
  }

  private readHge({ path }: AssetSource, bytes: Uint8Array): BitmapFontFile {
    const font = parseHgeFont(bytes);
    const [first, ...others] = font.badLines;
    const more = others.length > 0 ? `, as are ${others.length} more` : "";
    if (first)
      this.world.reporter.warnOnce(`${path}:${first}: this line is not a glyph and is skipped${more}.`);
    return { ...font, texturePath: fromText(font.bitmap) };
  }

  /** It is looked for as written, and then beside the font. */
  private readPicture(fontPath: string, path: string, mipmaps: boolean): Texture {
    const besideFont = joinPath(directoryOf(fontPath.replaceAll("\\", "/")), path);
    try {
      return this.loader.readTexture(this.world.files.hasFile(toText(path)) ? path : besideFont, mipmaps);
    } catch (error) {
      throw error instanceof HostError ? new BadFile(error.message.replace(/\.$/, "")) : error;
    }
  }

  private openFace(request: FaceRequest): SizedFace & FontAssetFace {
    const { path, index } = request;
    const [width, height] = [request.width || request.height, request.height || request.width].map((size) =>
      Math.min(size >= 1 ? Math.trunc(size) : 1, MAX_PIXEL_SIZE),
    );
    const source = this.isInstalled(path) ? undefined : this.loader.findAsset(path);
    if (!source)
      return { source, index, width, height, lines: SYSTEM_LINE_METRICS, typeface: SYSTEM_TYPEFACE };

    const faces = facesOf(this.world.files.directory, source);
    if (!(index in faces)) throw new BadFile(`it has no face ${index}`);
    return { source, index, width, height, lines: faces[index], typeface: this.typeface(source, index) };
  }

  /** Whether it is one of the player's fonts, for which the fallback font stands in. */
  private isInstalled(path: string): boolean {
    const { files, traits } = this.world;
    if (WINDOWS_FONT.test(path)) return true;
    return traits.findsSystemFonts && /^[^./\\]+$/.test(path) && !files.hasFile(toText(path));
  }

  /** Font files are large and few games measure text, so a file is not read until a script does. */
  private typeface(source: AssetSource, index: number): Typeface {
    const key = `${index} ${source.path}`;
    const use = <Result>(read: (typeface: Typeface) => Result): Result =>
      withFontErrors(fromText(source.path), () => {
        const typeface = this.typefaces.get(key) ?? parseTypeface(this.world.files.read(source), index);
        this.typefaces.set(key, typeface);
        return read(typeface);
      });
    return {
      has: (character) => use((typeface) => typeface.has(character)),
      outline: (character) => use((typeface) => typeface.outline(character)),
    };
  }
}

defineFields(FontLoader, { skipped: ["typefaces"] });

/** Throws `BadFile`. */
export function facesOf(directory: WorkingDirectory, source: AssetSource): LineMetrics[] {
  const info = directory.mediaInfo(source);
  if (info?.kind === "font") return info.faces;
  throw new BadFile(info?.kind === "damaged" ? info.cause : "it is not a TrueType or OpenType font");
}
