import type { Picture } from "../../runtime/session/inspector/resourceList";
import { make } from "../common/elements";
import type { Host } from "./host";

const MAX_MAGNIFICATION = 2;
const MS_A_FRAME = 1000 / 60;

/** Draws and plays a game's assets, each fetched once. */
export class Previews {
  private readonly textures = new Map<number, Promise<ImageBitmap | undefined>>();
  private readonly fonts = new Map<number, Promise<string | undefined>>();
  private load: number | undefined;
  private audio: AudioContext | undefined;
  private playing: AudioBufferSourceNode | undefined;

  constructor(private readonly host: Host) {}

  /** Forgets everything when the game has been loaded again. */
  keepFor(load: number): void {
    if (load === this.load) return;
    this.load = load;
    this.textures.clear();
    this.fonts.clear();
    document.fonts.clear();
  }

  /** An animation plays while the pointer is over it, or the keyboard on what holds it. */
  draw(picture: Picture, size: number): HTMLCanvasElement {
    const side = Math.round(size * devicePixelRatio);
    const canvas = make("canvas", {
      className: "preview",
      width: side,
      height: side,
      role: "img",
      ariaLabel: picture.name,
    });
    canvas.style.width = canvas.style.height = `${size}px`;
    let timer = 0;
    const animate = (index: number): void => {
      clearTimeout(timer);
      void this.paint(canvas, picture.frames[index % picture.frames.length], picture.tint);
      if (picture.frames.length > 1 && canvas.matches(":hover, :focus > *"))
        timer = setTimeout(() => animate(index + 1), picture.interval * MS_A_FRAME);
    };
    canvas.onmouseenter = () => animate(0);
    // By then it has been put in its place.
    queueMicrotask(() => {
      canvas.parentElement?.addEventListener("focus", () => animate(0));
      animate(0);
    });
    return canvas;
  }

  /** The name of a font family, if the browser can read the font. */
  font(asset: number): Promise<string | undefined> {
    const family =
      this.fonts.get(asset) ??
      this.decode(asset, async (bytes) => {
        const face = await new FontFace(`asset${asset}`, bytes).load();
        document.fonts.add(face);
        return face.family;
      });
    this.fonts.set(asset, family);
    return family;
  }

  /** Plays a sound in place of any other. Resolves when it ends, to whether it could be played. */
  async play(asset: number): Promise<boolean> {
    const audio = (this.audio ??= new AudioContext());
    const buffer = await this.decode(asset, (bytes) => audio.decodeAudioData(bytes.buffer));
    if (!buffer) return false;
    this.stop();
    const source = (this.playing = new AudioBufferSourceNode(audio, { buffer }));
    source.connect(audio.destination);
    source.start();
    return new Promise((resolve) => (source.onended = () => resolve(true)));
  }

  stop(): void {
    this.playing?.stop();
  }

  private async paint(
    canvas: HTMLCanvasElement,
    { texture, region }: Picture["frames"][number],
    tint: Picture["tint"],
  ): Promise<void> {
    const loading =
      this.textures.get(texture) ?? this.decode(texture, (bytes) => createImageBitmap(new Blob([bytes])));
    this.textures.set(texture, loading);
    const bitmap = await loading;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!bitmap || !context) return;
    const { x, y, width, height } = region ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
    const side = canvas.width;
    const scale = Math.min((0.9 * side) / Math.max(width, height), MAX_MAGNIFICATION * devicePixelRatio);
    context.clearRect(0, 0, side, side);
    context.imageSmoothingQuality = "high";
    context.drawImage(
      bitmap,
      x,
      y,
      width,
      height,
      (side - width * scale) / 2,
      (side - height * scale) / 2,
      width * scale,
      height * scale,
    );
    if (tint) applyTint(context, tint);
  }

  /** Gives nothing for an asset without a file, or with one that the browser cannot read. */
  private async decode<Result>(
    asset: number,
    read: (bytes: Uint8Array<ArrayBuffer>) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      const bytes = await this.host.call("readAsset", asset);
      return bytes ? await read(new Uint8Array(bytes)) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** A canvas's own blend modes would colour the transparent pixels too. Alpha is left out, so that a faded sprite still shows. */
function applyTint(
  context: CanvasRenderingContext2D,
  { channels, isAdded }: NonNullable<Picture["tint"]>,
): void {
  if (channels.every((channel) => channel === (isAdded ? 0 : 255))) return;
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    channels.forEach((channel, i) => {
      data[at + i] = isAdded ? data[at + i] + channel : (data[at + i] * channel) / 255;
    });
  }
  context.putImageData(image, 0, 0);
}
