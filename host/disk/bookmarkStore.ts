import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ParseError } from "jsonc-parser";
import * as z from "zod/mini";
import { t } from "../../l10n";
import type { Bookmark, Launch, RunSoFar } from "../../protocol/player";
import { resolveFlavour } from "../../runtime/catalog/flavours/flavour";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { parseLooseJson } from "../../runtime/files/text";
import { StoredRun } from "../../runtime/session/recording/format";
import type { Replay } from "../../runtime/session/recording/recording";
import { replaceFile } from "./replaceFile";

const FORMAT = "luastg-bookmark";
const VERSION = 1;

const frame = z.int().check(z.positive());
const Contents = z.extend(StoredRun, {
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  name: z.string(),
  title: z.string(),
  source: z.string(),
  frame,
  loop: z.optional(z.object({ from: frame, to: frame })),
});

/** A bookmark with the run that leads to it, since a frame's number means nothing under other keys. */
export interface StoredBookmark extends Bookmark, RunSoFar {
  /** The file or folder that was run. */
  source: string;
  file: string;
}

/** A project's bookmarks. Each is a file of its own that is written once, so two windows cannot lose each other's. */
export class BookmarkStore {
  constructor(private readonly folder: string) {}

  /** Sorted by frame. A file that cannot be read is left as it is, and `problems` says why. */
  load(): { bookmarks: StoredBookmark[]; problems: string[] } {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const bookmarks: StoredBookmark[] = [];
    const problems: string[] = [];
    for (const name of names.filter((other) => other.endsWith(".json"))) {
      try {
        bookmarks.push(readBookmark(join(this.folder, name)));
      } catch (error) {
        problems.push((error as Error).message);
      }
    }
    return {
      bookmarks: bookmarks.sort((a, b) => a.frame - b.frame || a.name.localeCompare(b.name)),
      problems,
    };
  }

  /** Marks the displayed frame, with the loop that it lies in. */
  async add(name: string, source: string, run: RunSoFar): Promise<void> {
    const { title, frame } = run;
    const loop = run.loop && run.loop.from <= frame && frame <= run.loop.to ? run.loop : undefined;
    const settings = { ...run.settings, flavour: resolveFlavour(run.settings.flavour) };
    const replay = cutAt(Math.min(loop?.to ?? frame, run.frames), run);
    const contents = {
      format: FORMAT,
      version: VERSION,
      name,
      title,
      source,
      frame,
      loop,
      settings,
      ...replay,
    };
    mkdirSync(this.folder, { recursive: true });
    await replaceFile(join(this.folder, `${randomUUID()}.json`), `${JSON.stringify(contents)}\n`);
  }

  remove({ file }: StoredBookmark): void {
    rmSync(file, { force: true });
  }
}

/** Whether a run has come to the bookmark's frame from the same start and with the same input. */
export function liesIn(bookmark: StoredBookmark, run: Replay & { settings: RunSettings }): boolean {
  const wayTo = (other: typeof run): unknown => {
    // What the user chooses after an error changes these two in the middle of a run.
    const { missingAssets: _, without: __, flavour, ...start } = other.settings;
    return JSON.parse(JSON.stringify([start, resolveFlavour(flavour), cutAt(bookmark.frame, other).inputs]));
  };
  return run.frames >= bookmark.frame && isDeepStrictEqual(wayTo(bookmark), wayTo(run));
}

/** What the panel is told of them. */
export function withoutRun({ name, frame, loop }: StoredBookmark): Bookmark {
  return { name, frame, loop };
}

/** The launch of a bookmark's run. Its input goes on to the last of the later bookmarks that were made in that run. */
export function startingAt(launch: Launch, bookmark: StoredBookmark, all: readonly StoredBookmark[]): Launch {
  const longest = all
    .filter((other) => liesIn(bookmark, other))
    .reduce((best, other) => (other.frames > best.frames ? other : best), bookmark);
  return {
    ...launch,
    name: bookmark.title,
    settings: { ...bookmark.settings },
    replay: { frames: longest.frames, inputs: longest.inputs, edits: bookmark.edits },
    bookmarks: all.filter((other) => liesIn(other, longest)).map(withoutRun),
    startsAt: withoutRun(bookmark),
  };
}

function cutAt(frames: number, { inputs, edits }: Replay): Replay {
  const isKept = (change: { frame: number }): boolean => change.frame <= frames;
  return { frames, inputs: inputs.filter(isKept), edits: edits.filter(isKept) };
}

function readBookmark(file: string): StoredBookmark {
  const errors: ParseError[] = [];
  const data = parseLooseJson(readFileSync(file), errors) as { version?: number } | undefined;
  if (Number(data?.version) > VERSION) throw new Error(t`${file} is from a newer version of LuaSTG IDE.`);
  const result = z.safeParse(Contents, data);
  if (errors.length === 0 && result.success) return { ...result.data, file };
  const part = result.error?.issues[0].path.join(".");
  throw new Error(
    t`The bookmark ${file} is damaged: ${errors.length > 0 || !part ? "JSON" : part} is not valid.`,
  );
}
