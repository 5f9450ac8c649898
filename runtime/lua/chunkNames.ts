import { fromText, toText } from "../files/bytes";
import type { ScriptError, StackEntry } from "./errors";

/** LuaJIT's room for a chunk's name in a message. */
const MAX_LENGTH = 59;

/** Remembers the files that were loaded, to find them again in error messages. */
export class ChunkRegistry {
  /** By file. */
  readonly sources = new Map<string, string>();
  private readonly filesByShortName = new Map<string, string>();

  /** Gives the name by which messages show the chunk. */
  register(chunkName: string, source: string, file: string | undefined): string {
    const shortName = shorten(chunkName);
    if (file === undefined) return shortName;
    this.filesByShortName.set(shortName, file);
    this.sources.set(file, source);
    return shortName;
  }

  /**
   * The line at fault. Each script that passes an error on puts its own position in front, so that is the
   * last `file:line:` of the message; failing one, it is the top of the stack.
   */
  blame(message: string, stack: readonly StackEntry[]): ScriptError["position"] {
    const [text] = message.split("stack traceback:");
    const names = [...this.filesByShortName].sort(([a], [b]) => b.length - a.length);
    for (const { index, 1: line } of [...text.matchAll(/:(\d+):/g)].reverse()) {
      const [shortName, loadedLast] = names.find(([name]) => text.endsWith(name, index)) ?? [];
      if (loadedLast === undefined) continue;
      // Several files may have had that name.
      const level = stack.find(
        (entry) => entry.line === Number(line) && fromText(entry.source) === shortName,
      );
      return { file: level?.file ?? loadedLast, line: Number(line) };
    }
    const { file, line } = stack.find((entry) => entry.file !== undefined) ?? {};
    return file === undefined || line === undefined ? undefined : { file, line };
  }
}

export function fileNamedBy(chunkName: string): string | undefined {
  return chunkName.startsWith("@") ? toText(chunkName.slice(1)) : undefined;
}

function shorten(chunkName: string): string {
  const name = chunkName.slice(1);
  if (chunkName.startsWith("=")) return name.slice(0, MAX_LENGTH);
  if (chunkName.startsWith("@")) return name.length > MAX_LENGTH ? `...${name.slice(3 - MAX_LENGTH)}` : name;
  let length = 0;
  while (length < MAX_LENGTH - 11 && chunkName.charCodeAt(length) >= 32) length++;
  const isWhole = length === chunkName.length;
  return `[string "${isWhole ? chunkName : `${chunkName.slice(0, Math.min(length, MAX_LENGTH - 14))}...`}"]`;
}
