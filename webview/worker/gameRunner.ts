import { t } from "../../l10n";
import { answer, handlerOf } from "../../protocol/calls";
import type { FileService } from "../../protocol/files/fileService";
import { toFailure } from "../../protocol/output";
import type { GameEvent, Launch, Outcome } from "../../protocol/player";
import type { FromWorker, EndedRun, WorkerCommand } from "../../protocol/worker";
import type { Game } from "../../runtime/engine/game";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import type { ChunkCache } from "../../runtime/lua/chunkCache";
import type { DebuggerListener } from "../../runtime/session/gameDebugger";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { verifyReplay } from "../../runtime/session/recording/replayVerdict";
import { type Requests, requestsOf } from "../../runtime/session/requests";
import {
  Session,
  type SessionHost,
  type ShownFrame,
  type TimelineStatus,
} from "../../runtime/session/session";
import { FetchedFiles, type MissedFiles } from "./fetchedFiles";
import { joinRuns } from "./joinRuns";
import { MemoryGuard } from "./memoryGuard";
import { OutputBuffer } from "./outputBuffer";
import { SaveReporter } from "./saveReporter";

const MS_BETWEEN_RESOURCE_CHECKS = 1000;
const MS_BETWEEN_SIGNS_OF_LIFE = 1000;
const DEFAULT_HISTORY_MEGABYTES = 256;

/** What a worker keeps from one run for the next. It makes a start quicker, and changes no outcome. */
export interface WorkerCache {
  missedFiles: MissedFiles;
  chunkCache: ChunkCache;
}

/** The thread that a runner lives on. */
export interface RunnerHost {
  files: FileService;
  workerCache: WorkerCache;
  post(message: FromWorker, transfer?: ArrayBuffer[]): void;
  yieldToEventLoop(): Promise<void>;
}

/** The worker's side of one run: it turns messages into calls of a session, and back. */
export class GameRunner {
  private readonly output = new OutputBuffer();
  private readonly memory = new MemoryGuard();
  private readonly spareBuffers: ArrayBuffer[] = [];
  private started = Promise.resolve();
  /** Present from the start of the run to its end. */
  private session: Session | undefined;
  private requests: Requests | undefined;
  /** Absent when a past is played back, whose saves are not the present ones. */
  private saves: SaveReporter | undefined;
  private isScripted = false;
  private isClosing = false;
  private reportedResources = "";
  private reportedVerdict: string | undefined;
  private resourcesCheckedAt = -Infinity;
  private aliveAt = 0;

  constructor(private readonly host: RunnerHost) {}

  obey(command: WorkerCommand): void {
    const done =
      command.type === "start"
        ? (this.started = this.start(command.launch))
        : this.started.then(() => this.handle(command));
    done.catch((error: unknown) => this.end({ reason: "failed", failure: toFailure(error) }));
  }

  /** For when the run is dropped before its end. */
  abandon(): void {
    this.memory.stop();
  }

  private async handle(command: Exclude<WorkerCommand, { type: "start" }>): Promise<void> {
    switch (command.type) {
      case "step":
        if (command.spare) this.spareBuffers.push(command.spare);
        await this.session?.step(command.input, command.count);
        return this.host.post({ type: "stepped" });
      case "reload": {
        const error = await this.session?.reload(command.paths);
        return this.send({ type: "reloadRefused", failure: error && toFailure(error) });
      }
      case "close":
        return this.finish();
      case "stop":
        return this.stop();
      case "call": {
        const reply = await answer(command, handlerOf(this.requests));
        this.flushOutput();
        return this.host.post(reply);
      }
    }
  }

  private async start(launch: Launch): Promise<void> {
    const { host } = this;
    this.memory.start();
    const files = new FetchedFiles(host.files, host.workerCache.missedFiles);
    await files.fetchAhead((done, total) =>
      host.post({
        type: "progress",
        progress: { label: t`Reading scripts`, fraction: total ? done / total : 0 },
      }),
    );
    host.post({ type: "progress", progress: { label: t`Starting the game` } });

    const { settings, replay, debug, historyMegabytes = DEFAULT_HISTORY_MEGABYTES } = launch;
    this.isScripted = launch.inputs !== undefined;
    if (!replay && !settings.gameReplay)
      this.saves = new SaveReporter(settings.saves ?? [], (changes) => this.send({ type: "saved", changes }));
    this.session = new Session(
      runInputsOf(settings, replay),
      this.sessionHost(launch, files),
      historyMegabytes * 2 ** 20,
    );
    this.requests = requestsOf(this.session);
    if (!debug) return;
    for (const [file, breakpoints] of debug.breakpoints) this.requests.setBreakpoints(file, breakpoints);
    this.requests.setStopsAtErrors(debug.stopsAtErrors);
  }

