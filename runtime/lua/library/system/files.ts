import { defineFields } from "../../../state/layouts";
import { NO_SUCH_FILE, type OperatingSystem, type SystemFailure } from "../../operatingSystem";
import type { LuaValue } from "../../values/values";

export const BAD_DESCRIPTOR: SystemFailure = { code: 9, reason: "Bad file descriptor" };
export const INVALID_ARGUMENT: SystemFailure = { code: 22, reason: "Invalid argument" };

/** True, or nil, a message and a code, as Lua reports what the system did. */
export function toResults(failure: SystemFailure | undefined, path?: string): LuaValue[] {
  if (!failure) return [true];
  return [undefined, path === undefined ? failure.reason : `${path}: ${failure.reason}`, failure.code];
}

/** What a file handle reads from and writes to. */
export interface Stream {
  /** All that is known of the contents, and the place in them. */
  contents: string;
  position: number;
  /** Adds to `contents`, and tells whether there was more. Absent: the stream cannot be read. */
  fetch?: () => boolean;
  write?: (text: string) => void;
  flush?: () => SystemFailure | undefined;
  /** Standard streams can be neither closed nor moved in. */
  isStandard?: true;
}

/** Files are held whole in memory, and written back when flushed, closed or opened again. */
export class OpenFiles {
  private readonly unsaved = new Set<Stream>();

  constructor(private readonly system: OperatingSystem) {}

  open(path: string, mode: string): Stream | SystemFailure {
    if (!/^[rwa]/.test(mode)) return INVALID_ARGUMENT;
    this.flushAll();
    const contents = this.initialContents(path, mode[0]);
    if (typeof contents !== "string") return contents;
    const isText = this.system.hasTextMode && !mode.includes("b");
    const stream = memoryStream(isText ? contents.replaceAll("\r\n", "\n") : contents);
    const isAppending = mode[0] === "a";
    // Appending leaves the earlier line ends as they are.
    const [kept, keptLength] = isAppending ? [contents, stream.contents.length] : ["", 0];
    const encoded = (): string =>
      isText ? kept + stream.contents.slice(keptLength).replaceAll("\n", "\r\n") : stream.contents;
    const { write } = stream;
    stream.write = (text) => {
      if (isAppending) stream.position = stream.contents.length;
      write(text);
      this.unsaved.add(stream);
    };
    stream.flush = () =>
      this.unsaved.delete(stream) ? this.system.writeFile(path, encoded(), isAppending) : undefined;
    if (mode.includes("+")) return stream;
    if (isAppending) stream.position = stream.contents.length;
    return Object.assign(stream, mode[0] === "r" ? { write: undefined } : { fetch: undefined });
  }

  flushAll(): void {
    for (const stream of this.unsaved) stream.flush?.();
  }

  private initialContents(path: string, access: string): string | SystemFailure {
    const existing = access === "w" ? NO_SUCH_FILE : this.system.readFile(path);
    if (typeof existing === "string" || access === "r" || existing.code !== NO_SUCH_FILE.code)
      return existing;
    return this.system.writeFile(path, "", access === "a") ?? "";
  }
}

defineFields(OpenFiles, { skipped: ["system"] });

export function memoryStream(contents: string): Stream & Required<Pick<Stream, "write">> {
  const write = (text: string): void => {
    const { contents: old, position } = stream;
    stream.position += text.length;
    stream.contents =
      position >= old.length
        ? old.padEnd(position, "\0") + text
        : old.slice(0, position) + text + old.slice(stream.position);
  };
  const stream = { contents, position: 0, fetch: () => false, write };
  return stream;
}

export function standardStreams(system: OperatingSystem): Record<"stdin" | "stdout" | "stderr", Stream> {
  const empty = { contents: "", position: 0, isStandard: true } as const;
  const fetch = (): boolean => {
    const piece = system.readInput();
    stdin.contents = stdin.contents.slice(stdin.position) + piece;
    stdin.position = 0;
    return piece !== "";
  };
  const stdin: Stream = { ...empty, fetch };
  return {
    stdin,
    stdout: { ...empty, write: (text) => system.writeOutput(text), flush: () => void system.flush?.() },
    stderr: { ...empty, write: (text) => system.writeError(text) },
  };
}
