import { setTranslation, t, type Translation } from "../../l10n";
import type { FileService } from "../../protocol/files/fileService";
import { toFailure } from "../../protocol/output";
import type { Failure, Launch, Outcome } from "../../protocol/player";
import { notRunning, type Remote, serviceOf } from "../../protocol/rpc";
import type { RunCommands, RunEvents, RunPast, SentFrame } from "../../protocol/worker";
import type { Game } from "../../runtime/engine/game";
import type { InputState } from "../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import type { ChunkCache } from "../../runtime/lua/chunkCache";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { type Requests, requestsOf } from "../../runtime/session/requests";
import {
  DEFAULT_TIMELINE_MEGABYTES,
  Session,
  type SessionHost,
  type ShownFrame,
  type TimelineStatus,
} from "../../runtime/session/session";
import { FetchedFiles, type MissedFiles } from "./fetchedFiles";
import { FramePacker } from "./framePacker";
import { MemoryGuard } from "./memoryGuard";
import { RunReporter } from "./runReporter";

/** A game that has shown nothing new for this long is paused. */
const MS_UNTIL_IDLE = 500;

/** What a worker keeps from one run for the next. It makes a start quicker, and changes no outcome. */
export interface WorkerCache {
  missedFiles: MissedFiles;
  chunkCache: ChunkCache;
}

/** The thread that a runner lives on. */
export interface RunnerHost {
  events: RunEvents;
  files: FileService;
  fetchImGui?: () => Promise<Uint8Array>;
  workerCache: WorkerCache;
  sendFrame(frame: SentFrame): void;
  yieldToEventLoop(): Promise<void>;
}

/** The worker's side of one run: it starts a session, hosts it, and ends it. */
export class GameRunner implements RunCommands {
  readonly frames = new FramePacker();
  /** The session's. They wait until it has started, and their output goes ahead of their answer. */
  readonly requests = serviceOf<Remote<Requests>>(async (name, args) => {
    await this.started;
    if (!this.sessionRequests) throw new Error(notRunning());
    try {
      return (await Reflect.apply(this.sessionRequests[name], undefined, args)) as unknown;
    } finally {
      this.reporter.flushOutput();
    }
  });