  private sessionHost({ engine, debug }: Launch, files: FetchedFiles): SessionHost {
    const debugListener: DebuggerListener = {
      stopped: (reason) => this.send({ type: "halted", ...reason }),
      resumed: () => this.send({ type: "resumed" }),
      log: (text) => this.output.add({ text }),
    };
    return {
      files,
      createScriptEngine: (options) =>
        SCRIPT_ENGINES[engine]({
          ...options,
          chunkCache: this.host.workerCache.chunkCache,
          watchdog: (bytesTaken) => options.watchdog?.(bytesTaken) ?? this.memory.complaint,
        }),
      print: (text) => this.output.add({ text }),
      log: (level, text) => this.output.add({ level, text }),
      now: () => this.now(),
      yieldToEventLoop: () => this.host.yieldToEventLoop(),
      showProgress: (fraction) =>
        this.host.post({
          type: "progress",
          progress: fraction === undefined ? undefined : { label: t`Replaying`, fraction, canCancel: true },
        }),
      debugListener: debug && debugListener,
      fetchChanges: (paths) => files.fetchChanges(paths),
      reloading: () => {
        this.send({ type: "reloading" });
        this.output.renew();
        this.reportedVerdict &&= "";
      },
      show: (status, picture) => this.show(status, picture),
    };
  }

  /** While the watchdog asks the time it can still end the script, so a long load is no hang. */
  private now(): number {
    const now = performance.now();
    if (now - this.aliveAt < MS_BETWEEN_SIGNS_OF_LIFE) return now;
    this.host.post({ type: "alive" });
    return (this.aliveAt = now);
  }

  private show({ error, ...status }: TimelineStatus, picture?: ShownFrame): void {
    const failure = error && toFailure(error);
    if (picture) this.sendFrame(picture);
    if (failure || performance.now() - this.resourcesCheckedAt >= MS_BETWEEN_RESOURCE_CHECKS)
      this.reportResources();
    this.reportVerdict();
    this.noteSaves();
    this.flushOutput();
    this.host.post({ type: "timeline", timeline: { ...status, failure } });
    // A frame without loops never asks the watchdog. The run ends, as a rewind would need room for a second game.
    const { complaint } = this.memory;
    if (complaint) this.end({ reason: "failed", failure: failure ?? toFailure(complaint) });
    else if (failure && this.isScripted) this.end({ reason: "failed", failure });
    else if (picture?.frameRecord.quit) this.obey({ type: "close" });
  }

  /** The page gets a copy of the vertices. Room to spare lets the copy be used again. */
  private sendFrame({ frameRecord, assets, scene }: ShownFrame): void {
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
    const spare = this.spareBuffers.pop();
    const vertices =
      spare && spare.byteLength >= bulk.vertices.length ? spare : new ArrayBuffer(bulk.vertices.length * 2);
    new Uint8Array(vertices).set(bulk.vertices);
    const commands = joinRuns(drawList.commands);
    const status = { frame, objectCount, frameRate, title };
    this.host.post(
      {
        type: "frame",
        frame: { ...rest, assets, drawList: { ...drawList, commands, vertices } },
        status,
        scene,
      },
      [vertices],
    );
  }

  private async finish(): Promise<void> {
    const { session } = this;
    if (!session || this.isClosing) return;
    this.isClosing = true;
    const state = await session.look((game) => ({ frame: game.frame, stateHash: game.stateHash() }));
    this.reportResources();
    await session.close();
    this.end({ reason: "finished", ...state });
  }

  private stop(): void {
    try {
      if (!this.session?.debugger?.haltedGame) this.liveGame?.close();
    } catch (error) {
      this.output.add({ level: "error", text: toFailure(error).message });
    }
    this.end({ reason: "stopped" });
  }

  /** The game at the end of the run. One that is on its way there has an older disk. */
  private get liveGame(): Game | undefined {
    const timeline = this.session?.timeline;
    return timeline?.furthest?.frame === timeline?.length ? timeline?.furthest?.game : undefined;
  }

  private noteSaves(): void {
    const { liveGame } = this;
    if (liveGame) this.saves?.note(liveGame.saves);
  }

  private end(outcome: Outcome): void {
    this.noteSaves();
    this.saves?.flush();
    this.memory.stop();
    const past = this.session && pastOf(this.session);
    this.session = this.requests = undefined;
    this.flushOutput();
    this.host.post({ type: "ended", outcome, past });
  }

  /** Output first, so that the host has everything in the order it happened. */
  private send(event: GameEvent): void {
    this.flushOutput();
    this.host.post(event);
  }

  private flushOutput(): void {
    const entries = this.output.take();
    if (entries.length) this.host.post({ type: "output", entries });
  }

  private reportVerdict(): void {
    const playback = this.liveGame?.replayPlayback;
    if (!playback) return;
    const verdict = playback.isOver ? verifyReplay(playback) : undefined;
    if (verdict?.text === this.reportedVerdict) return;
    this.reportedVerdict = verdict?.text;
    if (verdict) this.output.add({ level: verdict.summary.inSync ? "info" : "warning", text: verdict.text });
    this.send({ type: "replayVerdict", name: playback.replay.name, verdict });
  }

  private reportResources(): void {
    this.resourcesCheckedAt = performance.now();
    const names = this.session?.timeline.furthest?.game.resourceNames();
    const text = JSON.stringify(names);
    if (!names || text === this.reportedResources) return;
    this.reportedResources = text;
    this.host.post({ type: "resources", names });
  }
}

function pastOf({ timeline: { runInputs, length } }: Session): EndedRun {
  return {
    replay: { frames: length, inputs: runInputs.inputs.changes, edits: runInputs.edits },
    hasDebuggerEdits: (runInputs.debuggerEdits?.count ?? 0) > 0,
  };
}
