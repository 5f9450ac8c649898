import { ImageSource, type TextureSource } from "pixi.js";
import { fromBytes, toBytes } from "../../../runtime/files/bytes";
import type { ImageSize } from "../../../runtime/files/projectFiles";
import type { SaveChange, SavedFile } from "../../../runtime/files/saves";
import { labelOf, NEGATIVE_HEAD_LENGTH } from "../../../runtime/formats/pictures/pendingPicture";
import { createCanvas } from "./pictures";

const JPEG_QUALITY = 0.9;
/** Beyond this, the oldest pictures are forgotten. The host has long since stored them. */
const MAX_BYTES = 64 << 20;

/** Puts the pictures that a run's frames take in the place of its negatives, in its saves and its textures. */
export class PendingPictures {
  /** JPEG files by label, oldest first. */
  private readonly developed = new Map<string, string>();
  private developedBytes = 0;
  /** Each saved file that the engine has as a negative: its label, and what the host has stored for it. */
  private readonly negatives = new Map<string, { label: string; stored: SavedFile }>();
  /** The textures loaded from a negative before its picture was taken. */
  private readonly blanks = new Map<ImageSource, string>();

  constructor(private readonly store: (changes: SaveChange[]) => void) {}

  has(label: string): boolean {
    return this.developed.has(label);
  }

  /** Passes on what the game has written. A negative may come before its picture or after it. */
  save(changes: readonly SaveChange[]): void {
    this.store(
      changes.map((change) => {
        const { path } = change;
        const was = this.negatives.get(path)?.stored ?? change.was;
        this.negatives.delete(path);
        const label = change.kind === "file" && labelOf(change.contents);
        if (!label) return { ...change, was };
        const stored = { path, kind: change.kind, contents: this.developed.get(label) ?? change.contents };
        this.negatives.set(path, { label, stored });
        return { ...stored, was };
      }),
    );
  }

  develop(label: string, picture: HTMLCanvasElement): void {
    for (const [texture, wanted] of this.blanks) {
      if (wanted !== label) continue;
      const canvas = texture.resource as HTMLCanvasElement;
      canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
      texture.update();
    }
    const contents = atob(picture.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
    if (contents === this.developed.get(label)) return;
    this.remember(label, contents);
    const waiting = [...this.negatives.values()].filter((negative) => negative.label === label);
    const changes = waiting.map((negative) => {
      const was = negative.stored;
      negative.stored = { ...was, contents };
      return { ...negative.stored, was };
    });
    if (changes.length > 0) this.store(changes);
  }

  /** For a file that is a negative: its picture, or else a texture that will get it when it is taken. */
  print(file: Uint8Array, size: ImageSize): Uint8Array | TextureSource | undefined {
    const label = labelOf(fromBytes(file.subarray(0, NEGATIVE_HEAD_LENGTH)));
    if (!label) return undefined;
    const contents = this.developed.get(label);
    if (contents) return toBytes(contents);
    const resource = createCanvas(size, (context) => {
      context.fillStyle = "grey";
      context.fillRect(0, 0, size.width, size.height);
    });
    const blank = new ImageSource({ resource, alphaMode: "no-premultiply-alpha" });
    this.blanks.set(blank, label);
    blank.once("destroy", () => this.blanks.delete(blank));
    return blank;
  }

  private remember(label: string, contents: string): void {
    this.forget(label);
    this.developed.set(label, contents);
    this.developedBytes += contents.length;
    for (const oldest of this.developed.keys()) {
      if (this.developedBytes <= MAX_BYTES) return;
      this.forget(oldest);
    }
  }

  private forget(label: string): void {
    this.developedBytes -= this.developed.get(label)?.length ?? 0;
    this.developed.delete(label);
  }
}
