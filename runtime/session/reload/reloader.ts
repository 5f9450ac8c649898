import { traitsOf } from "../../catalog/flavours/traits";
import type { Flavour } from "../../catalog/types";
import type { FallbackSettings } from "../../engine/gameTypes";
import { fromBytes, toText } from "../../files/bytes";
import { ScriptError } from "../../lua/errors";
import { parse } from "../../lua/syntax/parser";
import { describeSyntaxError } from "../../lua/syntax/sourceProblems";
import type { Timeline } from "../timeline/timeline";

/** The new state of some files, which the game does not see until it is applied. */
export interface FileChanges {
  /** The new bytes of those that are scripts. */
  scripts: ReadonlyMap<string, Uint8Array>;
  apply(): void;
}

export interface ReloadHost {
  fetchChanges(paths: readonly string[]): Promise<FileChanges>;
  /** The run is about to change, and all its output will come again. */
  reloading(): void;
}

interface Save extends FileChanges {
  paths: ReadonlySet<string>;
}

/** What came of a save. */
export interface SaveVerdict {
  /** Present if the run may depend on them. They then wait for `Reloader.apply`. */
  paths?: ReadonlySet<string>;
  /** The syntax error for which the game was left as it is. */
  error?: ScriptError;
}

/**
 * Gives a run new files, so that it equals a fresh run of them. It finds the first frame that used anything that
 * changed, has the timeline forget from there on, and replaces the changed scripts in the game.
 */
export class Reloader {
  /** Saved, but held back by a syntax error. */
  private readonly refusedPaths = new Set<string>();
  private readonly saves: Save[] = [];
  private settings: FallbackSettings | undefined;
  private lastFetch: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly timeline: Timeline,
    private readonly host: ReloadHost,
  ) {}

  get isPending(): boolean {
    return this.saves.length > 0 || this.settings !== undefined;
  }

  /** Saves are taken in the order in which they came. */
  addSave(paths: readonly string[]): Promise<SaveVerdict> {
    const verdict = this.lastFetch.then(() => this.fetch(paths));
    this.lastFetch = verdict.catch(() => undefined);
    return verdict;
  }

  addSettings(changes: FallbackSettings): void {
    this.settings = { ...this.settings, ...changes };
  }

  /** Call between moves. Gives the first frame that must be played again, where loading is 0. */
  apply(): number {
    const { timeline, settings } = this;
    const { fileUses, runInputs, edits } = timeline;
    const nearest = timeline.nearestGame();
    if (nearest) edits.noteSelection(nearest);

    let first = Math.min(timeline.firstUnrepeatableFrame, settings ? 0 : Infinity);
    runInputs.settings = { ...runInputs.settings, ...settings };
    this.settings = undefined;
    const scripts = new Map<string, Uint8Array | undefined>();
    for (const save of this.saves.splice(0)) {
      save.apply();
      for (const path of save.paths) {
        first = Math.min(first, fileUses.acceptChange(path));
        if (fileUses.firstLoadOf(path) < Infinity) scripts.set(path, save.scripts.get(path));
      }
    }
    const sources = new Map<string, string>();
    for (const [path, bytes] of scripts) {
      if (bytes && timeline.script?.sources.has(path)) sources.set(path, fromBytes(bytes));
      // It is gone, or it never compiled.
      else first = Math.min(first, fileUses.firstLoadOf(path));
    }
    for (const [path, source] of sources)
      first = Math.min(first, timeline.script?.compareChunk(path, source) ?? 0);

    this.host.reloading();
    edits.loseSelection(first);
    timeline.changeFiles(first, sources);
    return first;
  }

  private async fetch(saved: readonly string[]): Promise<SaveVerdict> {
    const { fileUses, runInputs } = this.timeline;
    for (const path of saved) this.refusedPaths.add(path);
    const paths = new Set(this.refusedPaths);
    const changes = await this.host.fetchChanges([...paths]);
    for (const [path, bytes] of changes.scripts) {
      const error = fileUses.hasRead(path) && findSyntaxError(path, bytes, runInputs.settings.flavour);
      if (error) return { error };
    }
    this.refusedPaths.clear();

    // A run that has failed may have failed for want of a file.
    if (this.isPending || this.timeline.failure || [...paths].some((path) => fileUses.mayDependOn(path))) {
      this.saves.push({ ...changes, paths });
      return { paths };
    }
    changes.apply();
    for (const path of paths) fileUses.acceptChange(path);
    this.timeline.forgetListings();
    return {};
  }
}

function findSyntaxError(file: string, bytes: Uint8Array, flavour: Flavour): ScriptError | undefined {
  const source = fromBytes(bytes);
  const parsed = parse(source, { hasGoto: traitsOf(flavour).hasGoto, encoding: "bytes" });
  if (parsed.errors.length === 0) return undefined;
  const message = `${file}:${toText(describeSyntaxError(source, true, parsed))}`;
  return new ScriptError(message, [], { file, line: parsed.errors[0].line });
}
