/** An animation that is being encoded. It keeps the size of its first picture. */
export interface Clip {
  /** Appends what is on the game's canvas now. */
  add(): Promise<void>;
  finish(): Promise<Uint8Array<ArrayBuffer>>;
  drop(): Promise<void>;
}

export type BeginClip = (canvas: HTMLCanvasElement, frameRate: number) => Promise<Clip>;
