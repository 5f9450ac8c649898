import type { ByteSource, SoundLength } from "./reader";

/** A file of the project, for the host to fetch, or with `bytes` one that only the engine has. */
export interface AssetSource {
  path: string;
  bytes?: Uint8Array;
  /** For a file that the host unpacks. It tells which assets have changed when their pack has. */
  checksum?: number;
}

/** In ems, with y up from the baseline. */
export interface LineMetrics {
  ascender: number;
  descender: number;
  lineHeight: number;
}

/** What scripts can learn of a sound or font without its data, so that an index can carry it. */
export type MediaInfo =
  | ({ kind: "sound" } & SoundLength)
  | { kind: "font"; faces: LineMetrics[] }
  /** `cause` is a clause such as "it is cut short". */
  | { kind: "damaged"; cause: string };

/**
 * The project's folder, read-only. Paths are text, relative to its root and normalised, with forward
 * slashes and the true letter case; the root is "".
 */
export interface ProjectFiles {
  stat(path: string): FileInfo | undefined;
  /** The names in a directory, sorted. */
  list(directory: string): string[];
  /**
   * The bytes of a file that exists. A host that does not have them yet throws an exception of its own,
   * which passes through the game; it then fetches them and replays. A disk that fails throws `BadFile`.
   */
  read(path: string): Uint8Array;
  /** From the content of a file that exists. Absent if it is no picture. */
  imageSize(path: string): ImageSize | undefined;
  /** What `describeMedia` says of a file that exists. Without this, the engine reads the whole file. */
  mediaInfo?(path: string): MediaInfo | undefined;
  /** A file that exists, to be read in parts. Without this, the engine holds a zip file whole. */
  open?(path: string): ByteSource;
  /**
   * The checksums of the entries of a zip file that exists, by name, if the host unpacks it for the engine.
   * Each is then a file at `path/name`, though no directory lists it.
   */
  packedFiles?(path: string): ReadonlyMap<string, number> | undefined;
  /** The spectrogram of a sound file's bytes, which no one may change. Like `read`, it may throw to fetch it first. */
  spectrogram(sound: Uint8Array): Uint8Array;
  /** The bytes of `dist/imgui.wasm`, which few games need. Like `read`, it may throw to fetch them first. */
  imguiLibrary?(): Uint8Array;
  /** Hears of a path that a script wanted in vain, in the script's letter case. The host may be keeping it closed. */
  noteMissing?(path: string): void;
  readonly observer?: FileObserver;
}

/** Hears what scripts can learn from the engine's requests, so that a reload knows what a change affects. */
export interface FileObserver {
  /** Runs requests whose answers no script sees: for a script to compile, or for names to search among. */
  internally<Result>(work: () => Result): Result;
  lookedUp(directory: string, name: string): void;
  listed(directory: string): void;
  /** The run must start again if an edit changes what `summarize` says of a script's source, a Lua string. */
  dependsOn(path: string, summarize: (source: string) => string): void;
}

export function internally<Result>({ observer }: ProjectFiles, work: () => Result): Result {
  return observer ? observer.internally(work) : work();
}

export type FileInfo = { kind: "file"; size: number } | { kind: "directory" };

export interface ImageSize {
  width: number;
  height: number;
}
