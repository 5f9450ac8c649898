// Draws and plays a game's assets.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../l10n";
import type { Picture } from "../../runtime/session/inspector/resourceList";
import { Icon } from "../common/controls";
import { editor } from "./host";

const MAX_MAGNIFICATION = 2;
const MS_A_FRAME = 1000 / 60;

const textureOf = decodedOnce((bytes) => createImageBitmap(new Blob([bytes])));
const fontOf = decodedOnce(async (bytes, asset) => {
  const face = await new FontFace(`asset${asset}`, bytes).load();
  // An earlier load of the game may have had another font under this number.
  for (const old of [...document.fonts]) if (old.family === face.family) document.fonts.delete(old);
  document.fonts.add(face);
  return face;
});
let audio: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

interface ImageProps {
  picture: Picture;
  /** The game's `load`, with which its assets change. */
  load: number;
  size: number;
  isFocused?: boolean;
}

/** An animation plays while the pointer is over it, or the focus is on what holds it. */
export function ImagePreview({ picture, load, size, isFocused }: ImageProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isHovered, setHovered] = useState(false);
  const { name, frames, interval, tint } = picture;
  const isAnimated = frames.length > 1 && (isHovered || isFocused);
  const side = Math.round(size * devicePixelRatio);
  useEffect(() => {
    let index = 0;
    let isCurrent = true;
    const paintNext = async (): Promise<void> => {
      const { texture, region } = frames[index++ % frames.length];
      const bitmap = await textureOf(texture, load);
      const context = canvas.current?.getContext("2d", { willReadFrequently: true });
      if (!context || !isCurrent) return;
      context.clearRect(0, 0, side, side);
      if (bitmap) drawCentered(context, bitmap, region);
      if (tint) applyTint(context, tint);
    };
    void paintNext();
    const timer = isAnimated ? setInterval(() => void paintNext(), interval * MS_A_FRAME) : undefined;
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [JSON.stringify(picture), load, side, isAnimated]);
  return (
    <canvas
      ref={canvas}
      class="preview"
      role="img"
      aria-label={name}
      width={side}
      height={side}
      style={{ width: `${size}px`, height: `${size}px` }}
      onMouseEnter={() => setHovered(true)}
      onMouseLeave={() => setHovered(false)}
    />
  );
}

export function FontPreview({ asset, load }: { asset: number; load: number }): VNode {
  const [face, setFace] = useState<FontFace>();
  useEffect(() => void fontOf(asset, load).then(setFace), [asset, load]);
  return <span style={{ fontFamily: face?.family }}>Ag</span>;
}

/** Plays its sound in place of any other, and is disabled if the browser cannot. */
export function PlayButton({ asset, name }: { asset: number; name: string }): VNode {
  const [state, setState] = useState<"ready" | "playing" | "unplayable">("ready");
  async function play(): Promise<void> {
    setState("playing");
    const context = (audio ??= new AudioContext());
    const buffer = await decode(asset, (bytes) => context.decodeAudioData(bytes.buffer));
    if (!buffer) return setState("unplayable");
    stopSound();
    playing = new AudioBufferSourceNode(context, { buffer });
    playing.onended = () => setState("ready");
    playing.connect(context.destination);
    playing.start();
  }
  return (
    <button
      class="play"
      aria-label={t`Play ${name}`}
      aria-pressed={state === "playing"}
      disabled={state === "unplayable"}
      tabIndex={-1}
      onClick={() => (state === "playing" ? stopSound() : void play())}
    >
      <Icon name={state === "playing" ? "debug-stop" : "play"} />
    </button>
  );
}

export function stopSound(): void {
  playing?.stop();
}

type Decoder<Result> = (bytes: Uint8Array<ArrayBuffer>, asset: number) => Promise<Result>;

/** Gives nothing for an asset without a file, or with one that the browser cannot read. */
async function decode<Result>(asset: number, read: Decoder<Result>): Promise<Result | undefined> {
  try {
    const bytes = await editor.readAsset(asset);
    return bytes ? await read(new Uint8Array(bytes), asset) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps each result until the game is loaded again. */
function decodedOnce<Result>(
  read: Decoder<Result>,
): (asset: number, load: number) => Promise<Result | undefined> {
  const results = new Map<number, Promise<Result | undefined>>();
  let keptFor: number | undefined;
  return (asset, load) => {
    if (load !== keptFor) results.clear();
    keptFor = load;
    const result = results.get(asset) ?? decode(asset, read);
    results.set(asset, result);
    return result;
  };
}

function drawCentered(
  context: CanvasRenderingContext2D,
  bitmap: ImageBitmap,
  region: Picture["frames"][number]["region"],
): void {
  const { x, y, width, height } = region ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  const side = context.canvas.width;
  const scale = Math.min((0.9 * side) / Math.max(width, height), MAX_MAGNIFICATION * devicePixelRatio);
  const [across, down] = [width * scale, height * scale];
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, x, y, width, height, (side - across) / 2, (side - down) / 2, across, down);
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
