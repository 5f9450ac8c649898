import { parse, type ParseResult } from "./syntax/parser";

/** Room for the longest script and its game. A syntax tree takes about thirty times the room of its source. */
const MAX_SOURCE_BYTES = 16 << 20;
/** What an entry counts for beside its source, so that very many tiny ones are bounded too. */
const ENTRY_BYTES = 64;

/** The syntax trees of the chunks that were loaded last, so that a restart parses and compiles only what has changed. */
export class ChunkCache {
  /** By name, the one that was used longest ago first. */
  private readonly entries = new Map<string, { source: string; hasGoto: boolean; parsed: ParseResult }>();
  private size = 0;

  parse(source: string, name: string, hasGoto: boolean): ParseResult {
    const known = this.entries.get(name);
    const isCurrent = known?.source === source && known.hasGoto === hasGoto;
    const entry = isCurrent ? known : { source, hasGoto, parsed: parseChunk(source, hasGoto) };
    this.remove(name);
    this.entries.set(name, entry);
    this.size += source.length + ENTRY_BYTES;
    if (this.size > MAX_SOURCE_BYTES) this.trim();
    return entry.parsed;
  }

  private trim(): void {
    for (const name of this.entries.keys()) {
      if (this.size <= MAX_SOURCE_BYTES * 0.9) return;
      this.remove(name);
    }
  }

  private remove(name: string): void {
    const entry = this.entries.get(name);
    if (entry) this.size -= entry.source.length + ENTRY_BYTES;
    this.entries.delete(name);
  }
}

export function parseChunk(source: string, hasGoto: boolean): ParseResult {
  return parse(source, { hasGoto, encoding: "bytes" });
}
