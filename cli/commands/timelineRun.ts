import { fstatSync, type Stats } from "node:fs";
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import { diskPaths } from "../../host/disk/diskFiles";
import {
  asScriptError,
  closeAndSumUp,
  type HeadlessOptions,
  type RunOutcome,
  type Seek,
  stateOf,
} from "../../host/playtest/headless";
import { fileAt, type GameFiles, gamePathOf } from "../../host/project/gameFiles";
import type { GameHost } from "../../runtime/engine/gameTypes";
import { joinPath } from "../../runtime/files/paths";
import { ScriptError } from "../../runtime/lua/errors";
import { isFile } from "../../runtime/project/scripts";
import { Cancelled } from "../../runtime/session/errors";
import { DEFAULT_TIMELINE_MEGABYTES, Session } from "../../runtime/session/session";
import type { RunInputs } from "../../runtime/session/timeline/gameInstance";

/** An editor may write a file in several steps, or save several at once. */
const MS_TO_GATHER_CHANGES = 50;

/** A run on a timeline, as the panel has, for `--seek` and `--watch`. */
export class TimelineRun {
  private readonly session: Session;
  private hasQuit = false;
  private atFailure: ReturnType<typeof stateOf> | undefined;
  /** A newer save supersedes the work for an older one. */
  private saveCount = 0;
  /** When the work began that has not been reported yet. */
  private unreported: { framesRun: number; time: number } | undefined;

  constructor(
    private readonly runInputs: RunInputs,
    host: GameHost,
    private readonly options: HeadlessOptions & { seeks?: readonly number[]; isWatching?: boolean },
  ) {
    const scriptsAmong = (paths: readonly string[]): [string, Uint8Array][] =>
      paths
        .filter(
          (path) => this.session.timeline.fileUses.firstLoadOf(path) < Infinity && isFile(host.files, path),
        )
        .map((path) => [path, host.files.read(path)]);
    this.session = new Session(
      runInputs,
      {
        ...host,
        yieldToEventLoop: nextTurn,
        showProgress: () => undefined,
        fetchChanges: async (paths) => ({ scripts: new Map(scriptsAmong(paths)), apply: () => undefined }),
        reloading: () => undefined,
        show: (_, picture) => (this.hasQuit = picture?.frameRecord.quit ?? this.hasQuit),
      },
      DEFAULT_TIMELINE_MEGABYTES * 2 ** 20,
    );
    this.session.timeline.onFailure = (game) => (this.atFailure = stateOf(game));
  }

  /** Gives nothing if a save has superseded it. */
  play(): Promise<RunOutcome | undefined> {
    return this.finish(async () => undefined);
  }

  /** Plays to the last frame with files that have changed. Gives nothing if a newer save has superseded it. */
  reload(paths: readonly string[]): Promise<RunOutcome | undefined> {
    return this.finish(() => this.session.reload(paths));
  }

  private async finish(begin: () => Promise<ScriptError | undefined>): Promise<RunOutcome | undefined> {
    const { timeline } = this.session;
    const count = ++this.saveCount;
    const checkIsLatest = (): void => {
      if (count !== this.saveCount) throw new Cancelled();
    };
    const start = (this.unreported ??= { framesRun: timeline.framesRun, time: performance.now() });
    try {
      const errors: ScriptError[] = [];
      try {
        const refusal = await begin();
        if (refusal) errors.push(refusal);
        await this.playToEnd(checkIsLatest);
      } catch (error) {
        errors.push(asScriptError(error));
      }
      const cost = {
        replayedFrames: timeline.framesRun - start.framesRun,
        ms: millisecondsSince(start.time),
      };
      const outcome = await this.sumUp(errors, checkIsLatest);
      checkIsLatest();
      this.unreported = undefined;
      if (this.options.isWatching) Object.assign(outcome.summary, cost);
      return outcome;
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      throw error;
    }
  }

  private async playToEnd(checkIsLatest: () => void): Promise<void> {
    const { session, options } = this;
    const { timeline } = session;
    // An earlier save may still be on its way.
    await session.look(() => undefined);
    for (
      let isOver = this.hasQuit;
      !isOver && timeline.position < options.frames && !options.signal?.aborted;
    ) {
      checkIsLatest();
      const frame = timeline.position + 1;
      await session.goTo(frame);
      if (timeline.position < frame) break;
      isOver = await session.look((game) => {
        const complaint = options.check(game, this.hasQuit);
        if (complaint !== undefined) throw new ScriptError(complaint, [], undefined);
        return this.hasQuit || Boolean(options.endsWithReplay && game.replayPlayback?.isOver);
      });
      await nextTurn();
    }
  }

  private async sumUp(errors: ScriptError[], checkIsLatest: () => void): Promise<RunOutcome> {
    const { session, options } = this;
    const { position: frames, failure, statistics } = session.timeline;
    if (failure) errors.push(failure.error);
    const state = (failure && this.atFailure) ?? (await session.look(stateOf));
    const seeks: Seek[] = [];
    for (const frame of frames > 0 ? (options.seeks ?? []) : []) {
      checkIsLatest();
      seeks.push(await this.seek(Math.min(frame, frames)));
    }
    checkIsLatest();
    if (seeks.length > 0) await session.goTo(frames);
    const times = statistics.times.slice(0, frames);
    const outcome = await session.tryOut((game) =>
      closeAndSumUp(game, this.runInputs, { state, errors, times }),
    );
    if (options.seeks) outcome.summary.seeks = seeks;
    return outcome;
  }

  private async seek(frame: number): Promise<Seek> {
    const { session } = this;
    const [before, start] = [session.timeline.framesRun, performance.now()];
    await session.goTo(frame);
    return session.look((game) => ({
      frame,
      replayedFrames: session.timeline.framesRun - before,
      ms: millisecondsSince(start),
      stateHash: game.stateHash(),
    }));
  }
}

/** Reports the game's paths of the files that change, once it is ready to. */
export async function watchGame(
  files: GameFiles,
  savesFolder: string | undefined,
  onChanges: (paths: string[]) => void,
): Promise<FSWatcher> {
  const mounts = [...files.mounts, { path: "", folder: files.root }];
  const roots = [
    ...mounts.map(({ folder }) => folder),
    ...files.outsidePaths.map((path) => fileAt(files.root, path)),
  ];
  const pathOf = (file: string): string | undefined => {
    for (const { path, folder } of mounts) {
      const inside = diskPaths.inside(folder, file);
      if (inside !== undefined) return inside ? joinPath(path, inside) : path;
    }
    return gamePathOf(files.root, file);
  };
  // What this command writes must not start another run.
  const outputs = [process.stdout, process.stderr]
    .map(({ fd }) => fstatSync(fd))
    .filter((each) => each.isFile());
  const ignored = (file: string, stats?: Stats): boolean =>
    /(^|\/)(\.[^./]|node_modules$)/.test(pathOf(file) ?? "") ||
    (savesFolder !== undefined && diskPaths.inside(resolve(savesFolder), file) !== undefined) ||
    outputs.some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);

  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(roots, { ignored, ignoreInitial: true }).on("all", (_, file) => {
    const path = pathOf(file);
    if (path) changed.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      onChanges([...changed]);
      changed.clear();
    }, MS_TO_GATHER_CHANGES);
  });
  watcher.on("error", (error) => console.error(`warning: Some changes may go unnoticed. ${String(error)}`));
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return watcher;
}

function millisecondsSince(start: number): number {
  return Number((performance.now() - start).toFixed(1));
}