  private readonly reporter: RunReporter;
  private readonly memory = new MemoryGuard();
  private started = Promise.resolve();
  /** Present from the start of the run to its end. */
  private session: Session | undefined;
  private sessionRequests: Requests | undefined;
  private isScripted = false;
  private isClosing = false;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: RunnerHost) {
    this.reporter = new RunReporter(host.events);
  }

  start(launch: Launch, translation: Translation): void {
    setTranslation(translation);
    this.started = this.openSession(launch).catch((error: unknown) => this.fail(error));
  }

  step(input: InputState, count: number): Promise<void> {
    return this.withSession((session) => session.step(input, count));
  }

  async reload(paths: string[]): Promise<Failure | undefined> {
    const error = await this.withSession((session) => session.reload(paths));
    return error && toFailure(error);
  }

  past(): Promise<RunPast | undefined> {
    return this.withSession(pastOf);
  }

  close(): void {
    if (this.isClosing) return;
    this.isClosing = true;
    void this.withSession(async (session) => {
      const state = await session.look((game) => ({ frame: game.frame, stateHash: game.stateHash() }));
      this.reporter.reportResources(session.timeline.furthest?.game, { isDue: true });
      await session.close();
      this.end({ reason: "finished", ...state });
    });
  }

  stop(): void {
    void this.withSession((session) => {
      try {
        session.stop();
      } catch (error) {
        this.reporter.output.add({ level: "error", text: toFailure(error).message });
      }
      this.end({ reason: "stopped" });
    });
  }

  /** For when the run is dropped before its end. */
  abandon(): void {
    clearTimeout(this.idleTimer);
  }

  /** An error ends the run. After the end, nothing is done. */
  private async withSession<Result>(act: (session: Session) => Result): Promise<Awaited<Result> | undefined> {
    await this.started;
    try {
      return this.session && (await act(this.session));
    } catch (error) {
      return void this.fail(error);
    }
  }

  private async openSession(launch: Launch): Promise<void> {
    const { host } = this;
    const files = new FetchedFiles(host.files, host.workerCache.missedFiles, host.fetchImGui);
    await files.fetchAhead((done, total) =>
      host.events.progress({ label: t`Reading scripts`, fraction: total ? done / total : 0 }),
    );
    host.events.progress({ label: t`Starting the game` });

    const { settings, replay, debug, historyMegabytes = DEFAULT_TIMELINE_MEGABYTES } = launch;
    this.isScripted = launch.inputs !== undefined;
    // The saves of a past that is played back are not the present ones.
    if (!replay && !settings.gameReplay) this.reporter.followSaves(settings.saves ?? []);
    this.session = new Session(
      runInputsOf(settings, replay),
      this.sessionHost(launch, files),
      historyMegabytes * 2 ** 20,
    );
    const requests = (this.sessionRequests = requestsOf(this.session));
    if (!debug) return;
    for (const [file, breakpoints] of debug.breakpoints) requests.setBreakpoints(file, breakpoints);
    requests.setStopsAtErrors(debug.stopsAtErrors);
  }

  private sessionHost({ engine, debug }: Launch, files: FetchedFiles): SessionHost {
    const { host, reporter } = this;
    const { output, events } = reporter;
    return {
      files,
      createScriptEngine: (options) =>
        SCRIPT_ENGINES[engine]({
          ...options,
          chunkCache: host.workerCache.chunkCache,
          watchdog: (bytesTaken) => options.watchdog?.(bytesTaken) ?? this.memory.complaint,
        }),
      print: (text) => output.add({ text }),
      log: (level, text) => output.add({ level, text }),
      now: () => reporter.now(),
      yieldToEventLoop: () => {
        this.checkMemory();
        return host.yieldToEventLoop();
      },
      showProgress: (fraction) =>
        host.events.progress(
          fraction === undefined ? undefined : { label: t`Replaying`, fraction, canCancel: true },
        ),
      debugListener: debug && {
        stopped: (reason) => events.halted(reason),
        resumed: () => events.resumed(),
        log: (text) => output.add({ text }),
      },
      fetchChanges: (paths) => files.fetchChanges(paths),
      reloading: () => reporter.reportReload(),
      show: (status, shown) => this.show(status, shown),
    };
  }

  private show({ error, ...status }: TimelineStatus, shown?: ShownFrame): void {
    const { reporter, liveGame } = this;
    const failure = error && toFailure(error);
    if (shown) this.host.sendFrame(this.pack(shown));
    reporter.reportResources(this.session?.timeline.furthest?.game, { isDue: failure !== undefined });
    if (liveGame) reporter.reportVerdict(liveGame);
    if (liveGame) reporter.saves?.note(liveGame.saves);
    reporter.events.timeline({ ...status, failure });
    clearTimeout(this.idleTimer);
    if (!this.isScripted)
      this.idleTimer = setTimeout(
        () => void this.withSession((session) => session.fillSnapshots()),
        MS_UNTIL_IDLE,
      );
    // A frame without loops never asks the watchdog.
    const { complaint } = this.memory;
    if (complaint) this.end({ reason: "failed", failure: failure ?? toFailure(complaint) });
    else if (failure && this.isScripted) this.end({ reason: "failed", failure });
    else if (shown?.frameRecord.quit) this.close();
    else this.checkMemory();
  }

  private pack({ frameRecord, assets, scene }: ShownFrame): SentFrame {
    const {
      frame,
      objectCount,
      frameRate,
      title,
      bulk,
      drawList,
      objectIndexContext: _,
      ...rest
    } = frameRecord;
    return {
      frame: { ...rest, assets, drawList: this.frames.pack(drawList, bulk.vertices) },
      status: { frame, objectCount, frameRate, title },
      scene,
    };
  }

  private checkMemory(): void {
    if (this.session) this.memory.check(this.session.timeline);
  }

  /** The game at the end of the run. One that is on its way there has an older disk. */
  private get liveGame(): Game | undefined {
    const timeline = this.session?.timeline;
    return timeline?.furthest?.frame === timeline?.length ? timeline?.furthest?.game : undefined;
  }

  private fail(error: unknown): void {
    this.end({ reason: "failed", failure: toFailure(error) });
  }

  private end(outcome: Outcome): void {
    const { reporter, liveGame, session } = this;
    if (liveGame) reporter.saves?.note(liveGame.saves);
    reporter.saves?.flush();
    clearTimeout(this.idleTimer);
    this.session = this.sessionRequests = undefined;
    reporter.events.ended(outcome, session && pastOf(session));
  }
}

function pastOf({ timeline: { runInputs, length } }: Session): RunPast {
  return {
    replay: { frames: length, inputs: runInputs.inputs.changes, edits: runInputs.edits },
    hasDebuggerEdits: (runInputs.debuggerEdits?.count ?? 0) > 0,
  };
}
